"""What a single call and its derivative cannot show: rescaled gradients, and state that is carried between calls."""

import numpy as np
import paddle
import pytest

from paddle_conform import compare, randtool


@pytest.mark.api("paddle.nn.functional.embedding")
def test_gradient_is_scaled_by_frequency():
    if "scale_grad_by_freq" not in paddle.nn.functional.embedding.__doc__:
        pytest.skip("this release has no scale_grad_by_freq")
    weight = paddle.to_tensor(np.ones((5, 2), "float32"), stop_gradient=False)
    out = paddle.nn.functional.embedding(paddle.to_tensor([[0, 2, 2], [2, 3, 0]]), weight, scale_grad_by_freq=True)
    out.backward(paddle.to_tensor(np.arange(12, dtype="float32").reshape(2, 3, 2)))
    compare(weight.grad, [[5, 6], [0, 0], [4, 5], [8, 9], [0, 0]], delta=0, rtol=1e-6)


@pytest.mark.api("paddle.nn.TransformerDecoderLayer")
def test_decoding_step_by_step_equals_a_causal_mask():
    paddle.seed(0)
    layer = paddle.nn.TransformerDecoderLayer(8, 2, 6, dropout=0.0)
    target, memory = (paddle.to_tensor(randtool("float", -1, 1, [3, length, 8]), "float32") for length in (4, 5))
    cache, steps = layer.gen_cache(memory), []
    for time in range(4):
        step, cache = layer(target[:, time : time + 1], memory, cache=cache)
        steps.append(step.numpy())
    at_once = layer(target, memory, paddle.to_tensor(np.tri(4, dtype=bool)))
    compare(at_once, np.concatenate(steps, axis=1), delta=1e-5, rtol=0)
