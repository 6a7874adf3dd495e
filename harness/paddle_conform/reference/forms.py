"""Methods, operators, in-place forms, aliases and stateless layers reuse a function's record and cases."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from paddle_conform.model.case import Arguments, Call, Tensor, TensorSpec
from paddle_conform.reference.answers import Effects, Sample, Typed, Unsupported, UpTo, require
from paddle_conform.reference.binding import CONTEXT, apply, parameter_of, respelled
from paddle_conform.reference.layers import Module
from paddle_conform.reference.record import Record, names_class, names_in_place

_KEYWORD_ONLY = inspect.Parameter.KEYWORD_ONLY


@dataclass(frozen=True)
class Form:
    """Another public name for a function. The name says what it is; the rest says how it differs."""

    name: str  # without the leading `paddle.`
    rename: Mapping[str, str] = field(default_factory=dict)  # the function's parameter -> the form's
    order: str = ""  # the function's parameters that the form has, in its order; by default all
    defaults: Mapping[str, Any] = field(default_factory=dict)  # where they differ from the function's
    inputs: str = ""  # for a layer, the parameters that go to the call; by default the first
    dtypes: tuple[str, ...] | None = None  # where it has fewer than the function
    modes: tuple[str, ...] | None = None
    gradient: bool = True
    reshapes: bool = False  # an in-place form that may change its tensor's shape and dtype
    recasts: bool = False  # one that may change its dtype only


def derive(base: Record, form: Form) -> Record:
    name = f"paddle.{form.name}"
    is_layer = names_class(name) and not base.is_class
    in_place = names_in_place(name) and not base.in_place
    own = base.signature.parameters
    order = form.order.split() or [key for key in own if key not in _context(base)]
    order += ["training"] * (is_layer and "training" in base.positional and "training" not in order)
    spelled = {key: form.rename.get(key, key) for key in order}
    inputs = tuple(spelled[key] for key in form.inputs.split() or order[:1]) if is_layer else base.inputs
    if is_layer:
        reference = _layer(base, form, spelled, inputs)
    else:
        reference = _function(base, form, spelled) if form.rename or form.order or form.defaults else base.reference
    if in_place:
        reference = _overwriting(reference, form)
    return replace(
        base,
        name=name,
        reference=reference,
        dtypes=form.dtypes or base.dtypes,
        modes=form.modes or (("dygraph", "to_static") if in_place else base.modes),
        domain={form.rename.get(key, key): _renamed(value, form) for key, value in base.domain.items()},
        gradient=base.gradient and form.gradient,
        no_grad=tuple(form.rename.get(key, key) for key in base.no_grad),
        derivative=None if form.rename or is_layer else base.derivative,
        keywords={} if form.rename else base.keywords,
        form_of=base.name,
        inputs=inputs,
        adapt=lambda call: _adapt(base, form, spelled, inputs if is_layer else (), call),
    )


def _context(base: Record) -> list[str]:
    own = base.signature.parameters
    return [key for key in CONTEXT if key in own and own[key].kind is _KEYWORD_ONLY]


def _renamed(domain: Any, form: Form) -> Any:
    """Let a maker that reads the function's arguments read the form's."""
    if not form.rename or not hasattr(domain, "make"):
        return domain

    def make(draw: Any) -> Any:
        vars(draw.args).update({old: vars(draw.args).get(new) for old, new in form.rename.items()})
        return domain.make(draw)

    return replace(domain, make=make)


def _signature(base: Record, form: Form, spelled: Mapping[str, str]) -> inspect.Signature:
    own = base.signature.parameters
    parameters = [
        own[key].replace(name=new, default=form.defaults.get(key, own[key].default)) for key, new in spelled.items()
    ]
    parameters += [inspect.Parameter(key, _KEYWORD_ONLY, default=None) for key in _context(base)]
    # A form may put a required parameter after one with a default, which only `bind` has to understand.
    return inspect.Signature(parameters, __validate_parameters__=False)


def _function(base: Record, form: Form, spelled: Mapping[str, str]) -> Callable[..., Any]:
    signature = _signature(base, form, spelled)
    original = {new: key for key, new in spelled.items()}

    def reference(*args: Any, **keywords: Any) -> Any:
        given = dict(zip(signature.parameters, args, strict=False)) | keywords
        return base.reference(**{**form.defaults, **{original.get(k, k): v for k, v in given.items()}})

    reference.__signature__ = signature  # type: ignore[attr-defined]
    return reference


def _layer(base: Record, form: Form, spelled: Mapping[str, str], inputs: tuple[str, ...]) -> Callable[..., Any]:
    function = _function(base, form, spelled)
    options = {key: new for key, new in spelled.items() if new not in inputs and key != "training"}

    def reference(*init: Any, **keywords: Any) -> Module:
        keywords = dict(zip(options.values(), init, strict=False)) | keywords
        keywords = {key: value for key, value in keywords.items() if key not in CONTEXT}

        def forward(*args: Any, input_dtype: str, training: bool, **named: Any) -> Any:
            if len(args) > len(inputs):
                raise Unsupported(f"the reference takes {len(inputs)} inputs, not {len(args)}")
            given: dict[Any, Any] = {**keywords, **dict(zip(inputs, args, strict=False)), **named}
            if "training" in spelled:
                given["training"] = training
            return apply(function, given, input_dtype=input_dtype, training=training)

        return Module(forward)

    reference.__signature__ = _signature(base, form, options)  # type: ignore[attr-defined]
    return reference


def _overwriting(function: Callable[..., Any], form: Form) -> Callable[..., Any]:
    signature = inspect.signature(function)
    first = next(iter(signature.parameters))

    def reference(*args: Any, **keywords: Any) -> Effects:
        target = args[0] if args else keywords[first]
        result = function(*args, **keywords)
        if not form.reshapes:
            _require_fit(result, target, form.recasts)
        return Effects(result, written=target)

    reference.__signature__ = signature  # type: ignore[attr-defined]
    return reference


def _require_fit(result: Any, target: Any, recasts: bool) -> None:
    result = result.result if isinstance(result, UpTo) else result.like if isinstance(result, Sample) else result
    require(isinstance(target, np.ndarray), "only a tensor can be overwritten")
    array = np.asarray(result.array if isinstance(result, Typed) else result)
    require(array.shape == target.shape, "the result does not fit the tensor that is overwritten")
    require(recasts or array.dtype.kind == target.dtype.kind, "the result's dtype is not the overwritten tensor's")


def _adapt(base: Record, form: Form, spelled: Mapping[str, str], inputs: tuple[str, ...], call: Call) -> Call | None:
    """Return the form's version of a call of the function, or None if it cannot express that call."""
    name = f"paddle.{form.name}"
    if base.is_class or base.variadic:
        return replace(call, api=name)
    given = {parameter_of(base, key): value for key, value in respelled(base, call.args).items()}
    if given.keys() - spelled.keys():
        return None
    training = given.pop("training", True) if inputs else True
    named: Arguments = {spelled[key]: value for key, value in given.items()}
    if inputs:
        last = max((i for i, key in enumerate(inputs) if key in named), default=-1)
        args: Arguments = {i: named.pop(key, None) for i, key in enumerate(inputs[: last + 1])}
        return Call(name, args, named, training=training)
    if form.name.startswith("Tensor."):
        by_position = list(spelled.values())[: len(named) if form.name.endswith("__") else 1]
        if not isinstance(named.get(by_position[0]), Tensor | TensorSpec) or set(by_position) - set(named):
            return None
        receiver: Arguments = {i: named.pop(key) for i, key in enumerate(by_position)}
        named = receiver | named
    return Call(name, named)
