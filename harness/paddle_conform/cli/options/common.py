"""What the commands share."""

import argparse
from typing import Any

BUILD = "a Paddle version, a wheel, or another environment's Python"


def add_command(commands: Any, name: str, summary: str, *examples: str) -> argparse.ArgumentParser:
    return commands.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog="examples:\n" + "\n".join(f"  paddle-conform {name} {example}" for example in examples),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )


def add_build(parser: argparse.ArgumentParser) -> None:
    """A command with these options is carried out in the Python that has the build."""
    default = "the Paddle installed here, or else a cached release"
    parser.add_argument("--paddle", metavar="BUILD", help=f"{BUILD} (default: {default})")
    add_packages(parser)


def add_packages(parser: argparse.ArgumentParser) -> None:
    text = "a package that your tests import, such as 'pandas>=2'"
    parser.add_argument("--with", dest="packages", action="append", default=[], metavar="PACKAGE", help=text)


def add_selection(parser: argparse.ArgumentParser) -> None:
    for name, metavar, text in (
        ("api", "NAME", "only this API and its forms"),
        ("device", "D", "cpu, gpu:0, or gpu for any one card (default: every device)"),
        ("dtype", "T", "only this dtype"),
    ):
        parser.add_argument(f"--{name}", action="append", default=[], metavar=metavar, help=text)
    modes = ("dygraph", "static", "to_static", "inference")
    parser.add_argument(
        "--mode", action="append", default=[], choices=modes, help="default: all; dygraph and static make a quick run"
    )
    parser.add_argument(
        "-n",
        dest="workers",
        type=_workers,
        metavar="WORKERS",
        help="a number, or auto (default: auto for the bundled cases, 1 with a PATH)",
    )
    parser.add_argument("--timeout", type=_seconds, default=60.0, metavar="SECONDS", help="for one call (default: 60)")


def _workers(text: str) -> str:
    if text != "auto" and not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is neither a number nor auto")
    return text


def _seconds(text: str) -> float:
    if not 0 < float(text) < 1e6:
        raise argparse.ArgumentTypeError("the timeout must be a positive number of seconds")
    return float(text)
