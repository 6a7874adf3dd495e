"""Choose the Python for a build of Paddle, which has wheels for only some."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from paddle_conform.environments import cache, installer
from paddle_conform.model.errors import UsageError

OLDEST = 11  # A Python is named by its minor version here.


def python_for(build: str, suits: Callable[[int], bool]) -> Path:
    """Return a Python that suits a build. The choice is cached, since `suits` may have to ask an index."""
    own, named = os.path.realpath(sys.executable), os.environ.get("UV_PYTHON")
    choice = cache.cached("python", (build, own, named), partial(_choose, build, suits, named), proof="bin/python")
    return (choice / "bin/python").resolve()


def _choose(build: str, suits: Callable[[int], bool], named: str | None, folder: Path, lock: int) -> None:
    """Leave an empty environment of the chosen Python in `folder`."""
    if named:
        installer.make_environment(named, folder, lock)
        # CI jobs often set UV_PYTHON for the command itself, and Paddle may have no wheel for that one.
        if any(suits(int(lib.name.removeprefix("python3.").rstrip("t"))) for lib in folder.glob("lib/python3.*")):
            return None
    installed, fetchable = installer.pythons()
    for minor, python in [(sys.version_info.minor, sys.executable), *installed]:
        if minor >= OLDEST and suits(minor):
            return installer.make_environment(python, folder, lock)
    newest = max([sys.version_info.minor, *fetchable])
    suitable = [f"3.{minor}" for minor in range(OLDEST, newest + 1) if suits(minor)]
    if not suitable:
        raise UsageError(f"cannot install Paddle {build}: no wheel of it is for Python 3.{OLDEST} or later here")
    try:
        installer.make_environment(suitable[-1], folder, lock)
    except installer.InstallError as error:
        raise UsageError(
            f"Paddle {build} needs Python {' or '.join(suitable)}. This machine has none, and uv cannot fetch one:\n"
            f"{error}\nInstall one (`uv python install {suitable[-1]}`, your system's packages, or pyenv), "
            "and put it on PATH or name it in UV_PYTHON."
        ) from None
