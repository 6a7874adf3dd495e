"""The commands that keep and extend the suite."""

from pathlib import Path
from typing import Any

from paddle_conform.cli.options.common import add_build, add_command


def add_commands(commands: Any) -> None:
    for add in (
        _add_show,
        _add_merge,
        _add_repro,
        _add_known,
        _add_coverage,
        _add_new,
        _add_check,
        _add_explore,
        _add_schema,
    ):
        add(commands)


def _add_show(commands: Any) -> None:
    summary = "print an API's reference, dtypes, cases and known faults, with their scripts"
    parser = add_command(commands, "show", summary, "paddle.clip", "nn.functional.relu --brief")
    parser.add_argument("api", metavar="API")
    parser.add_argument("--brief", action="store_true", help="leave out the scripts")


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
    add_build(parser)


def _add_known(commands: Any) -> None:
    parser = add_command(
        commands,
        "known",
        "keep the known deviations, from the evidence of runs",
        "draft reports/latest >> cases/known.yaml     entries for the failures; you give each reason",
        "stale reports/latest                         entries that no longer occur",
        "pin reports/matrix/*/                        record what Paddle did, for the causes that are listed",
        "narrow reports/matrix/*/ --file cases/known.yaml     turn `where` rows into expectations",
    )
    parser.add_argument("action", choices=("draft", "stale", "pin", "narrow", "list"))
    parser.add_argument("runs", nargs="+", type=Path, metavar="DIR", help="runs, at least one for each Paddle version")
    parser.add_argument("--file", action="append", type=Path, default=[], help="a file to rewrite (default: your own)")
    text = "for pin: also give this deviation the failures that fit it in other cases of its APIs"
    parser.add_argument("--cause", action="append", default=[], metavar="NAME", help=text)


def _add_coverage(commands: Any) -> None:
    parser = add_command(commands, "coverage", "compare the catalogue with Paddle's public names", "--todo")
    parser.add_argument("--todo", action="store_true", help="list only the APIs that have no test yet")
    parser.add_argument("--json", action="store_true", help="print a JSON list")
    add_build(parser)


def _add_new(commands: Any) -> None:
    parser = add_command(
        commands, "new", "write a case file and a reference to fill in", "paddle.geometric.segment_sum"
    )
    parser.add_argument("api", metavar="API")
    parser.add_argument("--python", action="store_true", help="write an APIBase file in place of YAML")
    parser.add_argument("--family", help="in the suite's checkout: the folder of cases/ (default: by the API's module)")
    add_build(parser)


def _add_check(commands: Any) -> None:
    parser = add_command(commands, "check", "say whether the tests of an API are strong", "paddle.clip")
    parser.add_argument("api", metavar="API")
    add_build(parser)


def _add_explore(commands: Any) -> None:
    summary = "search for failing calls, and print each as a case"
    parser = add_command(commands, "explore", summary, "paddle.cumsum --seconds 60 > found.yaml")
    parser.add_argument("apis", nargs="*", metavar="API", help="default: the whole catalogue")
    parser.add_argument(
        "--seconds", type=float, default=20, help="for each API; shrinking may take half as long again (default: 20)"
    )
    parser.add_argument("--seed", type=int, default=0, help="another seed searches elsewhere")
    add_build(parser)


def _add_schema(commands: Any) -> None:
    add_command(commands, "schema", "print the JSON Schema of case files", "> case.schema.json")
