import numpy as np
import paddle
import pytest

from paddle_conform import APIBase, Parameter, compare, randtool

by_value = APIBase(paddle.nn.ClipGradByValue, static=False)
by_norm = APIBase(paddle.nn.ClipGradByNorm)
by_global_norm = APIBase(paddle.nn.ClipGradByGlobalNorm)


def random_pairs(count):
    return [(Parameter(randtool("float", -1, 1, [4, 3])), randtool("float", -2, 2, [4, 3])) for _ in range(count)]


def test_by_value_on_a_list_of_tuples():
    by_value.run(data=random_pairs(3), max=0.5, min=-1.0)


def test_by_norm_on_a_list_of_tuples():
    by_norm.run(data=random_pairs(3), clip_norm=1.0)


def test_by_global_norm_on_many_tuples():
    by_global_norm.run(data=random_pairs(40), clip_norm=1.0)


def test_by_global_norm_against_a_given_result():
    weight, bias = np.ones(2), np.ones(1)
    pairs = [(Parameter(weight), np.array([3.0, 4.0])), (Parameter(bias), np.array([12.0]))]
    by_global_norm.run(res=[(weight, [1.5, 2.0]), (bias, [6.0])], data=pairs, clip_norm=6.5)


@pytest.mark.api("paddle.nn.ClipGradByGlobalNorm")
def test_global_norm_spans_precisions():
    grads = [paddle.to_tensor([3.0], "float32"), paddle.to_tensor([4.0], "float64")]
    pairs = [(paddle.create_parameter([1], grad.dtype), grad) for grad in grads]
    clipped = [grad for _, grad in paddle.nn.ClipGradByGlobalNorm(2.5)(pairs)]
    assert [grad.dtype for grad in clipped] == [paddle.float32, paddle.float64]
    compare(clipped, [[1.5], [2.0]], delta=0, rtol=1e-6)


@pytest.mark.parametrize(
    "clipper",
    [
        pytest.param(name, marks=pytest.mark.api(f"paddle.nn.{name}"))
        for name in ("ClipGradByValue", "ClipGradByNorm", "ClipGradByGlobalNorm")
    ],
)
def test_numpy_pairs_are_refused(clipper):
    with pytest.raises((AttributeError, ValueError)):
        getattr(paddle.nn, clipper)(1.0)([(np.ones(3, "float32"), np.ones(3, "float32"))])
