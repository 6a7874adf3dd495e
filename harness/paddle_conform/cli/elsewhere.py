"""Hand a command to the Python that has the Paddle to test."""

import importlib.util
import shlex
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import IO

from paddle_conform.cli.selection import paths_of, selection_of
from paddle_conform.environments.builds import DEFAULT_RELEASE, Build, Existing, Release, build_of
from paddle_conform.environments.launch import launch
from paddle_conform.load import project
from paddle_conform.model.errors import UsageError


def hand_over(options: Namespace, words: Sequence[str]) -> int | None:
    """Return the command's exit status, or None if this Python is to carry it out."""
    if not options.paddle and not _calls_paddle(options):
        return None
    # A mistyped path shows before anything is installed.
    packages = _packages(options, options.paths if options.command == "run" else None)
    build: Build
    if options.paddle:
        build = build_of(options.paddle)
    elif not _has_paddle():
        build = Release(DEFAULT_RELEASE)
        notice = f"No Paddle is installed here, so this tests Paddle {build.name} in a cached environment"
        print(f"{notice}; --paddle names another build.", file=sys.stderr)
    elif packages:
        build = Existing(Path(sys.executable))
    else:
        return None
    status = launch(build.prepare(packages), words)
    if status == 1 and options.paddle and options.command == "run":
        print(f"To rerun on the same build, add --paddle {shlex.quote(options.paddle)}", file=sys.stderr)
    return status


def _calls_paddle(options: Namespace) -> bool:
    if options.command == "run" and options.tx:
        here = [spec for spec in options.tx if spec.startswith("popen") and "python=" not in spec]
        return bool(here) or options.workers not in (None, "0", "1")
    return not (options.command == "repro" and options.run)


def _has_paddle() -> bool:
    """Half of an installation counts too: it is an error, and no reason to test another build."""
    records = (record for folder in sys.path for record in Path(folder).glob("paddlepaddle*.*-info"))
    return importlib.util.find_spec("paddle") is not None or any(records)


def _packages(options: Namespace, paths: Sequence[str] | None) -> list[str]:
    """Return what the user's own tests import, by --with and by their projects' settings."""
    chosen = [] if paths is None else paths_of(selection_of(Namespace(**vars(options) | {"paths": paths})))
    return [*options.packages, *(name for found in project.projects_of(chosen) for name in found.packages)]


def run_on(build: Build, options: Namespace, paths: Sequence[str], out: Path | None, log: IO[str] | None = None) -> int:
    """Carry out `run` with those of its options that the calling command has."""
    given = vars(options)
    words = [f"--{name}={value}" for name in ("api", "mode", "device", "dtype") for value in given[name]]
    words += [f"--{name}" for name in ("resume", "overwrite") if given.get(name)]
    words += ["-n", options.workers] if options.workers else []
    words += ["--shard={}/{}".format(*options.shard)] if given.get("shard") else []
    words += [f"--out={out}"] if out else []
    words = ["run", f"--timeout={options.timeout}", *words, *(["--", *paths] if paths else [])]
    return launch(build.prepare(_packages(options, paths)), words, log)


def folder_names(builds: Sequence[Build]) -> list[str]:
    """Name each build's run. Two nightly wheels, or two Pythons, can have one name."""
    names = []
    seen: Counter[str] = Counter()
    for build in builds:
        try:
            name = build.name
        except UsageError:  # It is reported when its turn comes.
            name = "python"
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name}-{seen[name]}")
    return names
