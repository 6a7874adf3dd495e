"""Run jobs in a forked worker, so that a crash or a hang costs one result.

The supervisor has imported Paddle and never runs it. A fork of it is ready in milliseconds.
"""

import ctypes
import faulthandler
import gc
import importlib
import os
import re
import resource
import select
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, Pipe
from typing import Any, NoReturn

from paddle_conform.engine.journal import Journal
from paddle_conform.model.result import Finding, Result

_PR_SET_PDEATHSIG = 1
_M_PERTURB = -6
MEMORY_PATTERN = 165
_LIVENESS_SECONDS = 0.5
_STACK_LINES = 8
# Libraries that a worker imports on demand, and that every later worker would import again.
_SHARED_LIBRARIES = ("scipy.", "numpy.")


class JobFailed(Exception):
    """The job died, hung or raised outside any attempt."""

    def __init__(self, finding: Finding, journal: Journal) -> None:
        super().__init__(finding.text)
        self.finding, self.journal = finding, journal


class _WorkerJournal(Journal):
    connection: Connection

    @contextmanager
    def attempt(self, name: str, seconds: float | None = None) -> Iterator[None]:
        self.connection.send(("begin", name, seconds))
        try:
            yield
        finally:
            self.connection.send(("end",))

    def add(self, result: Result) -> None:
        super().add(result)
        self.connection.send(("result", result))

    def replace_worker(self) -> None:
        self.connection.send(("replace",))
        os._exit(0)


class Sandbox:
    """One worker at a time. It is a fork, so `perform` and all it refers to need not be picklable."""

    def __init__(self, perform: Callable[[Any, Journal], Any], timeout: float) -> None:
        self._perform, self._timeout = perform, timeout
        self._pid: int | None = None
        self._group: Hashable = None

    def run(self, job: Hashable, group: Hashable = None) -> tuple[Journal, Any]:
        """Return the job's journal and its value. Jobs of different groups never share a process."""
        if group != self._group:
            self.close()
            self._group = group
        journal = Journal()
        while True:
            if self._pid is None:
                self._fork()
            try:
                self._connection.send((job, journal))
                finished, value = self._follow(journal)
            except BaseException:
                self.close()
                raise
            if finished:
                return journal, value

    def close(self) -> None:
        if self._pid is not None:
            os.kill(self._pid, signal.SIGKILL)
            os.waitpid(self._pid, 0)
            self._release()

    def _release(self) -> None:
        self._pid = None
        for resource_ in (self._connection, self._stack, self._output):
            resource_.close()

    def _follow(self, journal: Journal) -> tuple[bool, Any]:
        attempts: list[tuple[str, float]] = []
        while True:
            message = self._receive(attempts[-1][1] if attempts else self._timeout)
            match message:
                case ("begin", name, seconds):
                    attempts.append((name, min(seconds or self._timeout, self._timeout)))
                case ("end",):
                    journal.completed.add(attempts.pop()[0])
                case ("result", result):
                    journal.add(result)
                case ("replace",):
                    self.close()
                    return False, None
                case ("done", value, modules):
                    for module in modules:
                        with suppress(ImportError):
                            importlib.import_module(module)
                    return True, value
                case ("raised", text):
                    raise JobFailed(Finding("assertion", text), journal)
                case Finding() if attempts and attempts[-1][0] not in journal.deaths:
                    journal.deaths[attempts[-1][0]] = message
                    return False, None
                case _:
                    raise JobFailed(message, journal)

    def _receive(self, seconds: float) -> Any:
        """Return the worker's next message, or a Finding that says why there will be none."""
        assert self._pid is not None
        deadline = time.monotonic() + seconds
        while not self._poller.poll(1000 * min(_LIVENESS_SECONDS, seconds)):
            # A process that the worker started may hold the pipe open after the worker's death.
            if os.waitid(os.P_PID, self._pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
                return self._autopsy()
            if time.monotonic() > deadline:
                return self._stop_hung(seconds)
        try:
            return self._connection.recv()
        except (EOFError, OSError):
            return self._autopsy()

    def _autopsy(self) -> Finding:
        assert self._pid is not None
        code = os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])
        cause = f"was killed by {signal.Signals(-code).name}" if code < 0 else f"exited with status {code}"
        if code == -signal.SIGKILL:
            cause += " (out of memory?)"
        self._output.seek(max(os.fstat(self._output.fileno()).st_size - 400, 0))
        last_words = self._output.read().decode(errors="replace").strip().splitlines()[-2:]
        text = "\n".join([f"the process {cause}", *self._read_stack(), *last_words])
        self._release()
        return Finding("crash", text)

    def _stop_hung(self, seconds: float) -> Finding:
        assert self._pid is not None
        os.kill(self._pid, signal.SIGUSR1)
        self._poller.poll(1000)  # The handler writes the stack and then ends the process.
        text = "\n".join([f"no answer in {seconds:g} s", *self._read_stack()])
        self.close()
        return Finding("timeout", text)

    def _read_stack(self) -> list[str]:
        self._stack.seek(0)
        lines = self._stack.read().decode(errors="replace").splitlines()
        return [re.sub(r'"\S*site-packages/', '"', line) for line in lines if line.startswith("  File")][:_STACK_LINES]

    def _fork(self) -> None:
        self._connection, theirs = Pipe()
        self._stack, self._output = tempfile.TemporaryFile(), tempfile.TemporaryFile()  # noqa: SIM115
        self._poller = select.poll()
        self._poller.register(self._connection, select.POLLIN)
        sys.stdout.flush()
        sys.stderr.flush()
        gc.freeze()  # A collection in the worker would otherwise touch, and so copy, every page.
        supervisor = os.getpid()
        self._pid = os.fork()
        if self._pid == 0:
            self._serve(theirs, supervisor)
        theirs.close()

    def _serve(self, connection: Connection, supervisor: int) -> NoReturn:
        try:
            self._connection.close()
            die_with(supervisor)
            self._prepare_to_die()
            while True:
                job, past = connection.recv()
                os.ftruncate(self._output.fileno(), 0)
                self._output.seek(0)
                journal = _WorkerJournal(past.results, past.deaths, past.completed)
                journal.connection = connection
                before = set(sys.modules)
                value = self._perform(job, journal)
                modules = sorted(m for m in sys.modules.keys() - before if m.startswith(_SHARED_LIBRARIES))
                connection.send(("done", value, modules))
        except BaseException:
            connection.send(("raised", traceback.format_exc()))
        finally:
            os._exit(1)

    def _prepare_to_die(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        fill_fresh_memory(MEMORY_PATTERN)
        for descriptor in (1, 2):
            os.dup2(self._output.fileno(), descriptor)
        # Paddle's own handlers take 60 ms to print a trace that seldom has a symbol in it.
        faulthandler.disable()
        for fatal in (
            signal.SIGSEGV,
            signal.SIGABRT,
            signal.SIGFPE,
            signal.SIGILL,
            signal.SIGBUS,
            signal.SIGTERM,
        ):
            signal.signal(fatal, signal.SIG_DFL)
        faulthandler.enable(self._stack, all_threads=True)
        faulthandler.register(signal.SIGUSR1, self._stack, all_threads=True, chain=True)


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


def die_with(parent: int) -> None:
    """Have the kernel kill this process when its parent dies, even if it is stuck in C++ by then."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        os._exit(1)


def call_in_worker(function: Callable[[], Any], timeout: float) -> Any:
    sandbox = Sandbox(lambda *_: function(), timeout)
    try:
        return sandbox.run(None)[1]
    finally:
        sandbox.close()
