"""One HTML file that needs nothing else. The verdict is rendered here; what can be filtered, by its script."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_args
from urllib.parse import urlencode

import jinja2

from paddle_conform.model.known import Deviation, Severity
from paddle_conform.model.result import GATE_FAILURES
from paddle_conform.report.changes import KINDS
from paddle_conform.report.comparison import plural
from paddle_conform.report.page_data import pack, web_link
from paddle_conform.report.series import Column, Series
from paddle_conform.report.text import printable

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = ("elements.js", "data.js", "grid.js", "api.js", "plot.js", "main.js")


def render(series: Series, deviations: Mapping[str, Deviation]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"n": "{:,}".format, "plural": plural, "web_link": web_link}
    environment.globals |= {"view": _view, "KINDS": KINDS, "GATE_FAILURES": GATE_FAILURES, "deviations": deviations}
    page = environment.get_template("page.html").render(
        series=series,
        seen=_seen_deviations(series, deviations),
        coverage=_coverage(series.columns),
        untested=sorted(series.columns[-1].stored.signatures.keys() - series.columns[-1].tested),
        data=pack(series, deviations),
        style=(_ASSETS / "page.css").read_text("utf-8"),
        script="\n".join((_ASSETS / name).read_text("utf-8") for name in _SCRIPTS),
    )
    return printable(page)


def _view(**filters: Any) -> str:
    return "#" + urlencode({name: value for name, value in filters.items() if value})


def _seen_deviations(series: Series, deviations: Mapping[str, Deviation]) -> list[str]:
    """Name the deviations that any run met: those of the newest first, and the worst of them first."""
    ranks = {name: get_args(Severity).index(deviation.severity) for name, deviation in deviations.items()}
    names = {name for column in series.columns for name in column.deviations}
    return sorted(names, key=lambda name: (name not in series.columns[-1].deviations, ranks.get(name, 99), name))


def _coverage(columns: list[Column]) -> dict[str, list[list[int]]]:
    """For each namespace and run: how many public APIs have a judged result, and how many there are."""
    table: dict[str, list[list[int]]] = defaultdict(lambda: [[0, 0] for _ in columns])
    for position, column in enumerate(columns):
        for api in column.stored.signatures:
            for namespace in ("All", api.rpartition(".")[0]):
                table[namespace][position][0] += api in column.tested
                table[namespace][position][1] += 1
    return dict(sorted(table.items()))
