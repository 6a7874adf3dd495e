"""Calls from other projects' files. Nobody chose them to be valid, or for this device."""

import re

from paddle_conform.engine.oracles import NothingToCompare, Trial
from paddle_conform.expand.draw import domain_of
from paddle_conform.model import dtypes
from paddle_conform.model.case import TensorSpec
from paddle_conform.model.observation import Observation, describe
from paddle_conform.reference.domains import Maker
from paddle_conform.reference.evaluate import UNDEFINED

_NO_KERNEL = re.compile(r"kernel .* is not registered|no kernel|not implemented for", re.IGNORECASE)
_NO_DERIVATIVE = re.compile(r"derivative .* is not implemented")
_DYGRAPH_ONLY = re.compile(r"(Value|Variable)' object has no attribute|in dy(namic )?graph mode")
_ABOUT_DTYPES = re.compile(r"kernel (with key|output)|\bd(ata)?[ _]?type|type of|type promotion|float16", re.IGNORECASE)


def excuse(trial: Trial, seen: Observation, mode: str, device: str) -> None:
    """Raise NothingToCompare if Paddle refuses a call that it never promised to take."""
    if error := seen.gradient_error:
        unsupported = _NO_DERIVATIVE.search(describe(error)) or _is_unsupported_dtype(trial, error, device)
        seen.gradient_error = None if unsupported else error
    if trial.oracle_name == "consistency":
        # Without a reference, nothing says which inputs have a gradient.
        seen.gradients = {path: g for path, g in seen.gradients.items() if g is not None and g.dtype != object}
    if not seen.error:
        empty = any(not tensor.array.size for tensor in trial.variant.call.tensors.values())
        if empty and trial.answer is None and isinstance(trial.refusal, UNDEFINED):
            raise NothingToCompare(f"nothing is defined for these empty tensors: {describe(trial.refusal)}")
        return
    refusal = describe(seen.error)
    if _is_unsupported_dtype(trial, seen.error, device):
        raise NothingToCompare(f"these dtypes are not declared for this device, and Paddle raises {refusal}")
    if trial.oracle_name == "consistency":
        if mode != "dygraph" and _DYGRAPH_ONLY.search(refusal):
            raise NothingToCompare(f"no reference, and the API is for dygraph only: {refusal}")
        if trial.baseline(mode).error:
            raise NothingToCompare(f"no reference, and the call is refused in both modes: {refusal}")
    elif trial.answer is None:
        raise NothingToCompare(f"the reference refuses the call, and so does Paddle: {refusal}")


def has_guessed_integers(trial: Trial) -> bool:
    """Without a reference, a drawn index or count may be invalid, and then a crash says nothing of the call."""
    specs = trial.variant.case.call.find(TensorSpec).values()
    guessed = any(dtypes.is_integer(spec.dtype or "") and spec.value is None and not spec.range for spec in specs)
    return guessed and trial.variant.case.foreign and trial.record is None


def _is_unsupported_dtype(trial: Trial, error: Exception, device: str) -> bool:
    record, tensors = trial.record, trial.variant.call.tensors
    if record is None:
        return bool(_NO_KERNEL.search(describe(error)))
    declared = record.dtypes + (record.gpu_dtypes if device.startswith("gpu") else ())
    used = {
        tensor.dtype
        for path, tensor in tensors.items()
        if not (isinstance(domain := domain_of(record, path), Maker) and domain.dtype == tensor.dtype)
    }
    return (len(used) != 1 or not used <= set(declared)) and bool(_ABOUT_DTYPES.search(describe(error)))
