import numpy as np
import paddle
import pytest

from paddle_conform import APIBase, compare, randtool


class TestClip(APIBase):
    def hook(self):
        self.types = [np.float32, np.float64]


clip = TestClip(paddle.clip)


def test_against_a_given_result():
    x = randtool("float", -10, 10, [3, 3])
    clip.base(res=np.minimum(np.maximum(x, -5), 5), x=x, min=-5.0, max=5.0)


@pytest.mark.parametrize(("low", "high"), [(None, 2.5), (-2.5, None), (-0.5, 0.25)])
def test_against_the_reference(low, high):
    clip.run(x=randtool("float", -10, 10, [2, 3, 4]), min=low, max=high)


def test_every_declared_dtype():
    APIBase(paddle.clip).run(x=randtool("int", -10, 10, [4, 5]), min=-3, max=4)


def test_min_above_max():
    clip.exception(ValueError, x=randtool("float", -1, 1, [3]), min=2.0, max=1.0, match="greater than or equal")


@pytest.mark.api("paddle.Tensor.clip_")
def test_in_place_form_returns_its_own_tensor():
    x = paddle.to_tensor([-2.0, 0.5, 2.0])
    assert x.clip_(-1, 1) is x
    compare(x, [-1, 0.5, 1], delta=0, rtol=0)


@pytest.mark.api("paddle.clip")
@pytest.mark.parametrize("bounds", [{}, {"min": -5, "max": 5}])
def test_result_does_not_share_memory_with_the_input(bounds):
    x = paddle.to_tensor([1.0, 2.0])
    paddle.clip(x, **bounds).zero_()
    compare(x, [1, 2], delta=0, rtol=0)
