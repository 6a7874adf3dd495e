"""What every optimizer shares: schedules, parameter groups, `ParamAttr` options, clipping and regularizers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import repeat
from typing import Any

import numpy as np

from paddle_conform.reference import CREATION, Array, Parameter, api, require


@dataclass
class Step:
    """One update of one parameter. `options` are the optimizer's, with its group's laid over them."""

    param: Array
    grad: Array
    lr: float
    t: int  # how many updates this parameter has had, this one included
    state: dict[str, Any]
    options: Mapping[str, Any]
    parameter: Parameter

    def average(self, name: str, value: Array, keep: Any) -> Array:
        """Update a moving average that starts from zero, and return it."""
        self.state[name] = keep * self.state.get(name, 0) + (1 - keep) * value
        return self.state[name]


@dataclass
class _Slot:
    parameter: Parameter
    value: Array
    t: int = 0
    state: dict[str, Any] = field(default_factory=dict)


@api("paddle.regularizer.L1Decay", CREATION)
def l1_decay(coeff: float = 0.0) -> Callable[[Array], Array]:
    return lambda param: coeff * np.sign(param)


@api("paddle.regularizer.L2Decay", CREATION)
def l2_decay(coeff: float = 0.0) -> Callable[[Array], Array]:
    return lambda param: coeff * param


def optimizer(
    update: Callable[[Step], Array], learning_rate: Any, *, decoupled: bool = False, **options: Any
) -> Callable[..., list[list[Array]]]:
    """Return a reference that gives the parameters after each step.

    Unless it is `decoupled`, the option `weight_decay` is a regularizer that adds to the gradient.
    """

    def train(
        parameters: Sequence[Any], steps: int = 0, via: str = "", sparse: bool = False, resume_after: int = 0
    ) -> list[list[Array]]:
        groups = parameters if isinstance(parameters[0], Mapping) else [{"params": parameters}]
        slots = [[_Slot(p, p.value) for p in group["params"]] for group in groups]
        steps = max(len(slot.parameter.grad or ()) for members in slots for slot in members)
        history = []
        for step, rate in zip(range(steps), _rates(learning_rate), strict=False):
            for group, members in zip(groups, slots, strict=True):
                _step_group(update, members, step, rate, {**options, **group, "sparse": sparse}, decoupled)
            history.append([slot.value for members in slots for slot in members])
        return history

    return train


def _rates(learning_rate: Any) -> Iterator[float]:
    return iter(learning_rate) if callable(learning_rate) else repeat(learning_rate)


def _step_group(
    update: Callable[[Step], Array],
    members: list[_Slot],
    step: int,
    rate: float,
    options: Mapping[str, Any],
    decoupled: bool,
) -> None:
    active = [
        slot
        for slot in members
        if slot.parameter.attr.get("trainable", True) and slot.parameter.grad and slot.parameter.grad[step] is not None
    ]
    pairs = [(slot.parameter, slot.parameter.grad[step]) for slot in active]
    clip = options.get("grad_clip")
    for slot, (parameter, grad) in zip(active, clip(pairs).result if clip else pairs, strict=True):
        require(np.shape(grad) == np.shape(slot.value), "a gradient does not have its parameter's shape")
        regularizer = parameter.attr.get("regularizer") or (None if decoupled else options.get("weight_decay"))
        if regularizer:
            grad = grad + (regularizer(slot.value) if callable(regularizer) else regularizer * slot.value)
        lr = rate * options.get("learning_rate", 1.0) * parameter.attr.get("learning_rate", 1.0)
        slot.t += 1
        slot.value = np.asarray(update(Step(slot.value, grad, lr, slot.t, slot.state, options, parameter)))
