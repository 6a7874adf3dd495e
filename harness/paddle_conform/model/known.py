"""A known deviation: where Paddle is known to be wrong, how, and why. See docs/known-deviations.md."""

from typing import Literal

import msgspec

from paddle_conform.model.result import Check

# Worst first. `strict` breaks no promise of the documentation. `absent` is no fault: that version lacks the feature.
Severity = Literal["crash", "wrong", "raises", "unchecked", "imprecise", "strict", "absent"]

Names = str | list[str]


class Where(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Results that match every field given. A name may hold `*`."""

    api: Names
    forms: bool = True  # `api` stands for its methods, in-place forms, aliases and layers too
    case: Names = "*"
    input: Names = "*"
    dtype: Names = "*"
    mode: Names = "*"
    device: Names = "*"
    paddle: str | None = None
    min_error: float | None = None
    max_error: float | None = None
    max_wrong: int | None = None


class Deviation(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, kw_only=True):
    severity: Severity
    reason: str
    link: str | None = None
    check: Check | list[Check]
    match: str | None = None  # a regular expression that the finding's text must contain
    unstable: bool = False  # Paddle reads memory that it does not own, so what happens varies
    in_python: bool = False  # the cause lies in Paddle's Python code, so it shows on every kind of device
    where: list[Where]

    @property
    def checks(self) -> list[Check]:
        return [self.check] if isinstance(self.check, str) else self.check


def as_list(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else names
