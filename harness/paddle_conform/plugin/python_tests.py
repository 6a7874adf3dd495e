"""Python tests: kept from leaking state, and under `paddle-conform run` each file kept from the others."""

import os
import random
import re
import sys
import traceback
import zlib
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pytest
from _pytest.runner import runtestprotocol
from msgspec.structs import replace

from paddle_conform.engine import current
from paddle_conform.engine.journal import Journal
from paddle_conform.judge.known import conclude
from paddle_conform.load import paddletest
from paddle_conform.model.result import GATE_FAILURES, Finding, Result
from paddle_conform.plugin.collectors import CheckedFile, Job, plain_result, prepare
from paddle_conform.reference import registry

if TYPE_CHECKING:
    from paddle_conform.execute.state import GlobalState
    from paddle_conform.plugin.session import Session

_MESSAGE_LINES = 12


class PythonFile(CheckedFile):
    """The file is one item. Only its worker imports it, so nothing that it does can reach another file."""

    def read(self, session: "Session") -> Iterator[Job]:
        if self.may_hold_selected_apis(session):
            prepare(session)
            session.gate.read_deviations_ahead()
            yield Job.from_parent(
                self,
                name=self.name,
                nodeid=self.nodeid,
                perform=lambda journal: session.python.run_file(self, journal),
                group=self.path,
            )

    def mentions(self, text: bytes, api: str) -> bool:
        return re.search(rb"\b%b\b" % re.escape(api.rpartition(".")[2].encode()), text) is not None


