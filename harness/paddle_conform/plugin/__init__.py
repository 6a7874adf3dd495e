"""The pytest plug-in. pytest loads it for every project, so the work is imported only when needed.

PYTEST_DONT_REWRITE
"""

import re
from collections.abc import Generator
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from paddle_conform.plugin.session import Session

_SESSION = pytest.StashKey["Session"]()
_PYTHON_CASES = re.compile(rb"^from paddle_conform import|^import paddle_conform|mark\.api\(", re.MULTILINE)
_LOOKS_LIKE_CASES = re.compile(rb"^(?:\xef\xbb\xbf)?(api|cases):", re.MULTILINE)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("paddle-conform")
    for name, what in {
        "api": "this API and its forms",
        "mode": "this mode",
        "device": "this device",
        "dtype": "this dtype",
    }.items():
        group.addoption(f"--conform-{name}", action="append", default=[], help=f"run only {what} (repeatable)")
    group.addoption("--conform-timeout", type=float, default=60.0, help="seconds that one call may take")
    group.addoption("--conform-workers", type=int, default=1, help="set by `paddle-conform run`: its -n")
    group.addoption("--conform-gate", help="set by `paddle-conform run`: its selection, as JSON")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "api(name): file a plain test's result under this API")
    if config.getoption("conform_gate"):
        session_of(config).locate_paths()


def session_of(config: pytest.Config) -> "Session":
    if _SESSION not in config.stash:
        from paddle_conform.plugin.session import Session

        config.stash[_SESSION] = Session(config)
        config.pluginmanager.register(config.stash[_SESSION], "paddle-conform-session")
    return config.stash[_SESSION]


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """pytest passes over folders of these names, and `paddle.dist` is an API."""
    ignored = map(Path.absolute, map(Path, config.getoption("ignore") or ()))
    if collection_path.name not in ("dist", "build") or collection_path in ignored or config.getoption("conform_gate"):
        return None
    return False if any(map(_holds_cases, collection_path.glob("*.*"))) else None


def _holds_cases(file: Path) -> bool:
    """Among the files of some other project, only a YAML file with both of our keys is taken for ours."""
    if file.suffix.lower() in (".yaml", ".yml"):
        return len(set(_LOOKS_LIKE_CASES.findall(file.read_bytes()))) == 2
    return file.suffix == ".py" and bool(_PYTHON_CASES.search(file.read_bytes()))


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    config, suffix = parent.config, file_path.suffix.lower()
    by_pytest, is_gate = parent.session.isinitpath(file_path), bool(config.getoption("conform_gate"))
    named = by_pytest or (_SESSION in config.stash and file_path in session_of(config).walk.targets)
    if suffix in (".yaml", ".yml"):
        wanted = named or is_gate or _holds_cases(file_path)
    elif suffix == ".py" and is_gate and named:
        found_anyway = by_pytest or any(fnmatch(file_path.name, name) for name in config.getini("python_files"))
        return None if found_anyway else session_of(config).collect_python_file(file_path, parent)
    else:
        wanted = suffix == ".txt" and is_gate and named
    return session_of(config).collect_data_file(file_path, parent) if wanted else None


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makemodule(module_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if parent.config.getoption("conform_gate"):
        return session_of(parent.config).collect_python_file(module_path, parent)
    return None


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector: pytest.Collector) -> Generator[None, Any, Any]:
    if not isinstance(collector, pytest.Module) or not _PYTHON_CASES.search(collector.path.read_bytes()):
        return (yield)
    if not find_spec("paddle"):
        return (yield)  # There is no state to keep, and a file that needs Paddle fails at its own import.
    from paddle_conform.load import paddletest

    if paddletest.is_python_file(collector.path):
        return (yield)  # Plain pytest runs it on PaddleTest's own harness, which must be left as it is.
    with session_of(collector.config).python.importing(collector.path):
        return (yield)


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    reports = [report for group in terminalreporter.stats.values() for report in group]
    recorded = [report.conform_results for report in reports if getattr(report, "conform_results", None)]
    if recorded and not config.getoption("conform_gate"):
        from paddle_conform.record.store import decode_results
        from paddle_conform.report.text import describe_counts

        terminalreporter.write_line(f"paddle-conform: {describe_counts(decode_results(b''.join(recorded)))}")
