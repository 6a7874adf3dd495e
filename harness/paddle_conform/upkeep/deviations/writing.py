"""The text of a file of causes, and of the expectations beside it."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
import yaml

from paddle_conform.model.known import Deviation, Expectation, Header


def format_entries(entries: Mapping[str, Deviation]) -> str:
    blocks = []
    for name, deviation in entries.items():
        fields = msgspec.json.decode(msgspec.json.encode(deviation))
        rows = {key: fields.pop(key) for key in ("where", "expected") if key in fields}
        if isinstance(fields["check"], list):
            fields["check"] = _Inline(fields["check"])
        head = yaml.dump({name: fields}, Dumper=_Dumper, sort_keys=False, width=110, allow_unicode=True)
        blocks.append(head + "".join(f"  {key}:\n" + "".join(map(_row, lines)) for key, lines in rows.items()))
    return "\n".join(blocks)


def format_expectations(header: Header, expectations: Iterable[Expectation]) -> bytes:
    return msgspec.json.Encoder().encode_lines([header, *expectations])


def _row(fields: dict[str, Any]) -> str:
    return f"    - {yaml.safe_dump(fields, default_flow_style=True, sort_keys=False, width=10**6)}"


class _Inline(list[str]):
    pass


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(_Inline, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True))
