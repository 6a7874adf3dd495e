"""Read files of known deviations, with the expectations beside them."""

from collections import defaultdict
from functools import cache
from pathlib import Path

import msgspec

from paddle_conform.load import project
from paddle_conform.load.casefile import check_pattern, check_versions
from paddle_conform.load.document import Mapping, Mistakes, read_documents
from paddle_conform.load.schema import read_keys
from paddle_conform.model.errors import UsageError
from paddle_conform.model.known import EXPECTATIONS_FORMAT, Deviation, Expectation, Header, Where

BY_SIZE = {"values", "gradient"}
_BY_TEXT = {"raised", "wrong-error", "special", "gradient-special", "gradient-raised", "dtype", "shape", "assertion"}

_decoder = msgspec.json.Decoder(Expectation)


@cache
def read_deviations(path: Path) -> dict[str, Deviation]:
    generated = defaultdict(list)
    for expected in read_expectations(path)[1]:
        generated[expected.cause].append(expected)
    return {
        name: msgspec.structs.replace(deviation, expected=deviation.expected + generated[name])
        for name, deviation in read_causes(path).items()
    }


def read_expectations(path: Path) -> tuple[Header, list[Expectation]]:
    """Read what was generated for the deviations in `path`."""
    file = project.expectations_of(path)
    if not file.is_file():
        return Header(EXPECTATIONS_FORMAT, {}), []
    first, _, rest = file.read_bytes().partition(b"\n")
    try:
        if (found := msgspec.json.decode(first, type=dict).get("format")) != EXPECTATIONS_FORMAT:
            raise UsageError(f"{file} has format {found}; this paddle-conform reads {EXPECTATIONS_FORMAT}")
        return msgspec.json.decode(first, type=Header), _decoder.decode_lines(rest)
    except msgspec.DecodeError as error:
        raise UsageError(f"{file} is damaged: {error}. It is generated, so restore it rather than edit it") from None


def read_causes(path: Path) -> dict[str, Deviation]:
    """Read the YAML file alone."""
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
    if not deviation.reason.strip():
        mistakes.add(data.line_of("reason"), "reason is empty: say why Paddle is wrong")
    check_pattern(deviation.match, data.line_of("match"), mistakes)
    for expected in deviation.expected:
        check_versions(expected.paddle, data.line_of("expected"), mistakes)
    if "where" not in data:
        return deviation
    # Rows that do not say how Paddle fails would cover any failure.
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
