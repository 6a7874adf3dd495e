"""Progress on standard error: a bar on a terminal, a line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_LOG_SECONDS = 20


@contextmanager
def progress() -> Iterator[Callable[[int, int], None]]:
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress

        # Without a refresh thread, which could hold a lock while a worker is forked.
        bar = Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        with bar:
            task = bar.add_task("cases", total=None)
            yield _throttled(lambda done, total: bar.update(task, completed=done, total=total, refresh=True), 0.1)
    else:
        yield _throttled(lambda done, total: print(f"{done:,} of {total:,} cases", file=sys.stderr), _LOG_SECONDS)


def _throttled(show: Callable[[int, int], None], seconds: float) -> Callable[[int, int], None]:
    last = time.monotonic()

    def update(done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() - last >= seconds:
            last = time.monotonic()
            show(done, total)

    return update
