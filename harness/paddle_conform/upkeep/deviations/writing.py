"""The text of a file of causes, and of the expectations beside it."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
import yaml

from paddle_conform.model.known import Deviation, Expectation, Header


def format_entries(entries: Mapping[str, Deviation]) -> str:
    blocks = []
    for name, deviation in entries.items():
        fields = msgspec.to_builtins(msgspec.structs.replace(deviation, where=[], expected=[]))
        if isinstance(fields["check"], list):
            fields["check"] = _Inline(fields["check"])
        head = yaml.dump({name: fields}, Dumper=_Dumper, sort_keys=False, width=110, allow_unicode=True)
        blocks.append(head + _rows(deviation))
    return "\n".join(blocks)


def with_rows_of(entries: Mapping[str, Deviation], text: str) -> str:
    """Return a file's text with the rows of these entries, and its comments and layout as they are."""
    if not text.endswith("\n"):
        text += "\n"
    blocks = re.split(r"(?m)^(?=[^\s#])", text)
    for number, block in enumerate(blocks):
        if deviation := entries.get(block.partition(":")[0]):
            rest = re.sub(r"(?m)^  (where|expected):.*\n(  [ -].*\n)*", "\0", block)
            blocks[number] = rest.replace("\0", _rows(deviation), 1).replace("\0", "")
    return "".join(blocks)


def format_expectations(header: Header, expectations: Iterable[Expectation]) -> bytes:
    return msgspec.json.Encoder().encode_lines([header, *expectations])


def _rows(deviation: Deviation) -> str:
    fields = msgspec.json.decode(msgspec.json.encode(deviation))
    return "".join(f"  {key}:\n" + "".join(map(_row, fields[key])) for key in ("where", "expected") if key in fields)


def _row(fields: dict[str, Any]) -> str:
    return f"    - {yaml.safe_dump(fields, default_flow_style=True, sort_keys=False, width=10**6)}"


class _Inline(list[str]):
    pass


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(_Inline, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True))
