"""The known deviations as a page, worst first."""

from collections import defaultdict
from collections.abc import Iterator

from paddle_conform.model.known import Deviation
from paddle_conform.model.versions import release
from paddle_conform.upkeep.deviations.ledger import Cause, Ledger, Sighting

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
    newest = max((version for version, _ in ledger.judged), key=release, default="")
    shown: dict[Cause, list[Sighting]] = defaultdict(list)
    for sighting in (sighting for sighting in ledger.sightings() if sighting.release == newest):
        for cause in set(filter(None, sighting.causes)):
            if ledger.deviation(cause).severity in _HEADINGS:
                shown[cause].append(sighting)
    lines = [
        f"# Faults of Paddle {newest}",
        "",
        f"The {len(shown)} [known deviations](known-deviations.md) that this release shows, worst first.",
        "Their reasons and severities are model-labelled. `paddle-conform show API` prints a script for most, and",
        "`paddle-conform known list DIR` writes this page from a run.",
    ]
    for severity, heading in _HEADINGS.items():
        chosen = sorted((cause for cause in shown if ledger.deviation(cause).severity == severity), key=lambda c: c[1])
        lines += ["", f"## {heading} ({len(chosen)})", ""] if chosen else []
        for cause in chosen:
            lines += _item(cause[1], ledger.deviation(cause), shown[cause])
    return "\n".join(lines) + "\n"


def _item(name: str, deviation: Deviation, sightings: list[Sighting]) -> Iterator[str]:
    apis = sorted({sighting.family.removeprefix("paddle.") for sighting in sightings}, key=lambda api: (len(api), api))
    listed = ", ".join(f"`{api}`" for api in apis[:_MOST_APIS])
    more = f" and {len(apis) - _MOST_APIS} more" if len(apis) > _MOST_APIS else ""
    link = f" [Upstream]({deviation.link})." if deviation.link else ""
    reason = " ".join(deviation.reason.split()).replace("<", "&lt;").replace("*", r"\*")
    yield f"- **{name}** ({listed}{more}). {reason}{link}  "
    yield f"  `{min((len(s.result.id), s.result.id) for s in sightings)[1]}`"
