"""What a release lacks, it lacks in any case. So its rows name APIs and versions, and dtypes where others work."""

from collections import defaultdict
from collections.abc import Iterable

from paddle_conform.load.known import BY_SIZE
from paddle_conform.model.dtypes import ALL
from paddle_conform.model.known import Deviation, Names, Place, Where
from paddle_conform.model.versions import release
from paddle_conform.upkeep.deviations.expectations import version_range
from paddle_conform.upkeep.deviations.ledger import Cause, Ledger


def is_absence(deviation: Deviation) -> bool:
    """Tell whether its text alone shows the lack. One that shows in values is pinned like a fault."""
    return deviation.severity == "absent" and bool(deviation.match) and BY_SIZE.isdisjoint(deviation.checks)


def rows_of(ledger: Ledger, cause: Cause, hits: set[tuple[str, Place]]) -> list[Where]:
    everywhere = ledger.deviation(cause).in_python
    seen: dict[tuple[str, str | None], list[tuple[str, Place]]] = defaultdict(list)
    for version, place in hits:
        seen[place.api, place.device].append((version, place))
    apis: dict[tuple[tuple[str, ...], str | None, str | None], list[str]] = defaultdict(list)
    for (api, device), keys in sorted(seen.items(), key=str):
        twins = ((version, place._replace(dtype=other)) for version, place in keys for other in ALL)
        by_dtype = all(place.dtype for _, place in keys) and any(t in ledger.judged and t not in hits for t in twins)
        versions: dict[str, set[str]] = defaultdict(set)
        for version, place in keys:
            versions[str(place.dtype) if by_dtype else "*"].add(version)
        dtypes: dict[str | None, list[str]] = defaultdict(list)
        for dtype, lacking in versions.items():
            dtypes[version_range(sorted(lacking, key=release), sorted(ledger.releases[device], key=release))].append(
                dtype
            )
        for span, names in sorted(dtypes.items(), key=str):
            apis[tuple(sorted(names)), None if everywhere else device, span].append(api)
    return [
        Where(_names(names), False, dtype=_names(dtypes), device=device or "*", paddle=span)
        for (dtypes, device, span), names in apis.items()
    ]


def _names(values: Iterable[str]) -> Names:
    ordered = sorted(set(values))
    return ordered[0] if len(ordered) == 1 else ordered
