"""`run` on another build of Paddle, for `run --paddle`, `matrix` and `bisect`."""

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import IO

from paddle_conform.environments.builds import Build
from paddle_conform.environments.launch import launch
from paddle_conform.model.errors import UsageError


def run_on(build: Build, options: Namespace, paths: Sequence[str], out: Path | None, log: IO[str] | None = None) -> int:
    """Pass on those of `run`'s options that the calling command has."""
    given = vars(options)
    words = [f"--{name}={value}" for name in ("api", "mode", "device", "dtype", "tx") for value in given.get(name, [])]
    words += [f"--{name}" for name in ("resume", "overwrite") if given.get(name)]
    words += ["-n", options.workers] if options.workers else []
    words += ["--shard={}/{}".format(*options.shard)] if given.get("shard") else []
    words += [f"--out={out}"] if out else []
    return launch(build, ["run", f"--timeout={options.timeout}", *words, *(["--", *paths] if paths else [])], log)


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
