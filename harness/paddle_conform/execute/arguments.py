"""Write the statements that make a call's tensors, and the expressions for its arguments."""

from collections.abc import Mapping
from typing import Any

from paddle_conform.execute.lookup import exists, resolve
from paddle_conform.execute.modes.mode import Handles, Mode
from paddle_conform.model.case import Call, Part, Tensor, part_of
from paddle_conform.model.tree import Construct, Parameter, join, transform
from paddle_conform.program.nodes import Apply, Data, Expr, Given, dotted, paddle


def callee_of(call: Call) -> Expr:
    if call.target is None:
        return dotted(str(call.api))
    is_public = call.api and not call.api.startswith("paddle.Tensor.") and exists(call.api)
    return Given(call.target, call.api if is_public and resolve(str(call.api)) is call.target else None)


def built(_path: str, node: Any) -> Any:
    """Return the expression for a Construct whose own arguments are expressions already."""
    if not isinstance(node, Construct):
        return node
    resolve(node.api)  # A release that lacks the class is told from one that refuses the call.
    return Apply(dotted(node.api), dict(node.init))


def create_parameter(mode: Mode, name: str, tensor: Tensor, attr: Mapping[str, Any]) -> Expr:
    options = {"initializer": paddle.nn.initializer.Constant(0.0), **transform(dict(attr), lambda _, v: v, node=built)}
    made = paddle.create_parameter(list(tensor.shape), tensor.dtype, attr=paddle.ParamAttr(**options))
    parameter = mode.session.let(name, made)
    mode.assign(parameter, tensor.array)
    return parameter


def create_inputs(mode: Mode, call: Call) -> tuple[dict[str, Expr], dict[str, Expr]]:
    """Return a handle for each tensor of the call's arguments, and of those the gradients that parameters hold."""
    handles: dict[str, Expr] = {}
    held: dict[str, Expr] = {}

    def parameter(path: str, node: Any) -> Any:
        if isinstance(node, Parameter):
            handle = handles[path] = create_parameter(mode, path, node.value, node.attr)
            if isinstance(node.grad, Tensor):
                mode.session.set(handle.grad, paddle.Tensor(value=Data(node.grad.array), place=mode.place))
                key = join(path, "grad")
                handles[key], held[key] = mode.session.let(key, handle.grad), handle.grad
        return node

    call.map(lambda _, leaf: leaf, parameter)
    for path, tensor in call.tensors.items():
        if path not in handles and part_of(path) is not Part.STATE:
            handles[path] = mode.tensor(path, tensor)
    return handles, held


def with_handles(call: Call, handles: Handles) -> Call:
    """Return the call with expressions for its arguments."""
    return call.map(handles.get, lambda path, node: node.value if isinstance(node, Parameter) else built(path, node))
