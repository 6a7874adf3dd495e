from collections.abc import Mapping
from typing import Any

import numpy as np
import scipy

from paddle_conform.reference import BATCHED, Array, Module, State, api, require

Weights = Mapping[str, Array]
_INPUTS = "inputs states"


def _parameters(input_size: int, state_size: int, rows: int, bias_ih_attr: Any, bias_hh_attr: Any) -> dict[str, State]:
    require(rows > 0, "hidden_size must be positive")
    shapes = {"weight_ih": [rows, input_size], "weight_hh": [rows, state_size]}
    shapes |= {
        name: [rows] for name, attr in [("bias_ih", bias_ih_attr), ("bias_hh", bias_hh_attr)] if attr is not False
    }
    return {name: State(shape, (-0.5, 0.5)) for name, shape in shapes.items()}


def _projections(inputs: Array, hidden: Array, state: Weights) -> tuple[Array, Array]:
    return (
        inputs @ state["weight_ih"].T + state.get("bias_ih", 0),
        hidden @ state["weight_hh"].T + state.get("bias_hh", 0),
    )


@api("paddle.nn.SimpleRNNCell", BATCHED, inputs=_INPUTS)
def simple_cell(
    input_size: int,
    hidden_size: int,
    activation: str = "tanh",
    weight_ih_attr: Any = None,
    weight_hh_attr: Any = None,
    bias_ih_attr: Any = None,
    bias_hh_attr: Any = None,
) -> Module:
    def forward(inputs: Array, states: Array = None, *, state: Weights) -> Any:
        hidden = np.zeros((len(inputs), hidden_size)) if states is None else states
        total = np.add(*_projections(inputs, hidden, state))
        hidden = np.tanh(total) if activation == "tanh" else np.maximum(total, 0)
        return hidden, hidden

    require(activation in ("tanh", "relu"), "unknown activation")
    return Module(forward, _parameters(input_size, hidden_size, hidden_size, bias_ih_attr, bias_hh_attr))


@api("paddle.nn.GRUCell", BATCHED, inputs=_INPUTS)
def gru_cell(
    input_size: int,
    hidden_size: int,
    weight_ih_attr: Any = None,
    weight_hh_attr: Any = None,
    bias_ih_attr: Any = None,
    bias_hh_attr: Any = None,
) -> Module:
    def forward(inputs: Array, states: Array = None, *, state: Weights) -> Any:
        hidden = np.zeros((len(inputs), hidden_size)) if states is None else states
        new, old = (np.split(gates, 3, axis=-1) for gates in _projections(inputs, hidden, state))
        reset, update = scipy.special.expit(new[0] + old[0]), scipy.special.expit(new[1] + old[1])
        hidden = update * hidden + (1 - update) * np.tanh(new[2] + reset * old[2])
        return hidden, hidden

    return Module(forward, _parameters(input_size, hidden_size, 3 * hidden_size, bias_ih_attr, bias_hh_attr))


@api("paddle.nn.LSTMCell", BATCHED, inputs=_INPUTS)
def lstm_cell(
    input_size: int,
    hidden_size: int,
    weight_ih_attr: Any = None,
    weight_hh_attr: Any = None,
    bias_ih_attr: Any = None,
    bias_hh_attr: Any = None,
    proj_size: int = 0,
) -> Module:
    def forward(inputs: Array, states: Any = None, *, state: Weights) -> Any:
        hidden, cell = states or (np.zeros((len(inputs), size)) for size in (out_size, hidden_size))
        admit, forget, candidate, emit = np.split(np.add(*_projections(inputs, hidden, state)), 4, axis=-1)
        cell = scipy.special.expit(forget) * cell + scipy.special.expit(admit) * np.tanh(candidate)
        hidden = scipy.special.expit(emit) * np.tanh(cell)
        hidden = hidden @ state["weight_ho"] if proj_size else hidden
        return hidden, (hidden, cell)

    require(0 <= proj_size < hidden_size, "proj_size must be below hidden_size")
    out_size = proj_size or hidden_size
    projection = {"weight_ho": State([hidden_size, proj_size])} if proj_size else {}
    return Module(forward, _parameters(input_size, out_size, 4 * hidden_size, bias_ih_attr, bias_hh_attr) | projection)