class PythonTests:
    def __init__(self, session: "Session") -> None:
        self.session = session
        self.journal: Journal | None = None  # set in a worker that runs a file
        self._pristine: GlobalState | None = None
        self._after_import: dict[Path, GlobalState] = {}

    def remember_pristine_state(self) -> None:
        self._pristine = self._pristine or _capture()

    def reset(self) -> None:
        if self._pristine:
            self._pristine.restore()

    @contextmanager
    def importing(self, path: Path) -> Iterator[None]:
        """What a module sets when it is imported holds for its own tests, and for no others."""
        prepare(self.session)
        _seed(path.name)
        yield
        self._after_import[path] = _capture()
        self.reset()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None, None, None]:
        if item.path in self._after_import and not isinstance(item, Job):
            self._after_import[item.path].restore()
            _seed(item.name)
        if item.path in self._after_import or self.journal is not None:
            current.running = current.RunningTest(item.nodeid, item.name, self.session.gate, self.journal)
            self.session.results = current.running.results
        return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_teardown(self, item: pytest.Item) -> Generator[None, None, None]:
        try:
            return (yield)
        finally:
            if item.path in self._after_import:
                self.reset()

    def run_file(self, file: PythonFile, journal: Journal) -> None:
        self.journal = journal
        try:
            self._run_file(file, journal)
        finally:
            self.journal = current.running = None

    def _run_file(self, file: PythonFile, journal: Journal) -> None:
        file.session._setupstate.stack.clear()  # It holds the supervisor's nodes.
        current.running = current.RunningTest(file.nodeid, file.name, self.session.gate, journal)
        file.config.option.tbstyle = "line"  # A result shows no source, and looking for it takes 0.1 s.
        module = pytest.Module.from_parent(file.parent, path=file.path, nodeid=file.nodeid)
        theirs = paddletest.is_python_file(file.path)
        try:
            with _as_in_paddletest(file) if theirs else self.importing(file.path):
                items = list(_items_of(module))
        except pytest.skip.Exception as skip:
            journal.add(replace(plain_result(file.nodeid), outcome="skipped", message=str(skip) or "skipped"))
            return
        except Exception as error:
            text = str(error) if isinstance(error, module.CollectError) else traceback.format_exc()
            journal.add(replace(plain_result(file.nodeid), outcome="error", message=_last_lines(text)))
            return
        wanted = [item for item in items if self._wanted(item, journal)]
        if theirs and wanted:
            # Each of their tests takes its random inputs, and Paddle's mode, from those before it.
            items = [item for item in items[: items.index(wanted[-1]) + 1] if item.nodeid not in journal.deaths]
        else:
            items = wanted
        for item, following in zip(items, [*items[1:], None], strict=False):
            with journal.attempt(item.nodeid):
                reports = runtestprotocol(item, log=False, nextitem=following)
                if item in wanted and (result := self._result_of(item, reports)):
                    journal.add(result)

    def _wanted(self, item: pytest.Item, journal: Journal) -> bool:
        gate, api = self.session.gate, _marked_api(item)
        if not gate.wants_test(item.nodeid) or (api and not gate.wants_family(api)):
            return False
        if item.nodeid in journal.deaths and item.nodeid not in journal.results:
            journal.add(self._judged(item, journal.deaths[item.nodeid]))
        return item.nodeid not in journal.completed and item.nodeid not in journal.deaths

    def _result_of(self, item: pytest.Item, reports: list[pytest.TestReport]) -> Result | None:
        """Return the test's own result, unless its `APIBase` calls have said all there is to say."""
        test, api = current.current(), _marked_api(item)
        if not test.results and not self._selects_plain(item, api, test.calls):
            return None
        explained = any(result.outcome in GATE_FAILURES for result in test.results)
        for report in reports:
            if report.failed and not (explained and report.when == "call"):
                result = self._judged(item, _finding_of(report))
                return result if report.when == "call" else replace(result, outcome="error")
            if report.skipped:
                reason = getattr(report, "wasxfail", None)
                reason = report.longrepr[2] if reason is None else f"expected to fail: {reason}"  # type: ignore[index]
                return replace(plain_result(item.nodeid, api=api), outcome="skipped", message=reason)
        return None if test.calls else self._judged(item, None)

    def _judged(self, item: pytest.Item, finding: Finding | None) -> Result:
        """A test that is marked with an API can be a known deviation, as the case of its own name."""
        api, gate = _marked_api(item), self.session.gate
        result = plain_result(item.nodeid, finding, api)
        if api is None:
            return result
        result = replace(result, case=item.name, form_of=registry.base_of(api))
        excuses = gate.known.excuses(result, gate.environment.paddle)
        outcome, message, names = conclude(result.findings, excuses)
        return replace(result, outcome=outcome, message=message, known=names, unstable=any(e.varies for e in excuses))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        report = yield
        if self.journal is None and report.when == "call" and report.failed and _marked_api(item):
            result = self._judged(item, _finding_of(report))
            if result.outcome not in GATE_FAILURES:
                report.outcome, report.wasxfail = "skipped", f"known deviation: {', '.join(result.known)}"
        return report

    def _selects_plain(self, item: pytest.Item, api: str | None, calls: int) -> bool:
        gate = self.session.gate
        if api or not gate.selection.apis:
            return gate.wants_family(api) if api else True
        code = getattr(getattr(item, "function", None), "__code__", None)
        used = code.co_names if code and not calls else ()
        return any(name.rpartition(".")[2] in used for name in gate.selection.apis)


@contextmanager
def _as_in_paddletest(file: PythonFile) -> Iterator[None]:
    """Nothing is reset between the tests of such a file."""
    from paddle_conform.plugin.paddletest import enter

    enter(file)
    _seed(file.name)
    yield


def _capture() -> "GlobalState":
    from paddle_conform.execute.state import GlobalState

    return GlobalState.capture(with_flags=True)


def _seed(name: str) -> None:
    seed = zlib.crc32(name.encode())
    random.seed(seed)
    np.random.seed(seed)
    sys.modules["paddle"].base.core.default_cpu_generator().manual_seed(seed)


def _items_of(node: pytest.Collector) -> Iterator[pytest.Item]:
    for child in node.collect():
        yield from [child] if isinstance(child, pytest.Item) else _items_of(child)


def _finding_of(report: pytest.TestReport) -> Finding:
    crash = getattr(report.longrepr, "reprcrash", None)
    text = f"{crash.message}\n{os.path.basename(crash.path)}:{crash.lineno}" if crash else report.longreprtext
    return Finding("assertion", _last_lines(text))


def _marked_api(item: pytest.Item) -> Any:
    marker = item.get_closest_marker("api")
    return marker.args[0] if marker and marker.args else None


def _last_lines(text: str) -> str:
    return "\n".join(text.strip().splitlines()[-_MESSAGE_LINES:])
