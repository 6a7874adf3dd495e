"""The known deviations of a run."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from paddle_conform.judge.known import Listing, listings
from paddle_conform.load.known import read_deviations
from paddle_conform.model.known import Deviation

# An API given as a pattern, or text that cannot be searched as it is (UTF-16).
_MAY_NAME_ANY_API = re.compile(rb"""paddle[\w.]*\*|['"]\*[\w.*]*['"]|\0""")


class KnownFiles:
    """A file is parsed when one of its APIs first runs, which keeps a run of one API quick."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.paths = sorted(set(paths))
        self.listings = cache(self._listings)

    def __reduce__(self) -> tuple[type, tuple[list[Path]]]:
        return KnownFiles, (self.paths,)

    @cached_property
    def _names(self) -> dict[Path, set[bytes] | None]:
        texts = {path: path.read_bytes() for path in self.paths}
        return {
            path: None if _MAY_NAME_ANY_API.search(text) else set(re.findall(rb"paddle[\w.]+", text))
            for path, text in texts.items()
        }

    def load(self, *apis: str | None) -> list[dict[str, Deviation]]:
        """Return the entries of each file that may speak of one of these APIs."""
        wanted = {api.encode() for api in apis if api}
        return [read_deviations(path) for path, names in self._names.items() if names is None or names & wanted]

    def _listings(self, api: str | None, form_of: str | None, version: str) -> list[Listing]:
        return [found for entries in self.load(api, form_of) for found in listings(entries, api, form_of, version)]
