"""`matrix` and `bisect`: on two real releases, and on builds whose runs are made by hand."""

import json

import pytest
from made_runs import VALUES, known, result

from paddle_conform.cli import bisect, matrix
from paddle_conform.model.errors import UsageError

CASE = "cases/clipping/clip_grad_by_value.yaml::pairs"
GOOD, BAD = [result()], [known(VALUES)]


def test_two_real_releases_show_the_loss_of_clipping_by_value_in_static_mode(command, tmp_path):
    api = "paddle.nn.ClipGradByValue"
    done = command(
        "matrix",
        "2.6.2",
        "3.0.0",
        CASE,
        "--api",
        api,
        "--dtype",
        "float32",
        "--mode",
        "static",
        "--mode",
        "dygraph",
        "--out",
        tmp_path,
    )
    assert done.status == 0, done.out + done.err
    assert "clip-grad-by-value-lost-in-static-mode" in (tmp_path / "report.html").read_text()
    done = command("diff", tmp_path / "2.6.2", tmp_path / "3.0.0", "--json")
    printed = json.loads(done.out)
    assert (done.status, printed["comparable"]) == (1, True)
    assert [printed[side]["environment"]["paddle"] for side in ("old", "new")] == ["2.6.2", "3.0.0"]
    assert {(one["api"], one["mode"], one["dtype"]) for one in printed["regressed"]} == {(api, "static", "float32")}


@pytest.fixture
def releases(store, monkeypatch):
    """Say what each version's run gives. One that is left out cannot be installed."""
    runs = {}

    def run_on(build, options, paths, out, log=None):
        if build.name not in runs:
            raise UsageError(f"cannot install Paddle {build.name}")
        if out.exists():
            return 2
        store(build.name, runs[build.name], folder=out)
        return int(any(one.outcome == "failed" for one in runs[build.name]))

    for module in (matrix, bisect):
        monkeypatch.setattr(module, "run_on", run_on)
    monkeypatch.setattr(bisect, "releases_between", lambda *_: ["1.1", "1.2", "1.3"])
    monkeypatch.setattr(bisect.Release, "python", "python3")  # No index has wheels of these releases.
    return runs


def test_a_version_that_cannot_be_installed_loses_no_other(releases, command, tmp_path):
    releases.update({"1.0": GOOD, "1.2": BAD})
    done = command("matrix", "1.0", "1.1", "1.2", "--out", tmp_path)
    assert (done.status, "cannot install Paddle 1.1" in done.err) == (2, True)
    assert "1.0 → 1.2: 1 regressed" in done.out
    assert "Paddle 1.1 could not be installed" in (tmp_path / "report.html").read_text()


def test_a_matrix_fails_when_one_gate_does(releases, command, tmp_path):
    releases.update({"1.0": [result("failed", VALUES)], "1.1": GOOD})
    assert command("matrix", "1.0", "1.1", "--out", tmp_path).status == 1


def test_an_earlier_run_does_not_pass_for_a_new_one(releases, store, command):
    releases["1.0"] = BAD
    done = command("matrix", "1.0", "--out", store("1.0", GOOD).parent)
    assert (done.status, "1.0  NOT RUN" in done.out) == (2, True)


def test_a_mistyped_word_stops_a_matrix_before_it_starts(releases, command):
    done = command("matrix", "1.0", "3.x")
    assert (done.status, done.out, "3.x" in done.err) == (2, "", True)


@pytest.mark.parametrize("first", [1, 2, 3, 4])
def test_bisect_finds_the_first_bad_release(releases, command, first):
    always_wrong = known(VALUES, case="other")
    releases.update({f"1.{minor}": [*(BAD if minor >= first else GOOD), always_wrong] for minor in range(5)})
    done = command("bisect", CASE, "1.0", "1.4")
    assert done.status == 0
    assert f"First bad: 1.{first} (last good: 1.{first - 1})" in done.out


def test_bisect_takes_a_list_in_its_order(releases, command):
    releases.update({"3.0": GOOD, "1.0": BAD, "2.0": BAD})
    assert "First bad: 1.0 (last good: 3.0)" in command("bisect", CASE, "3.0", "1.0", "2.0").out


def test_bisect_does_not_guess_across_a_build_that_it_cannot_judge(releases, command):
    releases.update({"1.0": GOOD, "1.1": [result("skipped")], "1.3": BAD, "1.4": BAD})
    done = command("bisect", CASE, "1.0", "1.4")
    assert (done.status, "one of 1.1, 1.2, 1.3\n" in done.out) == (1, True)


@pytest.mark.parametrize(("runs", "complaint"), [(BAD, "1.0 is not good"), (GOOD, "1.4 is not bad")])
def test_bisect_checks_its_ends(releases, command, runs, complaint):
    releases.update({"1.0": runs, "1.4": runs})
    done = command("bisect", CASE, "1.0", "1.4")
    assert (done.status, complaint in done.err) == (2, True)
