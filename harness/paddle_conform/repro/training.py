"""The bodies of scripts for optimizers and schedulers."""

from typing import Any

from paddle_conform.model.case import Call, Tensor
from paddle_conform.model.result import Finding
from paddle_conform.model.tree import Construct, Parameter
from paddle_conform.repro import source
from paddle_conform.repro.program import Program

_UPDATES = {
    "step": "optimizer.step()",
    "minimize": "optimizer.minimize(loss)",
    "apply_gradients": "optimizer.apply_gradients(optimizer.backward(loss))",
}


def write_optimizer(program: Program, call: Call, finding: Finding) -> None:
    parameters: dict[str, Parameter] = {}

    def create(path: str, node: Any) -> Any:
        if isinstance(node, Parameter):
            program.parameter(path, node)
            parameters[source.variable(path)] = node
        return node

    call.map(lambda _, leaf: leaf, create)
    for path, tensor in call.tensors.items():
        if path.startswith("init."):
            program.tensor(source.variable(path), tensor)
    steps = max((len(parameter.grad or ()) for parameter in parameters.values()), default=0)
    rows = [[p.grad[step] if p.grad else None for p in parameters.values()] for step in range(steps)]
    program.add(f"parameters = [{', '.join(parameters)}]", "gradients = [  # a row for each step")
    program.add(*(f"    [{', '.join(source.array(g) if g else 'None' for g in row)}]," for row in rows), "]")
    init = dict(call.init or {})
    scheduled = isinstance(init.get("learning_rate"), Construct)
    schedule = [f"scheduler = {source.expression(init.pop('learning_rate'), '')}"] if scheduled else []
    options = [source.arguments(init, "init"), "learning_rate=scheduler" * scheduled]
    options.append(f"parameters={source.expression(call.args.get('parameters'), 'parameters')}")
    construction = [*schedule, f"optimizer = {call.api}({', '.join(filter(None, options))})"]
    program.add(*construction, "history = []")
    if program.static:
        _static_steps(program, call, rows[0] if rows else [])
    else:
        _eager_steps(program, call, construction)
    program.add(*["    scheduler.step()"] * scheduled)
    path = finding.path or ""
    program.add(f"got = history{source.subscripts(path)}" if path.startswith("output") else "got = history")


def _eager_steps(program: Program, call: Call, construction: list[str]) -> None:
    program.add("for step, row in enumerate(gradients):")
    if (resume_after := call.args.get("resume_after")) is not None:
        program.add(
            f"    if step == {resume_after!r}:  # as a new process would resume",
            "        saved = optimizer.state_dict()",
            "        paddle.utils.unique_name.switch()",
            *(f"        {line}" for line in construction),
            "        optimizer.set_state_dict(saved)",
        )
    term = "(p * paddle.to_tensor(g)).sum()"
    if call.args.get("sparse"):
        rows = "np.flatnonzero(g.any(1))"
        looked_up = f"paddle.nn.functional.embedding(paddle.to_tensor({rows}), p, sparse=True)"
        term = f"({looked_up} * paddle.to_tensor(g[{rows}])).sum()"
    if call.args.get("via") == "closure":
        program.add(
            "    def closure():",
            "        optimizer.clear_grad()",
            "        loss = sum(((p * paddle.to_tensor(g) - 1) ** 2).sum() for p, g in zip(parameters, row))",
            "        loss.backward()",
            "        return loss",
            "    optimizer.step(closure)",
            "    history.append([p.numpy() for p in parameters])",
        )
        return
    program.add(
        f"    loss = sum({term} for p, g in zip(parameters, row) if g is not None)",
        "    loss.backward()",
        "    with paddle.no_grad():",
        f"        {_UPDATES.get(call.args.get('via', 'step'))}",
        "    optimizer.clear_grad(set_to_zero=False)",
        "    history.append([p.numpy() for p in parameters])",
    )


def _static_steps(program: Program, call: Call, first: list[Tensor | None]) -> None:
    used = [number for number, gradient in enumerate(first) if gradient]
    via = call.args.get("via", "step")
    program.add(
        f"inputs = {{i: paddle.static.data(f'g{{i}}', parameters[i].shape, parameters[i].dtype) for i in {used}}}",
        "loss = paddle.add_n([(parameters[i] * g).sum() for i, g in inputs.items()])",
        str(_UPDATES.get("minimize" if via == "step" else via)),
    )
    program.start()
    program.add(
        "for row in gradients:",
        f"    executor.run(feed={program.feed(['**{g.name: row[i] for i, g in inputs.items()}'])}, fetch_list=[loss])",
        "    scope = paddle.static.global_scope()",
        "    history.append([np.array(scope.find_var(p.name).get_tensor()) for p in parameters])",
    )


def write_scheduler(program: Program, call: Call) -> None:
    construction = f"scheduler = {call.api}({source.arguments(call.init or {}, 'init')})"
    metrics = call.args.get("metrics")
    steps = source.expression(metrics, "") if metrics else f"range({call.args.get('steps', 0)!r})"
    program.add(construction, "rates = []", f"for step, metric in enumerate({steps}):")
    if (resume_after := call.args.get("resume_after")) is not None:
        program.add(
            f"    if step == {resume_after!r}:",
            "        saved = scheduler.state_dict()",
            f"        {construction}",
            "        scheduler.set_state_dict(saved)",
        )
    program.add("    rates.append(scheduler())", f"    scheduler.step({'metric' * bool(metrics)})")
    program.add("got = np.array(rates)")
