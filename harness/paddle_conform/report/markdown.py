"""Markdown: a comparison for a pull request, a job's summary, and the summary of releases."""

import html
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from paddle_conform.model.known import Deviation
from paddle_conform.report.changes import KINDS, LOST_API, MORE_PARAMETERS, NEW_API, Kind
from paddle_conform.report.comparison import Comparison, Group, plural
from paddle_conform.report.series import Series
from paddle_conform.report.text import describe_counts, printable

_MARKUP = re.compile(r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])|:(?=//)")
_LONGEST_CELL = 200
_MOST_FAILURES = 50
# In the summary of releases: how many causes of a kind, and how many APIs of a cause. Regressions are never cut.
_MOST: dict[Kind, tuple[int | None, int | None]] = {
    "regressed": (None, None),
    "fixed": (None, 16),
    "changed": (40, 12),
    "added": (8, 16),
    "removed": (8, 16),
}


def text(words: str) -> str:
    """Keep a name or one of Paddle's messages from being read as markup, a link or a mention."""
    plain = " ".join(printable(words).split())
    return html.escape(_MARKUP.sub(r"\\\g<0>", plain), quote=False).replace("@", "@&#8203;")


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    cells = [[text(cell[:_LONGEST_CELL]) for cell in row] for row in (head, *rows)]
    cells.insert(1, ["---"] * len(head))
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _groups(groups: Sequence[Group], most: int | None, with_example: bool) -> Iterator[str]:
    head = ["API", "Cause", "Results", "Where", "For example", "Paddle now"][: 6 if with_example else 4]
    rows = [
        [g.api, g.cause, f"{len(g.changes):,}", g.where, g.changes[0].id, g.changes[0].new or ""][: len(head)]
        for g in groups[:most]
    ]
    yield _table(head, rows)
    if len(rows) < len(groups):
        yield f"And {plural(len(groups) - len(rows), 'more group')}."


def _caveats(comparison: Comparison) -> Iterator[str]:
    return (f"> **Not comparable:** {text(caveat)}." for caveat in comparison.caveats)


def _title(comparison: Comparison) -> str:
    return text(f"{comparison.old_name} → {comparison.new_name}")


def diff(comparison: Comparison, most: int | None) -> str:
    blocks = [f"## Paddle {_title(comparison)}", f"**{comparison.verdict}.** {comparison.counts}."]
    blocks += _caveats(comparison)
    for kind, groups in comparison.groups.items():
        if groups and kind == "regressed":
            blocks += _groups(groups, most, with_example=True)
        elif groups:
            blocks.append(f"<details><summary>{len(comparison.changes[kind]):,} {kind}</summary>")
            blocks += [*_groups(groups, most, with_example=False), "</details>"]
    return "\n\n".join(blocks) + "\n"


def job_summary(series: Series) -> str:
    blocks = []
    for column in series.columns:
        run = column.stored.run
        blocks.append(f"## Paddle {text(column.name)} on {text(column.devices)}: {column.gate.upper()}")
        if not run.finished:
            blocks.append(f"> **The run did not finish:** {text(run.problem or 'it was killed')}")
        facts = [plural(len(column.tested), "API"), plural(len(column.deviations), "known deviation")]
        blocks.append(f"{describe_counts(column.stored.results)}. {', '.join(facts)}, {run.seconds:.0f} s.")
        blocks += _groups(column.failures, _MOST_FAILURES, with_example=True) if column.failures else []
    return "\n".join(["\n\n".join(blocks) + "\n", *(diff(step, _MOST_FAILURES) for step in series.steps)])


def releases(series: Series, deviations: Mapping[str, Deviation]) -> str:
    """The same runs give the same text: it holds no date, duration or path."""
    head = ["Paddle", "Devices", "Gate", "APIs", "Results", "Known wrong", *(kind.capitalize() for kind in KINDS)]
    rows = []
    for column, step in zip(series.columns, [None, *series.steps], strict=True):
        sizes = [f"{size:,}" for size in (len(column.tested), column.counts.total(), column.counts["known"])]
        changes = [f"{len(step.changes[kind]):,}" if step else "" for kind in KINDS]
        rows.append([column.name, column.devices, column.gate, *sizes, *changes])
    blocks = [
        "# What each Paddle release changed",
        "Written by `paddle-conform report --releases`. Each release is compared with the one above it, and numbers "
        "count results. An API stands for its forms too, without `paddle.`, and with `F.` for `nn.functional.`. "
        "A cause in bold is a known deviation. `paddle-conform diff --all` lists what is cut short here.",
        _table(head, rows),
    ]
    for step in reversed(series.steps):
        blocks += [f"## {_title(step)}", *_caveats(step)]
        for kind, groups in step.groups.items():
            blocks += [f"### {kind.capitalize()}", "\n".join(_by_cause(kind, groups, deviations))] if groups else []
    return "\n\n".join(blocks) + "\n"


def _by_cause(kind: Kind, groups: Sequence[Group], deviations: Mapping[str, Deviation]) -> Iterator[str]:
    causes: dict[str, list[Group]] = defaultdict(list)
    for group in groups:
        causes[group.cause].append(group)
    most_causes, most_apis = _MOST[kind]
    ranked = sorted(causes, key=lambda cause: (_rank(causes[cause][0]), -len(causes[cause]), cause))
    for cause in ranked[:most_causes]:
        changes = [change for group in causes[cause] for change in group.changes]
        modes = {change.mode for change in changes}
        extent = f"{len(changes):,}" + (f", {changes[0].mode}" if len(modes) == 1 and changes[0].mode else "")
        deviation = deviations.get(cause)
        name = f"**{text(cause)}**" if deviation else text(cause[:_LONGEST_CELL])
        reason = f". {text(deviation.reason)}" if deviation and kind == "regressed" else ""
        yield f"- {name} ({extent}): {_apis(causes[cause], most_apis)}{reason}"
    if rest := ranked[most_causes:] if most_causes else []:
        others = [group for cause in rest for group in causes[cause]]
        yield f"- {plural(len(rest), 'more cause')}: {_apis(others, most_apis)}"


def _rank(group: Group) -> int:
    """The three lines on the public API as a whole, then what moved in results, then single signatures."""
    return 0 if group.cause in (NEW_API, LOST_API, MORE_PARAMETERS) else 1 + group.changes[0].of_signature


def _apis(groups: Iterable[Group], most: int | None) -> str:
    names = sorted({group.api.removeprefix("paddle.").replace("nn.functional.", "F.") for group in groups})
    return text(", ".join(names[:most])) + (f" and {len(names) - most} more" if most and len(names) > most else "")
