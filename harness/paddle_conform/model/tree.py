"""Arguments and outputs keep their structure: trees of lists, tuples, mappings and the nodes here.

A leaf is named by its path, such as `x`, `params_grads.0.1` or `output.1`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

Leaf = TypeVar("Leaf")


@dataclass(frozen=True)
class Construct:
    """An object of a public Paddle class that is passed as an argument: a scheduler, a regularizer."""

    api: str
    init: Mapping[str | int, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Parameter:
    """A trainable tensor, with the gradient that it holds and its `ParamAttr` options.

    For an optimizer, `grad` lists a gradient (or None) for each step.
    """

    value: Any
    grad: Any = None
    attr: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Stream:
    """Items that are passed as a generator, which can be read only once."""

    items: list[Any]


def join(path: str, key: object) -> str:
    return f"{path}.{key}" if path else str(key)


def transform(
    tree: Any, visit: Callable[[str, Any], Any], path: str = "", node: Callable[[str, Any], Any] | None = None
) -> Any:
    """Rebuild `tree` with `visit(path, leaf)` for each leaf, and `node(path, rebuilt)` for each node here."""

    def descend(child: Any, key: object) -> Any:
        return transform(child, visit, join(path, key), node)

    kind = type(tree)
    if kind is dict:
        return {key: descend(child, key) for key, child in tree.items()}
    if kind is list or kind is tuple:
        return kind([descend(child, index) for index, child in enumerate(tree)])
    if kind is slice:
        return slice(descend(tree.start, "start"), descend(tree.stop, "stop"), descend(tree.step, "step"))
    rebuilt: Any
    if kind is Construct:
        rebuilt = Construct(tree.api, transform(dict(tree.init), visit, path, node))
    elif kind is Stream:
        rebuilt = Stream(transform(tree.items, visit, path, node))
    elif kind is Parameter:
        value = transform(tree.value, visit, path, node)
        rebuilt = Parameter(value, descend(tree.grad, "grad"), descend(dict(tree.attr), "attr"))
    else:
        return visit(path, tree)
    return node(path, rebuilt) if node else rebuilt


def leaves(tree: Any, kind: type[Leaf], path: str = "") -> dict[str, Leaf]:
    """Return the leaves of one type, by path."""
    found: dict[str, Leaf] = {}

    def keep(leaf_path: str, leaf: Any) -> None:
        if isinstance(leaf, kind):
            found[leaf_path] = leaf

    transform(tree, keep, path)
    return found


def flatten(output: Any, path: str = "output") -> dict[str, Any]:
    """Return every leaf of a returned value by path. Any list or tuple counts as a sequence."""
    if isinstance(output, Parameter):
        return {path: output.value}
    if not isinstance(output, list | tuple | dict):
        return {path: output}
    children = output.items() if isinstance(output, dict) else enumerate(output)
    return {key: leaf for name, child in children for key, leaf in flatten(child, join(path, name)).items()}
