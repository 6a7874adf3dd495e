"""Results as plain text."""

import re
import shlex
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from paddle_conform.model.result import GATE_FAILURES, Result

_ORDER = ("passed", "known", "fixed", "skipped", *GATE_FAILURES)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """Keep Paddle's messages and users' names from steering the terminal."""
    return _CONTROL.sub("\ufffd", text)


def describe_counts(results: Iterable[Result]) -> str:
    counts: Counter[str] = Counter(result.outcome for result in results)
    shown = [f"{counts[outcome]:,} {outcome}" for outcome in _ORDER if counts[outcome] or outcome in _ORDER[:2]]
    return f"{counts.total():,} results: {', '.join(shown)}"


def rerun_command(result: Result, locate: Callable[[str], str] = str) -> str:
    return f"paddle-conform run {shlex.quote(locate(result.id))}"


def headline(result: Result) -> str:
    derived = result.input if result.input != "given" else None
    facts = [
        result.api,
        result.case or result.test,
        derived,
        result.situation,
        result.dtype,
        result.mode,
        result.device,
    ]
    return "  ".join(filter(None, facts))


def describe_failures(failures: Sequence[Result], most: int = 12, locate: Callable[[str], str] = str) -> str:
    """Describe the first failure of each cause, which is a check that fails in an API in one mode."""
    causes: dict[object, list[Result]] = {}
    for result in failures:
        cause = (result.api, result.mode, result.message.partition(":")[0]) if result.api else result.id
        causes.setdefault(cause, []).append(result)
    blocks = []
    for first, *alike in list(causes.values())[:most]:
        lines = [*first.message.splitlines(), f"rerun: {rerun_command(first, locate)}"]
        lines += [f"and {len(alike):,} more like it"] if alike else []
        blocks.append("\n    ".join([f"{first.outcome.upper()}  {headline(first)}", *lines]))
    if len(causes) > most:
        rest = list(causes.values())[most:]
        apis = Counter(result.api or "plain tests" for group in rest for result in group)
        listed = ", ".join(f"{api} ({count})" for api, count in apis.most_common(most))
        blocks.append(f"{apis.total():,} more in {listed}{', ...' if len(apis) > most else ''}")
    return printable("\n".join(blocks))


def describe_known(results: Iterable[Result], most: int = 20) -> list[str]:
    seen = Counter(name for result in results if result.outcome == "known" for name in result.known)
    lines = [f"{len(seen)} known deviations seen" + (":" if 0 < len(seen) <= most else "")]
    if len(seen) <= most:
        lines += [printable(f"    {name} ({count:,})") for name, count in sorted(seen.items())]
    return lines
