"""The judge, on observations made by hand: it needs no Paddle."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from paddle_conform.judge import signs
from paddle_conform.judge.oracle import Oracle
from paddle_conform.judge.verdict import judge
from paddle_conform.model.case import Call, Tensor
from paddle_conform.model.observation import Observation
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


def test_garbage_in_a_gradient_does_not_lift_its_own_limit():
    x, upstream = draw(4, 5), draw(4, 5, seed=1)
    assert checks(softmax, x, softmax(x), np.full_like(x, 2e300), upstream) == ["gradient"]


@pytest.mark.parametrize(("factor", "wanted"), [(1, []), (2, ["gradient"]), (np.nan, ["gradient-special"])])
def test_one_nan_leaves_the_other_rows_of_a_gradient_checked(factor, wanted):
    x, upstream = draw(3, 4), draw(3, 4, seed=1)
    x[0, 0], upstream[0] = np.nan, 0
    assert checks(softmax, x, softmax(x), factor * softmax_gradient(x, upstream), upstream) == wanted


def test_an_element_at_the_edge_of_the_domain_leaves_the_others_checked():
    x = np.array([0.0, 1.0, 4.0])
    with np.errstate(invalid="ignore"):
        assert checks(np.sqrt, x, np.sqrt(x), np.array([np.inf, 0.5, 0.25]), np.ones(3)) == []
        assert checks(np.sqrt, x, np.sqrt(x), np.array([np.inf, 0.5, 0.5]), np.ones(3)) == ["gradient"]


def is_same(recorded, seen, rounding=False):
    return len(recorded) == len(seen) > 0 and all(
        signs.same(signs.sign_of(one), signs.sign_of(other), rounding)
        for one, other in zip(recorded, seen, strict=True)
    )


WRONG_WAYS = {
    "slightly off": lambda y: y * (1 + 1e-4),
    "one element off": lambda y: np.where(np.arange(y.size) == 0, 7, y),
    "one element garbage": lambda y: np.where(np.arange(y.size) == 0, 1e30, y),
    "one element NaN": lambda y: np.where(np.arange(y.size) == 0, np.nan, y),
    "far too small": lambda y: y * 1e-20,
}


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("way", WRONG_WAYS)
def test_a_wrong_result_is_told_from_another_and_not_from_its_roundings(way, dtype):
    x = draw(30).astype(dtype)
    wrong = WRONG_WAYS[way](np.exp(x)).astype(dtype)
    recorded = findings(np.exp, x, wrong, elementwise=True)
    rounded = wrong * (1 + 3 * np.finfo(dtype).eps * np.sign(draw(30, seed=2))).astype(dtype)
    assert is_same(recorded, findings(np.exp, x, rounded, elementwise=True))
    for other in (np.zeros_like(wrong), 3 * wrong, np.where(np.arange(30) == 9, 5, wrong).astype(dtype)):
        assert not is_same(recorded, findings(np.exp, x, other, elementwise=True))


def test_a_wrong_element_of_a_gradient_hides_no_other():
    x, upstream = draw(4, 5), draw(4, 5, seed=1)
    wrong = softmax_gradient(x, upstream)
    wrong[0, 0] = 0
    recorded = findings(softmax, x, softmax(x), wrong, upstream)
    assert is_same(recorded, findings(softmax, x, softmax(x), wrong * (1 + 1e-15), upstream))
    assert not is_same(recorded, findings(softmax, x, softmax(x), wrong * 1000, upstream))
    wrong[3, 3] *= 1.01
    assert not is_same(recorded, findings(softmax, x, softmax(x), wrong, upstream))


def test_a_loss_of_precision_may_round_otherwise_but_not_grow():
    x = draw(30)
    recorded, other, larger = (
        np.exp(x) * (1 + size * draw(30, seed=n)) for n, size in enumerate((1e-7, 1e-7, 1e-5), 1)
    )
    recorded, other, larger = (findings(np.exp, x, y, elementwise=True) for y in (recorded, other, larger))
    assert is_same(recorded, other, rounding=True) and not is_same(recorded, other)
    assert not is_same(recorded, larger, rounding=True)


def test_a_wrong_shape_hides_no_values():
    x = draw(6)
    recorded = findings(np.exp, x, np.exp(x)[None])
    assert is_same(recorded, findings(np.exp, x, np.exp(x)[None]))
    assert not is_same(recorded, findings(np.exp, x, 3 * np.exp(x)[None]))
