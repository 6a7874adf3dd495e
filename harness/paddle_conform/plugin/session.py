"""The plug-in's state in a process that collects and runs tests."""

import os
from collections.abc import Generator
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import pytest

from paddle_conform.engine.gate import Gate
from paddle_conform.engine.journal import Journal
from paddle_conform.engine.known_files import KnownFiles
from paddle_conform.engine.sandbox import Sandbox
from paddle_conform.engine.worker import die_with
from paddle_conform.execute import runtime
from paddle_conform.load import paddletest, project
from paddle_conform.model.result import Result, Selection
from paddle_conform.plugin import collectors
from paddle_conform.plugin.foreign_files import PaddleTestYaml, RecordedCalls
from paddle_conform.plugin.python_tests import PythonFile, PythonTests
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
        self.results: list[Result] = []  # of the item that is running
        self._collection_failed = self._described = False
        config.pluginmanager.register(self.python, "paddle-conform-python-tests")
        if self.worker_input.get("conform_controller") == os.getppid():
            die_with(os.getppid())

    @cached_property
    def selection(self) -> Selection:
        option = self.config.getoption
        if self.is_gate:
            return msgspec.json.decode(option("conform_gate"), type=Selection)
        return Selection((), *(tuple(option(f"conform_{name}")) for name in ("api", "mode", "device", "dtype")))

    @cached_property
    def paths(self) -> list[Path]:
        given = self.selection.paths if self.is_gate else [a.partition("::")[0] for a in self.config.args]
        return [Path(self.config.invocation_params.dir, path).resolve() for path in given] or list(project.BUNDLED)

    def locate_paths(self) -> None:
        """A remote worker has the bundled cases in a place of its own."""
        self.config.args = [str(path) for path in self.paths]

    @cached_property
    def gate(self) -> Gate:
        for file in project.reference_files(self.paths):
            project.import_references(file)
        worker = int(self.worker_input.get("workerid", "gw0").removeprefix("gw") or 0)
        known = KnownFiles(project.known_files(self.paths))
        return Gate(self.selection, known, self.config.getoption("conform_timeout"), worker)

    @cached_property
    def sandbox(self) -> Sandbox:
        return Sandbox(self._perform, self.gate.timeout)

    def _perform(self, node_id: str, journal: Journal) -> None:
        self.python.reset()
        self.jobs[node_id].perform(journal)

    def collect_data_file(self, path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if project.is_known_file(path):
            return collectors.KnownFile.from_parent(parent, path=path, **self._naming(path))
        if path.suffix == ".txt":
            return RecordedCalls.from_parent(parent, path=path, **self._naming(path))
        if paddletest.is_yaml_file(path):
            return PaddleTestYaml.from_parent(parent, path=path, **self._naming(path))
        return collectors.DataFile.from_parent(parent, path=path, **self._naming(path))

    def collect_python_file(self, path: Path, parent: pytest.Collector) -> pytest.Collector:
        return PythonFile.from_parent(parent, path=path, **self._naming(path))

    def _naming(self, path: Path) -> dict[str, Any]:
        # pytest also makes nodes, never collected, for the neighbours of the paths that it was given.
        if self.is_gate and any(path.is_relative_to(given) for given in self.paths):
            return {"nodeid": project.node_id(path, self.paths)}
        return {}

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._collection_failed |= report.failed

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        self.jobs = {item.nodeid: item for item in items if isinstance(item, collectors.Job)}
        # Plain tests may start CUDA in this process, after which it cannot fork workers.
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
        if "sandbox" in vars(self):
            self.sandbox.close()
