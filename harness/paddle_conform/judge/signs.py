"""Reduce a finding to what a known deviation records of it, and tell whether two failures are the same."""

import math
import re

from paddle_conform.judge import imprints
from paddle_conform.model.known import Sign
from paddle_conform.model.result import Finding

_LONGEST_TEXT = 160
# Python's suggestions, where Paddle was built, and which backends that build has.
_ASIDES = re.compile(r"(\. Did you mean| ?\(at [./]| Selected wrong | \(not from the call).*")
_ACCIDENTS = re.compile(r"0x[0-9a-f]+|(?<=_)\d+\b|(?<![.\d])\d{7,}")  # addresses, generated names, stray memory
_CONTAINED = re.compile(r"(?<=does not match the type of data).*")
_DECIMAL = re.compile(r"\d+\.\d+(e[-+]\d+)?")
_NUMBER = re.compile(r"(?<![a-z\d])-?\d+")
_PADDLES_FRAME = re.compile(r'File "(?:.*/)?paddle/(?:.*/)?(\w+)\.py", line \d+ in (\w+)')


def sign_of(finding: Finding) -> Sign:
    error = finding.error and float(f"{finding.error:.3g}")
    return Sign(finding.check, finding.path, _wording(finding), error, finding.wrong, finding.imprint)


def _wording(finding: Finding) -> str | None:
    if finding.check in ("special", "gradient-special"):
        return " for ".join(value if "n" in value else "a number" for value in map(str, (finding.got, finding.wanted)))
    if finding.check == "distribution":
        return finding.text.rpartition(":")[0]
    if finding.check == "not-raised" or finding.index is not None or finding.overall is not None:
        return None
    line = finding.text.partition("\n")[0]
    if finding.check in ("crash", "timeout"):
        # The innermost of Paddle's functions tells the step: building, running, or the backward pass.
        step = _PADDLES_FRAME.search(finding.text)
        return ("no answer" if finding.check == "timeout" else line) + (f" in {step[1]}.{step[2]}" if step else "")
    line = _DECIMAL.sub(lambda number: f"{float(number[0]):.2g}", _ASIDES.sub("", line))
    # Of two kernels that a static program runs side by side, either may be the first to refuse a dtype.
    line = _CONTAINED.sub("", line)
    return _ACCIDENTS.sub("#", line)[:_LONGEST_TEXT]


def same(recorded: Sign, seen: Sign, rounding: bool = False, share: float = 1.0) -> bool:
    """`rounding` and `share` are those of `imprints.agree`."""
    if (recorded.check, recorded.path, recorded.text) != (seen.check, seen.path, seen.text):
        return False
    if recorded.imprint and seen.imprint:
        return imprints.agree(recorded.imprint, seen.imprint, rounding, share)
    return _no_larger(recorded, seen, 2 if rounding else 1.05)


def alike(recorded: Sign, seen: Sign) -> bool:
    """Tell whether two calls that differ in their sizes and values fail in the same way."""
    # Texts are cut to one length, so numbers of other lengths move the cut.
    one, other = (_NUMBER.sub("#", sign.text or "")[: _LONGEST_TEXT // 2] for sign in (recorded, seen))
    return (recorded.check, one) == (seen.check, other) and _no_larger(recorded, seen, 2)


def _no_larger(recorded: Sign, seen: Sign, factor: float) -> bool:
    """A gross error must not be much smaller either, since it would then be another one."""
    was, now = recorded.error or 0.0, seen.error or 0.0
    if was and was < 1e-3:
        return now <= was * max(factor, 2)
    return was / factor <= now <= was * factor and (seen.wrong or 0) <= (recorded.wrong or math.inf)
