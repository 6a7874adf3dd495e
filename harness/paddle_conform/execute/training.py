"""The subjects that are driven step by step: an optimizer and a learning-rate scheduler."""

from typing import Any

import numpy as np
import paddle as real

from paddle_conform.execute.arguments import built, callee_of, create_parameter
from paddle_conform.execute.modes.mode import Handles, Invocation, Mode
from paddle_conform.execute.modes.static import Static
from paddle_conform.execute.request import Request
from paddle_conform.model.case import Call, Tensor
from paddle_conform.model.tree import Construct, Parameter, flatten, transform
from paddle_conform.program.nodes import Apply, Attribute, Define, Expr, For, Role, With, copy, np_, paddle, tested

Pairs = list[tuple[Expr, Tensor]]  # parameters, each with its gradient in one step


class _Training:
    """An optimizer on a loss whose gradient is the one that the case gives for each step."""

    def __init__(self, call: Call, mode: Mode) -> None:
        self.call, self.mode, self.session = call, mode, mode.session
        self.via = call.args.get("via", "step")
        self.parameters: dict[Expr, Parameter] = {}
        self.argument = transform(call.args.get("parameters"), lambda _, leaf: leaf, "parameter", self._create)
        self.steps = max((len(parameter.grad or ()) for parameter in self.parameters.values()), default=0)
        self.new_optimizer()

    def _create(self, path: str, node: Any) -> Any:
        if not isinstance(node, Parameter):
            return built(path, node)
        handle = create_parameter(self.mode, path, node.value, node.attr)
        self.parameters[handle] = node
        return handle

    def new_optimizer(self) -> None:
        def handle(path: str, leaf: Any) -> Any:
            return self.mode.tensor(path, leaf) if isinstance(leaf, Tensor) else leaf

        described = self.call.init or {}
        init = transform(described, handle, node=built)
        self.scheduler = None
        if isinstance(rate := described.get("learning_rate"), Construct | real.optimizer.lr.LRScheduler):
            self.scheduler = init["learning_rate"] = self.session.let("scheduler", init.get("learning_rate", rate))
        optimizer = Apply(callee_of(self.call), init | {"parameters": self.argument}, tested_=True)
        self.optimizer = self.session.let("optimizer", optimizer)

    def gradients_at(self, step: int) -> Pairs:
        return [(handle, p.grad[step]) for handle, p in self.parameters.items() if p.grad and p.grad[step] is not None]

    def loss(self, pairs: list[tuple[Expr, Expr]], dtypes: list[Any]) -> Expr:
        # Kernels are called directly where Paddle allows it, so that a broken `paddle.sum` fails itself alone.
        if not self.session.ask(paddle.framework.in_dynamic_or_pir_mode(), True):
            return paddle.add_n([paddle.sum(paddle.multiply(p, g)).astype(dtypes[0]) for p, g in pairs])
        kernels = paddle._C_ops
        terms = [
            kernels.sum(kernels.multiply(*pair), [], dtype, False) for pair, dtype in zip(pairs, dtypes, strict=True)
        ]
        return kernels.add_n([kernels.cast(term, dtypes[0]) for term in terms])

    def update(self, loss: Expr) -> None:
        session, optimizer = self.session, self.optimizer
        if self.via == "apply_gradients":
            pairs = session.let("pairs", tested(optimizer.backward(loss)))
            with session.block(With(paddle.no_grad())):
                session.do(tested(optimizer.apply_gradients(pairs)))
        elif self.via == "closure":
            session.do(tested(optimizer.step(loss)))
        else:
            session.do(
                tested(optimizer.step() if self.via == "step" and self.mode.is_eager else optimizer.minimize(loss))
            )

    def end_step(self, step: int, values: list[Expr]) -> None:
        for path, handle in flatten({step: values}).items():
            self.session.read(Role.OUTPUT, path, handle)
        if self.scheduler:
            self.session.do(self.scheduler.step())


def run_optimizer(request: Request, mode: Mode) -> None:
    """The outputs are the parameters after each step."""
    training = _Training(request.call, mode)
    if isinstance(mode, Static):
        _train_graph(training, mode)
    else:
        _train_eagerly(training)


