"""`paddle-conform explore`: search for failing calls, and print each as a case to keep."""

import sys
import warnings
from argparse import Namespace

from paddle_conform.execute import runtime
from paddle_conform.model.errors import UsageError, suggestion
from paddle_conform.report.text import printable


def main(options: Namespace) -> int:
    runtime.start()
    warnings.simplefilter("ignore")  # NumPy has much to say about empty and extreme inputs.
    from paddle_conform.reference import registry
    from paddle_conform.upkeep.explore import Explorer
    from paddle_conform.upkeep.inventory import Inventory
    from paddle_conform.upkeep.yaml_text import case_text

    inventory = Inventory()
    for api in [api for api in options.apis if not registry.find(api)]:
        raise UsageError(f"{api} has no reference to explore by{suggestion(api, registry.names())}")
    names = list(dict.fromkeys(registry.base_of(api) or api for api in options.apis))
    cases = [case for api in names for case in inventory.cases(api)] if names else inventory.cases()
    documents = calls = 0
    for api in names or dict.fromkeys(str(case.api) for case in cases):
        record = registry.find(api)
        explorer = Explorer(record, [case for case in cases if case.api == api], inventory.gate) if record else None
        if explorer is None or not explorer.templates:
            if names:
                raise UsageError(f"{api} has no YAML case with a valid call that the search could vary")
            continue
        for number, found in enumerate(explorer.search(options.seconds, options.seed)):
            if number == 0:
                print("---\n" * bool(documents) + f"api: {api}\ncases:")
                documents += 1
            print(printable(f"  # {found.result.mode}: {' '.join(str(found.finding).split())[:300]}"))
            print(case_text(found.case, f"found-{found.finding.check}"), flush=True)
        calls += explorer.calls
    print(f"{calls:,} calls tried; failures in {documents} API{'s' * (documents != 1)}", file=sys.stderr)
    return 1 if documents else 0
