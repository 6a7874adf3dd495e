"""Between Paddle's public names and its objects."""

import inspect
from collections.abc import Callable
from functools import cache, reduce
from typing import Any

import paddle

from paddle_conform.execute.blame import under_test
from paddle_conform.model.names import CATALOGUED, NAMESPACES


class Missing(Exception):
    """This Paddle has no such API."""


def _lookup(name: str) -> Any:
    return reduce(getattr, name.split(".")[1:], paddle)


def resolve(name: str) -> Callable[..., Any]:
    try:
        found = _lookup(name)
    except AttributeError:
        raise Missing(f"this Paddle has no {name}") from None
    if name == "paddle.Tensor.__setitem__":
        return _assignment
    if name.startswith("paddle.Tensor."):
        return _method(name.rpartition(".")[2], is_property=not callable(found))
    # Paddle's modules also hold what they imported, such as `typing.Any`.
    foreign = not (getattr(found, "__module__", None) or "paddle").startswith("paddle")
    if not callable(found) or (foreign and name.rpartition(".")[2] not in _exported(name.rpartition(".")[0])):
        raise Missing(f"{name} is not one of Paddle's functions or classes")
    return found


def exists(name: str) -> bool:
    try:
        resolve(name)
    except Missing:
        return False
    return True


def _assignment(receiver: Any, index: Any, value: Any) -> Any:
    """The one statement among the APIs, as an expression. A static program has a function for it."""
    if not isinstance(receiver, paddle.Tensor):
        return paddle.static.setitem(receiver, index, value)
    receiver[index] = value
    return receiver


def _method(name: str, is_property: bool) -> Callable[..., Any]:
    # Looked up on the receiver, whose class differs from mode to mode.
    def method(*args: Any, **keywords: Any) -> Any:
        with under_test(False):
            receiver, *rest = args or [keywords.pop(next(iter(keywords)))]
            if not is_property:
                bound = getattr(receiver, name)
        return getattr(receiver, name) if is_property else bound(*rest, **keywords)

    return method


def _exported(namespace: str) -> list[str]:
    try:
        module = _lookup(namespace)
    except AttributeError:
        return []
    return list(getattr(module, "__all__", None) or (n for n in dir(module) if not n.startswith("_")))


def public_names(namespaces: tuple[str, ...] = CATALOGUED) -> list[str]:
    names = {f"{namespace}.{name}" for namespace in namespaces for name in _exported(namespace)}
    return sorted(filter(exists, names))


def name_of(target: Any) -> str | None:
    """Return the public name of a Paddle object, preferring the one that it calls itself."""
    names = names_by_identity().get(id(target)) or names_by_identity.__wrapped__().get(id(target), [])
    names = [name for name in names if _lookup(name) is target]
    return min(names, key=lambda n: n.rpartition(".")[2] != getattr(target, "__name__", ""), default=None)


@cache
def names_by_identity() -> dict[int, list[str]]:
    index: dict[int, list[str]] = {}
    for namespace in NAMESPACES:
        for name in _exported(namespace):
            index.setdefault(id(getattr(_lookup(namespace), name, None)), []).append(f"{namespace}.{name}")
    return index


def signature(name: str) -> inspect.Signature | None:
    """Return an API's signature without annotations; None for one written in C++ that publishes none."""
    try:
        full = inspect.signature(_lookup(name))
    except (TypeError, ValueError):
        return None
    bare = [parameter.replace(annotation=parameter.empty) for parameter in full.parameters.values()]
    return full.replace(parameters=bare, return_annotation=full.empty)
