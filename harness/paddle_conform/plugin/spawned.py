"""A worker that is not a fork has a pytest session of its own, with the supervisor's plug-ins and options."""

import inspect
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from paddle_conform.engine.journal import Journal
from paddle_conform.engine.worker import Host, Perform
from paddle_conform.model.errors import CaseError
from paddle_conform.plugin import session_of
from paddle_conform.plugin.collectors import JobName, prepare


def host_like(config: pytest.Config, number: int) -> Host:
    """Leave out whatever else the command line and the settings say, such as that the tests are to be distributed."""
    option = config.option
    words = [f"--rootdir={config.rootpath}", f"--config-file={config.inipath or os.devnull}", "-o", "addopts=", "-s"]
    words += [f"--confcutdir={option.confcutdir}"] if option.confcutdir else []
    words += ["--disable-plugin-autoload"] * option.disable_plugin_autoload
    plugins = ["paddle_conform.plugin", "no:cacheprovider", "no:faulthandler", *option.plugins]
    words += [word for name in dict.fromkeys(plugins) if "xdist" not in name for word in ("-p", name)]
    words += [word for setting in option.override_ini or () for word in ("-o", setting)]
    ours = {name.replace("_", "-"): value for name, value in vars(option).items() if name.startswith("conform_")}
    del ours["conform-workers"]
    for name, value in ours.items():
        words += [f"--{name}={item}" for item in (value if isinstance(value, list) else [value]) if item is not None]
    return partial(_host, [*words, "--tb=short", *map(str, session_of(config).paths)], number)


def _host(words: list[str], number: int, serve: Callable[[Perform], Any]) -> None:
    os.environ.pop("PYTEST_ADDOPTS", None)
    pytest.main(words, plugins=[_Server(serve, number)])


class _Server:
    """Collects each file when a job of it comes."""

    def __init__(self, serve: Callable[[Perform], Any], number: int) -> None:
        self._serve, self._number = serve, number

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> bool:
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        prepare(session_of(session.config))
        self._serve(partial(self._perform, session))

    def _perform(self, session: pytest.Session, name: JobName, journal: Journal) -> None:
        ours = session_of(session.config)
        if name.nodeid not in ours.jobs:
            ours.file_ids[name.path] = name.nodeid.partition("::")[0]
            session.perform_collect(ours.walk.aim([name.path]))
        if name.nodeid not in ours.jobs:
            raise CaseError(f"{name.path} has changed during the run")
        with _kept_apart(name.path, journal) if name.path.suffix == ".py" else nullcontext():
            ours.perform(self._number, name, journal)


@contextmanager
def _kept_apart(file: Path, journal: Journal) -> Iterator[None]:
    """Forget a Python file once it has run. What it did to libraries or to the process, only a new process forgets."""
    modules, path, surroundings = set(sys.modules), list(sys.path), _surroundings()
    namespaces = [(namespace, dict(namespace)) for namespace in _namespaces()]
    yield
    own = (f"{file.parent}{os.sep}", *(f"{os.path.abspath(entry)}{os.sep}" for entry in sys.path if entry not in path))
    for name in sys.modules.keys() - modules:
        source = getattr(sys.modules[name], "__file__", None) or ""
        if source.startswith(own) and "site-packages" not in source:
            del sys.modules[name]
    sys.path[:] = path
    journal.spent = surroundings != _surroundings() or any(
        now.get(name) is not value and (inspect.isroutine(value) or isinstance(value, type | property))
        for now, before in namespaces
        for name, value in before.items()
    )


def _surroundings() -> tuple[Any, ...]:
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    return os.getcwd(), variables, list(sys.meta_path), sys.modules.get("apibase")


def _namespaces() -> list[Any]:
    """Of the modules of Paddle and NumPy, and of their classes."""
    modules = [vars(module) for name, module in sys.modules.items() if module and name.startswith(("paddle", "numpy"))]
    classes = {id(value): value for module in modules for value in module.values() if isinstance(value, type)}
    return [*modules, *map(vars, classes.values())]
