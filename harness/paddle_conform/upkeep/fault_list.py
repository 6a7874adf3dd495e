"""The known deviations as a page, worst first."""

from collections.abc import Iterator
from typing import get_args

from paddle_conform.model.known import Deviation, Severity, as_list
from paddle_conform.upkeep.deviations import Ledger

_HEADINGS = {
    "crash": "Crashes and hangs",
    "wrong": "Wrong results",
    "raises": "Valid calls that raise",
    "unchecked": "Invalid calls that are accepted",
    "imprecise": "Lost precision",
    "strict": "Only by a strict reading",
}
_MOST_APIS = 6


def page(ledger: Ledger) -> str:
    newest = ledger.evidence.versions[-1]
    examples = {
        entry: found
        for entry, hits in ledger.explained.items()
        if (found := [result_id for version, result_id in hits if version == newest])
    }
    lines = [
        f"# Faults of Paddle {newest}",
        "",
        f"The {len(examples)} [known deviations](known-deviations.md) that this release shows, worst first.",
        "Their reasons and severities are model-labelled. `paddle-conform repro 'ID'` prints a script for most, and",
        "`paddle-conform known list DIR` writes this page from a run.",
    ]
    for severity in get_args(Severity):
        entries = [(name, ledger.files[file][name], ids) for (file, name), ids in examples.items()]
        chosen = sorted(entry for entry in entries if entry[1].severity == severity and severity in _HEADINGS)
        lines += ["", f"## {_HEADINGS[severity]} ({len(chosen)})", ""] if chosen else []
        for name, deviation, ids in chosen:
            lines += _item(name, deviation, min(ids, key=len))
    return "\n".join(lines) + "\n"


def _item(name: str, deviation: Deviation, example: str) -> Iterator[str]:
    apis = sorted({api.removeprefix("paddle.") for place in deviation.where for api in as_list(place.api)}, key=len)
    listed = ", ".join(f"`{api}`" for api in apis[:_MOST_APIS])
    more = f" and {len(apis) - _MOST_APIS} more" if len(apis) > _MOST_APIS else ""
    link = f" [Upstream]({deviation.link})." if deviation.link else ""
    reason = " ".join(deviation.reason.split()).replace("<", "&lt;").replace("*", r"\*")
    yield f"- **{name}** ({listed}{more}). {reason}{link}  "
    yield f"  `{example}`"
