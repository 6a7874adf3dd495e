"""Layers that are made of layers."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from paddle_conform.reference import Array, Module, Unsupported
from paddle_conform.reference.binding import apply

Parts = Mapping[str, Callable[..., Any]]


def composite(forward: Callable[..., Any], parts: Mapping[str, Module]) -> Module:
    """Return a layer whose `forward` gets its parts, each ready to call with its own state, and then the inputs."""

    def run(*args: Any, state: Mapping[str, Array], training: bool, **keywords: Any) -> Any:
        ready = {name: partial(_call, part, _within(state, name), training) for name, part in parts.items()}
        return apply(forward, dict([*enumerate([ready, *args]), *keywords.items()]))

    return Module(run, {f"{name}.{key}": entry for name, part in parts.items() for key, entry in part.state.items()})


def dropped(x: Array, rate: float, training: bool) -> Array:
    """Dropout, where it leaves nothing to chance."""
    if training and 0 < rate < 1:
        raise Unsupported("dropout is random")
    return x * (1 - rate) if training else x


def dropout_layer(rate: float) -> Module:
    return Module(lambda x, *, training: dropped(x, rate, training), {})


def _within(state: Mapping[str, Array], name: str) -> dict[str, Array]:
    return {key.removeprefix(f"{name}."): value for key, value in state.items() if key.startswith(f"{name}.")}


def _call(part: Module, state: Mapping[str, Array], training: bool, *args: Any) -> Any:
    return apply(part.forward, dict(enumerate(args)), state=state, training=training)
