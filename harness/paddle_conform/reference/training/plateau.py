"""The schedule that follows a metric."""

from collections.abc import Callable, Sequence

import numpy as np

from paddle_conform.reference import Typed
from paddle_conform.reference.training.schedules import scheduler


@scheduler("paddle.optimizer.lr.ReduceOnPlateau")
def reduce_on_plateau(
    learning_rate: float,
    mode: str = "min",
    factor: float = 0.1,
    patience: int = 10,
    threshold: float = 1e-4,
    threshold_mode: str = "rel",
    cooldown: int = 0,
    min_lr: float = 0,
    epsilon: float = 1e-8,
    verbose: bool = False,
) -> Callable[..., Typed]:
    def improves(metric: float, best: float) -> bool:
        # The documentation speaks of the last loss; a plateau is measured from the best one, as in PyTorch.
        gain = best - metric if mode == "min" else metric - best
        return gain > threshold * (best if threshold_mode == "rel" else 1)

    def follow(metrics: Sequence[float], resume_after: int = 0) -> Typed:
        rates, rate, best, stalled, resting = [], learning_rate, None, 0, 0
        for metric in metrics:
            rates.append(rate)
            if resting:
                resting -= 1
            elif best is None or improves(metric, best):
                best, stalled = metric, 0
            elif stalled < patience:
                stalled += 1
            else:
                reduced = max(rate * factor, min_lr)
                rate, stalled, resting = reduced if rate - reduced > epsilon else rate, 0, cooldown
        return Typed(np.array(rates, float), "float64")

    return follow
