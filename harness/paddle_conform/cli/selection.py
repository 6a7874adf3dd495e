"""From the command line's words to a Selection."""

from argparse import Namespace
from pathlib import Path

from paddle_conform.load import project
from paddle_conform.model.errors import UsageError, suggestion
from paddle_conform.model.result import Selection
from paddle_conform.record import migration


def selection_of(options: Namespace) -> Selection:
    targets = [_target(word) for word in options.paths]
    paths = list(dict.fromkeys(path for path, _ in targets))
    given = set(paths)
    paths = [path for path in paths if given.isdisjoint(path.parents)]
    if not paths:
        paths = [folder for found in project.projects_of([]) for folder in found.cases]
    if options.dtype:
        from paddle_conform.model.dtypes import ALL

        for dtype in set(options.dtype) - set(ALL):
            raise UsageError(f"unknown dtype {dtype}{suggestion(dtype, ALL)}")
    outer = project.outermost(paths)
    ids = [project.node_id(path, outer) + rest for path, rest in targets] if any(r for _, r in targets) else []
    return Selection(
        tuple(map(str, paths)),
        apis=_distinct(options.api),
        modes=_distinct(options.mode),
        devices=_distinct(options.device),
        dtypes=_distinct(options.dtype),
        ids=_distinct(ids),
        shard=getattr(options, "shard", None),
    )


def _distinct(words: list[str]) -> tuple[str, ...]:
    return tuple(sorted(set(words)))


def paths_of(selection: Selection) -> list[Path]:
    return [Path(path) for path in selection.paths] or list(project.BUNDLED)


def _target(word: str) -> tuple[Path, str]:
    """Split a path or an id into its file and the rest. An id of the bundled suite works from any folder."""
    name, separator, rest = word.partition("::")
    root = project.project_at(Path.cwd()).root
    for path in (Path(name), root / name, project.SUITE / name):
        if path.is_file() and path.suffix.lower() not in project.SOURCE_SUFFIXES:
            raise UsageError(f"{name} is no case file: its name must end in {', '.join(project.SOURCE_SUFFIXES)}")
        if path.exists():
            return path.resolve(), separator + rest
    if (now := migration.id_now(word)) != word:
        return _target(now)
    raise UsageError(f"no such file or folder: {name}")


def locate(result_id: str, selection: Selection) -> str:
    """Return an id with as much of its file's path as a command needs to find it from here."""
    name, separator, rest = result_id.partition("::")
    for given in map(Path, selection.paths):
        for folder in (given, *given.parents):
            file = folder / name
            if file.is_relative_to(given) and file.exists():
                return result_id if file == Path.cwd() / name else f"{file}{separator}{rest}"
    return result_id
