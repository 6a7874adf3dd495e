"""The commands that keep and extend the suite."""

from pathlib import Path
from typing import Any

from paddle_conform.cli.options.common import add_command


def add_commands(commands: Any) -> None:
    _add_known(commands)


def _add_known(commands: Any) -> None:
    parser = add_command(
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
