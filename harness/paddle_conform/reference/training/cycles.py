"""Learning-rate schedules that rise and fall."""

import math
from bisect import bisect_left
from collections.abc import Callable

from paddle_conform.reference import require
from paddle_conform.reference.training.schedules import Schedule, linear, scheduler


def _cosine(start: float, end: float, progress: float) -> float:
    return linear(end, start, (1 + math.cos(math.pi * progress)) / 2)


@scheduler("paddle.optimizer.lr.CosineAnnealingDecay")
def cosine_annealing_decay(
    learning_rate: float, T_max: int, eta_min: float = 0, last_epoch: int = -1, verbose: bool = False
) -> Schedule:
    return Schedule(lambda epoch: _cosine(learning_rate, eta_min, epoch / T_max), last_epoch)


@scheduler("paddle.optimizer.lr.CosineAnnealingWarmRestarts")
def cosine_annealing_warm_restarts(
    learning_rate: float, T_0: int, T_mult: int = 1, eta_min: float = 0, last_epoch: int = -1, verbose: bool = False
) -> Schedule:
    def at(epoch: int) -> float:
        period = T_0
        while epoch >= period:
            epoch, period = epoch - period, period * T_mult
        return _cosine(learning_rate, eta_min, epoch / period)

    return Schedule(at, last_epoch)


@scheduler("paddle.optimizer.lr.OneCycleLR")
def one_cycle_lr(
    max_learning_rate: float,
    total_steps: int,
    divide_factor: float = 25.0,
    end_learning_rate: float = 0.0001,
    phase_pct: float = 0.3,
    anneal_strategy: str = "cos",
    three_phase: bool = False,
    last_epoch: int = -1,
    verbose: bool = False,
) -> Schedule:
    require(anneal_strategy in ("cos", "linear"), "unknown strategy")
    anneal = _cosine if anneal_strategy == "cos" else linear
    initial, peak = max_learning_rate / divide_factor, phase_pct * total_steps - 1
    corners = [(0, initial), (peak, max_learning_rate), *[(2 * peak, initial)] * three_phase]
    epochs, rates = zip(*corners, (total_steps - 1, end_learning_rate), strict=True)

    def at(epoch: int) -> float:
        require(epoch < total_steps, "the cycle is over")
        end = bisect_left(epochs, epoch, 1, len(epochs) - 1)
        return anneal(rates[end - 1], rates[end], (epoch - epochs[end - 1]) / (epochs[end] - epochs[end - 1]))

    return Schedule(at, last_epoch)


@scheduler("paddle.optimizer.lr.CyclicLR")
def cyclic_lr(
    base_learning_rate: float,
    max_learning_rate: float,
    step_size_up: int,
    step_size_down: int | None = None,
    mode: str = "triangular",
    exp_gamma: float = 1.0,
    scale_fn: Callable[[int], float] | None = None,
    scale_mode: str = "cycle",
    last_epoch: int = -1,
    verbose: bool = False,
) -> Schedule:
    up, down = step_size_up, step_size_down or step_size_up

    def at(epoch: int) -> float:
        completed, step = divmod(epoch, up + down)
        if scale_fn:
            scale = scale_fn(completed + 1 if scale_mode == "cycle" else epoch)
        else:
            scale = {"triangular": 1, "triangular2": 0.5**completed, "exp_range": exp_gamma**epoch}[mode]
        return linear(base_learning_rate, max_learning_rate, scale * min(step / up, (up + down - step) / down))

    return Schedule(at, last_epoch)
