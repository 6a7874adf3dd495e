"""On the controller: take results off pytest's reports and hand them to the store."""

import os
from collections.abc import Callable
from typing import Any

import msgspec
import pytest

from paddle_conform.model.errors import UsageError
from paddle_conform.model.result import Environment
from paddle_conform.record.store import RunWriter


class Recorder:
    def __init__(self, writer: RunWriter, progress: Callable[[int, int], None]) -> None:
        self.writer, self.progress = writer, progress
        self.mistakes: list[str] = []  # the user's to mend
        self.troubles: list[str] = []  # why the run could not finish
        self.expected: list[str] = []
        self.reported: set[str] = set()

    @property
    def finished(self) -> bool:
        return not self.mistakes and not self.troubles and self.reported == set(self.expected)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["conform_done"] = self.writer.done
        if node.gateway.spec.popen:
            node.workerinput["conform_controller"] = os.getpid()

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        from paddle_conform.plugin.session import DONE

        self.session = session
        session.config.stash[DONE] = self.writer.done

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed and report.longreprtext not in self.mistakes:
            self.mistakes.append(report.longreprtext)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._expect([item.nodeid for item in session.items])

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: list[str]) -> None:
        self._expect(ids)

    def _expect(self, ids: list[str]) -> None:
        self.expected = ids
        self.progress(0, len(ids))
        if len(set(ids)) < len(ids):
            twice = next(name for name in ids if ids.count(name) > 1)
            self.mistakes.append(f"two files give the test id {twice}; rename one, or run them apart")
            self.session.shouldstop = "duplicate ids"

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            self.troubles.append(f"{report.nodeid}: {report.longreprtext}")
        if report.when != "call" or not report.passed or self.mistakes or self.session.shouldstop:
            return
        try:
            if hasattr(report, "conform_environment"):
                environment = msgspec.json.decode(report.conform_environment, type=Environment)
                self.writer.begin(environment, report.conform_signatures)
            self.writer.append(report.conform_results)
        except (UsageError, OSError) as error:
            (self.mistakes if isinstance(error, UsageError) else self.troubles).append(str(error))
            self.session.shouldstop = str(error)
            if distributor := self.session.config.pluginmanager.getplugin("dsession"):
                distributor.shouldstop = str(error)
            return
        report.conform_results = None  # type: ignore[attr-defined]
        self.reported.add(report.nodeid)
        self.progress(len(self.reported), len(self.expected))

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any, error: object) -> None:
        if error:
            self.troubles.append(f"worker {node.gateway.id} went down: {str(error)[-1000:]}")

    def pytest_internalerror(self, excrepr: object) -> None:
        self.troubles.append(str(excrepr))

    def pytest_keyboard_interrupt(self, excinfo: Any) -> None:
        if excinfo.type is KeyboardInterrupt:
            self.troubles.append("interrupted")
