"""What changed in one result, or in the public signatures, between two runs. docs/versions.md gives the rules."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, get_args

import msgspec

from paddle_conform.model.result import Result
from paddle_conform.report.conduct import cause, conduct, gist, is_judged, symptom
from paddle_conform.report.harm import worsening

Kind = Literal["regressed", "fixed", "changed", "added", "removed"]
KINDS: tuple[Kind, ...] = get_args(Kind)

NEW_API, LOST_API, MORE_PARAMETERS = "new public API", "no longer a public API", "signature: new parameters"
_SIGNATURE = "signature::"  # starts the id of a change that is not a result's

_MARKED_GROWTH = 10
_ROUNDING = 0.02  # a share of the tolerance that one rounding can use up
_OTHER_SIZE = 100  # errors this many times apart are different failures
_ADDRESS = re.compile(r" at 0x[0-9a-f]+")
_BETWEEN_PARAMETERS = re.compile(r", (?![^(\[]*[)\]])")


class Change(msgspec.Struct, frozen=True, gc=False):
    kind: Kind
    id: str
    api: str | None
    cause: str
    old: str | None  # what Paddle did, in a line
    new: str | None
    form_of: str | None = None
    mode: str | None = None
    device: str | None = None
    dtype: str | None = None
    outcome: str | None = None  # in the new run

    @property
    def of_signature(self) -> bool:
        return self.id.startswith(_SIGNATURE)


def change_of(old: Result | None, new: Result | None) -> Change | None:
    if old and new:
        found = _transition(old, new)
    else:
        found = ("added", "only in the new run") if new else ("removed", "only in the old run")
    result = new or old
    if not found or not result:
        return None
    place = (result.form_of, result.mode, result.device, result.dtype)
    return Change(
        found[0], result.id, result.api, found[1], _told(old), _told(new), *place, new.outcome if new else None
    )


def _told(result: Result | None) -> str | None:
    return gist(result) if result else None


def _transition(old: Result, new: Result) -> tuple[Kind, str] | None:
    match conduct(old), conduct(new):
        case "right", "right":
            return _changed(_other_choice(old, new) or _less_precise(old, new))
        case "right", "wrong":
            return "regressed", cause(new)
        case "wrong", "right":
            return "fixed", cause(old)
        case "wrong", "wrong" if how := worsening(old, new):
            return "regressed", how
        case "wrong", "wrong":
            return _changed(_other_failure(old, new) or _other_choice(old, new))
        case "lucky", "wrong" if new.outcome != "known":
            return "regressed", cause(new)
        case "right" | "wrong" | "lucky", "absent" if symptom(old) != symptom(new):
            return "regressed", f"no longer supported: {symptom(new)}"
        case "absent", "right" | "lucky":
            return "added", cause(old)
        case "absent", "wrong" if symptom(old) != symptom(new):
            return "added", f"new, but {cause(new)}"
        case "unjudged", _ if is_judged(new):
            return "added", f"now judged: {new.case or new.test}"
        case _, "unjudged" if is_judged(old):
            return "changed", f"no longer judged: {new.case or new.test} ({gist(new)})"
    return None


def _changed(how: str | None) -> tuple[Kind, str] | None:
    return ("changed", how) if how else None


def _other_choice(old: Result, new: Result) -> str | None:
    if old.fallback != new.fallback:
        return "now falls back to the CPU" if new.fallback else "no longer falls back to the CPU"
    if old.behaviour == new.behaviour:
        return None
    pairs = [(name, old.behaviour.get(name, now), now) for name, now in new.behaviour.items()]
    return "; ".join(f"{name}: {was} → {now}" for name, was, now in pairs if was != now)


def _less_precise(old: Result, new: Result) -> str | None:
    grew = new.ratio and new.ratio >= _MARKED_GROWTH * max(old.ratio or 0, _ROUNDING)
    return "the error grew tenfold or more, within tolerance" if grew else None


def _other_failure(old: Result, new: Result) -> str | None:
    # Two sightings of one deviation are the same failure, unless one is worse.
    if old.outcome == new.outcome == "known" and old.known == new.known:
        return None
    if symptom(old) != symptom(new):
        return f"fails differently: {symptom(old)} → {symptom(new)}"
    was, now = (max((finding.error or 0 for finding in result.findings), default=0) for result in (old, new))
    if max(was, now) > _OTHER_SIZE * min(was, now):
        return f"{symptom(new)}, by far {'more' if now > was else 'less'}"
    if old.outcome == "known" != new.outcome and old.findings != new.findings:
        return f"fails differently: no longer {cause(old)}"
    return None


def signature_changes(old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[Change]:
    for api in sorted(old.keys() | new.keys()) if old and new else ():
        was, now = (_ADDRESS.sub("", side[api]) if api in side else None for side in (old, new))
        if was != now:
            how = _other_parameters(was, now) if was and now else NEW_API if now else LOST_API
            yield Change("changed", _SIGNATURE + api, api, how, was, now)


def _other_parameters(old: str, new: str) -> str:
    was, now = (_BETWEEN_PARAMETERS.split(signature[1:-1]) for signature in (old, new))
    if "..." in (*was, *now):
        return "signature: published by one of the two builds only"
    lost, gained = ([word for word in one if word and word not in other] for one, other in ((was, now), (now, was)))
    if lost:
        return f"signature: ({', '.join(lost)}) → ({', '.join(gained)})"
    return MORE_PARAMETERS if gained else "signature: parameters in another order"
