"""Turn what runs saw into expectations, each for as many modes and releases as agree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from msgspec.structs import replace

from paddle_conform.judge import signs
from paddle_conform.model.known import Deviation, Expectation, Place, Sign
from paddle_conform.model.result import Finding
from paddle_conform.model.versions import release

_CLOSE = 0.25  # the share of the leeway within which one record may stand for two
_RUNS_TO_BE_STEADY = 4


@dataclass(frozen=True)
class Conduct:
    """How one cause shows in one result on one release."""

    signs: tuple[Sign, ...]
    varies: bool = False

    def is_like(self, other: "Conduct") -> bool:
        both_ways = _within(self.signs, other.signs) and _within(other.signs, self.signs)
        return both_ways and (self.varies, self.is_loose) == (other.varies, other.is_loose)

    @property
    def is_loose(self) -> bool:
        return self.varies or Sign("not-raised") in self.signs


Table = dict[Place, dict[str, Conduct]]  # and then by release


def _within(some: Iterable[Sign], others: Sequence[Sign], share: float = _CLOSE, rounding: bool = False) -> bool:
    return all(any(signs.same(other, sign, rounding, share) for other in others) for sign in some)


def conduct_of(
    deviation: Deviation, runs: Sequence[Sequence[Finding]], earlier: Conduct | None
) -> tuple[Conduct, bool]:
    """Sum up the findings of each run. Also tell whether the runs disagree more than the deviation accounts for."""
    seen = [[signs.sign_of(finding) for finding in findings] for findings in runs]
    rounding = deviation.severity == "imprecise"
    steady = all(_within(run, seen[0], 1, rounding) and _within(seen[0], run, 1, rounding) for run in seen)
    # Memory that was never written can be made the same in every run. What lies beyond a buffer cannot.
    strays = "crash" in deviation.checks and any(sign.imprint for run in seen for sign in run)
    if deviation.unstable and (strays or not (steady and seen[0] and _proven_steady(seen, earlier))):
        failed = {(sign.check, sign.path) for run in (*seen, earlier.signs if earlier else ()) for sign in run}
        return Conduct(tuple(Sign(*pair) for pair in sorted(failed, key=str)), varies=True), False
    # An invalid call may return stray memory. That it returns is the fault.
    accepted = all(seen) and all(sign.check == "not-raised" for run in seen for sign in run)
    if accepted and not (steady and _proven_steady(seen, earlier)):
        return Conduct((Sign("not-raised"),)), False
    kept: list[Sign] = []
    for sign in (sign for run in seen for sign in run):
        kept += [] if _within([sign], kept) else [sign]
    return Conduct(tuple(kept)), not steady and not rounding


def _proven_steady(seen: Sequence[Sequence[Sign]], earlier: Conduct | None) -> bool:
    if earlier is None:
        # Damaged memory ends a process in one place today, and in another tomorrow.
        return len(seen) >= _RUNS_TO_BE_STEADY and all(sign.check not in ("crash", "timeout") for sign in seen[0])
    return not earlier.is_loose and _within(seen[0], earlier.signs, 1)


def expectations_of(table: Table, releases: Mapping[str | None, Iterable[str]]) -> list[Expectation]:
    """`releases` has, by kind of device, all that were looked at."""
    ordered = {device: sorted(names, key=release) for device, names in releases.items()}
    lines: dict[tuple[Place, str | None], list[tuple[Conduct, list[str | None]]]] = defaultdict(list)
    for place in sorted(table, key=str):
        for versions, conduct in _stretches(table[place], ordered[place.device]):
            alike = lines[place._replace(mode=None), versions]
            if modes := next((modes for other, modes in alike if other.is_like(conduct)), None):
                modes.append(place.mode)
            else:
                alike.append((conduct, [place.mode]))
    return [
        Expectation(
            api=place.api,
            case=place.case,
            input=place.input,
            dtype=place.dtype,
            modes=tuple(modes),
            device=place.device,
            paddle=versions,
            varies=conduct.varies,
            signs=tuple(
                replace(sign, wrong=None) if sign.error and sign.error < 1e-3 else sign for sign in conduct.signs
            ),
        )
        for (place, versions), alike in lines.items()
        for conduct, modes in alike
    ]


def _stretches(by_release: Mapping[str, Conduct], releases: list[str]) -> Iterator[tuple[str | None, Conduct]]:
    """Yield each run of releases that behave alike, with what the newest of them does."""
    standing: dict[str, Conduct | None] = {}
    later = None
    for name in reversed(releases):
        conduct = by_release.get(name)
        later = standing[name] = later if later and conduct and later.is_like(conduct) else conduct
    for _, names in groupby(releases, lambda name: id(standing[name])):
        stretch = list(names)
        if conduct := standing[stretch[0]]:
            yield version_range(stretch, releases), conduct


def version_range(stretch: Sequence[str], releases: Sequence[str]) -> str | None:
    """The newest release's behaviour is assumed to last, and the oldest's to have been there before."""

    def boundary(position: int) -> str:
        before, version = (release(name).release for name in releases[position - 1 : position + 1])
        return ".".join(map(str, version if version[:2] == before[:2] else version[:2]))

    first, after = releases.index(stretch[0]), releases.index(stretch[-1]) + 1
    bounds = [f">={boundary(first)}"] if first else []
    bounds += [f"<{boundary(after)}"] if after < len(releases) else []
    return ",".join(bounds) or None
