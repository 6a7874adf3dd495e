"""Errors that are the user's to mend."""

import difflib
from collections.abc import Iterable


class UsageError(Exception):
    """The command, a case file or the set-up is wrong. The exit status is 2."""


class CaseError(Exception):
    """A case or its reference is at fault, not Paddle. The outcome is `error`."""


def suggestion(word: object, choices: Iterable[str]) -> str:
    """Return '; did you mean X?' when a choice is near, else nothing."""
    near = difflib.get_close_matches(str(word), list(choices), n=1, cutoff=0.7)
    return f"; did you mean {near[0]}?" if near else ""
