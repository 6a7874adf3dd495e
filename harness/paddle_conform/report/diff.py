"""A comparison for the terminal, and as JSON."""

from collections.abc import Iterator

import msgspec

from paddle_conform.report.changes import MORE_PARAMETERS
from paddle_conform.report.comparison import Comparison, Group, plural
from paddle_conform.report.text import printable


def as_json(comparison: Comparison) -> str:
    document = {
        "old": comparison.old.run,
        "new": comparison.new.run,
        "comparable": not comparison.caveats,
        "caveats": comparison.caveats,
    }
    return msgspec.json.encode(document | comparison.changes).decode()


def as_text(comparison: Comparison, most: int | None) -> str:
    """List every regression and fix, and `most` groups of each other kind. The verdict comes last, in sight."""
    lines = []
    for kind, groups in reversed(comparison.groups.items()):
        if groups:
            lines.append(f"{kind.upper()}  {len(comparison.changes[kind]):,}")
            shown = groups if kind in ("regressed", "fixed") else groups[:most]
            lines += [line for group in shown for line in _describe(group, kind == "regressed")]
            if len(shown) < len(groups):
                lines.append(f"  and {plural(len(groups) - len(shown), 'more group')}; --all lists them")
            lines.append("")
    lines.append(f"{comparison.old_name} → {comparison.new_name}: {comparison.counts}")
    lines += [f"NOT COMPARABLE: {caveat}" for caveat in comparison.caveats]
    return printable("\n".join([*lines, comparison.verdict]))


def _describe(group: Group, with_example: bool) -> Iterator[str]:
    extent = f"  ({len(group.changes):,}: {group.where})" if group.where else ""
    if group.cause == MORE_PARAMETERS:
        extent = f"  {group.changes[0].new}"
    yield f"  {group.api}  {group.cause}{extent}{'  FAILS THE GATE' * group.fails_gate}"
    if with_example:
        yield f"      {group.changes[0].id}"
        yield f"      {group.changes[0].new}"
