"""Run jobs in a worker, so that a crash or a hang costs one result.

The supervisor has imported Paddle and never runs it. On a CPU build a fork of it is ready in milliseconds, so each
group of jobs gets its own. A device's driver does not survive a fork: there a worker is spawned, and serves many.
"""

import gc
import importlib
import os
import pickle
import re
import select
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Generator, Hashable
from contextlib import closing, suppress
from functools import partial
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import Any

from paddle_conform.engine.journal import Journal
from paddle_conform.engine.worker import Channels, Host, Perform, serve
from paddle_conform.execute import runtime
from paddle_conform.load import project
from paddle_conform.model.result import Finding

_LOOK_SECONDS = 0.03  # often enough that a busy worker does not fill its pipe
_STACK_LINES = 8
_START_SECONDS = 300  # to import Paddle, whatever one call may take
_BOOTSTRAP = """
import sys
sys.path[:] = sys.argv[5:]
from paddle_conform.engine.worker import main
main(*map(int, sys.argv[1:5]))
"""

Work = Generator[Connection, None, tuple[Journal, Any]]


class JobFailed(Exception):
    """The job died, hung or raised outside any attempt."""

    def __init__(self, finding: Finding, journal: Journal) -> None:
        super().__init__(finding.text)
        self.finding, self.journal = finding, journal


class Sandbox:
    """One worker at a time. A spawned one is set up by `host`; without a host, `perform` must be picklable."""

    def __init__(self, perform: Perform, timeout: float, host: Host | None = None) -> None:
        self._perform, self._timeout = perform, timeout
        self._host = host or partial(_plain_host, project.imported_references, perform)
        self._pid: int | None = None
        self.group: Hashable = None

    def run(self, job: Any, group: Hashable = None) -> tuple[Journal, Any]:
        """Return the job's journal and its value."""
        with closing(self.work(job, group)) as work:
            try:
                while True:
                    wait_for([next(work)])
            except StopIteration as end:
                return end.value

    def work(self, job: Any, group: Hashable) -> Work:
        """Do what `run` does, but yield each connection that there is to wait for."""
        if group != self.group and not runtime.starts_device():
            self.close()
        self.group = group
        journal = Journal()
        while True:
            try:
                if self._pid is None:
                    yield from self._start(journal)
                self._channels.control.send((job, journal))
                finished, value = yield from self._follow(journal)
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
        assert self._pid is not None
        runtime.remove_leftovers(self._pid)
        self._pid = None
        for channel in vars(self._channels).values():
            channel.close()

    def _follow(self, journal: Journal) -> Generator[Connection, None, tuple[bool, Any]]:
        attempts: list[tuple[str, float]] = []
        while True:
            message = yield from self._receive(attempts[-1][1] if attempts else self._timeout)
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
                case ("done", value, modules, spent):
                    self._channels.control.recv_bytes()
                    if spent:
                        self.close()
                    for module in () if runtime.starts_device() else modules:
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

    def _receive(self, seconds: float) -> Generator[Connection, None, Any]:
        """Return the worker's next message, or a Finding that says why there will be none."""
        assert self._pid is not None
        deadline = time.monotonic() + seconds
        while not _ready(self._channels.news, 0):
            # A process that the worker started may hold the pipes open after the worker's death.
            if os.waitid(os.P_PID, self._pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
                if _ready(self._channels.news, 0):
                    break
                return self._autopsy()
            if time.monotonic() > deadline:
                return self._stop_hung(seconds)
            # Once `control` has rung, for the last message or for the worker's death, it is `news` to wait on.
            yield self._channels.news if _ready(self._channels.control, 0) else self._channels.control
        try:
            return self._channels.news.recv()
        except (EOFError, OSError):
            return self._autopsy()

    def _autopsy(self) -> Finding:
        assert self._pid is not None
        code = os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])
        cause = f"was killed by {signal.Signals(-code).name}" if code < 0 else f"exited with status {code}"
        if code == -signal.SIGKILL:
            cause += " (out of memory?)"
        output = self._channels.output
        output.seek(max(os.fstat(output.fileno()).st_size - 400, 0))
        last_words = output.read().decode(errors="replace").strip().splitlines()[-2:]
        text = "\n".join([f"the process {cause}", *self._read_stack(), *last_words])
        self._release()
        return Finding("crash", text)

    def _stop_hung(self, seconds: float) -> Finding:
        assert self._pid is not None
        os.kill(self._pid, signal.SIGUSR1)
        _ready(self._channels.control, 1)  # The handler writes the stack and then ends the process.
        text = "\n".join([f"no answer in {seconds:g} s", *self._read_stack()])
        self.close()
        return Finding("timeout", text)

    def _read_stack(self) -> list[str]:
        self._channels.stack.seek(0)
        lines = self._channels.stack.read().decode(errors="replace").splitlines()
        return [re.sub(r'"\S*site-packages/', '"', line) for line in lines if line.startswith("  File")][:_STACK_LINES]

    def _start(self, journal: Journal) -> Generator[Connection, None, None]:
        (control, their_control), (news, their_news) = Pipe(), Pipe(duplex=False)
        stack, output = tempfile.TemporaryFile(), tempfile.TemporaryFile()  # noqa: SIM115
        self._channels, theirs = (
            Channels(control, news, stack, output),
            Channels(their_control, their_news, stack, output),
        )
        with their_control, their_news:
            self._pid = _spawn(theirs) if runtime.starts_device() else self._fork(theirs)
        if runtime.starts_device():
            control.send_bytes(pickle.dumps(self._host))
            greeting = yield from self._receive(max(self._timeout, _START_SECONDS))
            if greeting != ("ready",):
                raise JobFailed(
                    greeting if isinstance(greeting, Finding) else Finding("assertion", greeting[1]), journal
                )
            control.recv_bytes()

    def _fork(self, theirs: Channels) -> int:
        sys.stdout.flush()
        sys.stderr.flush()
        gc.freeze()  # A collection in the worker would otherwise touch, and so copy, every page.
        supervisor = os.getpid()
        if (pid := os.fork()) == 0:
            self._channels.control.close()
            self._channels.news.close()
            serve(self._perform, theirs, supervisor)
        return pid


def _spawn(theirs: Channels) -> int:
    passed = [theirs.control.fileno(), theirs.news.fileno(), theirs.stack.fileno()]
    # Duplicating a descriptor onto itself keeps it open in the new program.
    pairs = [*zip(passed, passed, strict=True), (theirs.output.fileno(), 1), (theirs.output.fileno(), 2)]
    command = [sys.executable, "-c", _BOOTSTRAP, *map(str, [os.getpid(), *passed, *sys.path])]
    actions = [(os.POSIX_SPAWN_DUP2, *pair) for pair in pairs]
    return os.posix_spawn(sys.executable, command, os.environ, file_actions=actions)


def _plain_host(references: list[Path], perform: Perform, serve_with: Callable[[Perform], Any]) -> None:
    for file in references:
        project.import_references(file)
    serve_with(perform)


def wait_for(connections: list[Connection]) -> None:
    """Sleep until one of them has something to say, or it is time to look anyway."""
    if connections:
        select.select(connections, [], [], _LOOK_SECONDS)


def _ready(connection: Connection, seconds: float) -> bool:
    return bool(select.select([connection], [], [], seconds)[0])


def _call(function: Callable[[Journal], Any], _job: None, journal: Journal) -> Any:
    return function(journal)


def call_in_worker(function: Callable[[Journal], Any], timeout: float) -> Any:
    sandbox = Sandbox(partial(_call, function), timeout)
    try:
        return sandbox.run(None)[1]
    finally:
        sandbox.close()
