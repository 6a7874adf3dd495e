"""The three ways to name a build of Paddle: a version, a wheel, or a Python that has it."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename
from packaging.version import InvalidVersion, Version

from paddle_conform.environments import cache, installer, settings
from paddle_conform.environments.pythons import OLDEST, python_for
from paddle_conform.load.project import SUITE
from paddle_conform.model.errors import UsageError

DEFAULT_RELEASE = "3.3.1"  # the newest that the known deviations speak of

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

    @property
    def python(self) -> Path:
        return python_for(self.name, partial(installer.has_wheel, self.name))

    def prepare(self, packages: Sequence[str] = ()) -> Interpreter:
        return _installed(self.name, f"{installer.DISTRIBUTION}=={self.name}", self.python, packages)


@dataclass(frozen=True)
class Wheel:
    file: Path

    @property
    def name(self) -> str:
        return self.file.stem

    def prepare(self, packages: Sequence[str] = ()) -> Interpreter:
        try:
            tags = parse_wheel_filename(self.file.name)[3]
            with self.file.open("rb") as stream:
                content = hashlib.file_digest(stream, "sha256").hexdigest()  # Nightly builds share a name.
        except (InvalidWheelFilename, OSError) as error:
            raise UsageError(f"cannot use the wheel {self.file}: {error}") from None
        minors = {int(tag.abi[3:]) for tag in tags if re.fullmatch(r"cp3\d+", tag.abi)}
        python = python_for(self.name, lambda minor: minor in minors or not minors)
        return _installed(self.name, str(self.file), python, packages, content)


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

    def prepare(self, packages: Sequence[str] = ()) -> Interpreter:
        major, minor = self._facts["python"]
        if (major, minor) < (3, OLDEST):
            raise UsageError(f"{self.python} is Python {major}.{minor}; paddle-conform needs 3.{OLDEST} or later")
        if not self._facts["paddle"]:
            raise UsageError(f"{self.python} has no Paddle")
        overlay = self.overlay([*dependencies(), *map(_requirement, packages)])
        return Interpreter(self.python, [*overlay, *_users_path()], _bytecode_in_cache())

    def overlay(self, needs: Sequence[Requirement]) -> list[str]:
        """Return a folder with those of the packages that the environment lacks, if it lacks any."""
        lacking = [need for need in needs if not _satisfied(need, self._facts["packages"])]
        if not lacking:
            return []
        # Many packages bring a NumPy along, which should be the one that this Paddle is used with.
        another_numpy = any(canonicalize_name(need.name) == "numpy" for need in lacking)
        wanted = [*map(str, lacking), *([] if another_numpy else [f"numpy=={self._facts['packages']['numpy']}"])]
        install = partial(installer.install_beside, self.python, wanted)
        build = partial(_announced, ", ".join(need.name for need in lacking), install)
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


def dependencies() -> list[Requirement]:
    """Return what a run imports. An editable install's metadata can be older than its checkout."""
    project = SUITE / "pyproject.toml"
    if project.is_file():
        lines = tomllib.loads(project.read_text())["project"]["dependencies"]
    else:
        from importlib import metadata

        lines = [line for line in metadata.requires("paddle-conform") or [] if "extra ==" not in line]
    return [need for need in map(Requirement, lines) if need.name != "uv"]


def _requirement(text: str) -> Requirement:
    try:
        need = Requirement(text)
    except InvalidRequirement:
        raise UsageError(f"{text!r} does not name a package as `pandas` or `pandas>=2` do") from None
    if canonicalize_name(need.name) in installer.PADDLES:
        raise UsageError(f"name the Paddle to test with --paddle, not as the package {text}")
    return need


def _satisfied(need: Requirement, has: dict[str, str]) -> bool:
    version = has.get(canonicalize_name(need.name))
    exact = version is not None and not need.extras and not need.url
    return exact and need.specifier.contains(str(version), prereleases=True)


def _users_path() -> list[str]:
    return [folder for folder in os.environ.get("PYTHONPATH", "").split(os.pathsep) if folder]


def _installed(name: str, paddle: str, python: Path, packages: Sequence[str], content: str = "") -> Interpreter:
    ours, theirs = sorted(map(str, dependencies())), list(map(_requirement, packages))
    build = partial(_announced, f"Paddle {name} for {python}", partial(installer.create, python, [paddle, *ours]))
    folder = cache.cached(name, (content or paddle, python, ours, settings.constraints()), build, proof="bin/python")
    # A Paddle on the user's path would be tested in place of the one that was asked for.
    path = [entry for entry in _users_path() if not Path(entry, "paddle").is_dir()]
    # Our own code would otherwise be compiled for that Python on every run.
    variables = _bytecode_in_cache() if sys.dont_write_bytecode or not os.access(Path(__file__).parent, os.W_OK) else {}
    return Interpreter(folder / "bin/python", [*Existing(folder / "bin/python").overlay(theirs), *path], variables)


def _bytecode_in_cache() -> dict[str, str]:
    """Python then reads no bytecode from elsewhere, so it must be free to write it."""
    return {"PYTHONPYCACHEPREFIX": str(cache.root() / "bytecode"), "PYTHONDONTWRITEBYTECODE": ""}


def _announced(what: str, install: Callable[[Path, int], None], folder: Path, lock: int) -> None:
    print(f"Installing {what} into {folder}", file=sys.stderr, flush=True)
    try:
        install(folder, lock)
    except installer.InstallError as error:
        raise UsageError(f"cannot install {what}:\n{error}") from None
