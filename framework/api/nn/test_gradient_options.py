"""Options that change only a gradient, which is then no derivative of the result."""

import inspect

import numpy as np
import paddle
import pytest

from paddle_conform import compare, randtool


@pytest.mark.api("paddle.nn.functional.ctc_loss")
def test_ctc_gradient_is_divided_by_each_length():
    frames, lengths = randtool("float", -2, 2, [5, 2, 4]), np.array([5, 3], "int64")
    labels, counts = paddle.to_tensor([[1, 2], [3, 1]], "int32"), paddle.to_tensor([2, 2], "int64")

    def gradient(**options):
        logits = paddle.to_tensor(frames, "float32", stop_gradient=False)
        paddle.nn.functional.ctc_loss(logits, labels, paddle.to_tensor(lengths), counts, 0, "sum", **options).backward()
        return logits.grad.numpy()

    compare(gradient(norm_by_times=True), gradient() / lengths[:, None], delta=1e-7, rtol=1e-6)


@pytest.mark.api("paddle.nn.Embedding")
def test_layer_gradient_is_scaled_by_frequency():
    if "scale_grad_by_freq" not in inspect.signature(paddle.nn.Embedding.__init__).parameters:
        pytest.skip("this release has no scale_grad_by_freq")
    layer = paddle.nn.Embedding(3, 1, scale_grad_by_freq=True)
    layer(paddle.to_tensor([0, 2, 2])).backward(paddle.to_tensor([[1.0], [2.0], [4.0]]))
    compare(layer.weight.grad, [[1], [0], [3]], delta=0, rtol=0)
