"""Two runs side by side."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from paddle_conform.model.result import GATE_FAILURES, MODES, Run, other_flags
from paddle_conform.record.store import StoredRun
from paddle_conform.report.changes import KINDS, Change, Kind, change_of, signature_changes
from paddle_conform.report.conduct import is_judged

PLAIN_TESTS = "plain tests"


@dataclass(frozen=True)
class Group:
    """The changes of one API, with its forms, that have one cause."""

    api: str
    cause: str
    changes: list[Change]

    @property
    def where(self) -> str:
        columns = zip(*((change.mode, change.device, change.dtype) for change in self.changes), strict=True)
        return "; ".join(filter(None, (", ".join(sorted(filter(None, set(column)))) for column in columns)))

    @property
    def fails_gate(self) -> bool:
        return any(change.outcome in GATE_FAILURES for change in self.changes)


def grouped(changes: Iterable[Change]) -> list[Group]:
    """Group by API and cause, with what fails the gate first and signatures last."""
    found = defaultdict(list)
    for change in changes:
        found[change.form_of or change.api or PLAIN_TESTS, change.cause].append(change)
    groups = [Group(api, cause, members) for (api, cause), members in found.items()]
    return sorted(
        groups, key=lambda group: (not group.fails_gate, group.changes[0].of_signature, group.api, group.cause)
    )


def devices_of(run: Run) -> tuple[str, ...]:
    return run.selection.devices or (run.environment.devices if run.environment else ())


@dataclass(frozen=True)
class Comparison:
    old: StoredRun
    new: StoredRun
    old_name: str
    new_name: str

    @cached_property
    def changes(self) -> dict[Kind, list[Change]]:
        unmatched = {result.id: result for result in self.old.results}
        found = [change_of(unmatched.pop(result.id, None), result) for result in self.new.results]
        found += [change_of(result, None) for result in unmatched.values()]
        found += signature_changes(self.old.signatures, self.new.signatures)
        changes = sorted(filter(None, found), key=lambda change: change.id)
        return {kind: [change for change in changes if change.kind == kind] for kind in KINDS}

    @cached_property
    def groups(self) -> dict[Kind, list[Group]]:
        return {kind: grouped(changes) for kind, changes in self.changes.items()}

    @cached_property
    def overlaps(self) -> bool:
        judged = {result.id for result in self.old.results if is_judged(result)}
        return any(result.id in judged and is_judged(result) for result in self.new.results)

    @property
    def conclusive(self) -> bool:
        """Tell whether finding no regression means anything."""
        return self.old.run.finished and self.new.run.finished and self.overlaps

    @cached_property
    def caveats(self) -> list[str]:
        """Say why the runs are not comparable."""
        return list(self._caveats())

    def _caveats(self) -> Iterator[str]:
        for name, stored in ((self.old_name, self.old), (self.new_name, self.new)):
            if not stored.run.finished:
                yield f"the run of {name} is unfinished"
            if errors := sum(result.outcome == "error" for result in stored.results):
                yield f"in {errors:,} results of {name} the case or its reference is at fault"
        if self.old.run.cases != self.new.run.cases:
            yield "they ran other cases, references or known deviations"
        here, there = self.old.run.environment, self.new.run.environment
        if here and there and (flags := other_flags(here, there)):
            yield f"they ran with other flags: {flags}"
        was, now = _scope(self.old.run), _scope(self.new.run)
        for what in (what for what in was if set(was[what]) != set(now[what])):
            yield f"they ran other {what}: {', '.join(was[what]) or 'all'} against {', '.join(now[what]) or 'all'}"
        if not self.overlaps:
            yield "no result was judged in both"

    @property
    def counts(self) -> str:
        return ", ".join(f"{len(changes):,} {kind}" for kind, changes in self.changes.items())

    @property
    def verdict(self) -> str:
        if regressed := self.groups["regressed"]:
            results, apis = len(self.changes["regressed"]), len({group.api for group in regressed})
            return f"{plural(results, 'result')} regressed, in {plural(apis, 'API')}"
        return "No regression" if self.conclusive else "No verdict"


def _scope(run: Run) -> dict[str, tuple[str, ...]]:
    chosen = run.selection
    return {
        "devices": devices_of(run),
        "modes": chosen.modes or MODES,
        "APIs": chosen.apis,
        "dtypes": chosen.dtypes,
        "ids": chosen.ids,
        "shards": ("{}/{}".format(*chosen.shard),) if chosen.shard else (),
    }


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
