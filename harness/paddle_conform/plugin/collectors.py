"""Case files as pytest's nodes. An item hands its work to the sandbox."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import pytest

from paddle_conform.engine.gate import Gate
from paddle_conform.engine.journal import Journal
from paddle_conform.engine.sandbox import JobFailed
from paddle_conform.execute import runtime
from paddle_conform.judge.known import conclude
from paddle_conform.load.casefile import read_cases
from paddle_conform.load.known import read_deviations
from paddle_conform.model.case import Case
from paddle_conform.model.errors import UsageError
from paddle_conform.model.result import GATE_FAILURES, Finding, Result
from paddle_conform.plugin import session_of
from paddle_conform.reference import registry
from paddle_conform.report.text import describe_failures

if TYPE_CHECKING:
    from paddle_conform.plugin.session import Session


def plain_result(test: str, finding: Finding | None = None, api: str | None = None) -> Result:
    """Return the result of a test as a whole, rather than of one call."""
    findings = (finding,) if finding else ()
    outcome, message, _ = conclude(findings, [])
    return Result(test, test, api, None, None, None, None, outcome, message, findings=findings)


def public_signatures(gate: Gate) -> dict[str, str]:
    from paddle_conform.execute import lookup

    names = [name for name in lookup.public_names() if gate.wants_api(name, registry.base_of(name))]
    return {name: str(lookup.signature(name) or "(...)") for name in names}


class JobName(NamedTuple):
    """What a worker is told of a job."""

    nodeid: str
    path: Path


class Job(pytest.Item):
    def __init__(self, *, perform: Callable[[Journal], Any], group: Hashable, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.perform, self.group = perform, group
        self.full_name = JobName(self.nodeid, self.path)

    def runtest(self) -> None:
        session = session_of(self.config)
        ending = session.ending_of(self)
        if isinstance(ending, JobFailed):
            results = [*ending.journal.results.values(), plain_result(self.nodeid, ending.finding)]
        else:
            results = list(ending.results.values())
        session.results = results
        if session.is_gate:
            return
        if failures := [result for result in results if result.outcome in GATE_FAILURES]:
            pytest.fail(describe_failures(failures), pytrace=False)
        if all(result.outcome == "skipped" for result in results):
            pytest.skip(results[0].message if results else "nothing in it is for this selection or machine")

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, self.nodeid.partition("::")[2]


class CheckedFile(pytest.File):
    """A file whose mistakes are reported in our words, without a traceback."""

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        session = session_of(self.config)
        try:
            return list(self.read(session)) if session.gate.wants_test(self.nodeid) else []
        except UsageError as error:
            raise self.CollectError(str(error)) from None

    def read(self, session: "Session") -> Iterator[pytest.Item | pytest.Collector]:
        raise NotImplementedError

    def may_hold_selected_apis(self, session: "Session") -> bool:
        """A glance at the text, which spares a run of one API from parsing the whole catalogue."""
        gate = session.gate
        names = {*gate.selection.apis, *gate.bases}
        names |= {form.name for name in gate.selection.apis for form in registry.forms_of(name)}
        if not names or self.session.isinitpath(self.path) or self.path in session.walk.targets:
            return True
        text = self.path.read_bytes()
        return b"\0" in text or any(self.mentions(text, name) for name in names)

    def mentions(self, text: bytes, api: str) -> bool:
        return api.encode() in text


class KnownFile(CheckedFile):
    def read(self, session: "Session") -> Iterator[pytest.Item]:
        if self.may_hold_selected_apis(session):
            read_deviations(self.path)
        return iter(())


class DataFile(CheckedFile):
    def read(self, session: "Session") -> Iterator[pytest.Item | pytest.Collector]:
        if not self.may_hold_selected_apis(session):
            return
        prepare(session)
        from paddle_conform.execute import lookup

        by_api = read_cases(self.path, lookup)
        for api, cases in by_api.items():
            if session.gate.wants_family(api):
                session.gate.known.files_of(api)  # Before the fork, and so that a mistake in one stops the run.
                if len(by_api) == 1:
                    yield from case_items(self, cases, session)
                else:
                    yield ApiCases.from_parent(self, name=api, cases=cases)


class ApiCases(pytest.Collector):
    """One document of a file that has several."""

    def __init__(self, *, cases: list[Case], **keywords: Any) -> None:
        super().__init__(**keywords)
        self.cases = cases

    def collect(self) -> Iterable[pytest.Item]:
        return list(case_items(self, self.cases, session_of(self.config)))


def case_items(parent: pytest.Collector, cases: list[Case], session: "Session") -> Iterator[Job]:
    from paddle_conform.engine.run import run_case

    for case in cases:
        test = f"{parent.nodeid}::{case.name}"
        if session.gate.wants_test(test):
            perform = partial(run_case, case, test, session.gate)
            # A fork for each API bounds its memory, and how far a corrupted heap can reach.
            item = Job.from_parent(parent, name=case.name, perform=perform, group=(parent.path, case.api))
            item.extra_keyword_matches.add(str(case.api))
            yield item


def prepare(session: "Session") -> None:
    """Import everything that workers need before they are forked, and check the devices."""
    runtime.start()
    import paddle_conform.apibase_paddletest  # noqa: F401
    from paddle_conform.execute import lookup

    lookup.names_by_identity()
    session.python.remember_pristine_state()
    _ = session.gate.environment, registry.names()
