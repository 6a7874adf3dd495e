"""Bring a file's expectations up to date with some runs, and keep those that the runs do not speak of."""

import tempfile
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from paddle_conform.judge.known import fits
from paddle_conform.judge.signs import alike, sign_of
from paddle_conform.load import project
from paddle_conform.load.known import read_causes, read_expectations
from paddle_conform.model.errors import UsageError
from paddle_conform.model.known import (
    EXPECTATIONS_FORMAT,
    Deviation,
    Example,
    Expectation,
    Header,
    Place,
    Sign,
    places_of,
)
from paddle_conform.model.result import Finding
from paddle_conform.model.versions import release, within
from paddle_conform.record.store import write_atomically
from paddle_conform.reference import registry
from paddle_conform.upkeep.deviations import absences
from paddle_conform.upkeep.deviations.expectations import Conduct, Table, conduct_of, expectations_of
from paddle_conform.upkeep.deviations.ledger import Cause, Ledger, Sighting
from paddle_conform.upkeep.deviations.writing import format_entries, format_expectations, with_rows_of

_LONGEST_SCRIPT = 8000


def adopt(ledger: Ledger, causes: Collection[Cause], named: Collection[str]) -> Counter[Cause]:
    """Give each unexplained finding to a cause of its API that fits it, if that is `named` or is plainly its own."""
    kin: dict[str, list[_Kin]] = defaultdict(list)
    for owner in causes:
        for expected in ledger.deviation(owner).expected:
            kin[_family(expected.api)] += [_Kin(owner, place, expected.signs) for place in places_of(expected)]
    for (_, place), sightings in ledger.judged.items():
        for sighting in sightings:
            for owner in {cause for cause in (*sighting.causes, *sighting.listed) if cause and cause in causes}:
                kin[sighting.family].append(_Kin(owner, place, tuple(map(sign_of, sighting.findings_of(owner)))))
    adopted: Counter[Cause] = Counter()
    for (_, place), sightings in ledger.judged.items():
        for sighting in sightings:
            for number, finding in enumerate(sighting.result.findings):
                if sighting.causes[number] is None:
                    fitting = [one for one in kin[sighting.family] if fits(ledger.deviation(one.cause), finding)]
                    sighting.causes[number] = cause = _owner(
                        fitting, place, sighting.result.input, sign_of(finding), named
                    )
                    adopted.update([cause] if cause else [])
    return adopted


class _Kin(NamedTuple):
    """A result in which a cause is known to show."""

    cause: Cause
    place: Place
    signs: Sequence[Sign]


def _owner(kin: Sequence[_Kin], place: Place, input: str | None, sign: Sign, named: Collection[str]) -> Cause | None:
    """Return the one cause with the best claim. Where two have as good a one, a person must choose."""
    claims = (
        {one.cause for one in kin if one.place == place},
        {one.cause for one in kin if one.place.case == place.case and any(alike(seen, sign) for seen in one.signs)},
        {one.cause for one in kin if one.place == place._replace(input=input) and one.signs},  # outside its situation
        {one.cause for one in kin},
    )
    for rank, found in enumerate(claims):
        chosen = {cause for cause in found if cause[1] in named} or (found if rank < 3 else set())
        if chosen:
            return chosen.pop() if len(chosen) == 1 else None
    return None


