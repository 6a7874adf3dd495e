"""PaddleTest's YAML and PaddleAPITest's recorded calls as pytest's nodes."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, takewhile
from typing import TYPE_CHECKING

from msgspec.structs import replace

from paddle_conform.engine.gate import Gate
from paddle_conform.engine.journal import Journal
from paddle_conform.engine.worker import limit_memory
from paddle_conform.load import paddletest_yaml, recorded
from paddle_conform.load.foreign import NotRun
from paddle_conform.model.case import Case
from paddle_conform.model.result import block_of
from paddle_conform.plugin.collectors import CheckedFile, Job, plain_result, prepare
from paddle_conform.reference import registry

if TYPE_CHECKING:
    from paddle_conform.plugin.session import Session

# The loaders limit a call's inputs. This stops one whose result would exhaust the machine.
_MOST_BYTES = 4 * 2**30


class PaddleTestYaml(CheckedFile):
    def read(self, session: "Session") -> Iterator[Job]:
        entries = paddletest_yaml.read_cases(self.path)
        prepare(session)
        session.gate.read_deviations_ahead()
        for entry in entries:
            test = f"{self.nodeid}::{entry.name}"
            if _wanted(test, entry.api, session.gate):
                perform = partial(_run, entry, test, session.gate)
                yield Job.from_parent(self, name=entry.name, perform=perform, group=(self.path, entry.api))


class RecordedCalls(CheckedFile):
    """An item is a block of lines, which only its worker parses. So a file of any length costs little memory."""

    def read(self, session: "Session") -> Iterator[Job]:
        prepare(session)
        session.gate.read_deviations_ahead()
        for name, lines in groupby(self._lines(session.gate), lambda line: block_of(line.number)):
            first = next(lines)
            perform = partial(self._run_block, first.number, first.offset, session.gate)
            yield Job.from_parent(self, name=name, perform=perform, group=(self.path, name))

    def _lines(self, gate: Gate, first: int = 1, offset: int = 0, block: str = "") -> Iterator[recorded.Line]:
        lines = recorded.read_lines(self.path, first, offset)
        for line in takewhile(lambda line: not block or block_of(line.number) == block, lines):
            if _wanted(f"{self.nodeid}::{line.name}", line.api, gate):
                yield line

    def _run_block(self, first: int, offset: int, gate: Gate, journal: Journal) -> None:
        for line in self._lines(gate, first, offset, block_of(first)):
            test = f"{self.nodeid}::{line.name}"
            if test not in journal.completed:
                _run(recorded.read_call(line, self.path.name), test, gate, journal)


def _wanted(test: str, api: str | None, gate: Gate) -> bool:
    return gate.wants_test(test) and gate.wants_api(api, registry.base_of(api))


def _run(entry: Case | NotRun, test: str, gate: Gate, journal: Journal) -> None:
    from paddle_conform.engine.run import run_case

    if gate.environment.devices == ("cpu",):  # A device's driver may reserve any amount.
        limit_memory(_MOST_BYTES)
    # Paddle's calls are attempts of their own, so a death in this one is not Paddle's.
    if death := journal.deaths.get(test):
        entry = NotRun(entry.name, entry.api, "error", f"while drawing the inputs or in the reference: {death.text}")
    with journal.attempt(test):
        if isinstance(entry, Case):
            run_case(entry, test, gate, journal)
        else:
            blank = plain_result(test, api=entry.api)
            journal.add(replace(blank, outcome=entry.outcome, message=entry.reason, case=entry.name))
