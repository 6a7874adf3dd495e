"""Describe a set of failing results in a few `where` entries that cover no other result."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from paddle_conform.model.dtypes import ALL
from paddle_conform.model.known import Where
from paddle_conform.model.result import Finding, Result
from paddle_conform.model.versions import release
from paddle_conform.record.store import StoredRun
from paddle_conform.upkeep.boxes import FIELDS, Box, Point, boxes_around, inside, merged

_ERROR_CLASSES = (1e-10, 1e-5, 1e-2)  # errors of different classes get separate limits
_GROSS = 1e-3  # an error above this is not rounding, and so is the same on every processor

Hits = Mapping[tuple[str, str], Sequence[Finding]]  # by version and result id


class Evidence:
    """What some runs, one for each version, say."""

    def __init__(self, runs: Iterable[StoredRun]) -> None:
        self.results: dict[tuple[str, str], Result] = {
            (run.run.environment.paddle, result.id): result
            for run in runs
            if run.run.environment
            for result in run.results
            if result.api
        }
        self.versions = sorted({version for version, _ in self.results}, key=release)
        self._devices = {result.device for result in self.results.values() if result.device}
        self._ran: dict[str, dict[Point, set[str]]] = defaultdict(lambda: defaultdict(set))
        for (version, _), result in self.results.items():
            if result.outcome != "skipped" and result.mode != "to_static":
                self._ran[_family(result)][_point(result)].add(version)

    def places(self, hits: Hits) -> list[Where]:
        families: dict[str, dict[Point, dict[str, Sequence[Finding]]]] = defaultdict(lambda: defaultdict(dict))
        for key, findings in hits.items():
            result = self.results[key]
            # An entry for static mode covers the traced function too.
            twin = (key[0], result.id.replace("to_static,", "static,"))
            if result.mode != "to_static" or twin not in hits:
                families[_family(result)][_point(result)][key[0]] = findings
        found = [place for family in sorted(families) for place in self._family_places(family, families[family])]
        return _joined(found)

    def gaps(self, hits: Hits) -> list[Where]:
        """What a release lacks, it lacks in any case. So name APIs and versions, and dtypes where others work."""
        by_api: dict[str, list[tuple[str, Result]]] = defaultdict(list)
        for version, result_id in hits:
            result = self.results[version, result_id]
            by_api[str(result.api)].append((version, result))
        places = []
        for api, seen in sorted(by_api.items()):
            versions: dict[str, set[str]] = defaultdict(set)
            by_dtype = all(result.dtype for _, result in seen) and any(
                self._works_in_another_dtype(version, result, hits) for version, result in seen
            )
            for version, result in seen:
                versions[str(result.dtype) if by_dtype else "*"].add(version)
            dtypes: dict[str | None, list[str]] = defaultdict(list)
            for dtype, lacking in versions.items():
                dtypes[self._range(sorted(lacking, key=release))].append(dtype)
            places += [Where(api, False, dtype=_names(names), paddle=span) for span, names in dtypes.items()]
        return _joined(places)

    def _works_in_another_dtype(self, version: str, result: Result, hits: Hits) -> bool:
        twins = ((version, result.id.replace(f"{result.dtype},", f"{other},")) for other in ALL)
        return any(twin in self.results and twin not in hits for twin in twins)

    def _family_places(self, family: str, failing: dict[Point, dict[str, Sequence[Finding]]]) -> Iterable[Where]:
        groups: dict[tuple[tuple[str, ...], int], dict[Point, list[Finding]]] = defaultdict(dict)
        for point, by_version in failing.items():
            for failed, stretch in groupby(self.versions, by_version.__contains__):
                if failed:
                    versions = tuple(stretch)
                    findings = [finding for version in versions for finding in by_version[version]]
                    worst = max((finding.error or 0 for finding in findings), default=0)
                    groups[versions, sum(worst > bound for bound in _ERROR_CLASSES)][point] = findings
        for (versions, _), wanted in groups.items():
            others = [
                point
                for point, ran in self._ran[family].items()
                if point not in wanted
                and ran & set(versions)
                and (ran & set(versions) - failing.get(point, {}).keys() or _has_size(wanted))
            ]
            for box in merged(boxes_around(list(wanted), others)):
                findings = [f for point in wanted if inside(point, box) for f in wanted[point]]
                shown = box if len(self._devices) > 1 else (*box[:-1], None)
                yield _where(family, shown, self._range(versions), findings)

    def _range(self, versions: Sequence[str]) -> str | None:
        """The newest version's behaviour is assumed to last, and the oldest's to have been there before."""
        first, after = self.versions.index(versions[0]), self.versions.index(versions[-1]) + 1
        bounds = [f">={self._boundary(first)}"] if first else []
        bounds += [f"<{self._boundary(after)}"] if after < len(self.versions) else []
        return ",".join(bounds) or None

    def _boundary(self, position: int) -> str:
        before, version = (release(v).release for v in self.versions[position - 1 : position + 1])
        return ".".join(map(str, version if version[:2] == before[:2] else version[:2]))


def _family(result: Result) -> str:
    return result.form_of or result.api or ""


def _point(result: Result) -> Point:
    return tuple(getattr(result, name) or "" for name in FIELDS)


def _has_size(wanted: Mapping[Point, Sequence[Finding]]) -> bool:
    return any(finding.error for findings in wanted.values() for finding in findings)


def _where(family: str, box: Box, versions: str | None, findings: Sequence[Finding]) -> Where:
    fields: dict[str, Any] = {
        name: _names(values) for name, values in zip(FIELDS, box, strict=True) if values and values != {""}
    }
    fields["forms"] = box[0] is None or family not in box[0] or not _has_forms(family)
    fields.setdefault("api", family)
    if errors := [finding.error for finding in findings if finding.error]:
        fields["max_error"] = _two_digits(min(max(errors) * (1.05 if max(errors) > _GROSS else 2), 1e300), math.ceil)
        fields["min_error"] = _two_digits(min(errors) / 1.05, math.floor) if min(errors) > _GROSS else None
    # How many floats miss a limit may vary with the processor; how many are NaN, or integers wrong, does not.
    if counts := [finding.wrong for finding in findings if finding.wrong and not finding.limit]:
        fields["max_wrong"] = max(counts) if len(counts) == len(findings) else None
    return Where(paddle=versions, **fields)


def _has_forms(family: str) -> bool:
    from paddle_conform.reference import registry

    return bool(registry.forms_of(family))


def _joined(places: list[Where]) -> list[Where]:
    """Join the entries of different APIs that are otherwise the same."""
    alike: dict[str, list[Where]] = defaultdict(list)
    for place in places:
        alike[repr([getattr(place, name) for name in place.__struct_fields__[1:]])].append(place)
    return [
        Where(
            _names({name for place in group for name in ([place.api] if isinstance(place.api, str) else place.api)}),
            *(getattr(group[0], name) for name in Where.__struct_fields__[1:]),
        )
        for group in alike.values()
    ]


def _names(values: Iterable[str]) -> str | list[str]:
    ordered = sorted(values)
    return ordered[0] if len(ordered) == 1 else ordered


def _two_digits(value: float, rounding: Any) -> float:
    unit = 10.0 ** (math.floor(math.log10(value)) - 1)
    return float(f"{rounding(value / unit) * unit:.2g}")
