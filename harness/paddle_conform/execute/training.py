"""The subjects that are driven step by step: an optimizer and a learning-rate scheduler."""

import copy
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
import paddle

from paddle_conform.execute import arrays
from paddle_conform.execute.blame import under_test
from paddle_conform.execute.building import build, create_parameter, invoke
from paddle_conform.execute.modes import Dygraph, Mode, Static
from paddle_conform.execute.subjects import Request
from paddle_conform.model.case import Tensor
from paddle_conform.model.observation import Observation
from paddle_conform.model.tree import Parameter, flatten, transform


class _Training:
    """An optimizer on a loss whose gradient is the one that the case gives for each step."""

    def __init__(self, target: Callable[..., Any], request: Request, mode: Mode) -> None:
        self.target, self.call, self.mode = target, request.call, mode
        self.described: list[Parameter] = []
        self.handles: list[Any] = []
        self.argument = transform(self.call.args.get("parameters"), lambda _, leaf: leaf, node=self._create)
        self.optimizer = self.new_optimizer()

    def _create(self, path: str, node: Any) -> Any:
        if not isinstance(node, Parameter):
            return build(path, node)
        self.described.append(node)
        self.handles.append(create_parameter(self.mode, node.value, node.attr))
        return self.handles[-1]

    def new_optimizer(self) -> Any:
        def handle(_path: str, leaf: Any) -> Any:
            return self.mode.input(leaf) if isinstance(leaf, Tensor) else leaf

        init = transform(self.call.init or {}, handle, node=build)
        self.scheduler = init.get("learning_rate")
        # A fresh list and fresh groups, since Paddle fills its defaults into them.
        parameters = transform(self.argument, lambda _, leaf: leaf)
        # Accumulators are saved under generated names, which a resumed process generates afresh.
        self.names = paddle.base.unique_name.UniqueNameGenerator()
        with under_test():
            return invoke(self.target, init | {"parameters": parameters})

    def gradients_at(self, step: int) -> list[tuple[Any, Tensor]]:
        pairs = zip(self.handles, self.described, strict=True)
        return [(handle, p.grad[step]) for handle, p in pairs if p.grad and p.grad[step] is not None]

    def looked_up(self, parameter: Any, gradient: Tensor) -> tuple[Any, Tensor]:
        """Return the rows that have a gradient, taken so that the parameter gets a sparse one."""
        rows = np.flatnonzero(gradient.array.any(axis=1))
        taken = paddle.nn.functional.embedding(self.mode.input(Tensor(rows)), parameter, sparse=True)
        return taken, Tensor(gradient.array[rows])

    def closure(self, pairs: list[tuple[Any, Tensor]]) -> Callable[[], Any]:
        """An optimizer that evaluates the loss by itself needs one with a minimum: a sum of squares."""

        def evaluate() -> Any:
            self.optimizer.clear_grad()
            residuals = [parameter * self.mode.input(slope) - 1 for parameter, slope in pairs]
            loss = self.loss([(residual, residual) for residual in residuals])
            loss.backward()
            return loss

        return evaluate

    def backward(self, pairs: list[tuple[Any, Tensor]]) -> Any:
        if self.call.args.get("sparse"):
            pairs = [self.looked_up(*pair) for pair in pairs]
        parameters = [handle for handle, _ in pairs]
        loss = self.mode.call(
            lambda given: self.loss(list(zip(parameters, given.values(), strict=True))),
            {str(number): self.mode.input(gradient) for number, (_, gradient) in enumerate(pairs)},
        )
        loss.backward()
        return loss

    def loss(self, pairs: list[tuple[Any, Any]]) -> Any:
        # Kernels are called directly where Paddle allows it, so that a broken `paddle.sum` fails itself alone.
        if paddle.framework.in_dynamic_or_pir_mode():
            kernels = paddle._C_ops
            terms = [kernels.sum(kernels.multiply(p, g), [], p.dtype, False) for p, g in pairs]
            return kernels.add_n([kernels.cast(term, terms[0].dtype) for term in terms])
        return paddle.add_n([paddle.sum(p * g).astype(pairs[0][0].dtype) for p, g in pairs])

    @under_test()
    def update(self, loss: Any, via: str) -> None:
        if via == "apply_gradients":
            pairs = self.optimizer.backward(loss)
            with paddle.no_grad():
                self.optimizer.apply_gradients(pairs)
        elif via == "closure":
            self.optimizer.step(loss)
        elif via == "step" and self.mode.dynamic:
            self.optimizer.step()
        else:
            self.optimizer.minimize(loss)

    def advance_schedule(self) -> None:
        if isinstance(self.scheduler, paddle.optimizer.lr.LRScheduler):
            self.scheduler.step()


def run_optimizer(target: Callable[..., Any], request: Request, mode: Mode) -> Observation:
    """Return the parameters after each step."""
    training = _Training(target, request, mode)
    steps = max((len(p.grad or ()) for p in training.described), default=0)
    via = request.call.args.get("via", "step")
    if isinstance(mode, Static):
        return Observation(flatten(_train_program(training, mode, steps, via)))
    return Observation(flatten(_train_eagerly(training, mode, steps, via)))


def _train_eagerly(training: _Training, mode: Dygraph, steps: int, via: str) -> list[list[np.ndarray]]:
    history = []
    for step in range(steps):
        if step == training.call.args.get("resume_after"):
            saved = transform(dict(training.optimizer.state_dict()), lambda _, leaf: _copied(leaf))
            training.optimizer = training.new_optimizer()
            training.optimizer.set_state_dict(saved)
        pairs = training.gradients_at(step)
        loss = training.closure(pairs) if via == "closure" else training.backward(pairs)
        with paddle.utils.unique_name.guard(training.names):
            training.update(loss, via)
        training.optimizer.clear_grad(set_to_zero=False)
        history.append(mode.read(training.handles))
        training.advance_schedule()
    return history


def _copied(value: Any) -> Any:
    if isinstance(value, paddle.Tensor):
        return arrays.upload(arrays.download(value), value.place)
    return copy.deepcopy(value)


def _train_program(training: _Training, mode: Static, steps: int, via: str) -> list[list[np.ndarray]]:
    if not steps:
        return []
    inputs = [(handle, mode.input(gradient)) for handle, gradient in training.gradients_at(0)]
    loss = training.loss(inputs)
    training.update(loss, via)
    history = []
    for step in range(steps):
        for (_, handle), (_, gradient) in zip(inputs, training.gradients_at(step), strict=True):
            mode.feed[handle.name] = arrays.for_paddle(gradient.array)
        mode.read([loss])
        scope = paddle.static.global_scope()
        history.append([arrays.from_paddle(np.array(scope.find_var(h.name).get_tensor())) for h in training.handles])
        training.advance_schedule()
    return history


def run_scheduler(target: Callable[..., Any], request: Request, mode: Mode) -> Observation:
    """Return the learning rate before each step."""
    script = request.call.args

    def new_scheduler() -> Any:
        init = replace(request.call, args={}).map(lambda _, leaf: leaf, build).init or {}
        with under_test():
            return invoke(target, init)

    scheduler, rates = new_scheduler(), []
    metrics = script.get("metrics")
    for step in range(len(metrics) if metrics else script.get("steps", 0)):
        if step == script.get("resume_after"):
            saved = copy.deepcopy(scheduler.state_dict())
            scheduler = new_scheduler()
            scheduler.set_state_dict(saved)
        arguments = metrics[step : step + 1] if metrics else ()
        with under_test():
            rates.append(scheduler())
            scheduler.step(*arguments)
    return Observation({"output": np.array(rates, np.float64)})
