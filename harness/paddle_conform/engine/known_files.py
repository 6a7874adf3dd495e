"""The known deviations of a run."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from paddle_conform.judge.known import Excuse, Known, Origin
from paddle_conform.load import project
from paddle_conform.load.known import read_deviations
from paddle_conform.model.result import Result
from paddle_conform.reference import registry

# An API given as a pattern, or text that cannot be searched as it is (UTF-16).
_MAY_NAME_ANY_API = re.compile(rb"""paddle[\w.]*\*|['"]\*[\w.*]*['"]|\0""")


class KnownFiles:
    """A file is parsed when one of its APIs first runs, which keeps a run of one API quick."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.paths = sorted(set(paths))
        self.of = cache(self._of)

    def __reduce__(self) -> tuple[type, tuple[list[Path]]]:
        return KnownFiles, (self.paths,)

    @cached_property
    def _names(self) -> dict[Path, set[bytes] | None]:
        names: dict[Path, set[bytes] | None] = {}
        for path in self.paths:
            text, generated = path.read_bytes(), project.expectations_of(path)
            pinned = re.findall(rb'"api": ?"([^"]+)', generated.read_bytes()) if generated.is_file() else ()
            names[path] = None if _MAY_NAME_ANY_API.search(text) else {*re.findall(rb"paddle[\w.]+", text), *pinned}
        return names

    def files_of(self, api: str | None) -> list[Path]:
        """Return the files that may speak of an API or its forms, and have them parsed."""
        wanted = {name.encode() for name in registry.family_of(api or "")}
        files = [path for path, names in self._names.items() if names is None or names & wanted]
        for file in files:
            read_deviations(file)
        return files

    def _of(self, api: str | None, version: str) -> Known:
        known = Known(api or "", registry.family_of(api or ""), version)
        for file in self.files_of(api):
            known.add(read_deviations(file), bundled=file.is_relative_to(project.BUNDLED[0]))
        return known

    def excuses(self, result: Result, version: str, foreign: bool = False) -> list[Excuse]:
        origin: Origin = "foreign" if foreign else "bundled" if self.is_bundled(result) else "own"
        return self.of(result.api, version).excuses(result, origin)

    def is_bundled(self, result: Result) -> bool:
        return _is_bundled(result.test.partition("::")[0])


@cache
def _is_bundled(file: str) -> bool:
    path = project.SUITE / file
    return any(map(path.is_relative_to, project.BUNDLED)) and path.is_file()
