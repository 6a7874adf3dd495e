"""Turn a call's arguments into Paddle's own objects."""

from collections.abc import Callable, Mapping
from typing import Any

import paddle

from paddle_conform.execute import arrays
from paddle_conform.execute.lookup import resolve
from paddle_conform.execute.modes import Mode
from paddle_conform.model.case import Arguments, Call, Tensor, split
from paddle_conform.model.tree import Construct, Parameter, Stream


def invoke(target: Callable[..., Any], arguments: Mapping[str | int, Any]) -> Any:
    positional, keywords = split(arguments)
    return target(*positional, **keywords)


def build(_path: str, node: Any) -> Any:
    """Build a Construct or a Stream whose children are built already."""
    if isinstance(node, Construct):
        return invoke(resolve(node.api), node.init)
    if isinstance(node, Stream):
        return (item for item in node.items)
    return node


def create_parameter(mode: Mode, tensor: Tensor, attr: Mapping[str, Any]) -> Any:
    options: Arguments = {"initializer": paddle.nn.initializer.Constant(0.0)}
    options.update(attr.items())
    parameter = paddle.create_parameter(list(tensor.shape), tensor.dtype, attr=invoke(paddle.ParamAttr, options))
    mode.assign(parameter, tensor.array)
    return parameter


def create_inputs(mode: Mode, call: Call) -> dict[str, Any]:
    """Return Paddle's handle for each tensor of the call's arguments, by path."""
    handles: dict[str, Any] = {}

    def parameter(path: str, node: Any) -> Any:
        if isinstance(node, Parameter):
            handles[path] = create_parameter(mode, node.value, node.attr)
            if isinstance(node.grad, Tensor):
                handles[path].grad = arrays.upload(node.grad.array, mode.place)
                handles[f"{path}.grad"] = handles[path].grad
        return build(path, node) if ".attr." in path else node

    call.map(lambda _, leaf: leaf, parameter)
    for path, tensor in call.tensors.items():
        if path not in handles and not path.startswith("state."):
            handles[path] = mode.input(tensor)
    return handles


def with_handles(call: Call, handles: Mapping[str, Any]) -> Call:
    """Return the call as Paddle is to get it."""
    return call.map(handles.get, lambda path, node: node.value if isinstance(node, Parameter) else build(path, node))
