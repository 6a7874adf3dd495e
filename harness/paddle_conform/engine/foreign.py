"""Calls from other projects' files. Nobody chose them to be valid, or for this device."""

import re

import numpy as np

from paddle_conform.engine.oracles import ABOUT_DTYPES, NothingToCompare, Trial
from paddle_conform.expand.draw import domain_of
from paddle_conform.judge.known import Conclusion, Listing
from paddle_conform.judge.oracle import Oracle
from paddle_conform.load.foreign import MOST_ELEMENTS
from paddle_conform.model import dtypes
from paddle_conform.model.case import TensorSpec
from paddle_conform.model.observation import Observation, describe
from paddle_conform.model.result import Finding, Result
from paddle_conform.reference.domains import Maker
from paddle_conform.reference.evaluate import UNDEFINED

_NO_KERNEL = re.compile(r"kernel .* is not registered|no kernel|not implemented for", re.IGNORECASE)
_NO_DERIVATIVE = re.compile(r"derivative .* is not implemented")
_NO_BACKWARD_PASS = re.compile(f"{_NO_DERIVATIVE.pattern}|has no grad op")
_DYGRAPH_ONLY = re.compile(r"(Value|Variable)' object has no attribute|in dy(namic )?graph mode")


class ForeignTrial(Trial):
    brief = True
    without_script = ("skipped", "known")  # The bundled case that lists a known deviation has a script for it already.

    def observe(self, mode: str, device: str) -> Observation:
        if self.oracle_name == "expected":
            return super().observe(mode, device)
        outputs = self.answer.outputs.values() if self.answer else ()
        if isinstance(self.refusal, MemoryError) or sum(map(np.size, outputs)) > MOST_ELEMENTS:
            raise NothingToCompare(f"its result is over the limit of {MOST_ELEMENTS:,} elements")
        seen = super().observe(mode, device)
        self._excuse(seen, mode, device)
        return seen

    def oracle(self, mode: str, seen: Observation) -> Oracle:
        oracle = super().oracle(mode, seen)
        if not oracle.elementwise:
            # Promotion is documented for elementwise APIs alone. Others may work on each input in its own dtype.
            inexact = filter(dtypes.is_inexact, (tensor.dtype for tensor in self.variant.call.tensors.values()))
            oracle.coarsest = max(inexact, key=dtypes.epsilon, default=None)
        return oracle

    def covering(self, listings: list[Listing], blank: Result) -> list[Listing]:
        return [entry for entry in listings if entry.covers(blank, foreign=True)]

    def conclude(self, findings: list[Finding], covering: list[Listing], blank: Result) -> Conclusion:
        if not findings:
            # Entries for an API as a whole were not written with this call in mind, so it does not show them fixed.
            covering = [entry for entry in covering if entry.where.case != "*" and entry.covers(blank)]
        elif findings[0].check in ("crash", "timeout") and self._has_guessed_integers():
            return "skipped", f"no reference says which integers are valid, and {findings[0].text.splitlines()[0]}", ()
        return super().conclude(findings, covering, blank)

    def _excuse(self, seen: Observation, mode: str, device: str) -> None:
        """Raise NothingToCompare if Paddle refuses a call that it never promised to take."""
        if error := seen.gradient_error:
            lacking = _NO_DERIVATIVE if self.record else _NO_BACKWARD_PASS
            unsupported = lacking.search(describe(error)) or self._is_unsupported_dtype(error, device)
            seen.gradient_error = None if unsupported else error
        if self.oracle_name == "consistency":
            # Without a reference, nothing says which inputs have a gradient.
            seen.gradients = {path: g for path, g in seen.gradients.items() if g is not None and g.dtype != object}
        if self._declines_a_list(seen, mode):
            raise NothingToCompare("the operator takes no list; a recorded NumPy array is written as one")
        if not seen.error:
            empty = any(not tensor.array.size for tensor in self.variant.call.tensors.values())
            if empty and self.answer is None and isinstance(self.refusal, UNDEFINED):
                raise NothingToCompare(f"nothing is defined for these empty tensors: {describe(self.refusal)}")
            return
        refusal = describe(seen.error)
        if self._is_unsupported_dtype(seen.error, device):
            raise NothingToCompare(f"these dtypes are not declared for this device, and Paddle raises {refusal}")
        if self.oracle_name == "consistency":
            if mode != "dygraph" and _DYGRAPH_ONLY.search(refusal):
                raise NothingToCompare(f"no reference, and the API is for dygraph only: {refusal}")
            if self.baseline(mode).error:
                raise NothingToCompare(f"no reference, and the call is refused in both modes: {refusal}")
        elif self.answer is None:
            raise NothingToCompare(f"the reference refuses the call, and so does Paddle: {refusal}")

    def _declines_a_list(self, seen: Observation, mode: str) -> bool:
        if not isinstance(self.variant.call.args.get(1), list):
            return False
        eager = self.baseline(mode) if seen.error and mode != "dygraph" else seen
        return eager.outputs.get("output") is NotImplemented

    def _has_guessed_integers(self) -> bool:
        """Without a reference, a drawn index or count may be invalid, and then a crash says nothing of the call."""
        specs = self.variant.case.call.find(TensorSpec).values()
        guessed = any(dtypes.is_integer(spec.dtype or "") and spec.value is None and not spec.range for spec in specs)
        return guessed and self.record is None

    def _is_unsupported_dtype(self, error: Exception, device: str) -> bool:
        record, tensors = self.record, self.variant.call.tensors
        if record is None:
            return bool(_NO_KERNEL.search(describe(error)))
        declared = record.dtypes + (record.gpu_dtypes if device.startswith("gpu") else ())
        used = {
            tensor.dtype
            for path, tensor in tensors.items()
            if not (isinstance(domain := domain_of(record, path), Maker) and domain.dtype == tensor.dtype)
        }
        return (len(used) != 1 or not used <= set(declared)) and bool(ABOUT_DTYPES.search(describe(error)))
