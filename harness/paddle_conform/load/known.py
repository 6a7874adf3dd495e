"""Read files of known deviations."""

from functools import cache
from pathlib import Path

import msgspec

from paddle_conform.load.casefile import check_pattern, check_versions
from paddle_conform.load.document import Mapping, Mistakes, read_documents
from paddle_conform.load.schema import read_keys
from paddle_conform.model.known import Deviation, Where

BY_SIZE = {"values", "gradient"}
_BY_TEXT = {"raised", "wrong-error", "special", "gradient-special", "gradient-raised", "dtype", "shape", "assertion"}


@cache
def read_deviations(path: Path) -> dict[str, Deviation]:
    mistakes = Mistakes(path)
    deviations = {}
    for document in read_documents(path, mistakes):
        if not isinstance(document, Mapping):
            mistakes.add(1, "expected a mapping from each deviation's name to its keys")
            continue
        for name, data in document.items():
            deviation = read_keys(Deviation, data, document.line_of(name), mistakes, raw=("where",))
            if deviation is not None:
                deviations[str(name)] = _checked(deviation, data, mistakes)
    mistakes.raise_any()
    return deviations


def _checked(deviation: Deviation, data: Mapping, mistakes: Mistakes) -> Deviation:
    """Refuse an entry that does not say how Paddle fails, since it would cover any failure."""
    if not deviation.reason.strip():
        mistakes.add(data.line_of("reason"), "reason is empty: say why Paddle is wrong")
    check_pattern(deviation.match, data.line_of("match"), mistakes)
    checks = set() if deviation.unstable else set(deviation.checks)
    if checks & _BY_TEXT and not deviation.match:
        mistakes.add(data.line_of("check"), "this check needs `match`, to tell the known failure from others")
    line = data.line_of("where")
    places = []
    for entry in deviation.where if isinstance(deviation.where, list) else [deviation.where]:
        if where := read_keys(Where, entry, line, mistakes):
            places.append(where)
            check_versions(where.paddle, getattr(entry, "line", line), mistakes)
            if checks & BY_SIZE and where.max_error is None:
                mistakes.add(getattr(entry, "line", line), "this check needs `max_error`, to catch a larger failure")
    return msgspec.structs.replace(deviation, where=places)
