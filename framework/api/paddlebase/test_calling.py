"""Calls that a case file cannot make: one tensor passed twice, refused writes, and changes of global state."""

import numpy as np
import paddle
import pytest

from paddle_conform import compare

VALUES = np.array([[0.5, 1.5], [2.0, 4.0]], "float32")
ONES = np.ones((2, 2), "float32")


def for_apis(table):
    return [pytest.param(name, *row, id=name, marks=pytest.mark.api(f"paddle.{name}")) for name, *row in table]


def leaf():
    return paddle.to_tensor(VALUES, stop_gradient=False)


@pytest.mark.parametrize(
    ("name", "listed", "wanted"),
    for_apis(
        [
            ("add", False, 2 * ONES),
            ("subtract", False, 0 * ONES),
            ("multiply", False, 2 * VALUES),
            ("divide", False, 0 * ONES),
            ("maximum", False, ONES),
            ("minimum", False, ONES),
            ("matmul", False, ONES @ VALUES.T + VALUES.T @ ONES),
            ("concat", True, 2 * ONES),
            ("stack", True, 2 * ONES),
            ("add_n", True, 2 * ONES),
        ]
    ),
)
def test_a_tensor_passed_twice_gets_both_gradients(name, listed, wanted):
    x, api = leaf(), getattr(paddle, name)
    (api([x, x]) if listed else api(x, x)).backward()
    compare(x.grad, wanted, delta=1e-6, rtol=1e-6)


@pytest.mark.parametrize("name", for_apis([("Tensor.add_",), ("Tensor.subtract_",), ("Tensor.multiply_",)]))
def test_in_place_broadcasting_cannot_grow_the_tensor(name):
    with pytest.raises(ValueError, match="shape"):
        getattr(paddle.to_tensor(VALUES[0]), name.removeprefix("Tensor."))(paddle.to_tensor(VALUES))


@pytest.mark.parametrize("name", for_apis([("Tensor.scale_",), ("Tensor.exp_",), ("Tensor.tanh_",)]))
def test_a_leaf_that_needs_a_gradient_cannot_be_overwritten(name):
    with pytest.raises(ValueError, match="Leaf"):
        getattr(leaf(), name.removeprefix("Tensor."))()


@pytest.mark.parametrize(
    ("name", "args"),
    for_apis(
        [
            ("zeros", [[2]]),
            ("ones", [[2]]),
            ("empty", [[2]]),
            ("full", [[2], 0.5]),
            ("eye", [2]),
            ("rand", [[2]]),
            ("randn", [[2]]),
            ("uniform", [[2]]),
            ("to_tensor", [[0.5]]),
        ]
    ),
)
def test_a_new_tensor_has_the_default_dtype(name, args):
    before = paddle.get_default_dtype()
    paddle.set_default_dtype("float64")
    try:
        assert getattr(paddle, name)(*args).dtype == paddle.float64
    finally:
        paddle.set_default_dtype(before)


@pytest.mark.api("paddle.to_tensor")
@pytest.mark.parametrize("data", [0.5, [0.5], VALUES], ids=["number", "list", "array"])
def test_a_new_tensor_needs_a_gradient_only_on_request(data):
    assert paddle.to_tensor(data).stop_gradient
    assert not paddle.to_tensor(data, stop_gradient=False).stop_gradient


@pytest.mark.api("paddle.Tensor.clone")
def test_a_write_to_a_clone_leaves_its_source():
    source = paddle.to_tensor(VALUES)
    source.clone()[...] = -1.0
    compare(source, VALUES, delta=0, rtol=0)


@pytest.mark.api("paddle.Tensor.__bool__")
def test_only_one_element_has_a_truth_value():
    assert [bool(paddle.to_tensor(value)) for value in (0.0, [0.5])] == [False, True]
    with pytest.raises((AssertionError, ValueError)):
        bool(paddle.to_tensor(VALUES))
