"""The judge, on observations made by hand: it needs no Paddle."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from paddle_conform.judge.known import conclude, listings
from paddle_conform.judge.oracle import Oracle
from paddle_conform.judge.verdict import judge
from paddle_conform.model.case import Call, Tensor
from paddle_conform.model.known import Deviation, Where
from paddle_conform.model.observation import Observation
from paddle_conform.model.result import Finding, Result
from paddle_conform.reference.evaluate import Answer

seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)
floats = arrays.arrays(st.sampled_from(["float32", "float64"]), arrays.array_shapes(min_dims=0, max_side=4))


def findings(function, x, output, gradient=None, upstream=None, elementwise=False, calls=None):
    def outputs(inputs):
        (calls if calls is not None else []).append(1)
        return {"output": np.asarray(function(inputs["x"]))}

    wide = {"x": x.astype(np.float64)}
    oracle = Oracle(
        "reference", Answer(outputs(wide), {"output": x.dtype.name}), wide, outputs, elementwise=elementwise
    )
    seen = Observation({"output": np.asarray(output)})
    if gradient is not None:
        seen.gradients, seen.upstream = {"x": np.asarray(gradient)}, {"output": np.asarray(upstream)}
    return judge(oracle, seen, Call("api", {"x": Tensor(x, grad=True)})).findings


def checks(*arguments, **keywords):
    return [finding.check for finding in findings(*arguments, **keywords)]


def draw(*shape, seed=0):
    return np.random.default_rng(seed).uniform(-2, 2, shape)


def softmax(x):
    return np.exp(x) / np.exp(x).sum(-1, keepdims=True)


def softmax_gradient(x, upstream):
    return softmax(x) * (upstream - (upstream * softmax(x)).sum(-1, keepdims=True))


@seeded
@given(floats, st.booleans())
def test_any_array_matches_itself(x, elementwise):
    assert checks(lambda v: v, x, x, elementwise=elementwise) == []


@seeded
@given(floats, st.data())
def test_any_one_wrong_element_is_found_where_it_is(x, data):
    index = np.unravel_index(data.draw(st.integers(0, x.size - 1)), x.shape)
    wrong = x.copy()
    wrong[index] = x[index] * 0.999 if 1e-30 < abs(x[index]) < np.inf else 1
    (finding,) = findings(lambda v: v, x, wrong, elementwise=True)
    assert finding.index == index


def test_float64_that_passed_through_float32_fails():
    x = draw(4, 5)
    assert checks(softmax, x, softmax(x)) == []
    assert checks(softmax, x, softmax(x).astype("float32").astype("float64")) == ["values"]
    assert checks(softmax, x, softmax(x).astype("float32")) == ["dtype"]


def test_a_small_elementwise_result_is_judged_against_itself():
    x = np.array([1e-12, 1.0])
    assert checks(np.expm1, x, np.exp(x) - 1, elementwise=True) == ["values"]


def test_cancellation_in_a_sum_is_no_fault_but_a_one_pass_variance_is():
    x = (draw(50) - draw(50).mean()).astype("float32")
    assert checks(np.sum, x, x.cumsum()[-1]) == []
    x += 1000
    assert checks(np.var, x, np.var(x)) == []
    assert checks(np.var, x, np.mean(x * x) - np.mean(x) ** 2) == ["values"]


@pytest.mark.parametrize("elementwise", [True, False])
def test_gradients_are_held_to_their_dtype(elementwise):
    x, upstream = draw(30), draw(30, seed=1)
    right = upstream * np.cos(x)
    one_off = right + 1e-5 * (np.arange(30) == 7)
    common = {"upstream": upstream, "elementwise": elementwise}
    assert checks(np.sin, x, np.sin(x), right, **common) == []
    assert checks(np.sin, x, np.sin(x), right.astype("float32").astype("float64"), **common) == ["gradient"]
    assert [finding.index for finding in findings(np.sin, x, np.sin(x), one_off, **common)] == [(7,)]


def test_a_zero_gradient_of_softmax_fails_at_any_size():
    x, upstream = draw(40, 50), draw(40, 50, seed=1)
    assert checks(softmax, x, softmax(x), softmax_gradient(x, upstream), upstream) == []
    assert checks(softmax, x, softmax(x), np.zeros_like(x), upstream) == ["gradient"]


@pytest.mark.parametrize("elementwise", [True, False])
@pytest.mark.parametrize(
    ("slope", "wanted"), [(-1, []), (0, []), (1, []), (2, ["gradient"]), (np.nan, ["gradient-special"])]
)
def test_at_a_kink_either_side_is_right(elementwise, slope, wanted):
    x = np.array([-1.0, 0.0, 2.0])
    assert checks(abs, x, abs(x), np.array([-1.0, slope, 1.0]), np.ones(3), elementwise) == wanted


def test_ties_may_share_a_gradient_but_not_lose_it():
    x = np.array([1.0, 1.0, 1.0, 0.0, 5.0])
    assert checks(np.median, x, 1.0, np.array([0, 1.0, 0, 0, 0]), 1.0) == []
    assert checks(np.median, x, 1.0, np.array([0, 3.0, 0, 0, 0]), 1.0) == ["gradient"]


@pytest.mark.parametrize(("gradient", "wanted"), [([0.5, -0.5, 0], []), ([0, -1, 0], []), ([1, -1, 0], ["gradient"])])
def test_ties_in_size_do_not_each_get_the_whole_gradient(gradient, wanted):
    x = np.array([3.0, -3.0, 1.0])
    assert checks(lambda v: abs(v).max(), x, 3.0, np.array(gradient, float), 1.0) == wanted


def test_a_gradient_check_calls_the_reference_as_often_at_any_size():
    counts = []
    for shape in [(4, 5), (1000, 1000)]:
        x, upstream, calls = draw(*shape), draw(*shape, seed=1), []
        assert checks(softmax, x, softmax(x), softmax_gradient(x, upstream), upstream, calls=calls) == []
        counts.append(len(calls))
    assert counts == [5, 5]


ROUNDS = Deviation(
    severity="imprecise",
    reason="it rounds",
    check="values",
    where=[Where(api="paddle.clip", mode="static", paddle=">=3.0", max_error=1e-7, max_wrong=2)],
)
SLIGHT = Finding("values", "slight", error=5e-8, wrong=2)


@pytest.mark.parametrize(
    ("found", "mode", "version", "outcome"),
    [
        ([SLIGHT], "static", "3.3.1", "known"),
        ([SLIGHT], "to_static", "4.0.0rc1", "known"),
        ([SLIGHT], "static", "0.0.0", "known"),
        ([], "static", "3.3.1", "fixed"),
        ([], "dygraph", "3.3.1", "passed"),
        ([SLIGHT], "dygraph", "3.3.1", "failed"),
        ([SLIGHT], "static", "2.6.2", "failed"),
        ([Finding("values", "larger", error=2e-7, wrong=2)], "static", "3.3.1", "failed"),
        ([Finding("values", "wider", error=5e-8, wrong=3)], "static", "3.3.1", "failed"),
        ([SLIGHT, Finding("gradient", "another", error=5e-8)], "static", "3.3.1", "failed"),
        ([Finding("crash", "SIGSEGV")], "static", "3.3.1", "crashed"),
    ],
)
def test_a_known_deviation_covers_its_own_failure_only(found, mode, version, outcome):
    result = Result("id", "test", "paddle.clip", mode, "cpu", "float64", "reference", "passed", "")
    covering = [entry for entry in listings({"rounds": ROUNDS}, "paddle.clip", None, version) if entry.covers(result)]
    assert conclude(found, covering)[0] == outcome


@pytest.mark.parametrize(("match", "covered"), [("must not be empty", True), (".", False)])
def test_only_a_telling_pattern_covers_a_foreign_call_that_it_does_not_name(match, covered):
    where = [Where(api="paddle.sum", input="empty")]
    refuses = Deviation(severity="raises", reason="it refuses", check="raised", match=match, where=where)
    result = Result("id", "test", "paddle.sum", "dygraph", "cpu", "float32", "reference", "passed", "", input="given")
    (entry,) = listings({"refuses": refuses}, "paddle.sum", None, "3.0.0")
    assert entry.covers(result, foreign=True) is covered
