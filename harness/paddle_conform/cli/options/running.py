"""The commands that run cases and compare runs."""

import argparse
import re
from pathlib import Path
from typing import Any

from paddle_conform.cli.options.common import add_command, add_selection


def add_commands(commands: Any) -> None:
    _add_run(commands)


def _add_run(commands: Any) -> None:
    parser = add_command(
        commands,
        "run",
        "run cases and gate on the results",
        "--api paddle.optimizer.AdamW --mode static",
        "my_cases/ -n 4 --out reports/nightly",
        "--shard 2/8 --out shard2",
    )
    parser.add_argument("paths", nargs="*", metavar="PATH", help="files, folders or ids (default: the bundled cases)")
    add_selection(parser)
    parser.add_argument("--shard", type=_shard, metavar="I/N", help="the I-th of N parts, counted from 1")
    parser.add_argument("--tx", action="append", default=[], metavar="SPEC", help="a pytest-xdist remote worker")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: a new folder in reports/")
    earlier = parser.add_mutually_exclusive_group()
    earlier.add_argument("--resume", action="store_true", help="complete an unfinished run")
    earlier.add_argument("--overwrite", action="store_true", help="replace the run in --out")


def _shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)/(\d+)", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise argparse.ArgumentTypeError(f"{text!r} is not I/N with I from 1 to N")
    return int(found[1]), int(found[2])
