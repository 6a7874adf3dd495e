"""Other ways to make the same call."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from paddle_conform.expand.edge import Edge, Origin
from paddle_conform.model import dtypes
from paddle_conform.model.case import Arguments, Call, Part, Tensor, Upstream, part_of
from paddle_conform.reference.answers import Unsupported
from paddle_conform.reference.evaluate import UNDEFINED, evaluate

_MOST_ALONE = 5


def gradient_subsets(origin: Origin, static: bool) -> Iterator[Edge]:
    """No gradient, and each input's alone: kernels take other paths when a gradient is not wanted."""
    paths = [path for path, tensor in origin.given.tensors.items() if tensor.grad]
    if not origin.primary or not paths:
        return
    yield Edge("no-grad", origin.given.with_gradients(set()), static, forms=False)
    for path in paths[:_MOST_ALONE] if len(paths) > 1 else ():
        yield Edge(f"grad-of-{path}", origin.given.with_gradients({path}), static, forms=False)


def unwanted_gradient(origin: Origin) -> Iterator[Edge]:
    """A tensor that only lends its shape and dtype must not draw the result into autograd."""
    model = next((path for path in origin.free if dtypes.is_inexact(origin.dtype or "")), None)
    if origin.primary and model and not origin.record.gradient and not origin.record.in_place:
        yield Edge("model-wants-grad", origin.given.with_gradients({model}), static=False, forms=False)


def required_gradient(origin: Origin) -> Iterator[Edge]:
    call = origin.given
    if origin.primary and origin.record.takes_requires_grad and "requires_grad" not in call.args:
        with suppress(Unsupported, *UNDEFINED):
            if all(map(dtypes.is_inexact, evaluate(origin.record, call).dtypes.values())):
                asking = replace(call, args={**call.args, "requires_grad": True})
                yield Edge("requires-grad", asking, static=False, forms=False)


def views(origin: Origin) -> Iterator[Edge]:
    for layout, rank in {"transposed": 2, "strided": 1}.items():
        tensors = {
            path: replace(tensor, layout=layout)
            for path, tensor in origin.given.tensors.items()
            if len(tensor.shape) >= rank and tensor.array.size > 1 and part_of(path) is Part.ARGUMENT
        }
        if tensors and origin.primary:
            yield Edge(layout, origin.given.substitute(tensors), static=False)


def upstreams(origin: Origin) -> Iterator[Edge]:
    """A backward pass may be handed a view, or nothing for an output that went unused."""
    record, call = origin.record, origin.given
    if not origin.primary or not any(tensor.grad for tensor in call.tensors.values()):
        return
    yield Edge("strided-upstream", replace(call, upstream=Upstream("strided")), static=False, forms=False)
    with suppress(Unsupported, *UNDEFINED):
        floating = [path for path, name in evaluate(record, call).dtypes.items() if dtypes.is_inexact(name)]
        if len(floating) > 1 and record.smooth_outputs is None:
            for name, path in {"first": floating[0], "last": floating[-1]}.items():
                yield Edge(f"{name}-output-alone", replace(call, upstream=Upstream(only=path)), forms=False)


def spellings(origin: Origin) -> Iterator[Edge]:
    """Arguments by position, by their aliases, and with `out=`."""
    record, call = origin.record, origin.given
    if not origin.primary or record.is_class or any(isinstance(key, int) for key in call.args):
        return
    order = record.positional
    if call.args and call.args.keys() <= set(order):
        used = order[: max(order.index(str(key)) for key in call.args) + 1]
        defaults = record.signature.parameters
        positional: Arguments = {i: call.args.get(name, defaults[name].default) for i, name in enumerate(used)}
        yield Edge("positional", replace(call, args=positional), static=False, forms=False)
    aliases: dict[str | int, str] = {name: alias for alias, name in record.keywords.items()}
    if aliases.keys() & call.args.keys():
        aliased = {aliases.get(key, key): value for key, value in call.args.items()}
        yield Edge("aliases", replace(call, args=aliased), forms=False)
    if record.out and "out" not in call.args and "output" in (answer := evaluate(record, call)).dtypes:
        out = Tensor(np.ones(answer.outputs["output"].shape, dtypes.numpy_dtype(answer.dtypes["output"])))
        call = replace(call, args={**call.args, "out": out}).with_gradients(set())
        yield Edge("out", call, static=False, forms=False)


def text_for_tensor(origin: Origin) -> Iterator[Edge]:
    call = origin.given
    paths = [path for path in call.tensors if part_of(path) is Part.ARGUMENT]
    # Text has no such method, whatever Paddle does.
    paths = paths[origin.record.name.startswith("paddle.Tensor.") :]
    if not origin.primary or not paths or _is_operator(origin):
        return
    # The whole argument, since a parameter or an object that holds the tensor could not be built.
    key = next(key for key in call.args if str(key) == paths[0].partition(".")[0])
    yield _invalid("text-for-tensor", replace(call, args={**call.args, key: "text"}))


def unknown_keyword(origin: Origin) -> Iterator[Edge]:
    """A misspelt option that is accepted is an option ignored."""
    call, unknown = origin.given, {"no_such_option": 1}
    if origin.primary and not _is_operator(origin):
        part = "args" if call.init is None else "init"
        yield _invalid("unknown-keyword", replace(call, **{part: getattr(call, part) | unknown}))


def _is_operator(origin: Origin) -> bool:
    """It takes no keywords, and leaves it to Python to refuse an operand."""
    return origin.record.name.endswith("__")


def _invalid(name: str, call: Call) -> Edge:
    return Edge(name, call.with_gradients(set()), static=False, forms=False, invalid=True, certain=True)


def ways_to_step(origin: Origin) -> Iterator[Edge]:
    args = origin.given.args
    if origin.primary and "via" not in args and not any(isinstance(entry, dict) for entry in args["parameters"]):
        # Static mode has no `step`: there the given call goes through `minimize` already.
        for via, static in {"minimize": False, "apply_gradients": True}.items():
            yield Edge(via, replace(origin.given, args={**args, "via": via}), static)


def resumed(origin: Origin) -> Iterator[Edge]:
    args = origin.given.args
    if "resume_after" not in args and origin.primary:
        halfway = max(args.get("steps", 4) // 2, 1)
        yield Edge("resumed", replace(origin.given, args={**args, "resume_after": halfway}), static=False)
