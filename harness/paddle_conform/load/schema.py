"""The keys of a case file. docs/case-files.md describes them; the JSON Schema is made from these."""

from functools import cache
from typing import Annotated, Any, Literal, TypeVar, get_args

import msgspec
from msgspec import UNSET, Meta

from paddle_conform.load.document import Mapping, Mistakes
from paddle_conform.model import dtypes
from paddle_conform.model.errors import suggestion
from paddle_conform.model.result import MODES

Keys = TypeVar("Keys", bound=msgspec.Struct)

DType = Literal[dtypes.ALL]  # type: ignore[valid-type]
Mode = Literal[MODES]  # type: ignore[valid-type]
Size = Annotated[int, Meta(ge=0)]


class TensorKeys(msgspec.Struct, forbid_unknown_fields=True):
    """A tensor: drawn at random in a shape, or given by value."""

    shape: Annotated[list[Size], Meta(max_length=16)] | None = None
    value: Any = UNSET
    range: tuple[int | float, int | float] | None = None
    dtype: DType | None = None
    stop_gradient: bool = False


class RaisesKeys(msgspec.Struct, forbid_unknown_fields=True):
    """The error that the call must raise: its type or types, and a regular expression for its text."""

    type: str | list[str] = "Exception"
    match: str | None = None


class CaseKeys(msgspec.Struct, forbid_unknown_fields=True):
    """One call."""

    args: dict[Any, Any] | list[Any] | None = None
    init: dict[Any, Any] | list[Any] | None = None
    through: str | None = None
    training: bool = True
    dtypes: Annotated[list[DType], Meta(min_length=1)] | None = None
    modes: Annotated[list[Mode], Meta(min_length=1)] | None = None
    devices: Annotated[list[str], Meta(min_length=1)] | None = None
    paddle: str | None = None
    derive: bool = False
    verbatim: bool = False
    expect: Any = UNSET
    raises: RaisesKeys | None = None


class FileKeys(msgspec.Struct, forbid_unknown_fields=True):
    """The cases of one API."""

    api: str
    cases: dict[str, CaseKeys]


@cache
def _fields(keys: type[msgspec.Struct]) -> dict[str, Any]:
    return {field.name: field for field in msgspec.structs.fields(keys)}


def read_keys(keys: type[Keys], data: Any, line: int, mistakes: Mistakes, raw: tuple[str, ...] = ()) -> Keys | None:
    """Check each key by itself, so that one mistake does not hide the next. `raw` keys are not looked into."""
    fields = _fields(keys)
    if not isinstance(data, Mapping):
        mistakes.add(line, f"expected a mapping with keys from: {', '.join(fields)}; got {data!r:.40}")
        return None
    values = {}
    for key, value in data.items():
        if key not in fields:
            hint = suggestion(key, fields) or f"; the keys here are {', '.join(fields)}"
            mistakes.add(data.line_of(key), f"unknown key {key}{hint}")
            continue
        try:
            values[key] = value if key in raw else msgspec.convert(value, fields[key].type)
        except msgspec.ValidationError as error:
            mistakes.add(data.line_of(key), f"{key}: {_explain(error, value, fields[key].type)}")
    missing = [name for name, field in fields.items() if field.required and name not in values]
    for name in missing:
        if name not in data:
            mistakes.add(data.line, f"the key {name} is missing")
    return None if missing else keys(**values)


def _explain(error: Exception, value: Any, annotation: Any) -> str:
    if "Invalid enum value" not in str(error):
        return str(error).replace("`", "").replace("$", "").replace("array", "a list").replace("object", "a mapping")
    choices = _choices(annotation)
    word = next(word for word in (value if isinstance(value, list) else [value]) if word not in choices)
    return f"unknown value {word}{suggestion(word, choices) or '; the choices are ' + ', '.join(choices)}"


def _choices(annotation: Any) -> list[str]:
    if isinstance(annotation, str):
        return [annotation]
    return list(dict.fromkeys(choice for part in get_args(annotation) for choice in _choices(part)))
