"""Learning-rate schedules that decay or warm up, as a function of the epoch."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from typing import Any

import numpy as np

from paddle_conform.reference import SCHEDULER, Typed, api, require

scheduler = partial(api, kind=SCHEDULER, modes=("dygraph",))


@dataclass(frozen=True)
class Schedule:
    at: Callable[[int], float]
    last_epoch: int = -1

    def __iter__(self) -> Iterator[float]:
        return map(self.at, count(self.last_epoch + 1))

    def __call__(self, steps: int, resume_after: int = 0) -> Typed:
        return Typed(np.array(list(islice(self, steps)), float), "float64")


def linear(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


@scheduler("paddle.optimizer.lr.StepDecay")
def step_decay(
    learning_rate: float, step_size: int, gamma: float = 0.1, last_epoch: int = -1, verbose: bool = False
) -> Schedule:
    return Schedule(lambda epoch: learning_rate * gamma ** (epoch // step_size), last_epoch)


@scheduler("paddle.optimizer.lr.MultiStepDecay")
def multi_step_decay(
    learning_rate: float, milestones: Sequence[int], gamma: float = 0.1, last_epoch: int = -1, verbose: bool = False
) -> Schedule:
    return Schedule(lambda epoch: learning_rate * gamma ** bisect_right(milestones, epoch), last_epoch)


@scheduler("paddle.optimizer.lr.PiecewiseDecay")
def piecewise_decay(
    boundaries: Sequence[int], values: Sequence[float], last_epoch: int = -1, verbose: bool = False
) -> Schedule:
    return Schedule(lambda epoch: values[bisect_right(boundaries, epoch)], last_epoch)


@scheduler("paddle.optimizer.lr.ExponentialDecay")
def exponential_decay(learning_rate: float, gamma: float, last_epoch: int = -1, verbose: bool = False) -> Schedule:
    return Schedule(lambda epoch: learning_rate * gamma**epoch, last_epoch)


@scheduler("paddle.optimizer.lr.NaturalExpDecay")
def natural_exp_decay(learning_rate: float, gamma: float, last_epoch: int = -1, verbose: bool = False) -> Schedule:
    return Schedule(lambda epoch: learning_rate * math.exp(-gamma * epoch), last_epoch)


@scheduler("paddle.optimizer.lr.InverseTimeDecay")
def inverse_time_decay(learning_rate: float, gamma: float, last_epoch: int = -1, verbose: bool = False) -> Schedule:
    return Schedule(lambda epoch: learning_rate / (1 + gamma * epoch), last_epoch)


@scheduler("paddle.optimizer.lr.PolynomialDecay")
def polynomial_decay(
    learning_rate: float,
    decay_steps: int,
    end_lr: float = 0.0001,
    power: float = 1.0,
    cycle: bool = False,
    last_epoch: int = -1,
    verbose: bool = False,
) -> Schedule:
    def at(epoch: int) -> float:
        horizon = decay_steps * (max(math.ceil(epoch / decay_steps), 1) if cycle else 1)
        return linear(end_lr, learning_rate, max(1 - epoch / horizon, 0) ** power)

    return Schedule(at, last_epoch)


@scheduler("paddle.optimizer.lr.NoamDecay")
def noam_decay(
    d_model: int, warmup_steps: int, learning_rate: float = 1.0, last_epoch: int = -1, verbose: bool = False
) -> Schedule:
    def at(epoch: int) -> float:
        return learning_rate * d_model**-0.5 * min(max(epoch, 1) ** -0.5, epoch * warmup_steps**-1.5)

    return Schedule(at, last_epoch)


@scheduler("paddle.optimizer.lr.LinearWarmup")
def linear_warmup(
    learning_rate: Any, warmup_steps: int, start_lr: float, end_lr: float, last_epoch: int = -1, verbose: bool = False
) -> Schedule:
    require(warmup_steps > 0 and start_lr < end_lr, "a warm-up takes some steps, and raises the rate")

    def at(epoch: int) -> float:
        if epoch < warmup_steps:
            return linear(start_lr, end_lr, epoch / warmup_steps)
        return learning_rate.at(epoch - warmup_steps) if isinstance(learning_rate, Schedule) else learning_rate

    return Schedule(at, last_epoch)


@scheduler("paddle.optimizer.lr.LinearLR")
def linear_lr(
    learning_rate: float,
    total_steps: int,
    start_factor: float = 1 / 3,
    end_factor: float = 1.0,
    last_epoch: int = -1,
    verbose: bool = False,
) -> Schedule:
    return Schedule(
        lambda epoch: learning_rate * linear(start_factor, end_factor, min(epoch / total_steps, 1)), last_epoch
    )


@scheduler("paddle.optimizer.lr.LambdaDecay")
def lambda_decay(
    learning_rate: float, lr_lambda: Callable[[int], float], last_epoch: int = -1, verbose: bool = False
) -> Schedule:
    return Schedule(lambda epoch: learning_rate * lr_lambda(epoch), last_epoch)


@scheduler("paddle.optimizer.lr.MultiplicativeDecay")
def multiplicative_decay(
    learning_rate: float, lr_lambda: Callable[[int], float], last_epoch: int = -1, verbose: bool = False
) -> Schedule:
    return Schedule(lambda epoch: learning_rate * math.prod(map(lr_lambda, range(1, epoch + 1))), last_epoch)
