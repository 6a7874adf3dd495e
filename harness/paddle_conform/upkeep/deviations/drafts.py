"""Draft an entry, with its reason left empty, for each way in which an API fails unexplained."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from paddle_conform.model.known import Deviation, Place, Severity
from paddle_conform.model.result import Check, Finding
from paddle_conform.upkeep.deviations.expectations import Table, conduct_of, expectations_of
from paddle_conform.upkeep.deviations.ledger import Ledger
from paddle_conform.upkeep.deviations.writing import format_entries

_SEVERITIES: dict[Check, Severity] = {
    "crash": "crash",
    "timeout": "crash",
    "raised": "raises",
    "gradient-raised": "raises",
    "missing": "raises",
    "not-raised": "unchecked",
    "wrong-error": "unchecked",
}
_ROUNDING = 1e-5
_ERRORS = ("raised", "gradient-raised", "wrong-error", "declared", "dtype", "assertion")

Hits = dict[tuple[str, Place], list[list[Finding]]]  # by release and place, and then by run


def drafts(ledger: Ledger) -> Iterator[str]:
    groups: dict[tuple[str, Check, str | None], Hits] = defaultdict(lambda: defaultdict(list))
    for key, sightings in ledger.judged.items():
        for sighting in sightings:
            own = defaultdict(list)
            for finding in sighting.findings_of(None):
                own[sighting.family, finding.check, _pattern(finding)].append(finding)
            for group, findings in own.items():
                groups[group][key].append(findings)
    taken = Counter(name for entries in ledger.files.values() for name in entries)
    for (api, check, pattern), hits in groups.items():
        stem = f"{api.removeprefix('paddle.')}-{check}"
        name = next(n for n in (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 3))) if not taken[n])
        taken[name] += 1
        found = [(key, finding) for key, runs in hits.items() for run in runs for finding in run]
        slight = all(0 < (finding.error or 1) < _ROUNDING for _, finding in found)
        severity = _SEVERITIES.get(check, "imprecise" if slight else "wrong")
        entry = Deviation(severity=severity, reason="", check=check, match=pattern)
        table: Table = defaultdict(dict)
        for (version, place), runs in hits.items():
            table[place][version] = conduct_of(entry, runs, None)[0]
        key, worst = max(found, key=lambda pair: pair[1].error or 0)
        example = f"{len(hits)} results, such as on {key[0]} {ledger.judged[key][0].result.id}\n{worst.text[:400]}"
        comment = "".join(f"# {line}\n" for line in example.splitlines())
        yield comment + format_entries({name: replace(entry, expected=expectations_of(table, ledger.releases))})


def _pattern(finding: Finding) -> str | None:
    """Return a `match` that keeps what is particular to an error and leaves its sizes open."""
    if finding.check not in _ERRORS:
        return None
    opening = finding.text.partition("\n")[0].partition("; wanted")[0][:90]
    return re.sub(r"(?<![a-zA-Z\d])\d+", r"\\d+", re.sub(r"([][().*+?^$|{}\\])", r"\\\1", opening)).strip()