class Pinner:
    def __init__(self, ledger: Ledger, whole: bool, keeps_rows: bool) -> None:
        """`whole` says that the runs took every bundled case, so that one which they lack is gone."""
        self.ledger, self.whole, self.keeps_rows = ledger, whole, keeps_rows
        self.disagreements: list[tuple[Cause, str]] = []
        self._seen: dict[Cause, set[tuple[str, Place]]] = defaultdict(set)
        for key, sightings in ledger.judged.items():
            for cause in {cause for sighting in sightings for cause in (*sighting.causes, *sighting.listed) if cause}:
                self._seen[cause].add(key)
        self._scope = {(version, place.mode, place.device) for version, place in ledger.judged}

    def pin(self, file: Path) -> bool:
        """Rewrite a file of causes and its expectations, and tell whether either has changed."""
        header, earlier = read_expectations(file)
        releases: dict[str | None, set[str]] = defaultdict(set, {k or None: set(v) for k, v in header.releases.items()})
        for device, names in self.ledger.releases.items():
            releases[device] |= names
        causes, lines = read_causes(file), []
        kept = dict(causes)
        for name, deviation in self.ledger.files[file].items():
            hits = {key for key in self._seen[file, name] if self._findings(key, (file, name))}
            occurs = hits or (deviation.unstable and self._seen[file, name])
            if deviation.where and (self.keeps_rows or not occurs):
                lines += [line for line in earlier if line.cause == name]
            elif deviation.where and absences.is_absence(deviation):
                kept[name] = replace(causes[name], where=absences.rows_of(self.ledger, (file, name), hits))
            else:
                kept[name] = replace(causes[name], where=[], expected=[])
                lines += self._expectations((file, name), releases, hits)
        used = {line.device for line in lines}
        header = Header(EXPECTATIONS_FORMAT, {d or "": sorted(releases[d], key=release) for d in sorted(used, key=str)})
        generated = project.expectations_of(file)
        # The expectations first: if the second write fails, the causes still cover what they did.
        if lines and lines != earlier:
            write_atomically(generated, format_expectations(header, lines))
        elif not lines:
            generated.unlink(missing_ok=True)
        if kept != causes:
            _rewrite(file, kept, {name: entry for name, entry in kept.items() if entry != causes[name]})
        return kept != causes or lines != earlier

    def _findings(self, key: tuple[str, Place], cause: Cause) -> list[list[Finding]]:
        found = [sighting.findings_of(cause) for sighting in self.ledger.judged[key]]
        return found if any(found) else []

    def _expectations(
        self, cause: Cause, releases: dict[str | None, set[str]], hits: set[tuple[str, Place]]
    ) -> list[Expectation]:
        deviation = self.ledger.deviation(cause)
        table, unseen = self._recorded(cause, deviation, releases)
        for key in sorted(self._seen[cause], key=str):
            version, place = key
            runs = [sighting.findings_of(cause) for sighting in self.ledger.judged[key]]
            earlier = table[place].pop(version, None)
            # A result that was right by chance stays listed.
            if key in hits or (deviation.unstable and (earlier is None or earlier.varies)):
                table[place][version], disagree = conduct_of(deviation, runs, earlier)
                self.disagreements += [(cause, self.ledger.judged[key][0].result.id)] * disagree
        lines = [replace(line, cause=cause[1]) for line in (*expectations_of(table, releases), *unseen)]
        return self._with_examples(cause, lines, hits)

    def _recorded(
        self, cause: Cause, deviation: Deviation, releases: dict[str | None, set[str]]
    ) -> tuple[Table, list[Expectation]]:
        """Return what is pinned for each release, and the expectations that are for none of them."""
        table: Table = defaultdict(dict)
        unseen, prunes = [], self.whole and cause[0].is_relative_to(project.BUNDLED[0])
        for expected in deviation.expected:
            names = [name for name in releases[expected.device] if within(name, expected.paddle)]
            unseen += [] if names else [replace(expected, example=None)]
            for place in places_of(expected):
                for name in names:
                    gone = (name, place.mode, place.device) in self._scope and (name, place) not in self.ledger.judged
                    if not (prunes and gone):
                        table[place][name] = Conduct(expected.signs, expected.varies)
        return table, unseen

    def _with_examples(self, cause: Cause, lines: list[Expectation], hits: set[tuple[str, Place]]) -> list[Expectation]:
        """Keep one script for each API with its forms, so that `show` needs no Paddle."""
        deviation = self.ledger.deviation(cause)
        examples = {_family(e.api): e.example for e in deviation.expected if e.example}
        by_family: dict[str, list[Sighting]] = defaultdict(list)
        for sighting in (s for key in hits for s in self.ledger.judged[key] if s.findings_of(cause)):
            by_family[sighting.family].append(sighting)
        for family, sightings in by_family.items() if deviation.severity != "absent" else ():
            best = min(sightings, key=lambda sighting: _merit(sighting, cause))
            script = best.result.repro if best.causes[0] == cause else None
            text = str(best.findings_of(cause)[0]).partition("\n")[0][:300]
            examples[family] = Example(
                best.result.id, best.release, text, script if len(script or "") <= _LONGEST_SCRIPT else None
            )
        return [replace(line, example=examples.pop(_family(line.api), None)) for line in lines]


def _rewrite(file: Path, entries: dict[str, Deviation], changed: dict[str, Deviation]) -> None:
    """Change the rows alone. A file that is laid out otherwise than we write it is written anew, with its heading."""
    text = file.read_text("utf-8-sig")
    edited = with_rows_of(changed, text)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as trial, suppress(UsageError):
        print(edited, file=trial, flush=True)
        if read_causes(Path(trial.name)) == entries:
            return write_atomically(file, edited.encode())
    heading = takewhile(lambda line: line.startswith("#"), text.splitlines(True))
    return write_atomically(file, ("".join(heading) + format_entries(entries)).encode())


def _family(api: str) -> str:
    return registry.base_of(api) or api


def _merit(sighting: Sighting, cause: Cause) -> tuple[object, ...]:
    """Least is best: the newest release, a script that is about this cause, the API itself, and a short one."""
    result, age = sighting.result, [-part for part in release(sighting.release).release]
    asserts = "No single element" not in (result.repro or "")
    return (
        age,
        sighting.causes[0] != cause,
        not result.repro,
        not asserts,
        bool(result.form_of),
        len(result.repro or ""),
        result.id,
    )