def _train_eagerly(training: _Training) -> None:
    session = training.session
    # Accumulators are saved under generated names, which a resumed process generates afresh.
    names = session.let("names", paddle.base.unique_name.UniqueNameGenerator())
    for step in range(training.steps):
        if step == training.call.args.get("resume_after"):
            saved = session.let("saved", copy.deepcopy(training.optimizer.state_dict()))
            session.set(names, paddle.base.unique_name.UniqueNameGenerator())
            training.new_optimizer()
            session.do(training.optimizer.set_state_dict(saved))
        pairs = training.gradients_at(step)
        loss = _closure(training, pairs) if training.via == "closure" else _backward(training, pairs)
        with session.block(With(paddle.utils.unique_name.guard(names))):
            training.update(loss)
        session.do(training.optimizer.clear_grad(set_to_zero=False))
        training.end_step(step, list(training.parameters))


def _backward(training: _Training, pairs: Pairs) -> Expr:
    mode = training.mode
    if training.call.args.get("sparse"):
        pairs = [_looked_up(mode, *pair) for pair in pairs]
    slopes = {str(number): mode.tensor("slope", gradient) for number, (_, gradient) in enumerate(pairs)}

    def write(given: Handles, _layer: Expr | None) -> Expr:
        factors = [(handle, slope) for (handle, _), slope in zip(pairs, given.values(), strict=True)]
        return training.loss(factors, [handle.dtype for handle, _ in pairs])

    loss = mode.call(Invocation(write, slopes, Call(None, {})))
    mode.session.do(loss.backward())
    return loss


def _looked_up(mode: Mode, parameter: Expr, gradient: Tensor) -> tuple[Expr, Tensor]:
    """Return the rows that have a gradient, taken so that the parameter gets a sparse one."""
    rows = np.flatnonzero(gradient.array.any(axis=1))
    taken = paddle.nn.functional.embedding(mode.tensor("rows", Tensor(rows)), parameter, sparse=True)
    return mode.session.let("taken", taken), Tensor(gradient.array[rows])


def _closure(training: _Training, pairs: Pairs) -> Expr:
    """An optimizer that evaluates the loss by itself needs one with a minimum: a sum of squares."""
    session = training.session
    products = [Attribute(handle, "__mul__")(training.mode.tensor("slope", slope)) for handle, slope in pairs]
    with session.block(Define(session.name("closure"), [])) as closure:
        session.do(training.optimizer.clear_grad())
        residuals = [session.let("residual", Attribute(product, "__sub__")(1)) for product in products]
        closure.result = session.let("loss", training.loss([(r, r) for r in residuals], [r.dtype for r in residuals]))
        session.do(closure.result.backward())
    return closure.name


def _train_graph(training: _Training, mode: Static) -> None:
    if not training.steps:
        return
    inputs = [(handle, mode.tensor("slope", gradient)) for handle, gradient in training.gradients_at(0)]
    loss = mode.session.let("loss", training.loss(inputs, [handle.dtype for handle, _ in inputs]))
    training.update(loss)
    for step in range(training.steps):
        for (_, handle), (_, gradient) in zip(inputs, training.gradients_at(step), strict=True):
            mode.feed(handle, gradient)
        mode.run([loss])
        training.end_step(step, [mode.stored(parameter) for parameter in training.parameters])


def run_scheduler(request: Request, mode: Mode) -> None:
    """The output is the learning rate before each step."""
    call, session = request.call, mode.session
    init = Call(call.api, {}, call.init).map(lambda _, leaf: leaf, built).init or {}
    construction = Apply(callee_of(call), init, tested_=True)
    scheduler, rates, metric = session.let("scheduler", construction), session.let("rates", []), session.name("metric")
    metrics = call.args.get("metrics")
    steps = metrics or range(call.args.get("steps", 0))
    pause = call.args.get("resume_after")
    stretches = [steps[:pause], steps[pause:]] if pause in range(len(steps)) else [steps]
    for number, stretch in enumerate(stretches):
        if number:
            saved = session.let("saved", copy.deepcopy(scheduler.state_dict()))
            session.set(scheduler, construction)
            session.do(scheduler.set_state_dict(saved))
        with session.block(For(metric, stretch)):
            session.do(rates.append(tested(scheduler())))
            session.do(tested(scheduler.step(*[metric] * bool(metrics))))
    session.read(Role.OUTPUT, "output", np_.array(rates, "float64"))
