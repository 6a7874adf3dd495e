"""`step(epoch)` jumps to the rate that stepping one epoch at a time reaches."""

import pytest
from paddle.optimizer import lr

OPTIONS = {
    "StepDecay": (0.5, 2),
    "MultiStepDecay": (0.5, [2, 4]),
    "PiecewiseDecay": ([2, 4], [0.5, 0.25, 0.125]),
    "ExponentialDecay": (0.5, 0.75),
    "NaturalExpDecay": (0.5, 0.25),
    "InverseTimeDecay": (0.5, 0.25),
    "PolynomialDecay": (0.5, 8),
    "NoamDecay": (16, 3),
    "LambdaDecay": (0.5, lambda epoch: 1 / (1 + epoch)),
    "MultiplicativeDecay": (0.5, lambda epoch: 1 / (1 + epoch)),
    "LinearWarmup": (0.5, 8, 0.125, 0.5),
    "CosineAnnealingWarmRestarts": (0.5, 3),
    "OneCycleLR": (0.5, 10),
    "CyclicLR": (0.125, 0.5, 3),
}


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.api(f"paddle.optimizer.lr.{name}")) for name in OPTIONS]
)
def test_jump_equals_single_steps(name):
    jumped, stepped = (getattr(lr, name)(*OPTIONS[name]) for _ in range(2))
    jumped.step(5)
    for _ in range(5):
        stepped.step()
    assert (jumped.last_epoch, jumped()) == (5, pytest.approx(stepped(), rel=1e-14))
