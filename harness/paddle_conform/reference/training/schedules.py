"""Learning-rate schedules, as a function of the epoch."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice

import numpy as np

from paddle_conform.reference import SCHEDULER, Typed, api


@dataclass(frozen=True)
class Schedule:
    at: Callable[[int], float]
    last_epoch: int = -1

    def __iter__(self) -> Iterator[float]:
        return map(self.at, count(self.last_epoch + 1))

    def __call__(self, steps: int, resume_after: int = 0) -> Typed:
        return Typed(np.array(list(islice(self, steps)), float), "float64")


@api("paddle.optimizer.lr.StepDecay", SCHEDULER, modes=("dygraph",))
def step_decay(
    learning_rate: float, step_size: int, gamma: float = 0.1, last_epoch: int = -1, verbose: bool = False
) -> Schedule:
    return Schedule(lambda epoch: learning_rate * gamma ** (epoch // step_size), last_epoch)


@api("paddle.optimizer.lr.CosineAnnealingDecay", SCHEDULER, modes=("dygraph",))
def cosine_annealing_decay(
    learning_rate: float, T_max: int, eta_min: float = 0, last_epoch: int = -1, verbose: bool = False
) -> Schedule:
    def at(epoch: int) -> float:
        return eta_min + (learning_rate - eta_min) * (1 + math.cos(math.pi * epoch / T_max)) / 2

    return Schedule(at, last_epoch)
