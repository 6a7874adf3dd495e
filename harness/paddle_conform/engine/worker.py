"""The worker's side of a sandbox: perform jobs, and report each step before taking it."""

import ctypes
import faulthandler
import os
import pickle
import resource
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from typing import IO, Any, NoReturn

from paddle_conform.engine.journal import Journal
from paddle_conform.execute import runtime
from paddle_conform.model.result import Result
from paddle_conform.processes import die_with

_M_PERTURB, _MEMORY_PATTERN = -6, 165
_FATAL = (signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGILL, signal.SIGBUS, signal.SIGTERM)
# Libraries that a worker imports on demand, and that every later worker would import again.
_SHARED_LIBRARIES = ("scipy.", "numpy.", "ml_dtypes")

Perform = Callable[[Any, Journal], Any]
# Sets a spawned process up, and then calls the function that it is given with a Perform.
Host = Callable[[Callable[[Perform], Any]], Any]


@dataclass(frozen=True)
class Channels:
    """The supervisor sleeps on `control` and looks at `news` now and then: waking it for each result is costly."""

    control: Connection
    news: Connection
    stack: IO[bytes]
    output: IO[bytes]

    def send_last(self, *message: Any) -> None:
        self.control.send_bytes(b"")
        self.news.send(message)


class _WorkerJournal(Journal):
    channels: Channels

    @contextmanager
    def attempt(self, name: str, seconds: float | None = None) -> Iterator[None]:
        self.channels.news.send(("begin", name, seconds))
        try:
            yield
        finally:
            self.channels.news.send(("end",))

    def add(self, result: Result) -> None:
        super().add(result)
        self.channels.news.send(("result", result))

    def replace_worker(self) -> None:
        self.channels.send_last("replace")
        os._exit(0)


def main(supervisor: int, control: int, news: int, stack: int) -> None:
    """Where a spawned worker starts."""
    die_with(supervisor)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    files = open(stack, "r+b"), open(os.dup(1), "r+b")  # noqa: SIM115
    channels = Channels(Connection(control), Connection(news, readable=False), *files)
    host = channels.control.recv_bytes()
    runtime.start()
    pickle.loads(host)(partial(serve, channels=channels, supervisor=supervisor, announce=True))


def serve(perform: Perform, channels: Channels, supervisor: int, announce: bool = False) -> NoReturn:
    try:
        die_with(supervisor)
        _prepare(channels)
        if announce:
            channels.send_last("ready")
        while True:
            job, past = channels.control.recv()
            channels.output.truncate(0)
            channels.output.seek(0)
            journal = _WorkerJournal(past.results, past.deaths, past.completed)
            journal.channels = channels
            before = len(sys.modules)
            value = perform(job, journal)
            modules = [name for name in list(sys.modules)[before:] if name.startswith(_SHARED_LIBRARIES)]
            channels.send_last("done", value, sorted(modules), journal.spent)
    except BaseException:
        channels.send_last("raised", traceback.format_exc())
    finally:
        os._exit(1)


def _prepare(channels: Channels) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    fill_fresh_memory(_MEMORY_PATTERN)
    for descriptor in (1, 2):
        os.dup2(channels.output.fileno(), descriptor)
    # Paddle's own handlers take 60 ms to print a trace that seldom has a symbol in it.
    faulthandler.disable()
    for fatal in _FATAL:
        signal.signal(fatal, signal.SIG_DFL)
    faulthandler.enable(channels.stack, all_threads=True)
    faulthandler.register(signal.SIGUSR1, channels.stack, all_threads=True, chain=True)


def fill_fresh_memory(pattern: int) -> None:
    """With a pattern other than 0, a kernel that reads fresh memory is wrong every time, and alike."""
    if sys.platform == "linux":
        ctypes.CDLL(None).mallopt(_M_PERTURB, pattern)


def limit_memory(more_bytes: int) -> None:
    """Make an allocation fail if it takes this process that far beyond what it has now."""
    if sys.platform == "linux" and resource.getrlimit(resource.RLIMIT_DATA) == (resource.RLIM_INFINITY,) * 2:
        with open("/proc/self/statm") as sizes:
            now = int(sizes.read().split()[5]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_DATA, (now + more_bytes, resource.RLIM_INFINITY))
