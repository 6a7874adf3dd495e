"""Keep several sandboxes busy from one supervisor, which has paid for importing Paddle once."""

from collections import deque
from collections.abc import Generator, Hashable, Mapping, Sequence
from typing import Any

from paddle_conform.engine.journal import Journal
from paddle_conform.engine.sandbox import JobFailed, Sandbox, Work, wait_for


def as_completed(
    sandboxes: Sequence[Sandbox], groups: Mapping[Any, Hashable]
) -> Generator[tuple[Any, Journal | JobFailed], None, None]:
    """Run each job, which `groups` maps to its group, and yield it with what came of it."""
    waiting: dict[Hashable, deque[Any]] = {}
    for job, group in groups.items():
        waiting.setdefault(group, deque()).append(job)
    running: dict[Sandbox, tuple[Any, Work]] = {}
    ended: list[tuple[Any, Journal | JobFailed]] = []
    while waiting or running:
        awaited = []
        for sandbox in sandboxes:
            while sandbox in running or waiting:
                if sandbox not in running:
                    job = _take(waiting, sandbox.group, {other.group for other in running})
                    running[sandbox] = job, sandbox.work(job, groups[job])
                try:
                    awaited.append(next(running[sandbox][1]))
                    break
                except StopIteration as end:
                    ended.append((running.pop(sandbox)[0], end.value[0]))
                except JobFailed as failure:
                    ended.append((running.pop(sandbox)[0], failure))
        # Only now, so that no worker stands idle while results are written.
        while ended:
            yield ended.pop(0)
        wait_for(awaited)


def _take(waiting: dict[Hashable, deque[Any]], own: Hashable, busy: set[Hashable]) -> Any:
    """Stay with a group, since another costs a fork, or reading its file. Share one only when all are taken."""
    group = own if own in waiting else next((g for g in waiting if g not in busy), next(iter(waiting)))
    job = waiting[group].popleft()
    if not waiting[group]:
        del waiting[group]
    return job
