"""The calls of uv."""

import json
import subprocess
import textwrap
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from packaging.version import Version

from paddle_conform.environments import settings
from paddle_conform.model.errors import UsageError

DISTRIBUTION = "paddlepaddle"
PADDLES = (DISTRIBUTION, "paddlepaddle-gpu")


class InstallError(UsageError):
    """uv refused, in these words."""


def _uv(*arguments: str | Path, lock: int | None = None, given: str = "") -> str:
    from uv import find_uv_bin  # An environment that was made for Paddle lacks it, and does not come here.

    variables, index_options = settings.for_uv()
    variables.pop("UV_PYTHON", None)  # Each call names its own.
    command = [find_uv_bin(), "--quiet", *arguments, *(index_options if arguments[0] == "pip" else ())]
    locks = [] if lock is None else [lock]
    done = subprocess.run(command, env=variables, input=given, capture_output=True, text=True, pass_fds=locks)
    if done.returncode:
        raise InstallError(textwrap.indent(done.stderr.strip(), "    "))
    return done.stdout


def pythons() -> tuple[list[tuple[int, str]], list[int]]:
    """Return the minor version and path of each CPython on the machine, newest first, and the versions to be had."""
    listed = json.loads(_uv("python", "list", "--output-format=json"))
    usable = [
        (entry["version_parts"]["minor"], entry["path"])
        for entry in listed
        if (entry["implementation"], entry["variant"], entry["version_parts"]["major"]) == ("cpython", "default", 3)
    ]
    return [(minor, path) for minor, path in usable if path], [minor for minor, _ in usable]


def make_environment(python: str | Path, folder: Path, lock: int) -> None:
    """uv fetches a Python that is named by its version, if the machine lacks it and the user's settings allow."""
    _uv("venv", "--no-project", "--clear", "--python", python, folder, lock=lock)


def create(python: Path, requirements: Sequence[str], folder: Path, lock: int) -> None:
    make_environment(python, folder, lock)
    _uv("pip", "install", "--python", folder / "bin/python", "--compile-bytecode", *requirements, lock=lock)


def install_beside(python: Path, requirements: Sequence[str], folder: Path, lock: int) -> None:
    """Install packages for `python` into `folder`, and never a Paddle, which would hide the one under test."""
    options = ("--python", python, "--target", folder, "--compile-bytecode", "--excludes", "-")
    _uv("pip", "install", *options, *requirements, lock=lock, given="\n".join(PADDLES))


def _newest(requirement: str, *options: str | Path) -> str:
    pinned = _uv("pip", "compile", "-", "--no-deps", "--no-header", "--no-annotate", *options, given=requirement)
    return pinned.partition("==")[2].split()[0]


@cache
def has_wheel(release: str, minor: int) -> bool:
    """Tell whether the user's indexes hold a wheel of this release for this machine and Python 3.`minor`."""
    try:
        _newest(f"{DISTRIBUTION}=={release}", "--only-binary=:all:", f"--python-version=3.{minor}")
    except InstallError as error:
        if "No solution found" not in str(error):
            raise UsageError(f"cannot install Paddle {release}:\n{error}") from None
        return False
    return True


def releases_between(first: Version, last: Version, python: Path) -> list[str]:
    """List the releases strictly between two that the user's indexes hold. uv names only the newest of a range."""
    releases: list[str] = []
    while True:
        # With `first` in the range there is always an answer, so a refusal is a real one.
        wanted = f"{DISTRIBUTION}>={first},<{releases[0] if releases else last}"
        newest = _newest(wanted, "--prerelease=disallow", "--python", python)
        if Version(newest) <= first:
            return releases
        releases.insert(0, newest)
