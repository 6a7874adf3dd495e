"""Every result of a series, packed small for the page's script. assets/data.js unpacks it."""

import base64
import gzip
from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Any, get_args

import msgspec

from paddle_conform.model.known import Deviation
from paddle_conform.model.result import Finding, Outcome, Result
from paddle_conform.report.comparison import PLAIN_TESTS
from paddle_conform.report.conduct import symptom
from paddle_conform.report.series import Series

OUTCOMES = get_args(Outcome)
_MOST_BYTES = 8_000_000
# When a page would be too large: how many results of an API that fail alike keep their details.
_EXAMPLES = (None, 6, 1)


class _Detail(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    message: str = ""
    findings: tuple[Finding, ...] = ()
    known: tuple[str, ...] = ()
    behaviour: tuple[tuple[str, str], ...] = ()
    repro: str | None = None
    abridged: bool = False


class _Table(dict[Hashable, int]):
    """Gives each distinct value a number."""

    def __missing__(self, value: Hashable) -> int:
        self[value] = len(self)
        return self[value]


def pack(series: Series, deviations: Mapping[str, Deviation]) -> str:
    """Return gzipped JSON in base64: a row for each id, stored by columns, with each distinct value once."""
    by_id = [{result.id: result for result in column.stored.results} for column in series.columns]
    newest = {result_id: result for results in by_id for result_id, result in results.items()}
    rows = sorted(newest.values(), key=lambda result: (result.api or "~", result.id))
    cells = [[results.get(row.id) for row in rows] for results in by_id]
    apis = {row.api for row in rows if row.api}
    data = {
        "runs": [column.name for column in series.columns],
        "releases": [column.release for column in series.columns],
        "outcomes": OUTCOMES,
        **_rows(rows),
        **_changes(series, rows),
        "outcome": [[OUTCOMES.index(cell.outcome) if cell else -1 for cell in run] for run in cells],
        "ratio": [[cell and cell.ratio or 0 for cell in run] for run in cells],
        "signatures": {api: [column.stored.signatures.get(api) for column in series.columns] for api in sorted(apis)},
        "deviations": {name: (entry.severity, entry.reason, web_link(entry)) for name, entry in deviations.items()},
    }
    for examples in _EXAMPLES:
        packed = base64.b64encode(gzip.compress(msgspec.json.encode(data | _details(cells, examples)), 6, mtime=0))
        if len(packed) <= _MOST_BYTES:
            break
    return packed.decode()


def web_link(deviation: Deviation) -> str | None:
    return deviation.link if deviation.link and deviation.link.startswith(("https://", "http://")) else None


def _rows(rows: list[Result]) -> dict[str, Any]:
    words = _Table()
    columns = {
        "api": [row.api or PLAIN_TESTS for row in rows],
        "family": [row.form_of or row.api or PLAIN_TESTS for row in rows],
        "head": [row.id.partition("[")[0] for row in rows],
        "tail": ["".join(row.id.partition("[")[1:]) for row in rows],
        **{name: [getattr(row, name) or "" for row in rows] for name in ("mode", "situation", "device", "dtype")},
    }
    numbered = {name: [words[word] for word in column] for name, column in columns.items()}
    return {"rows": numbered, "words": list(words)}


def _changes(series: Series, rows: list[Result]) -> dict[str, Any]:
    table = _Table({None: 0})
    steps = [{c.id: (kind, c.cause) for kind, changes in s.changes.items() for c in changes} for s in series.steps]
    numbered = [[table[step.get(row.id)] for row in rows] for step in [{}, *steps]]
    return {"change": numbered, "changes": list(table)}


def _details(cells: list[list[Result | None]], examples: int | None) -> dict[str, Any]:
    table = _Table({_Detail(): 0})
    seen: Counter[Hashable] = Counter()

    def number(run: int, result: Result | None) -> int:
        if not result or not (result.message or result.findings or result.behaviour or result.fallback):
            return 0
        if examples and result.findings:
            alike = (run, result.api, result.outcome, result.known, symptom(result))
            seen[alike] += 1
            if seen[alike] > examples:
                return table[_Detail(symptom(result), known=result.known, abridged=True)]
        behaviour = (*result.behaviour.items(), *[("ran on", "the CPU, for want of a kernel")] * result.fallback)
        said = "" if result.message == "\n".join(map(str, result.findings)) else result.message
        findings = tuple(msgspec.structs.replace(finding, imprint=None) for finding in result.findings)
        return table[_Detail(said, findings, result.known, behaviour, result.repro)]

    # Row by row, so that the details of one id lie together and compress well.
    numbered = [[number(run, cell) for run, cell in enumerate(row)] for row in zip(*cells, strict=True)]
    return {"detail": [[row[run] for row in numbered] for run in range(len(cells))], "details": list(table)}
