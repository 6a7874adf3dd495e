"""Match a call's arguments to a reference's parameters."""

import inspect
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from paddle_conform.model.case import Arguments, Call, Part, part_of, split
from paddle_conform.reference.answers import Unsupported
from paddle_conform.reference.record import Record

# Keyword-only parameters that the engine fills in for a reference that declares them.
CONTEXT = ("input_dtype", "state", "training")


@lru_cache(maxsize=4096)
def _shape_of(function: Callable[..., Any]) -> tuple[int, frozenset[str], bool, tuple[str, ...]]:
    """Return how many positional arguments it takes, its names, whether it takes any keyword, its context."""
    parameters = inspect.signature(function).parameters.values()
    kinds = [p.kind for p in parameters]
    count = 10**6 if inspect.Parameter.VAR_POSITIONAL in kinds else sum(k <= 1 for k in kinds)
    context = tuple(p.name for p in parameters if p.kind is p.KEYWORD_ONLY and p.name in CONTEXT)
    return count, frozenset(p.name for p in parameters), inspect.Parameter.VAR_KEYWORD in kinds, context


def apply(function: Callable[..., Any], arguments: Mapping[str | int, Any], **context: Any) -> Any:
    """Call a reference with Paddle's arguments, less `name`, which never changes a result."""
    count, names, takes_any, wanted_context = _shape_of(function)
    positional, keywords = split(arguments)
    keywords.pop("name", None)
    if len(positional) == count + 1 and isinstance(positional[-1], str | None):
        positional.pop()
    if len(positional) > count:
        raise Unsupported(f"the reference takes {count} positional arguments, not {len(positional)}")
    if not takes_any and (unknown := sorted(keywords.keys() - names)):
        raise Unsupported(f"the reference has no parameter {unknown[0]}")
    return function(*positional, **keywords, **{key: context.get(key) for key in wanted_context})


def respelled(record: Record, arguments: Arguments) -> Arguments:
    """Return the arguments with each keyword alias replaced by the parameter's own name."""
    return {record.keywords.get(k, k) if isinstance(k, str) else k: v for k, v in arguments.items()}


def parameter_of(record: Record, key: str | int) -> str:
    """Return the parameter that an argument, or a path within one, belongs to."""
    head, _, rest = str(key).partition(".")
    in_init = part_of(str(key)) is Part.INIT
    if in_init:
        head = rest.partition(".")[0]
    if not head.isdigit():
        return record.keywords.get(head, head)
    if record.is_class and not in_init:
        names, other = list(record.inputs), f"input{head}"
    else:
        names, other = [n for n in record.positional if n not in record.inputs], record.variadic or head
    return names[int(head)] if int(head) < len(names) else other


def named_arguments(record: Record, call: Call) -> dict[str, Any]:
    """Return every argument by its parameter's name, with the reference's defaults."""
    named = {p.name: p.default for p in record.signature.parameters.values() if p.default is not p.empty}
    named |= {parameter_of(record, Part.INIT.path(key)): value for key, value in (call.init or {}).items()}
    named |= {parameter_of(record, key): value for key, value in call.args.items()}
    if record.variadic:
        named[record.variadic] = split(call.args)[0][len(record.positional) :]
    return named
