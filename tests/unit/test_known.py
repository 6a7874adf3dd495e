"""Which findings a deviation excuses."""

import numpy as np
import pytest
from msgspec.structs import replace

from paddle_conform.judge import imprints
from paddle_conform.judge.known import Known, conclude
from paddle_conform.judge.signs import sign_of
from paddle_conform.model.known import Deviation, Expectation, Place, Sign, Where
from paddle_conform.model.result import Finding, Result
from paddle_conform.upkeep.deviations.expectations import Conduct, expectations_of

API = "paddle.clip"
RESULT = Result("id", "test", API, "static", "cpu", "float64", "reference", "passed", "", "one", "given")
SLIGHT = Finding("values", "slight", "output", (0,), error=5e-8, wrong=2, overall=5e-8)
REFUSAL = Finding("raised", "ValueError: axis 3 of tensor_12 at 0x7f00 must not be empty")
CRASH = Finding("crash", 'the process was killed by SIGSEGV\n  File "paddle/base/executor.py", line 9 in run')


def outcome(deviation, found, version="3.3.1", origin="bundled", **place):
    known = Known(API, [API], version)
    known.add({"entry": deviation}, bundled=True)
    return conclude(found, known.excuses(replace(RESULT, **place), origin))[0]


def pinned(finding, severity="wrong", derived="given", **more):
    place = {"api": API, "case": "one", "input": derived, "dtype": "float64", "modes": ("static",), "device": "cpu"}
    expected = Expectation(**place, paddle=">=3.0", signs=(sign_of(finding),))
    return Deviation(severity=severity, reason="r", check=finding.check, expected=[expected], **more)


ROW = Where(api=API, mode="static", paddle=">=3.0", max_error=1e-7, max_wrong=2)
ROUNDS = Deviation(severity="imprecise", reason="it rounds", check="values", where=[ROW])


@pytest.mark.parametrize("deviation", [ROUNDS, pinned(SLIGHT, "imprecise")], ids=["row", "expectation"])
@pytest.mark.parametrize(
    ("found", "mode", "version", "wanted"),
    [
        ([SLIGHT], "static", "3.3.1", "known"),
        ([SLIGHT], "static", "4.0.0rc1", "known"),
        ([SLIGHT], "static", "0.0.0", "known"),
        ([], "static", "3.3.1", "fixed"),
        ([], "dygraph", "3.3.1", "passed"),
        ([SLIGHT], "dygraph", "3.3.1", "failed"),
        ([SLIGHT], "static", "2.6.2", "failed"),
        ([replace(SLIGHT, error=2e-7)], "static", "3.3.1", "failed"),
        ([SLIGHT, replace(SLIGHT, check="gradient")], "static", "3.3.1", "failed"),
        ([CRASH], "static", "3.3.1", "crashed"),
    ],
)
def test_a_deviation_covers_its_own_failure_only(deviation, found, mode, version, wanted):
    assert outcome(deviation, found, version, mode=mode) == wanted


@pytest.mark.parametrize("mode", ["to_static", "inference"])
def test_a_static_fault_covers_the_converted_modes_unless_they_are_on_record(mode):
    assert outcome(ROUNDS, [SLIGHT], mode=mode) == outcome(pinned(SLIGHT), [SLIGHT], origin="own", mode=mode) == "known"
    assert outcome(pinned(SLIGHT), [SLIGHT], mode=mode) == "failed"


def test_a_row_bounds_how_many_elements_are_wrong():
    assert outcome(ROUNDS, [replace(SLIGHT, wrong=3)]) == "failed"


@pytest.mark.parametrize(("in_python", "wanted"), [(False, "failed"), (True, "known")])
@pytest.mark.parametrize("origin", ["bundled", "own", "foreign"])
def test_what_was_seen_on_a_cpu_says_nothing_of_a_gpu_unless_it_lies_in_python(origin, in_python, wanted):
    assert outcome(pinned(REFUSAL, in_python=in_python), [REFUSAL], origin=origin, device="gpu:1") == wanted


@pytest.mark.parametrize(
    ("recorded", "old", "new", "wanted"),
    [
        (REFUSAL, "tensor_12 at 0x7f00", "tensor_7 at 0x7fa8", "known"),
        (REFUSAL, "ValueError", "TypeError", "failed"),
        (REFUSAL, "axis 3", "axis 4", "failed"),
        (CRASH, "line 9", "line 12", "known"),
        (CRASH, "SIGSEGV", "SIGABRT", "crashed"),
        (CRASH, "paddle/base/executor.py", "paddle/nn/layer/rnn.py", "crashed"),
    ],
)
def test_an_error_is_pinned_by_its_text_and_a_crash_by_its_signal_and_step(recorded, old, new, wanted):
    assert outcome(pinned(recorded), [replace(recorded, text=recorded.text.replace(old, new))]) == wanted


