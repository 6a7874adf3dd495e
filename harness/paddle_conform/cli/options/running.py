"""The commands that run cases and compare runs."""

import argparse
import re
from pathlib import Path
from typing import Any

from paddle_conform.cli.options.common import BUILD, add_build, add_command, add_packages, add_selection


def add_commands(commands: Any) -> None:
    for add in (_add_run, _add_matrix, _add_diff, _add_bisect, _add_report):
        add(commands)


def _add_run(commands: Any) -> None:
    parser = add_command(
        commands,
        "run",
        "run cases and gate on the results",
        "--api paddle.optimizer.AdamW --mode static",
        "my_cases/ -n 4 --out reports/nightly",
        "--shard 2/8 --out shard2",
        "--paddle 3.0.0 --api paddle.clip",
    )
    parser.add_argument("paths", nargs="*", metavar="PATH", help="files, folders or ids (default: the bundled cases)")
    add_selection(parser)
    add_build(parser)
    parser.add_argument("--tx", action="append", default=[], metavar="SPEC", help="a pytest-xdist remote worker")
    _add_destination(parser)


def _add_destination(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shard", type=_shard, metavar="I/N", help="the I-th of N parts, counted from 1")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: a new folder in reports/")
    earlier = parser.add_mutually_exclusive_group()
    earlier.add_argument("--resume", action="store_true", help="complete an unfinished run")
    earlier.add_argument("--overwrite", action="store_true", help="replace the run in --out")


def _add_matrix(commands: Any) -> None:
    parser = add_command(
        commands,
        "matrix",
        "run on several Paddle versions and write the page that compares them",
        "2.6.2 3.0.0 3.1.1 3.2.2 3.3.1 --out reports/matrix",
        "3.3.1 dist/paddlepaddle-3.4.0rc0-cp311-cp311-linux_x86_64.whl --api paddle.clip",
        "3.2.2 3.3.1 my_cases/",
    )
    parser.add_argument("builds", nargs="+", metavar="BUILD", help=f"{BUILD}, oldest first; then any paths of cases")
    add_selection(parser)
    add_packages(parser)
    _add_destination(parser)


def _add_diff(commands: Any) -> None:
    parser = add_command(
        commands,
        "diff",
        "compare two runs, and exit 1 on a regression",
        "reports/matrix/3.2.2 reports/matrix/3.3.1",
        "reports/main reports/branch --markdown > comment.md",
    )
    parser.add_argument("old", type=Path, metavar="OLD_DIR")
    parser.add_argument("new", type=Path, metavar="NEW_DIR")
    parser.add_argument("--all", action="store_true", help="cut no list short")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="every change, for a program")
    form.add_argument("--markdown", action="store_true", help="for a pull request")


def _add_bisect(commands: Any) -> None:
    parser = add_command(
        commands,
        "bisect",
        "find the first release, or the first wheel of a list, on which a result is wrong",
        "cases/clipping/clip_grad_by_value.yaml::pairs 2.6.2 3.3.1",
        "'my_cases/clip.yaml::bounds[float32,static,cpu]' nightly/*.whl",
    )
    parser.add_argument("id", metavar="ID", help="of a result, a case or a file")
    parser.add_argument("good", metavar="GOOD", help=BUILD)
    parser.add_argument("later", nargs="+", metavar="BAD", help="a later version; or builds in order, the last bad")
    add_selection(parser)
    add_packages(parser)


def _add_report(commands: Any) -> None:
    parser = add_command(
        commands,
        "report",
        "write a page, or Markdown, from runs",
        "reports/matrix",
        "reports/nightly --markdown >> $GITHUB_STEP_SUMMARY",
        "reports/matrix --releases --out reports/releases.md",
    )
    parser.add_argument("runs", nargs="+", type=Path, metavar="DIR", help="runs, oldest first, or a matrix's folder")
    parser.add_argument("--out", type=Path, metavar="FILE", help="default: report.html in the last DIR, or stdout")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--markdown", action="store_true", help="a summary for a CI job")
    form.add_argument("--releases", action="store_true", help="what each release changed, as compact Markdown")


def _shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)/(\d+)", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise argparse.ArgumentTypeError(f"{text!r} is not I/N with I from 1 to N")
    return int(found[1]), int(found[2])
