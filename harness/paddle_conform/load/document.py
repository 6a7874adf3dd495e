"""Read YAML into plain data that remembers its lines, within limits.

The data is built here from the parser's events, because PyYAML's own builder drops duplicate keys in
silence, reads `1e-5` as text and `no` as false, and has no limits.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from paddle_conform.model.errors import UsageError

MOST_BYTES = 16 * 2**20
MOST_DEPTH = 40
MOST_VALUES = 2_000_000  # with every alias expanded

_INTEGER = re.compile(r"[-+]?\d[\d_]{0,400}")
_FLOAT = re.compile(r"[-+]?(\d[\d_]*\.?\d*|\.\d+)([eE][-+]?\d+)?")
_WORDS: dict[str, Any] = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL", "None"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
    **{
        f"{sign}{dot}{word}": float(sign + word)
        for sign in ("", "+", "-")
        for dot in ("", ".")
        for word in ("inf", "Inf", "INF", "nan", "NaN", "NAN")
    },
}
_SLIPS = {
    r"^ *\t": "a tab is used to indent; YAML needs spaces",
    r"^[^#]*[\u00a0\u3000]": "a no-break or full-width space; YAML needs plain ones",
    r"^[^#]*[：，]": "a full-width colon or comma; YAML needs : and ,",
    r'^"""': "a comment in Python's style; YAML needs # on each line",
    r"^```": "a Markdown fence; remove this line",
}
_TUPLE_TAG = "tag:yaml.org,2002:python/tuple"
_TEXT_TAG = "tag:yaml.org,2002:str"
_NO_KEY = object()


class Mapping(dict[Any, Any]):
    """A YAML mapping, with the line of each key."""

    line = 1
    lines: dict[Any, int]

    def line_of(self, key: Any) -> int:
        return self.lines.get(key, self.line)


@dataclass
class Mistakes:
    """Collects every mistake in a file, so that all are reported at once."""

    path: Path
    found: list[tuple[int, str]] = field(default_factory=list)

    def add(self, line: int, cause: str) -> None:
        self.found.append((line, cause))

    def raise_any(self) -> None:
        if self.found:
            ordered = sorted(set(self.found))
            raise UsageError("\n".join(f"{self.path}:{line}: {cause}" for line, cause in ordered))


class _Refused(Exception):
    def __init__(self, event: Any, cause: str) -> None:
        self.line, self.cause = event.start_mark.line + 1, cause


@dataclass
class _Open:
    """A collection whose end has not been read yet."""

    value: Any
    event: Any
    values_before: int
    key: Any = _NO_KEY
    depth: int = 1


def read_documents(path: Path, mistakes: Mistakes) -> list[Any]:
    if path.stat().st_size > MOST_BYTES:
        raise UsageError(f"{path}:1: the file is larger than the limit of {MOST_BYTES >> 20} MiB")
    data = path.read_bytes()
    try:
        return list(_build(yaml.parse(data, yaml.CSafeLoader), mistakes))
    except _Refused as refusal:
        mistakes.add(refusal.line, refusal.cause)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        mistakes.add(*_slip_near(line, data) or (line, " ".join(filter(None, [error.problem, error.context]))))
    except yaml.reader.ReaderError as error:
        mistakes.add(data.count(b"\n", 0, error.position) + 1, f"{error.reason}; save the file as UTF-8")
    mistakes.raise_any()
    return []


def _slip_near(line: int, data: bytes) -> tuple[int, str] | None:
    """Name a character that is hard to see, or to tell from the right one, where the parser gave up."""
    nearby = list(enumerate(data.decode(errors="replace").splitlines(), 1))[max(line - 2, 0) : line + 1]
    return next(((n, cause) for n, text in nearby for slip, cause in _SLIPS.items() if re.search(slip, text)), None)


def is_number(text: str) -> bool:
    return _FLOAT.fullmatch(text) is not None


def _scalar(event: yaml.ScalarEvent) -> Any:
    text = event.value
    if event.style or event.tag == _TEXT_TAG:
        return text
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text.replace("_", ""))
    if _FLOAT.fullmatch(text) and math.isfinite(number := float(text.replace("_", ""))):
        return number
    return text


def _build(events: Iterator[Any], mistakes: Mistakes) -> Iterator[Any]:
    stack: list[_Open] = []
    anchors: dict[str, tuple[Any, int, int]] = {}
    count = 0
    for event in events:
        kind = type(event)
        if getattr(event, "tag", None) not in (None, _TUPLE_TAG, _TEXT_TAG):
            raise _Refused(event, f"the tag {event.tag} is not allowed: a case file is plain data")
        if kind is yaml.ScalarEvent:
            value, size, depth = _scalar(event), 1, 0
            count += 1
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise _Refused(event, f"the alias *{event.anchor} has no anchor before it")
            value, size, depth = anchors[event.anchor]
            count += size
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            stack.append(_Open(_new_collection(event), event, count))
            count, depth = count + 1, 0
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            closed = stack.pop()
            event, size, depth = closed.event, count - closed.values_before, closed.depth
            value = tuple(closed.value) if event.tag == _TUPLE_TAG else closed.value
        else:
            continue
        if len(stack) + depth > MOST_DEPTH:
            raise _Refused(event, f"nesting is deeper than the limit of {MOST_DEPTH}")
        if count > MOST_VALUES:
            raise _Refused(event, f"the file expands to more than the limit of {MOST_VALUES:,} values")
        if kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            continue
        if event.anchor and kind is not yaml.AliasEvent:
            anchors[event.anchor] = (value, size, depth)
        if stack:
            stack[-1].depth = max(stack[-1].depth, depth + 1)
            _put(stack[-1], value, event, mistakes)
        elif value is not None:
            yield value


def _new_collection(event: Any) -> Any:
    if type(event) is yaml.SequenceStartEvent:
        return []
    mapping = Mapping()
    mapping.line, mapping.lines = event.start_mark.line + 1, {}
    return mapping


def _put(parent: _Open, value: Any, event: Any, mistakes: Mistakes) -> None:
    if not isinstance(parent.value, Mapping):
        parent.value.append(value)
    elif parent.key is _NO_KEY:
        if isinstance(value, list | tuple | dict):
            raise _Refused(event, "a key must be a plain word or number")
        line = event.start_mark.line + 1
        if value in parent.value.lines and value != "<<":
            mistakes.add(line, f"duplicate key {value}, first used on line {parent.value.lines[value]}")
        parent.key, parent.value.lines[value] = value, line
    else:
        key, parent.key = parent.key, _NO_KEY
        if key != "<<":
            parent.value[key] = value
            return
        for merged in value if isinstance(value, list) else [value]:
            if not isinstance(merged, dict):
                raise _Refused(event, "`<<` merges mappings only")
            parent.value.update({k: v for k, v in merged.items() if k not in parent.value})
