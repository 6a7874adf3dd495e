"""The calls of uv."""

import subprocess
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

from packaging.version import Version
from uv import find_uv_bin

from paddle_conform.environments import settings
from paddle_conform.model.errors import UsageError

DISTRIBUTION = "paddlepaddle"


class InstallError(UsageError):
    """uv refused, in these words."""


def _uv(*arguments: str | Path, lock: int | None = None, given: str = "") -> str:
    variables, index_options = settings.for_uv()
    command = [find_uv_bin(), "--quiet", *arguments, *index_options]
    locks = [] if lock is None else [lock]
    done = subprocess.run(command, env=variables, input=given, capture_output=True, text=True, pass_fds=locks)
    if done.returncode:
        raise InstallError(textwrap.indent(done.stderr.strip(), "    "))
    return done.stdout


def create(python: str, requirements: Sequence[str], folder: Path, lock: int) -> None:
    _uv("venv", "--no-project", "--python", python, folder, lock=lock)
    _uv("pip", "install", "--python", folder / "bin/python", "--compile-bytecode", *requirements, lock=lock)


def install_beside(python: Path, requirements: Sequence[str], folder: Path, lock: int) -> None:
    """Install packages for `python` into `folder`, and not into its own environment."""
    _uv("pip", "install", "--python", python, "--target", folder, *requirements, lock=lock)


def releases_between(first: Version, last: Version, python: str = sys.executable) -> list[str]:
    """List the releases strictly between two that the user's indexes hold. uv names only the newest of a range."""
    releases: list[str] = []
    options = ("--no-deps", "--no-header", "--no-annotate", "--prerelease=disallow", "--python", python)
    while True:
        # With `first` in the range there is always an answer, so a refusal is a real one.
        wanted = f"{DISTRIBUTION}>={first},<{releases[0] if releases else last}"
        newest = _uv("pip", "compile", "-", *options, given=wanted).partition("==")[2].split()[0]
        if Version(newest) <= first:
            return releases
        releases.insert(0, newest)