@pytest.mark.parametrize(
    ("listed", "unstable", "wanted"),
    [("crash", True, "known"), ("crash", False, "timeout"), ("values", True, "timeout")],
)
def test_only_an_unstable_crash_covers_a_hang(listed, unstable, wanted):
    deviation = Deviation(severity="crash", reason="r", check=listed, unstable=unstable, where=[Where(API)])
    assert outcome(deviation, [Finding("timeout", "no answer")]) == wanted


def test_a_result_that_varies_is_excused_only_in_the_outputs_that_did():
    deviation = pinned(SLIGHT, unstable=True)
    varying = replace(deviation.expected[0], varies=True, signs=(Sign("values", "output.1"),))
    deviation = replace(deviation, expected=[varying])
    garbage = replace(SLIGHT, error=1e30, path="output.1")
    outcomes = [outcome(deviation, found) for found in ([], [garbage], [replace(garbage, path="output.0")], [CRASH])]
    assert outcomes == ["known", "known", "failed", "crashed"]


@pytest.mark.parametrize(("match", "wanted"), [("must not be empty", "known"), (".", "failed"), (None, "failed")])
def test_only_a_telling_pattern_covers_a_call_that_was_not_recorded(match, wanted):
    row = Deviation(severity="raises", reason="r", check="raised", match=match, where=[Where(API, input="empty")])
    for deviation in (row, pinned(REFUSAL, match=match)):
        assert outcome(deviation, [REFUSAL], origin="foreign", case="line-1") == wanted
        assert outcome(deviation, [REFUSAL], origin="bundled", case="other") == "failed"
        assert outcome(deviation, [], origin="foreign", case="line-1") == "passed"


def test_a_loss_of_precision_in_a_tail_does_not_cover_zeros_in_another_call():
    tail, zeros = replace(SLIGHT, error=1.0, overall=1e-20), replace(SLIGHT, error=1.0, overall=1.0)
    for deviation in (pinned(tail, "imprecise"), replace(ROUNDS, where=[Where(API, max_error=1.1)])):
        assert outcome(deviation, [tail], origin="foreign", case="line-1") == "known"
        assert outcome(deviation, [zeros], origin="foreign", case="line-1") == "failed"


def test_a_users_own_case_meets_the_known_faults_of_its_derived_inputs():
    lost = Finding("special", "", "output", (0,), "0.0", "nan", wrong=4)
    deviation, place = pinned(lost, derived="nan"), {"origin": "own", "case": "mine", "input": "nan"}
    assert outcome(deviation, [replace(lost, index=(2, 1), wrong=3)], **place) == "known"
    assert outcome(deviation, [replace(lost, wrong=24)], **place) == "failed"
    assert outcome(deviation, [replace(lost, got="inf")], **place) == "failed"


def test_a_release_that_returns_stray_memory_is_not_held_to_what_a_later_one_returns():
    steady = Sign("not-raised", imprint=imprints.of_values([np.ones(3)]))
    place = Place("paddle.clip", "mine", "given", "float32", "static", "cpu")
    table = {place: {"3.0.0": Conduct((Sign("not-raised"),)), "3.1.1": Conduct((steady,))}}
    lines = expectations_of(table, {"cpu": ["3.0.0", "3.1.1"]})
    assert [(line.paddle, line.signs) for line in lines] == [("<3.1", (Sign("not-raised"),)), (">=3.1", (steady,))]


@pytest.mark.parametrize(("unstable", "wanted"), [(True, "known"), (False, "crashed")])
def test_a_steady_result_may_crash_only_if_its_cause_damages_memory(unstable, wanted):
    place = {"api": API, "case": "one", "input": "given", "dtype": "float64", "modes": ("static",), "device": "cpu"}
    expected = [Expectation(**place, signs=(sign_of(SLIGHT),))]
    deviation = Deviation(
        severity="crash", reason="why", check=["values", "crash"], unstable=unstable, expected=expected
    )
    assert outcome(deviation, [CRASH]) == wanted
    assert outcome(deviation, [replace(SLIGHT, error=1.0, overall=1.0)]) == "failed"
