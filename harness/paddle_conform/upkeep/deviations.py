"""Draft, narrow and prune known deviations from the evidence of runs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import takewhile
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec.structs import replace

from paddle_conform.judge.known import listings
from paddle_conform.load.known import BY_SIZE, read_deviations
from paddle_conform.model.known import Deviation, Severity
from paddle_conform.model.result import Check, Finding
from paddle_conform.upkeep.places import Evidence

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
_FINITE = r"-?\d\S*"

Hits = dict[tuple[str, str], list[Finding]]


class Ledger:
    """Which deviation explains each finding of the runs, by the entries as they stand now."""

    def __init__(self, evidence: Evidence, files: list[Path]) -> None:
        self.evidence = evidence
        self.files = {file: read_deviations(file) for file in files}
        self.explained: dict[tuple[Path, str], Hits] = defaultdict(lambda: defaultdict(list))
        self.covered: set[tuple[Path, str]] = set()
        self.unexplained: Hits = defaultdict(list)
        by_api: dict[tuple[str | None, str], list[Any]] = {}
        for key, result in evidence.results.items():
            if (result.api, key[0]) not in by_api:
                by_api[result.api, key[0]] = [
                    (file, listing)
                    for file, entries in self.files.items()
                    for listing in listings(entries, result.api, result.form_of, key[0])
                ]
            covering = [(file, listing) for file, listing in by_api[result.api, key[0]] if listing.covers(result)]
            self.covered |= {(file, listing.name) for file, listing in covering}
            for finding in result.findings:
                name = next(((file, entry.name) for file, entry in covering if entry.explains(finding)), None)
                (self.explained[name] if name else self.unexplained)[key].append(finding)

    def drafts(self) -> Iterator[str]:
        """Yield an entry, with its reason left empty, for each way in which an API fails unexplained."""
        causes: dict[tuple[str, Check, str | None], Hits] = defaultdict(lambda: defaultdict(list))
        for key, findings in self.unexplained.items():
            result = self.evidence.results[key]
            for finding in findings:
                causes[str(result.form_of or result.api), finding.check, _pattern(finding)][key].append(finding)
        used: dict[str, int] = defaultdict(int)
        for (api, check, pattern), hits in causes.items():
            name = f"{api.removeprefix('paddle.')}-{check}"
            used[name] += 1
            if pattern and pattern.startswith(f"got {_FINITE}"):
                pattern = _pinned(pattern, hits)
            slight = all(0 < (finding.error or 1) < _ROUNDING for found in hits.values() for finding in found)
            severity = _SEVERITIES.get(check, "imprecise" if slight else "wrong")
            entry = Deviation(
                severity=severity, reason="", check=check, match=pattern, where=self.evidence.places(hits)
            )
            key, findings = max(hits.items(), key=lambda hit: hit[1][0].error or 0)
            example = f"{len(hits)} results, such as on {key[0]} {key[1]}\n{findings[0].text[:400]}"
            comment = "".join(f"# {line}\n" for line in example.splitlines())
            yield comment + format_entries({name + (f"-{used[name]}" if used[name] > 1 else ""): entry})

    def stale(self) -> list[tuple[Path, str]]:
        """Return the deviations that cover results of the runs, and occur in none. An unstable one may, by chance."""
        unseen = sorted(self.covered - self.explained.keys())
        return [(file, name) for file, name in unseen if not self.files[file][name].unstable]

    def narrowed(self, file: Path) -> str:
        """Return a file's text with each deviation covering just the results in which it was seen."""
        entries = {}
        for name, deviation in self.files[file].items():
            hits = self.explained.get((file, name))
            by_size = BY_SIZE & set(deviation.checks)
            is_gap = deviation.severity == "absent" and deviation.match and not by_size
            describe = self.evidence.gaps if is_gap else self.evidence.places
            places = deviation.where if deviation.unstable or not hits else describe(hits)
            if by_size and not deviation.unstable:
                # Where only its other checks were seen to fail, no error in a value is known.
                places = [replace(place, max_error=place.max_error or 0.0) for place in places]
            entries[name] = replace(deviation, where=places)
        header = "".join(takewhile(lambda line: line.startswith("#"), file.read_text("utf-8").splitlines(True)))
        return header + format_entries(entries)


def _pattern(finding: Finding) -> str | None:
    """Return a `match` that keeps what is particular to a failure and leaves its sizes open."""
    if finding.check in ("special", "gradient-special"):
        got, wanted = (str(value) if "n" in str(value) else _FINITE for value in (finding.got, finding.wanted))
        return f"got {got}, wanted {wanted}"
    if finding.check in ("values", "gradient", "not-raised", "missing", "timeout", "mutation", "distribution"):
        return None
    opening = finding.text.partition("\n")[0].partition("; wanted")[0][:90]
    return re.sub(r"(?<![a-zA-Z\d])\d+", r"\\d+", re.sub(r"([][().*+?^$|{}\\])", r"\\\1", opening)).strip()


def _pinned(pattern: str, hits: Hits) -> str:
    """Where Paddle gives a few numbers in place of NaN or inf, name them."""
    numbers = sorted({str(finding.got)[:6] for found in hits.values() for finding in found})
    named = "|".join(number.replace(".", r"\.") + (r"\S*" if len(number) == 6 else "") for number in numbers)
    return pattern.replace(_FINITE, f"({named})", 1) if len(numbers) <= 4 else pattern


def format_entries(entries: Mapping[str, Deviation]) -> str:
    blocks = []
    for name, deviation in entries.items():
        fields = msgspec.to_builtins(deviation)
        places = [
            yaml.safe_dump(place, default_flow_style=True, sort_keys=False, width=10**6)
            for place in fields.pop("where")
        ]
        if isinstance(fields["check"], list):
            fields["check"] = _Inline(fields["check"])
        head = yaml.dump({name: fields}, Dumper=_Dumper, sort_keys=False, width=110, allow_unicode=True)
        blocks.append(head + "  where:\n" + "".join(f"    - {place}" for place in places))
    return "\n".join(blocks)


class _Inline(list[str]):
    pass


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(_Inline, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True))
