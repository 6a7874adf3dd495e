"""Losses that sum over every alignment of a label sequence with the frames."""

import numpy as np

from paddle_conform.reference import BATCHED, Array, Draw, Maker, api, require
from paddle_conform.reference.activation.along_axis import log_probabilities
from paddle_conform.reference.loss.common import layer, reduced


def _symbols(draw: Draw, classes: int) -> Array:
    symbols = draw.rng.integers(0, classes - 1, draw.shape)
    return symbols + (symbols >= draw.args.blank)


def _lengths(draw: Draw, shortest: int, longest: int) -> Array:
    """The first sequence fills the padded size."""
    lengths = draw.rng.integers(min(shortest, longest), longest + 1, draw.shape)
    lengths[:1] = longest
    return lengths


def _most_symbols(draw: Draw) -> int:
    """So many fit into the frames even if each repeats the one before, which costs a blank."""
    return int(min(draw.args.labels.shape[1], (draw.args.log_probs.shape[0] + 1) // 2))


def _ctc_path(log_p: Array, symbols: Array, blank: int) -> Array:
    states = np.full(2 * len(symbols) + 1, blank)
    states[1::2] = symbols
    may_skip = states[2:] != states[:-2]
    alpha = np.where(np.arange(len(states)) == 0, 0, -np.inf)
    for frame in log_p[:, states]:
        before, alpha = alpha, alpha.copy()
        alpha[1:] = np.logaddexp(alpha[1:], before[:-1])
        alpha[2:] = np.logaddexp(alpha[2:], np.where(may_skip, before[:-2], -np.inf))
        alpha += frame
    return -np.logaddexp.reduce(alpha[-2:])


@api(
    "paddle.nn.functional.ctc_loss",
    BATCHED,
    also=layer("CTCLoss", "log_probs labels input_lengths label_lengths norm_by_times"),
    domain={
        "labels": Maker(lambda draw: _symbols(draw, draw.args.log_probs.shape[2]), "int32"),
        "input_lengths": Maker(
            lambda draw: _lengths(draw, 2 * _most_symbols(draw) - 1, draw.args.log_probs.shape[0]), "int64"
        ),
        "label_lengths": Maker(lambda draw: _lengths(draw, 1, _most_symbols(draw)), "int64"),
    },
)
def ctc_loss(
    log_probs: Array,
    labels: Array,
    input_lengths: Array,
    label_lengths: Array,
    blank: int = 0,
    reduction: str = "mean",
    norm_by_times: bool = False,
    zero_infinity: bool = False,
) -> Array:
    """`norm_by_times` rescales the gradient alone, so cases that set it ask for none."""
    require(len(log_probs) and np.all(input_lengths <= len(log_probs)), "there are too few frames")
    samples = zip(log_probabilities(log_probs).swapaxes(0, 1), labels, input_lengths, label_lengths, strict=True)
    loss = np.array([_ctc_path(log_p[:frames], row[:count], blank) for log_p, row, frames, count in samples])
    loss = np.where(zero_infinity & np.isinf(loss), 0, loss)
    return reduced(loss / label_lengths if reduction == "mean" else loss, reduction)


def _transducer_path(log_p: Array, symbols: Array, blank: int) -> Array:
    """alpha[u] is the log-probability of reaching a frame with u symbols emitted."""
    alpha = np.where(np.arange(len(symbols) + 1) == 0, 0, -np.inf)
    for frame in log_p:
        for u, symbol in enumerate(symbols):
            alpha[u + 1] = np.logaddexp(alpha[u + 1], alpha[u] + frame[u, symbol])
        alpha += frame[: len(alpha), blank]
    return -alpha[-1]


@api(
    "paddle.nn.functional.rnnt_loss",
    BATCHED,
    also=layer("RNNTLoss", "input label input_lengths label_lengths"),
    domain={
        "input": Maker(lambda draw: log_probabilities(draw.uniform(-2, 2))),
        "label": Maker(lambda draw: _symbols(draw, draw.args.input.shape[3]), "int32"),
        "input_lengths": Maker(lambda draw: _lengths(draw, 1, draw.args.input.shape[1]), "int32"),
        "label_lengths": Maker(lambda draw: _lengths(draw, 1, draw.args.input.shape[2] - 1), "int32"),
    },
    without={"large": "The lattice must stay exactly one longer than the labels."},
)
def rnnt_loss(
    input: Array,
    label: Array,
    input_lengths: Array,
    label_lengths: Array,
    blank: int = 0,
    fastemit_lambda: float = 0.001,
    reduction: str = "mean",
) -> Array:
    """FastEmit rescales the gradient alone, so cases that use it ask for none."""
    samples = zip(input, label, input_lengths, label_lengths, strict=True)
    loss = [_transducer_path(log_p[:frames], row[:count], blank) for log_p, row, frames, count in samples]
    return reduced(np.array(loss), reduction)
