"""Which results share memory with their input. Values alone cannot tell a view from a copy."""

import numpy as np
import paddle
import pytest

from paddle_conform import compare

POSITIONS = np.arange(12, dtype="float32").reshape(3, 1, 4)


def calls(table):
    return [pytest.param(call, id=name, marks=pytest.mark.api(f"paddle.{api}")) for name, api, call in table]


VIEWS = calls(
    [
        ("reshape", "reshape", lambda x: paddle.reshape(x, [4, 3])),
        ("flatten", "flatten", lambda x: paddle.flatten(x)),
        ("squeeze", "squeeze", lambda x: paddle.squeeze(x, 1)),
        ("unsqueeze", "unsqueeze", lambda x: paddle.unsqueeze(x, 0)),
        ("view", "view", lambda x: paddle.view(x, [2, 6])),
        ("view_as", "view_as", lambda x: paddle.view_as(x, paddle.to_tensor(POSITIONS.ravel()))),
        ("as_strided", "as_strided", lambda x: paddle.as_strided(x, [2, 2], [4, 2])),
        ("unfold", "unfold", lambda x: paddle.unfold(x, 0, 1, 2)),
        ("diagonal", "diagonal", lambda x: paddle.diagonal(x, 1, 0, 2)),
        ("detach", "Tensor.detach", lambda x: x.detach()),
        ("integer", "Tensor.__getitem__", lambda x: x[1]),
        ("slices", "Tensor.__getitem__", lambda x: x[1:, :, ::2]),
        ("chained", "Tensor.__getitem__", lambda x: x[1:][None, ..., 2]),
    ]
)
COPIES = calls(
    [
        ("list", "Tensor.__getitem__", lambda x: x[[0, 1, 2]]),
        ("mask", "Tensor.__getitem__", lambda x: x[paddle.to_tensor(POSITIONS >= 0)]),
        ("index_select", "index_select", lambda x: paddle.index_select(x, paddle.to_tensor([0, 1, 2]))),
        ("concat", "concat", lambda x: paddle.concat([x])),
        ("tile", "tile", lambda x: paddle.tile(x, [1, 1, 1])),
        ("roll", "roll", lambda x: paddle.roll(x, 0, 0)),
    ]
)


@pytest.mark.parametrize("call", VIEWS)
def test_a_write_to_a_view_reaches_its_base(call):
    base = paddle.to_tensor(POSITIONS)
    view = call(base)
    seen = np.isin(POSITIONS, view.numpy())
    view[...] = -1.0
    assert seen.any()
    compare(base.numpy(), np.where(seen, -1, POSITIONS))


@pytest.mark.parametrize("call", COPIES)
def test_a_write_to_a_copy_leaves_its_source(call):
    source = paddle.to_tensor(POSITIONS)
    call(source)[...] = -1.0
    compare(source.numpy(), POSITIONS)


@pytest.mark.api("paddle.Tensor.__setitem__")
def test_a_masked_write_to_a_view_reaches_its_base():
    index = [True, False, True]
    base, wanted = paddle.to_tensor(POSITIONS), POSITIONS.copy()
    base[:, 0, 1::2][index] = -1.0
    wanted[:, 0, 1::2][index] = -1.0
    compare(base.numpy(), wanted)


@pytest.mark.api("paddle.Tensor.detach")
def test_detach_stops_the_gradient():
    x = paddle.to_tensor(POSITIONS, stop_gradient=False)
    (x * x.detach()).backward()
    compare(x.grad.numpy(), POSITIONS)


@pytest.mark.api("paddle.Tensor.__getitem__")
def test_list_index_follows_the_step_of_a_slice():
    every_third = paddle.to_tensor(np.arange(12))[::3]
    assert every_third[[1, 3]].tolist() == [3, 9]
