"""Structure, shape, dtype and values of every output; then the inputs."""

import math
from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

import numpy as np
from msgspec.structs import replace

from paddle_conform.judge import imprints
from paddle_conform.judge.oracle import Oracle
from paddle_conform.judge.values import Site, compare_exactly, compare_within, compare_zero_signs, finite_magnitude
from paddle_conform.model import dtypes
from paddle_conform.model.case import Call
from paddle_conform.model.observation import Observation, describe
from paddle_conform.model.result import Finding

# Tests are seeded, so a false alarm would be permanent: with thousands of them this keeps it unlikely.
_SIGNIFICANCE = 1e-6
_CONDITION_EPSILONS = 4


def check_layout(oracle: Oracle, seen: Observation) -> Iterator[Finding]:
    """Yield what makes the values impossible to compare."""
    wanted = oracle.answer.outputs
    if seen.outputs.keys() != wanted.keys():
        got_paths, wanted_paths = _some(seen.outputs), _some(wanted)
        text = f"got {got_paths}, wanted {wanted_paths}"
        yield Finding("structure", text, got=str(len(seen.outputs)), wanted=str(len(wanted)))
        return
    for path, value in wanted.items():
        got = seen.outputs[path]
        if isinstance(got, np.ndarray) != isinstance(value, np.ndarray):
            yield Finding("structure", f"{path}: got {_kind(got)}, wanted {_kind(value)}", path)
        elif isinstance(got, np.ndarray) and got.shape != value.shape:
            shapes = str(list(got.shape)), str(list(value.shape))
            yield Finding("shape", f"{path}: got {shapes[0]}, wanted {shapes[1]}", path, None, *shapes)


def check_dtypes(oracle: Oracle, seen: Observation) -> Iterator[Finding]:
    for path, wanted in oracle.answer.dtypes.items():
        if isinstance(value := seen.outputs.get(path), np.ndarray) and (got := dtypes.name_of(value.dtype)) != wanted:
            yield Finding("dtype", f"{path}: got {got}, wanted {wanted}", path, None, got, wanted)
    # Later operators are chosen by what the program declares, so a wrong declaration breaks them.
    for path, (shape, dtype) in seen.declared.items():
        real = seen.outputs[path]
        fits = len(shape) == real.ndim and all(a in (b, -1) for a, b in zip(shape, real.shape, strict=True))
        if not fits or dtype != dtypes.name_of(real.dtype):
            declared, actual = f"{dtype} {list(shape)}", f"{real.dtype} {list(real.shape)}"
            yield Finding("declared", f"{path} is declared {declared} and is {actual}", path, None, declared, actual)


def check_values(oracle: Oracle, seen: Observation, misshapen: Collection[str] = ()) -> tuple[list[Finding], float]:
    answer = oracle.answer
    if answer.tests or answer.invariants:
        if misshapen:
            return [], 0.0  # They are judged together.
        got = [_widened(seen.outputs[path]) for path in answer.outputs]
        try:
            if answer.tests:
                failed = list(_distribution(answer.tests(*got)))
                sample = imprints.of_values([*seen.outputs.values(), *seen.gradients.values()]) if failed else None
                return [replace(finding, imprint=sample) for finding in failed], 0.0
            return _invariants(oracle, seen, got)
        except (IndexError, ValueError) as error:
            return [Finding("values", f"the outputs make no sense together: {describe(error)}", error=1.0)], 0.0
    findings, worst = [], 0.0
    for path, wanted in answer.outputs.items():
        if path in misshapen:
            continue
        site = Site(path, path, context=partial(operands_at, oracle, np.shape(wanted)), pointwise=oracle.elementwise)
        found, share = _compare(oracle, site, seen.outputs[path], wanted, answer.dtypes.get(path))
        findings += found + (compare_zero_signs(site, seen.outputs[path], wanted) if oracle.signed_zeros else [])
        worst = max(worst, share)
    return findings, worst


def check_inputs(oracle: Oracle, seen: Observation, call: Call) -> Iterator[Finding]:
    answer = oracle.answer
    for path, text in seen.rewritten.items():
        yield Finding("mutation", f"the list {_input_label(path)} was changed by the call to {text}")
    for path, after in seen.inputs.items():
        before, label = call.tensors[path].array, _input_label(path)
        untouched = after is not None and after.tobytes() == before.tobytes()
        optional = answer.changes_optional or (seen.is_graph and path == answer.written)
        if path in answer.unchecked or (untouched and optional):
            continue
        if path == answer.written:
            before = seen.outputs["output"]
        if after is None or after.shape != (answer.changes.get(path, before)).shape:
            yield Finding("mutation", f"{label} has shape {getattr(after, 'shape', None)} after the call", path)
        elif path in answer.changes:
            site = Site(path, f"{label} after the call")
            yield from _compare(oracle, site, after, answer.changes[path], None)[0]
        elif after.tobytes() != before.tobytes():
            what = "does not hold the result" if path == answer.written else "was changed by the call"
            site = Site(path, f"{label} {what}", "mutation", "mutation")
            dtype = dtypes.name_of(before.dtype)
            if dtypes.is_inexact(dtype):
                yield from compare_within(site, after, dtypes.widen(before), dtype, 0.0, 0.0)[0]
            else:
                yield from compare_exactly(site, after, before)


