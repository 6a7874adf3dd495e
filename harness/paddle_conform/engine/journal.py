"""Where a job says what it is about to try, and what came of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from paddle_conform.model.result import Finding, Result


@dataclass
class Journal:
    """A job is started again after its worker dies, with this record of how far it got."""

    results: dict[str, Result] = field(default_factory=dict)
    deaths: dict[str, Finding] = field(default_factory=dict)
    completed: set[str] = field(default_factory=set)  # attempts that ended, with or without a result
    spent: bool = False  # the job has left its process unfit for another

    @contextmanager
    def attempt(self, name: str, seconds: float | None = None) -> Iterator[None]:
        """If the process dies or hangs in here, `name` is blamed."""
        yield

    def add(self, result: Result) -> None:
        self.results[result.id] = result

    def replace_worker(self) -> None:
        """Go on in a fresh process, because this one may be damaged."""
