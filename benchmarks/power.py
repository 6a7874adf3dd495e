"""Plant each general kind of fault in each catalogued API, and report the share that the cases catch.

python benchmarks/power.py [--forms] [--shard I/N] [API...]
"""

import argparse
from collections import Counter, defaultdict

from paddle_conform.execute import runtime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("apis", nargs="*", metavar="API", help="default: every API that has YAML cases")
    parser.add_argument(
        "--forms", action="store_true", help="also plant in methods, in-place forms, aliases and layers"
    )
    parser.add_argument("--shard", default="1/1", metavar="I/N")
    options = parser.parse_args()

    runtime.start()
    import scipy.linalg
    import scipy.special  # noqa: F401

    from paddle_conform.reference import registry
    from paddle_conform.upkeep import python_cases
    from paddle_conform.upkeep.inventory import Inventory
    from paddle_conform.upkeep.strength import measure

    inventory, by_api = Inventory(), defaultdict(list)
    for case in inventory.cases():
        by_api[case.api].append(case)
    number, count = map(int, options.shard.split("/"))
    planted, caught, apis = Counter(), Counter(), 0
    for api in (options.apis or sorted(by_api))[number - 1 :: count]:
        cases = by_api[api] + by_api.get(registry.base_of(api), [])
        cases += python_cases.collect(inventory.python_files(api), api, inventory.gate)
        for record in filter(None, [registry.find(api), *(registry.forms_of(api) if options.forms else ())]):
            strength = measure(record, cases, inventory.gate)
            apis += 1
            planted.update(map(kind_of, strength.caught + strength.survivors))
            caught.update(map(kind_of, strength.caught))
            if strength.survivors:
                print(f"survives in {record.name}: {'; '.join(strength.survivors)}", flush=True)
    print()
    for kind, total in planted.most_common():
        print(f"{kind:30} {caught[kind]:6} of {total:6}")
    print(f"{caught.total()} of {planted.total()} faults caught in {apis} APIs: {caught.total() / planted.total():.1%}")


def kind_of(fault: str) -> str:
    return "option ignored" if fault.startswith("option ") else fault


if __name__ == "__main__":
    main()
