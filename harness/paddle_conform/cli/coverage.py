"""`paddle-conform coverage`: the catalogue against the installed Paddle."""

import json
from argparse import Namespace
from collections import Counter
from typing import Any

from paddle_conform.execute import runtime
from paddle_conform.load import project
from paddle_conform.model.result import MODES

_STATUSES = ("covered", "left out", "to do")


def main(options: Namespace) -> int:
    rows = _rows()
    shown = [row for row in rows if not options.todo or row["status"] == "to do"]
    if options.json:
        print(json.dumps(shown, indent=1))
        return 0
    for row in shown:
        unset = f"no case sets: {', '.join(row['unset'])}" if row.get("unset") else ""
        print(f"{row['status']:9} {row['api']:58} {row.get('reason', unset)}".rstrip())
    counts = Counter(row["status"] for row in rows)
    totals = ", ".join(f"{counts[status]} {status}" for status in _STATUSES)
    print(f"\nPaddle {runtime.version()} has {len(rows)} public APIs: {totals}.")
    covered = [row for row in rows if row["status"] == "covered"]
    by_mode = (f"{sum(mode not in row.get('not_in', ()) for row in covered)} in {mode}" for mode in MODES)
    print(f"Covered by mode: {', '.join(by_mode)}. --json says why an API is not in one.")
    if todo := next((row["api"] for row in rows if row["status"] == "to do"), None):
        print(f"Start one with: paddle-conform new {todo}")
    return 0


def _rows() -> list[dict[str, Any]]:
    runtime.start()
    from paddle_conform.execute import lookup
    from paddle_conform.upkeep.inventory import Inventory, unset_parameters

    inventory = Inventory()
    usage, left_out = inventory.usage(), project.left_out()
    rows: list[dict[str, Any]] = []
    for api in lookup.public_names():
        if api in usage and usage[api].valid:
            row = {"api": api, "status": "covered", "unset": unset_parameters(api, usage[api])}
            rows.append(row | ({"not_in": gaps} if (gaps := usage[api].gaps(api)) else {}))
        elif api in left_out:
            rows.append({"api": api, "status": "left out", "reason": left_out[api]})
        else:
            rows.append({"api": api, "status": "to do"})
    return rows
