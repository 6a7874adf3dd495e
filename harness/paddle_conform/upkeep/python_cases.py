"""The cases that Python test files hand to `APIBase`."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from paddle_conform.engine.gate import Gate
from paddle_conform.engine.journal import Journal
from paddle_conform.engine.sandbox import call_in_worker
from paddle_conform.model.case import Case


def collect(files: list[Path], api: str, gate: Gate) -> list[Case]:
    """Run the files in a worker, with an `APIBase` that notes each case instead of checking it."""
    files = [file for file in files if b"APIBase" in file.read_bytes()]
    return call_in_worker(partial(_collect, files, api), gate.timeout) if files else []


def _collect(files: list[Path], api: str, _journal: Journal) -> list[Case]:
    from paddle_conform.apibase import APIBase

    cases: list[Case] = []

    def note(_self: Any, case: Case) -> None:
        # A case that holds a function of its file cannot leave this process.
        if case.api == api and not any(map(callable, case.call.find(object).values())):
            cases.append(replace(case, call=replace(case.call, target=None)))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(APIBase, "_check", note)
        # A marked test calls Paddle by itself, and may be known to crash.
        pytest.main(
            [*map(str, files), "-m", "not api", "-c", os.devnull, "-p", "no:cacheprovider", "--import-mode=importlib"]
        )
    return cases
