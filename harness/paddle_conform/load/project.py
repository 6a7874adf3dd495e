"""Where the files are: the bundled suite, a team's own folder, and what a path holds."""

import hashlib
import os
import runpy
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from paddle_conform.model.errors import UsageError

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the suite inside the package; a checkout has it beside harness/.
SUITE = _PACKAGE.parent.parent if _PACKAGE.parent.name == "harness" else _PACKAGE / "suite"
BUNDLED = (SUITE / "cases", SUITE / "framework" / "api")

_YAML_SUFFIXES = (".yaml", ".yml")
SOURCE_SUFFIXES = (*_YAML_SUFFIXES, ".py", ".txt")

imported_references: list[Path] = []


class _Settings(msgspec.Struct, forbid_unknown_fields=True):
    cases: list[str] = []
    references: list[str] = []
    known: list[str] = []
    packages: list[str] = []


@dataclass(frozen=True)
class Project:
    """`[tool.paddle-conform]` of the nearest pyproject.toml."""

    root: Path
    cases: tuple[Path, ...] = ()
    references: tuple[Path, ...] = ()
    known: tuple[Path, ...] = ()
    packages: tuple[str, ...] = ()  # what its tests import


def project_root(path: Path) -> Path | None:
    if path.is_relative_to(SUITE):
        return SUITE
    return next((p for p in (path, *path.parents) if (p / "pyproject.toml").is_file() or (p / ".git").exists()), None)


@cache
def project_at(folder: Path) -> Project:
    root = project_root(folder) or folder
    file = root / "pyproject.toml"
    if not file.is_file():
        return Project(root)
    try:
        table = tomllib.loads(file.read_text("utf-8-sig")).get("tool", {}).get("paddle-conform", {})
        settings = msgspec.convert(table, _Settings)
    except ValueError as error:
        raise UsageError(f"{file}: [tool.paddle-conform]: {error}") from None
    cases, references, known = paths = [
        tuple(root / name for name in names) for names in (settings.cases, settings.references, settings.known)
    ]
    for path in (path for group in paths for path in group if not path.exists()):
        raise UsageError(f"{file}: [tool.paddle-conform] names {path}, which does not exist")
    return Project(root, cases, references, known, tuple(settings.packages))


def projects_of(paths: Iterable[Path]) -> list[Project]:
    folders = {Path.cwd(), *(path if path.is_dir() else path.parent for path in paths)}
    return list(dict.fromkeys(project_at(folder) for folder in sorted(folders)))


def suite_and_own_cases() -> list[Path]:
    return list(dict.fromkeys([*BUNDLED, *(folder for found in projects_of([]) for folder in found.cases)]))


def left_out() -> dict[str, str]:
    """Return why each API that is not to be tested is not."""
    table = tomllib.loads((BUNDLED[0] / "left-out.toml").read_text("utf-8"))
    return {f"paddle.{name}": entry["reason"] for entry in table.values() for name in entry["apis"].split()}


def outermost(given: Iterable[Path]) -> Path:
    """Return the folder from which those of the given paths are named that lie in no project."""
    folders = {p if p.is_dir() else p.parent for p in given if not p.is_relative_to(SUITE)}
    return Path.cwd() if all(f.is_relative_to(Path.cwd()) for f in folders) else Path(os.path.commonpath(folders))


def node_id(path: Path, outer: Path) -> str:
    """Name a path by its place in its project, so that ids do not depend on the machine."""
    return path.relative_to(project_root(path) or outer).as_posix()


def is_searched(path: Path) -> bool:
    """Only what tools keep is passed over. `dist` or `build` may well be the name of an API."""
    if path.name.startswith(".") or path.name in ("__pycache__", "node_modules"):
        return not path.is_dir()
    return bool(path.suffix.lower() in SOURCE_SUFFIXES) or not (path / "pyvenv.cfg").exists()


def files_under(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_file():
            yield path
        for folder, subfolders, names in os.walk(path):
            subfolders[:] = sorted(name for name in subfolders if is_searched(Path(folder, name)))
            yield from (Path(folder, name) for name in sorted(names) if name.lower().endswith(SOURCE_SUFFIXES))


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in _YAML_SUFFIXES


def is_known_file(path: Path) -> bool:
    return is_yaml(path) and path.stem.lower().rpartition(".")[2] == "known"


def expectations_of(known_file: Path) -> Path:
    return known_file.with_suffix(".jsonl")


def known_files(paths: Iterable[Path]) -> list[Path]:
    """Return the bundled known deviations, the project's, and those beside or below the given paths."""
    paths = list(paths)
    projects = projects_of(paths)
    beside = [file for folder in {path.parent for path in paths if path.is_file()} for file in folder.iterdir()]
    found = [*files_under([BUNDLED[0], *paths, *(folder for p in projects for folder in p.cases)]), *beside]
    named = [file for p in projects for file in files_under(p.known) if is_yaml(file)]
    return sorted({*filter(is_known_file, found), *named})


def reference_files(paths: Iterable[Path]) -> list[Path]:
    folders = [folder for project in projects_of(paths) for folder in project.references]
    return [file for file in files_under(folders) if file.suffix == ".py"]


@cache
def import_references(file: Path) -> None:
    try:
        runpy.run_path(str(file))
        imported_references.append(file)
    except Exception as error:
        raise UsageError(f"{file}: the reference fails to import: {type(error).__name__}: {error}") from error


def digest(paths: Iterable[Path]) -> str:
    """Return a digest of everything that decides a run's results, apart from Paddle."""
    paths = list(paths)
    own_code = [path for path in files_under([_PACKAGE]) if not path.is_relative_to(_PACKAGE / "suite")]
    known = known_files(paths)
    files = {
        *files_under(paths),
        *known,
        *filter(Path.is_file, map(expectations_of, known)),
        *reference_files(paths),
        *own_code,
    }
    parts = sorted(f"{file.name} {hashlib.sha256(file.read_bytes()).hexdigest()}" for file in files)
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]
