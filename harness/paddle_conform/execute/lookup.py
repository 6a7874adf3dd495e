"""Between Paddle's public names and its objects."""

import inspect
from collections.abc import Callable
from functools import cache, reduce
from typing import Any

import paddle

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
    if name.startswith("paddle.Tensor."):
        return found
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


def is_property(name: str) -> bool:
    return exists(name) and not callable(_lookup(name))


def as_function(name: str) -> Callable[..., Any]:
    """Return an API as a function of all its arguments. A method is looked up on the receiver that it gets."""
    found, attribute = resolve(name), name.rpartition(".")[2]

    def method(*args: Any, **keywords: Any) -> Any:
        receiver, *rest = args or [keywords.pop(next(iter(keywords)))]
        if attribute == "__setitem__" and not isinstance(receiver, paddle.Tensor):
            return paddle.static.setitem(receiver, *rest)
        result = getattr(receiver, attribute)(*rest, **keywords) if callable(found) else getattr(receiver, attribute)
        return receiver if attribute == "__setitem__" else result

    return method if name.startswith("paddle.Tensor.") else found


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
