"""`paddle-conform schema`: the JSON Schema of case files, for editors."""

import json
from argparse import Namespace
from typing import Any

import msgspec

from paddle_conform.load.schema import FileKeys, TensorKeys


def main(_options: Namespace) -> int:
    print(json.dumps(case_file_schema(), indent=1))
    return 0


def case_file_schema() -> dict[str, Any]:
    (file, tensor), definitions = msgspec.json.schema_components([FileKeys, TensorKeys])
    value = {"$ref": "#/$defs/Value"}
    # A mapping with `shape` or `value` is a tensor; in any other, and in a list, the members are values.
    definitions["Value"] = {
        "if": {"type": "object", "anyOf": [{"required": ["shape"]}, {"required": ["value"]}]},
        "then": tensor,
        "else": {"items": value, "additionalProperties": value},
    }
    for key in ("args", "init"):
        definitions["CaseKeys"]["properties"][key] = {
            "type": ["object", "array", "null"],
            "items": value,
            "additionalProperties": value,
        }
    # Editors read YAML 1.2, to which a bare `inf` or `1e-5` may be text.
    definitions["TensorKeys"]["properties"]["range"] = {"type": "array", "minItems": 2, "maxItems": 2}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **file, "$defs": definitions}