def operands_at(oracle: Oracle, shape: tuple[int, ...], index: tuple[int, ...]) -> str:
    """Name the inputs that an elementwise result came from."""
    if not oracle.elementwise:
        return ""
    try:
        at = {path: np.broadcast_to(x, shape)[index[: len(shape)]].item() for path, x in oracle.inputs.items()}
    except ValueError:
        return ""
    shown = [f"{_input_label(path)}={x if isinstance(x, int) else format(x, '.9g')}" for path, x in at.items()]
    return f" for {', '.join(shown)}" if shown else ""


def _input_label(path: str) -> str:
    return f"input{path}" if path[0].isdigit() else path


def _compare(oracle: Oracle, site: Site, got: Any, wanted: Any, dtype: str | None) -> tuple[list[Finding], float]:
    if not isinstance(wanted, np.ndarray):
        if _same_python_value(got, wanted, oracle):
            return [], 0.0
        text = f"{site.label}: got {got!r}, wanted {wanted!r}"
        imprint = imprints.of_values([got]) if isinstance(got, float) else None
        return [
            Finding("values", text, site.path, None, repr(got), repr(wanted), error=1.0, wrong=1, imprint=imprint)
        ], 0.0
    got_dtype = dtypes.name_of(got.dtype)
    if wanted.dtype.kind not in "fc" and not dtypes.is_inexact(got_dtype):
        return compare_exactly(site, got, wanted), 0.0
    # A wrong dtype is a finding of its own; the values are then held to the coarser of the two.
    inexact = [name for name in (dtype, got_dtype) if name and dtypes.is_inexact(name)]
    dtype = max(inexact, key=dtypes.epsilon, default="float64")
    wanted = wanted if wanted.dtype.kind in "fc" else wanted.astype(np.float64)
    magnitude = finite_magnitude(wanted)
    scale = np.maximum(magnitude if oracle.elementwise else magnitude.max(initial=0), oracle.tolerance.floor)
    limit = oracle.atol + oracle.rtol * magnitude if oracle.atol or oracle.rtol else 0.0
    if not oracle.tolerance.epsilons:
        return compare_within(site, got, dtypes.widen(dtypes.rounded(wanted, dtype)), dtype, limit, scale)
    # Kernels may flush subnormal results to zero.
    limit = limit + oracle.precision(dtype) * scale + float(dtypes.float_info(dtype).tiny)
    findings, share = compare_within(site, got, wanted, dtype, limit, scale)
    if any(finding.error for finding in findings) and (slope := oracle.sensitivity.get(site.path)) is not None:
        slope = slope if oracle.elementwise else np.max(slope)
        limit = limit + _CONDITION_EPSILONS * dtypes.epsilon(dtype) * slope
        findings, share = compare_within(site, got, wanted, dtype, limit, scale)
    return findings, share


def _invariants(oracle: Oracle, seen: Observation, got: list[Any]) -> tuple[list[Finding], float]:
    answer = oracle.answer
    assert answer.invariants is not None
    dtype = next(filter(dtypes.is_inexact, answer.dtypes.values()), None)
    observed, wanted = answer.invariants(*got), answer.invariants(*answer.outputs.values())
    findings, worst = [], 0.0
    for name in wanted:
        pair = np.asarray(observed[name]), np.asarray(wanted[name])
        found, share = _compare(oracle, Site(name, name), *pair, dtype)
        findings += found
        worst = max(worst, share)
    return findings, worst


def _distribution(tests: Any) -> Iterator[Finding]:
    for name, result in tests.items():
        if isinstance(result, bool | np.bool_):
            if not result:
                yield Finding("distribution", f"{name}: does not hold")
        elif not result >= _SIGNIFICANCE:
            yield Finding("distribution", f"{name}: p = {result:.3g}, limit {_SIGNIFICANCE:g}")


def _same_python_value(got: Any, wanted: Any, oracle: Oracle) -> bool:
    if isinstance(wanted, float) and isinstance(got, int | float):
        relative = max(oracle.precision("float64"), oracle.rtol)
        both_nan = math.isnan(got) and math.isnan(wanted)
        return both_nan or math.isclose(got, wanted, rel_tol=relative, abs_tol=oracle.atol)
    return bool(got == wanted)


def _widened(value: Any) -> Any:
    return dtypes.widen(value) if isinstance(value, np.ndarray) else value


def _kind(value: Any) -> str:
    return "a tensor" if isinstance(value, np.ndarray) else f"{type(value).__name__} {value!r:.40}"


def _some(paths: dict[str, Any]) -> str:
    names = list(paths)
    return f"{len(names)} outputs ({', '.join(names if len(names) < 5 else [*names[:2], '...', names[-1]])})"
