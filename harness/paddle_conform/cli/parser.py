"""Every command's options. The command NAME is carried out by `main` in cli/NAME.py."""

import argparse
import re
from pathlib import Path
from typing import Any

_EXAMPLES = """examples:
  paddle-conform run                       the bundled suite, on the installed Paddle
  paddle-conform run --api paddle.clip     one API, with its methods and in-place forms

exit status: 0 the gate passes; 1 it does not; 2 the call or a case file is wrong,
nothing was selected, or a device that was asked for is absent"""


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="paddle-conform",
        description="Test PaddlePaddle's public APIs against NumPy references.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for add in (_add_run, _add_known):
        add(commands)
    return parser


def _command(commands: Any, name: str, summary: str, *examples: str) -> argparse.ArgumentParser:
    return commands.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog="examples:\n" + "\n".join(f"  paddle-conform {name} {example}" for example in examples),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )


def _add_selection(parser: argparse.ArgumentParser) -> None:
    for name, metavar, text in (
        ("api", "NAME", "only this API and its forms"),
        ("device", "D", "cpu, gpu:0, or gpu for any one card (default: every device)"),
        ("dtype", "T", "only this dtype"),
    ):
        parser.add_argument(f"--{name}", action="append", default=[], metavar=metavar, help=text)
    modes = ("dygraph", "static", "to_static")
    parser.add_argument("--mode", action="append", default=[], choices=modes, help="default: dygraph and static")
    parser.add_argument(
        "-n",
        dest="workers",
        type=_workers,
        metavar="WORKERS",
        help="a number, or auto (default: auto for the whole suite, else 1)",
    )
    parser.add_argument("--timeout", type=_seconds, default=60.0, metavar="SECONDS", help="for one call (default: 60)")


def _add_run(commands: Any) -> None:
    parser = _command(
        commands,
        "run",
        "run cases and gate on the results",
        "--api paddle.optimizer.AdamW --mode static",
        "my_cases/ -n 4 --out reports/nightly",
        "--shard 2/8 --out shard2",
    )
    parser.add_argument("paths", nargs="*", metavar="PATH", help="files, folders or ids (default: the bundled cases)")
    _add_selection(parser)
    parser.add_argument("--shard", type=_shard, metavar="I/N", help="the I-th of N parts, counted from 1")
    parser.add_argument("--tx", action="append", default=[], metavar="SPEC", help="a pytest-xdist remote worker")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: a new folder in reports/")
    earlier = parser.add_mutually_exclusive_group()
    earlier.add_argument("--resume", action="store_true", help="complete an unfinished run")
    earlier.add_argument("--overwrite", action="store_true", help="replace the run in --out")


def _add_known(commands: Any) -> None:
    parser = _command(
        commands,
        "known",
        "keep the known deviations, from the evidence of runs",
        "draft reports/latest >> cases/known.yaml     entries for the failures; you give each reason",
        "stale reports/latest                         entries that no longer occur",
        "narrow reports/matrix/*/ --file cases/known.yaml     cover just what was seen",
    )
    parser.add_argument("action", choices=("draft", "stale", "narrow"))
    parser.add_argument("runs", nargs="+", type=Path, metavar="DIR", help="runs, one for each Paddle version")
    parser.add_argument("--file", action="append", type=Path, default=[], help="for narrow: a file to rewrite")


def _workers(text: str) -> str:
    if text != "auto" and not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is neither a number nor auto")
    return text


def _seconds(text: str) -> float:
    if not 0 < float(text) < 1e6:
        raise argparse.ArgumentTypeError("the timeout must be a positive number of seconds")
    return float(text)


def _shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)/(\d+)", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise argparse.ArgumentTypeError(f"{text!r} is not I/N with I from 1 to N")
    return int(found[1]), int(found[2])
