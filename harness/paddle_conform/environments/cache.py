"""Folders that are built once and kept."""

import fcntl
import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from paddle_conform.model.errors import UsageError

_READY = ".ready"


def root() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "paddle-conform")
    return Path(os.environ.get("PADDLE_CONFORM_CACHE") or default).absolute()


def cached(name: str, recipe: object, build: Callable[[Path, int], None], proof: str = "") -> Path:
    """Return the folder for a recipe, built unless an earlier build ran to its end and `proof` is still in it.

    `build` gets the folder and the lock's descriptor. It hands that to its subprocesses, so that one which outlives
    a killed command still keeps the next build out.
    """
    folder = root() / f"{name}-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]}"
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with open(f"{folder}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not ((folder / _READY).exists() and (folder / proof).exists()):
                _rebuild(folder, build, lock.fileno())
    except OSError as error:
        raise UsageError(f"cannot write to {folder}: {error.strerror}; PADDLE_CONFORM_CACHE moves the cache") from None
    return folder


def _rebuild(folder: Path, build: Callable[[Path, int], None], lock: int) -> None:
    (folder / _READY).unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    try:
        build(folder, lock)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    (folder / _READY).touch()
