"""Read what 0.1.0 stored as today's runs have it."""

import tomllib
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from paddle_conform.model.result import QUICK_MODES, Result, Run, holders_of

RELEASE = "0.1.0"


@cache
def _moves() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("moved_cases.toml").read_text("utf-8"))


@cache
def id_now(old: str) -> str:
    """Translate the id of a file, a test or a result by the longest start of it that has moved."""
    return next((_moves()[start] + old.removeprefix(start) for start in holders_of(old) if start in _moves()), old)


def run_now(run: Run) -> Run:
    """Its default modes were today's quick ones."""
    return replace(run, selection=replace(run.selection, modes=run.selection.modes or QUICK_MODES))


def results_now(results: list[Result]) -> list[Result]:
    """It had some bundled cases under other ids, and did not say which known results vary, so any may."""
    results = [replace(result, unstable=True) if result.outcome == "known" else result for result in results]
    return [result if id_now(result.test) == result.test else _moved(result) for result in results]


def _moved(result: Result) -> Result:
    test = id_now(result.test)
    case = result.case and test.rpartition("::")[2]
    return replace(result, id=test + result.id.removeprefix(result.test), test=test, case=case)
