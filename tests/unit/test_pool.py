"""Several sandboxes under one supervisor. It needs no Paddle."""

import os
import time
from contextlib import ExitStack, closing

from paddle_conform.engine.pool import as_completed
from paddle_conform.engine.sandbox import JobFailed, Sandbox
from paddle_conform.model.result import Result


def endings(perform, groups, count=2):
    with ExitStack() as stack:
        sandboxes = [stack.enter_context(closing(Sandbox(perform, timeout=20))) for _ in range(count)]
        return dict(as_completed(sandboxes, groups))


def note_process(job, journal):
    journal.add(Result(job, job, None, None, None, None, None, "passed", str(os.getpid())))


def test_jobs_run_side_by_side_and_are_reported_as_they_end(tmp_path):
    def perform(job, _journal):
        while job == "waits" and not (tmp_path / "last").exists():
            time.sleep(0.01)
        (tmp_path / job).touch()

    ended = endings(perform, {"waits": 1, "first": 1, "last": 1})
    assert next(iter(ended)) == "first"
    assert [type(ending).__name__ for ending in ended.values()] == ["Journal"] * 3


def test_groups_never_share_a_process():
    groups = {f"{group}{number}": group for group in "abc" for number in range(4)}
    ended = endings(note_process, groups)
    processes = {(ending.results[job].message, groups[job]) for job, ending in ended.items()}
    assert ended.keys() == groups.keys()
    assert len(processes) == len({process for process, _ in processes})


def test_a_job_that_dies_costs_no_other():
    ended = endings(lambda job, journal: os._exit(3) if job == "b" else None, dict.fromkeys("abcd", 1))
    assert {job for job, ending in ended.items() if isinstance(ending, JobFailed)} == {"b"}
    assert len(ended) == 4
