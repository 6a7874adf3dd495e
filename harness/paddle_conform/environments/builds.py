"""The three ways to name a build of Paddle: a version, a wheel, or a Python that has it."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from importlib import metadata
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename
from packaging.version import InvalidVersion, Version

from paddle_conform.environments import cache, installer
from paddle_conform.load.project import SUITE
from paddle_conform.model.errors import UsageError

_OLDEST_PYTHON = (3, 11)
# Run by the user's Python, which may be any Python 3. It does not import Paddle.
_SURVEY = """
import json, sys
facts = {"python": sys.version_info[:2]}
if sys.version_info >= (3, 8):
    from importlib import metadata, util
    facts["paddle"] = util.find_spec("paddle") is not None
    facts["packages"] = {d.metadata["Name"] or "": d.version for d in reversed(list(metadata.distributions()))}
print(json.dumps(facts))
"""


@dataclass(frozen=True)
class Interpreter:
    """A Python that can import a build of Paddle and our dependencies."""

    python: Path
    path: list[str]  # for PYTHONPATH
    variables: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Release:
    name: str

    def prepare(self) -> Interpreter:
        return _installed(self.name, f"{installer.DISTRIBUTION}=={self.name}", default_python())


@dataclass(frozen=True)
class Wheel:
    file: Path

    @property
    def name(self) -> str:
        return self.file.stem

    def prepare(self) -> Interpreter:
        try:
            tags = parse_wheel_filename(self.file.name)[3]
            with self.file.open("rb") as stream:
                content = hashlib.file_digest(stream, "sha256").hexdigest()  # Nightly builds share a name.
        except (InvalidWheelFilename, OSError) as error:
            raise UsageError(f"cannot use the wheel {self.file}: {error}") from None
        minors = {int(tag.abi[3:]) for tag in tags if re.fullmatch(r"cp3\d+", tag.abi)}
        if not minors or sys.version_info.minor in minors:
            return _installed(self.name, str(self.file), default_python(), content)
        _require_python((3, max(minors)), self.file)
        return _installed(self.name, str(self.file), f"3.{max(minors)}", content)


@dataclass(frozen=True)
class Existing:
    python: Path

    @cached_property
    def _facts(self) -> dict[str, Any]:
        try:
            survey = subprocess.run([self.python, "-B", "-c", _SURVEY], capture_output=True, check=True, cwd="/")
            facts = json.loads(survey.stdout.splitlines()[-1])
        except (OSError, subprocess.CalledProcessError, ValueError, IndexError):
            raise UsageError(f"{self.python} does not run as a Python") from None
        packages = {canonicalize_name(name): version for name, version in facts.get("packages", {}).items()}
        return facts | {"packages": packages}

    @property
    def name(self) -> str:
        packages = self._facts["packages"]
        return next((packages[name] for name in packages if name.startswith(installer.DISTRIBUTION)), "python")

    def prepare(self) -> Interpreter:
        _require_python(tuple(self._facts["python"]), self.python)
        if not self._facts["paddle"]:
            raise UsageError(f"{self.python} has no Paddle")
        # Even bytecode goes to the cache. Python then reads none from elsewhere, so it must be free to write it.
        variables = {"PYTHONPYCACHEPREFIX": str(cache.root() / "bytecode"), "PYTHONDONTWRITEBYTECODE": ""}
        return Interpreter(self.python, [*self._overlay(), *_users_path()], variables)

    def _overlay(self) -> list[str]:
        """Return a folder with the dependencies that the environment lacks, if it lacks any."""
        has = self._facts["packages"]
        lacking = [need for need in dependencies() if not _satisfied(need, has)]
        if not lacking:
            return []
        # SciPy brings a NumPy along, which should be the one that this Paddle is used with.
        same_numpy = [] if any(need.name == "numpy" for need in lacking) else [f"numpy=={has['numpy']}"]
        wanted = [*map(str, lacking), *same_numpy]
        build = partial(_announced, f"what {self.python} lacks", partial(installer.install_beside, self.python, wanted))
        return [str(cache.cached("overlay", (self.python, self._facts["python"], wanted), build))]


Build = Release | Wheel | Existing


def find_build(word: str) -> Build | None:
    if word.endswith(".whl"):
        return Wheel(Path(word).absolute())
    try:
        return Release(str(Version(word)))
    except InvalidVersion:
        python = shutil.which(os.path.join(word, "bin", "python")) or shutil.which(word)
        # Not resolved: a virtual environment's Python is a link to one that lacks its packages.
        return Existing(Path(python).absolute()) if python and not word.endswith((".py", ".yaml", ".txt")) else None


def build_of(word: str) -> Build:
    if build := find_build(word):
        return build
    raise UsageError(f"{word} is not a Paddle version, a wheel or a Python")


def default_python() -> str:
    return os.environ.get("UV_PYTHON") or os.path.realpath(sys.executable)


def dependencies() -> list[Requirement]:
    """Return what a run imports. An editable install's metadata can be older than its checkout."""
    project = SUITE / "pyproject.toml"
    if project.is_file():
        lines = tomllib.loads(project.read_text())["project"]["dependencies"]
    else:
        lines = [line for line in metadata.requires("paddle-conform") or [] if "extra ==" not in line]
    return [need for need in map(Requirement, lines) if need.name != "uv"]


def _satisfied(need: Requirement, has: dict[str, str]) -> bool:
    version = has.get(canonicalize_name(need.name))
    return version is not None and need.specifier.contains(version, prereleases=True)


def _require_python(version: tuple[int, ...], what: Path) -> None:
    if version < _OLDEST_PYTHON:
        raise UsageError(
            "{} is Python {}.{}; paddle-conform needs {}.{} or later".format(what, *version, *_OLDEST_PYTHON)
        )


def _users_path() -> list[str]:
    return [folder for folder in os.environ.get("PYTHONPATH", "").split(os.pathsep) if folder]


def _installed(name: str, paddle: str, python: str, content: str = "") -> Interpreter:
    others = sorted(map(str, dependencies()))
    build = partial(_announced, f"Paddle {name}", partial(installer.create, python, [paddle, *others]))
    folder = cache.cached(name, (content or paddle, python, others), build, proof="bin/python")
    # A Paddle on the user's path would be tested in place of the one that was asked for.
    return Interpreter(folder / "bin/python", [entry for entry in _users_path() if not Path(entry, "paddle").is_dir()])


def _announced(what: str, install: Callable[[Path, int], None], folder: Path, lock: int) -> None:
    print(f"Installing {what} into {folder}", file=sys.stderr, flush=True)
    try:
        install(folder, lock)
    except installer.InstallError as error:
        raise UsageError(f"cannot install {what}:\n{error}") from None
