"""The commands that keep and extend the suite."""

from pathlib import Path
from typing import Any

from paddle_conform.cli.options.common import add_command


def add_commands(commands: Any) -> None:
    for add in (_add_merge, _add_repro, _add_known):
        add(commands)


def _add_merge(commands: Any) -> None:
    parser = add_command(commands, "merge", "join the shards of a run, and gate on the whole", "shard*/ --out whole")
    parser.add_argument("shards", nargs="+", type=Path, metavar="DIR")
    parser.add_argument("--out", type=Path, metavar="DIR", default=Path("reports/merged"), help="default: %(default)s")
    parser.add_argument("--overwrite", action="store_true", help="replace the run in --out")


def _add_repro(commands: Any) -> None:
    parser = add_command(
        commands,
        "repro",
        "print a script that shows a fault with Paddle and NumPy alone",
        "'cases/elementwise/clip.yaml::decimal-bounds[float64,static,cpu]' > fault.py",
    )
    parser.add_argument("id", metavar="ID", help="a result's id")
    parser.add_argument("--run", type=Path, metavar="DIR", help="take it from this run (default: run the case now)")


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
