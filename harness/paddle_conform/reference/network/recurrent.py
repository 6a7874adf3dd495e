"""Cells run over sequences. A cell's states are a tensor, or for an LSTM a pair of them."""

from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import Any

import numpy as np

from paddle_conform.reference import BATCHED, Array, Draw, Maker, Module, api, require
from paddle_conform.reference.network.layout import specialised
from paddle_conform.reference.network.parts import Parts, composite, dropout_layer
from paddle_conform.reference.network.recurrent_cells import gru_cell, lstm_cell, simple_cell


def _lengths(draw: Draw) -> Array:
    """From the whole sequence down to one step, so that some are always padded."""
    steps = draw.args.inputs.shape[0 if draw.args.time_major else 1]
    return np.linspace(steps, 1, draw.shape[0]).astype(int)


_FACTS: dict[str, Any] = {
    "kind": BATCHED,
    "inputs": "inputs initial_states sequence_length",
    "domain": {"sequence_length": Maker(_lengths, "int32")},
}


def _each(function: Callable[..., Array], *states: Any) -> Any:
    if isinstance(states[0], np.ndarray):
        return function(*states)
    return tuple(function(*parts) for parts in zip(*states, strict=True))


def _scan(
    cell: Callable[..., Any], inputs: Array, states: Any, lengths: Array, is_reverse: bool, time_major: bool
) -> tuple[Array, Any]:
    """Return the outputs and the last states. A step beyond a sequence's length leaves its states alone."""
    time_axis = 0 if time_major else 1
    steps = np.moveaxis(inputs, time_axis, 0)
    require(lengths is None or len(lengths) == steps.shape[1], "every sequence needs a length")
    outputs: list[Array] = [None] * len(steps)
    for time in range(len(steps))[:: -1 if is_reverse else 1]:
        # The documentation leaves a padded step's output open. Here it is the cell's, and `stack` zeroes it.
        outputs[time], updated = cell(steps[time], states)
        if lengths is not None:
            held = _each(np.zeros_like, updated) if states is None else states
            updated = _each(partial(np.where, (time < lengths)[:, None]), updated, held)
        states = updated
    return np.stack(outputs, time_axis), states


@api("paddle.nn.RNN", **_FACTS)
def rnn(cell: Module, is_reverse: bool = False, time_major: bool = False) -> Module:
    def forward(parts: Parts, inputs: Array, initial_states: Any = None, sequence_length: Array = None) -> Any:
        return _scan(parts["cell"], inputs, initial_states, sequence_length, is_reverse, time_major)

    return composite(forward, {"cell": cell})


@api("paddle.nn.BiRNN", **_FACTS)
def birnn(cell_fw: Module, cell_bw: Module, time_major: bool = False) -> Module:
    def forward(parts: Parts, inputs: Array, initial_states: Any = None, sequence_length: Array = None) -> Any:
        starts = initial_states or (None, None)
        ahead, back = (
            _scan(parts[name], inputs, start, sequence_length, name == "cell_bw", time_major)
            for name, start in zip(parts, starts, strict=True)
        )
        return np.concatenate([ahead[0], back[0]], axis=-1), (ahead[1], back[1])

    return composite(forward, {"cell_fw": cell_fw, "cell_bw": cell_bw})


def stack(
    cell: Callable[..., Module],
    input_size: int,
    hidden_size: int,
    num_layers: int = 1,
    direction: str = "forward",
    time_major: bool = False,
    dropout: float = 0.0,
    activation: str = "tanh",
    weight_ih_attr: Any = None,
    weight_hh_attr: Any = None,
    bias_ih_attr: Any = None,
    bias_hh_attr: Any = None,
    proj_size: int = 0,
) -> Module:
    def forward(parts: Parts, inputs: Array, initial_states: Any = None, sequence_length: Array = None) -> Any:
        batch = inputs.shape[1 if time_major else 0]
        if initial_states is not None:
            _each(lambda part: require(part.shape[:2] == (len(cells), batch), "the states do not fit"), initial_states)
        finals: list[Any] = []
        for layer in range(num_layers):
            inputs, outputs = parts["dropout"](inputs) if layer else inputs, []
            for side in sides:
                start = None if initial_states is None else _each(itemgetter(len(finals)), initial_states)
                step = parts[f"{layer}.{side}"]
                output, final = _scan(step, inputs, start, sequence_length, side == "cell_bw", time_major)
                outputs.append(output)
                finals.append(final)
            inputs = np.concatenate(outputs, axis=-1)
        return _without_padding(inputs, sequence_length, time_major), _each(lambda *rows: np.stack(rows), *finals)

    require(direction in ("forward", "bidirect", "bidirectional"), "unknown direction")
    sides = ["cell"] if direction == "forward" else ["cell_fw", "cell_bw"]
    own: dict[Any, Any] = {simple_cell: {"activation": activation}, lstm_cell: {"proj_size": proj_size}}
    build = partial(cell, bias_ih_attr=bias_ih_attr, bias_hh_attr=bias_hh_attr, **own.get(cell, {}))
    widths = [input_size] + [len(sides) * (proj_size or hidden_size)] * (num_layers - 1)
    cells = {f"{layer}.{side}": build(width, hidden_size) for layer, width in enumerate(widths) for side in sides}
    return composite(forward, cells | {"dropout": dropout_layer(dropout)})


def _without_padding(outputs: Array, lengths: Array, time_major: bool) -> Array:
    if lengths is None:
        return outputs
    valid = np.arange(outputs.shape[0 if time_major else 1]) < lengths[:, None]
    return np.where((valid.T if time_major else valid)[..., None], outputs, 0)


_SIZES = "input_size hidden_size num_layers direction time_major dropout"
_ATTRS = "weight_ih_attr weight_hh_attr bias_ih_attr bias_hh_attr"

api("paddle.nn.SimpleRNN", **_FACTS)(specialised(stack, f"{_SIZES} activation {_ATTRS}", cell=simple_cell))
api("paddle.nn.GRU", **_FACTS)(specialised(stack, f"{_SIZES} {_ATTRS}", cell=gru_cell))
api("paddle.nn.LSTM", **_FACTS)(specialised(stack, f"{_SIZES} {_ATTRS} proj_size", cell=lstm_cell))
