"""A script that fails while Paddle has the fault, and passes once it is mended: the run's own program, and a check."""

import re
import textwrap
from collections.abc import Iterator

import numpy as np

from paddle_conform.model import dtypes
from paddle_conform.model.case import Raises, Variant
from paddle_conform.model.observation import Observation
from paddle_conform.model.result import Finding, Result
from paddle_conform.program.nodes import IMPORTS, Program, Reading, Role
from paddle_conform.program.printer import NotWritable, Printer, number

_IMPORTS = {"base64": "import base64", "zlib": "import zlib"} | IMPORTS
_FAILS_BY_ITSELF = ("raised", "gradient-raised", "crash", "timeout", "missing")
_NO_ELEMENT = "# No single element shows this fault: compare what is printed with the first line."

_text = Printer().text


def repro_script(variant: Variant, result: Result, finding: Finding, seen: Observation) -> str | None:
    program = seen.gradient_program if finding.check == "gradient-raised" else seen.program
    if program is None:
        return None
    try:
        body = "\n".join(_body(program, variant, finding, seen))
    except NotWritable:
        return None
    heading = f"{result.api}, {result.mode} mode: {str(finding).partition(chr(10))[0]}"
    comment = [f"# {line}" for line in textwrap.wrap(" ".join(heading.replace("\0", "").split()), 110)]
    imports = [line for name, line in _IMPORTS.items() if re.search(rf"(?<![\w.]){name}\.", body)]
    return "\n".join([*comment, *imports, "", body, ""])


def _body(program: Program, variant: Variant, finding: Finding, seen: Observation) -> Iterator[str]:
    reading = _reading_of(program, finding)
    lines = Printer().lines(program.statements[: reading.position if reading else None])
    if variant.raises and finding.check != "missing":
        yield from _expecting(variant.raises, lines)
        return
    yield from lines
    if finding.check in _FAILS_BY_ITSELF:
        yield 'print("The call returned, so the fault is gone.")'
    elif reading and reading.value is None:
        yield f"assert {_text(reading.handle)} is not None"
    elif reading:
        yield from _check(program, reading, finding, seen)
    elif finding.check.startswith("gradient"):
        outputs = [_text(found.handle) for (role, _), found in program.readings.items() if role is Role.OUTPUT]
        yield f"assert not all(value.stop_gradient for value in [{', '.join(outputs)}])"
    else:
        arrays = {path: value for path, value in seen.outputs.items() if isinstance(value, np.ndarray)}
        yield from _recurrence([program.readings[Role.OUTPUT, path] for path in arrays], list(arrays.values()), finding)


def _reading_of(program: Program, finding: Finding) -> Reading | None:
    roles = (Role.GRADIENT,) if finding.check.startswith("gradient") else (Role.OUTPUT, Role.INPUT)
    return next(filter(None, (program.readings.get((role, finding.path or "")) for role in roles)), None)


def _expecting(raises: Raises, lines: Iterator[str]) -> Iterator[str]:
    types = ", ".join(kind.__name__ for kind in raises.types)
    yield f"with np.testing.assert_raises_regex(({types},), {raises.match or ''!r}):"
    yield from (f"    {line}" for line in lines)


def _check(program: Program, reading: Reading, finding: Finding, seen: Observation) -> Iterator[str]:
    handle, path = _text(reading.handle), finding.path or ""
    if finding.check == "attachment":
        yield f"assert {handle}.stop_gradient is {finding.wanted}"
        return
    if finding.check == "aliasing":
        other = program.readings[Role.INPUT, str(finding.got or finding.wanted)].handle
        yield f"assert {'not ' * bool(finding.got)}{handle}._is_shared_buffer_with({_text(other)})"
        return
    got = seen.gradients[path] if finding.check.startswith("gradient") else (seen.inputs | seen.outputs)[path]
    yield f"got = np.array({_text(reading.value)})"
    if finding.check == "shape":
        yield f"assert list(got.shape) == {finding.wanted}, got.shape"
    elif finding.check == "dtype":
        yield f"assert got.dtype == '{str(finding.wanted).replace('bfloat16', 'uint16')}', got.dtype"
    elif finding.check == "declared":
        yield f"print({handle}.dtype, {handle}.shape, 'is declared;', got.dtype, got.shape, 'is computed')"
        yield f"assert str({handle}.dtype).lower().replace('fp', 'float').endswith(str(got.dtype))"
        yield f"assert len({handle}.shape) == got.ndim"
        yield f"assert all(size in (real, -1) for size, real in zip({handle}.shape, got.shape))"
    elif finding.index is not None:
        if np.asarray(got).dtype.name == "bfloat16":
            yield "got = (got.astype('uint32') << 16).view('float32')"
        yield from _element_check(finding, finding.index)
    elif finding.check == "gradient" and finding.wanted:
        yield f'assert f"{{got.dtype}} {{list(got.shape)}}" == "{finding.wanted}", (got.dtype, got.shape)'
    elif finding.check == "values" and finding.wanted:
        yield f"assert repr({handle}) == {finding.wanted!r}, got"
    else:
        yield from _recurrence([reading], [np.asarray(got)], finding)


def _element_check(finding: Finding, index: tuple[int, ...]) -> Iterator[str]:
    wanted = str(finding.wanted)
    wanted = number(float(wanted)) if "n" in wanted else wanted
    if finding.parts:
        yield "got = np.stack([got.real, got.imag], -1)"
    element = f"got[{', '.join(map(str, index)) or '()'}].item()"
    if finding.check == "special" and wanted in ("0.0", "-0.0") and finding.got in ("0.0", "-0.0"):
        yield f"assert np.signbit({element}) == np.signbit({wanted}), {element}"
    elif finding.limit:
        yield f"np.testing.assert_allclose({element}, {wanted}, rtol=0, atol={finding.limit:.3g})"
    else:
        yield f"np.testing.assert_array_equal({element}, {wanted})"


def _recurrence(readings: list[Reading], arrays: list[np.ndarray], finding: Finding) -> Iterator[str]:
    """Fail for as long as Paddle returns the very values that were judged wrong."""
    yield _NO_ELEMENT
    yield f"got = [np.array(value) for value in {_text([reading.value for reading in readings])}]"
    yield "print(got)"
    if arrays and finding.imprint:
        names = [name for array in arrays if dtypes.is_inexact(name := array.dtype.name)]
        tolerance = 8 * max(map(dtypes.epsilon, names), default=0)
        totals = ", ".join(number(float(abs(array.astype(complex)).sum())) for array in arrays)
        yield "totals = [abs(value.astype(complex)).sum() for value in got]"
        yield f'assert not np.allclose(totals, [{totals}], {tolerance:.0e}, 0, True), "Paddle still returns these"'
