"""What a write in place does to tensors that share the memory, to their gradients, and in a traced function."""

import numpy as np
import paddle
import pytest

MATRIX = np.array([[1.0, 2.0], [3.0, 4.0]], "float32")
DIAGONAL = np.diag(np.diag(MATRIX))
WRITES = {
    "add_": (lambda x: x.add_(x * 2), MATRIX * 3),
    "scale_": (lambda x: x.scale_(3.0), MATRIX * 3),
    "clip_": (lambda x: x.clip_(2.0, 3.0), MATRIX.clip(2, 3)),
}


def methods(*names):
    return pytest.mark.parametrize(
        "name", [pytest.param(name, marks=pytest.mark.api(f"paddle.Tensor.{name}")) for name in names]
    )


def assert_holds(tensor, wanted):
    assert np.array_equal(tensor.numpy(), wanted), f"got {tensor.numpy().tolist()}"


def traced(function, *arguments):
    return paddle.jit.to_static(function, full_graph=True)(paddle.to_tensor(MATRIX), *arguments)


@methods("cast_", "equal_", "less_than_", "logical_and_")
def test_a_new_dtype_for_a_view_does_not_garble_its_base(name):
    base = paddle.to_tensor(MATRIX.ravel())
    view = base.reshape([2, 2])
    getattr(view, name)("int32" if name == "cast_" else paddle.to_tensor(DIAGONAL))
    # The base may keep its values or take those of the view, but not their bytes.
    if not np.array_equal(base.numpy(), view.numpy().ravel()):
        assert_holds(base, MATRIX.ravel())


@methods("add_", "multiply_", "equal_", "less_than_", "logical_and_")
def test_a_tensor_may_be_its_own_operand(name):
    operation = getattr(np, name.removesuffix("_").removesuffix("_than"))
    x = paddle.to_tensor(DIAGONAL)
    assert_holds(getattr(x, name)(x), operation(DIAGONAL, DIAGONAL))


@pytest.mark.api("paddle.Tensor.__setitem__")
@pytest.mark.parametrize(
    ("target", "source"),
    [
        pytest.param(np.s_[1:], np.s_[:-1], id="shifted"),
        pytest.param(np.s_[:], np.s_[::-1], id="reversed"),
        pytest.param(np.s_[::2], np.s_[:20], id="spread"),
        pytest.param([1, 2, 3], np.s_[:3], id="listed"),
    ],
)
def test_an_overlapping_value_is_read_before_it_is_written(target, source):
    wanted = np.arange(40, dtype="float32")
    x = paddle.to_tensor(wanted)
    x[target] = x[source]
    wanted[target] = wanted[source].copy()
    assert_holds(x, wanted)


@pytest.mark.api("paddle.Tensor.scale_")
def test_gradient_of_a_base_follows_a_write_to_its_view():
    x = paddle.to_tensor(MATRIX, stop_gradient=False)
    base = x * 1
    base[0].scale_(3.0)
    assert_holds(base, MATRIX * [[3], [1]])
    assert_holds(paddle.grad(base, x)[0], [[3, 3], [1, 1]])


@pytest.mark.api("paddle.Tensor.scale_")
def test_gradient_of_a_view_follows_a_write_to_its_base():
    x = paddle.to_tensor(MATRIX, stop_gradient=False)
    base = x * 1
    view = base[0]
    base.scale_(3.0)
    assert_holds(view, MATRIX[0] * 3)
    assert_holds(paddle.grad(view, x)[0], [[3, 3], [0, 0]])


@pytest.mark.api("paddle.Tensor.__setitem__")
def test_an_element_overwritten_through_a_view_has_no_gradient():
    x = paddle.to_tensor(MATRIX, stop_gradient=False)
    base = x * 1
    base[0][1] = 0.0
    assert_holds(base, MATRIX * [[1, 0], [1, 1]])
    assert_holds(paddle.grad(base, x)[0], [[1, 0], [1, 1]])


@pytest.mark.api("paddle.Tensor.scale_")
def test_backward_refuses_an_operand_that_was_overwritten():
    base = paddle.to_tensor(MATRIX, stop_gradient=False) * 1
    squares = base * base
    base.scale_(3.0)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        squares.backward()


@methods(*WRITES)
def test_a_traced_function_writes_in_place(name):
    write, wanted = WRITES[name]

    def function(x, write):
        y = x * 1
        write(y)
        return y

    assert_holds(traced(function, write), wanted)


@pytest.mark.api("paddle.Tensor.__setitem__")
def test_a_traced_view_sees_a_write_to_its_base():
    def function(x):
        base = x * 1
        view = base.reshape([4])
        base[0, 1] = 9.0
        return view.reshape([2, 2])

    assert_holds(traced(function), [[1, 9], [3, 4]])


@pytest.mark.api("paddle.Tensor.__setitem__")
def test_a_traced_base_sees_a_write_to_its_view():
    def function(x):
        base = x * 1
        base[0][1] = 9.0
        return base

    assert_holds(traced(function), [[1, 9], [3, 4]])
