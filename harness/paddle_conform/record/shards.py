"""Join the shards of a run."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from paddle_conform.model.errors import UsageError
from paddle_conform.model.result import Result, Run, other_flags
from paddle_conform.record.store import StoredRun


def merged(shards: Sequence[StoredRun]) -> tuple[Run, list[Result]]:
    """Return the whole run. It is unfinished if a shard is missing or unfinished."""
    first = next((shard for shard in shards if shard.run.environment), shards[0])
    for shard in shards:
        if shard.run.selection.shard is None:
            raise UsageError(f"{shard.folder} is not a shard: it was run without --shard")
        for what, (one, other) in _comparable(first.run, shard.run).items():
            if one != other:
                raise UsageError(f"{first.folder} and {shard.folder} differ in their {what}")
    numbers = Counter(shard.run.selection.shard[0] for shard in shards if shard.run.selection.shard)
    if twice := [number for number, count in numbers.items() if count > 1]:
        raise UsageError(f"shard {twice[0]} is given twice")
    count = _count(first.run)
    problems = [f"shard {number}/{count} is missing" for number in range(1, count + 1) if number not in numbers]
    problems += [f"the shard in {shard.folder} is unfinished" for shard in shards if not shard.run.finished]
    run = replace(
        first.run,
        selection=replace(first.run.selection, shard=None),
        started=min(shard.run.started for shard in shards),
        seconds=max(shard.run.seconds for shard in shards),
        finished=not problems,
        problem="; ".join(problems) or None,
    )
    return run, [result for shard in shards for result in shard.results]


def _count(run: Run) -> int:
    return run.selection.shard[1] if run.selection.shard else 1


def _comparable(one: Run, other: Run) -> dict[str, tuple[object, object]]:
    # Paths differ from machine to machine; the digest says whether they held the same cases.
    pairs: dict[str, tuple[object, object]] = {
        "number of shards": (_count(one), _count(other)),
        "cases or references": (one.cases, other.cases),
        "selection": (replace(one.selection, paths=(), shard=None), replace(other.selection, paths=(), shard=None)),
    }
    if (here := one.environment) and (there := other.environment):
        pairs["Paddle build"] = ((here.paddle, here.commit), (there.paddle, there.commit))
        pairs[f"flags: {other_flags(here, there)}"] = ("", other_flags(here, there))
        pairs["devices"] = (one.selection.devices or here.devices, other.selection.devices or there.devices)
    return pairs
