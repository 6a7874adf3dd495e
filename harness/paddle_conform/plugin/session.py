"""The plug-in's state in a process that collects and runs tests."""

import json
import os
from collections.abc import Generator
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import msgspec
import pytest

from paddle_conform.engine.gate import Gate
from paddle_conform.engine.journal import Journal
from paddle_conform.engine.known_files import KnownFiles
from paddle_conform.engine.pool import as_completed
from paddle_conform.engine.sandbox import JobFailed, Sandbox
from paddle_conform.execute import runtime
from paddle_conform.load import paddletest, project
from paddle_conform.model.result import Result, Selection
from paddle_conform.plugin import collectors
from paddle_conform.plugin.foreign_files import PaddleTestYaml, RecordedCalls
from paddle_conform.plugin.python_tests import PythonFile, PythonTests
from paddle_conform.plugin.spawned import host_like
from paddle_conform.plugin.walk import Walk
from paddle_conform.processes import die_with
from paddle_conform.record.store import encode_results

# Test ids that a resumed run has results for already.
DONE = pytest.StashKey[list[str]]()


class Session:
    def __init__(self, config: pytest.Config) -> None:
        runtime.configure()
        self.config = config
        self.worker_input: dict[str, Any] = getattr(config, "workerinput", {})
        self.is_gate = bool(config.getoption("conform_gate"))
        self.python = PythonTests(self)
        self.jobs: dict[str, collectors.Job] = {}
        self.walk = Walk()
        self.file_ids: dict[Path, str] = {}  # in a spawned worker: as the supervisor names them
        self._ended: dict[collectors.JobName, Journal | JobFailed] = {}
        self.results: list[Result] = []  # of the item that is running
        self._collection_failed = self._described = False
        config.pluginmanager.register(self.python, "paddle-conform-python-tests")
        config.pluginmanager.register(self.walk, "paddle-conform-walk")
        if self.worker_input.get("conform_controller") == os.getppid():
            die_with(os.getppid())

    @cached_property
    def selection(self) -> Selection:
        option = self.config.getoption
        if self.is_gate:
            return msgspec.convert(json.loads(option("conform_gate")), Selection)
        return Selection((), *(tuple(option(f"conform_{name}")) for name in ("api", "mode", "device", "dtype")))

    @cached_property
    def paths(self) -> list[Path]:
        given = self.selection.paths if self.is_gate else [a.partition("::")[0] for a in self.config.args]
        return [Path(self.config.invocation_params.dir, path).resolve() for path in given] or list(project.BUNDLED)

    def locate_paths(self) -> None:
        """A remote worker has the bundled cases in a place of its own."""
        self.config.args = self.walk.aim(self.paths)

    @cached_property
    def gate(self) -> Gate:
        for file in project.reference_files(self.paths):
            project.import_references(file)
        worker = int(self.worker_input.get("workerid", "gw0").removeprefix("gw") or 0)
        known = KnownFiles(project.known_files(self.paths))
        return Gate(self.selection, known, self.config.getoption("conform_timeout"), worker)

    @cached_property
    def sandboxes(self) -> list[Sandbox]:
        numbers = [number or self.gate.worker for number in range(self.config.getoption("conform_workers"))]
        return [Sandbox(partial(self.perform, n), self.gate.timeout, host_like(self.config, n)) for n in numbers]

    def perform(self, worker: int, name: collectors.JobName, journal: Journal) -> None:
        self.gate.worker = worker
        self.python.reset()
        self.jobs[name.nodeid].perform(journal)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool | None:
        """With several workers, an item is run when its job has ended, and only reports it."""
        if self.config.getoption("conform_workers") == 1 or session.shouldstop:
            return None
        jobs = [self.jobs[item.nodeid] for item in session.items]
        for name, ending in as_completed(self.sandboxes, {job.full_name: job.group for job in jobs}):
            self._ended[name] = ending
            self.config.hook.pytest_runtest_protocol(item=self.jobs[name.nodeid], nextitem=None)
            if session.shouldstop:
                raise session.Interrupted(session.shouldstop)
        return True

    def ending_of(self, job: collectors.Job) -> Journal | JobFailed:
        if job.full_name not in self._ended:
            self._ended.update(as_completed(self.sandboxes, {job.full_name: job.group}))
        return self._ended.pop(job.full_name)

    def collect_data_file(self, path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if project.is_known_file(path):
            return collectors.KnownFile.from_parent(parent, path=path, **self._naming(path))
        if not project.is_yaml(path):
            return RecordedCalls.from_parent(parent, path=path, **self._naming(path))
        if paddletest.is_yaml_file(path):
            return PaddleTestYaml.from_parent(parent, path=path, **self._naming(path))
        return collectors.DataFile.from_parent(parent, path=path, **self._naming(path))

    def collect_python_file(self, path: Path, parent: pytest.Collector) -> pytest.Collector:
        return PythonFile.from_parent(parent, path=path, **self._naming(path))

    def _naming(self, path: Path) -> dict[str, Any]:
        if path in self.file_ids:
            return {"nodeid": self.file_ids[path]}
        return {"nodeid": project.node_id(path, self._outermost)} if self.is_gate else {}

    @cached_property
    def _outermost(self) -> Path:
        return project.outermost(self.paths)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._collection_failed |= report.failed

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        self.jobs = {item.nodeid: item for item in items if isinstance(item, collectors.Job)}
        # Plain tests start Paddle's threads in this process, after which a fork of it may hang.
        items.sort(key=lambda item: item.nodeid not in self.jobs)
        if not self.is_gate:
            return
        if self.selection.shard:
            number, count = self.selection.shard
            mine = set(sorted(self.jobs)[number - 1 :: count])
            items[:] = [item for item in items if item.nodeid in mine]
        done = set(self.worker_input.get("conform_done") or self.config.stash.get(DONE, []))
        items[:] = [] if self._collection_failed else [item for item in items if item.nodeid not in done]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: Any) -> Generator[None, Any, Any]:
        report = yield
        # Results travel on the report, which pytest-xdist carries to the controller from any machine.
        if call.when == "call" and self.python.journal is None:
            report.conform_results, self.results = encode_results(self.results), []
            if self.is_gate and not self._described:
                report.conform_environment = msgspec.json.encode(self.gate.environment)
                report.conform_signatures = collectors.public_signatures(self.gate)
                self._described = True
        return report

    def pytest_sessionfinish(self) -> None:
        for sandbox in vars(self).get("sandboxes", ()):
            sandbox.close()
