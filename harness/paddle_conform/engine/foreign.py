"""Calls from other projects' files. Nobody chose them to be valid, or for this device."""

import re

import numpy as np

from paddle_conform.engine.oracles import NothingToCompare
from paddle_conform.engine.trial import ABOUT_DTYPES, Trial
from paddle_conform.expand.draw import domain_of
from paddle_conform.judge.known import Conclusion, Excuse
from paddle_conform.judge.oracle import Oracle
from paddle_conform.load.foreign import MOST_ELEMENTS
from paddle_conform.model import dtypes
from paddle_conform.model.case import TensorSpec
from paddle_conform.model.observation import Observation, describe
from paddle_conform.model.result import Finding
from paddle_conform.reference.domains import Maker
from paddle_conform.reference.evaluate import UNDEFINED
from paddle_conform.reference.record import CREATION, Record

_NO_KERNEL = re.compile(r"kernel .* is not registered|no kernel|not implemented for", re.IGNORECASE)
_KERNEL_KEY = re.compile(r"kernel with key \(.*?, (\w+)\) of kernel")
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

    def conclude(self, findings: list[Finding], excuses: list[Excuse]) -> Conclusion:
        if findings and findings[0].check in ("crash", "timeout") and self._has_guessed_integers():
            return "skipped", f"no reference says which integers are valid, and {findings[0].text.splitlines()[0]}", ()
        return super().conclude(findings, excuses)

    def _excuse(self, seen: Observation, mode: str, device: str) -> None:
        """Raise NothingToCompare if Paddle refuses a call that it never promised to take."""
        if error := seen.gradient_error:
            lacking = _NO_DERIVATIVE if self.record else _NO_BACKWARD_PASS
            unsupported = lacking.search(describe(error)) or self._is_unsupported_dtype(error, device, backward=True)
            if unsupported:
                seen.gradient_error, seen.unjudged = None, f"Paddle has no backward pass for it: {describe(error)}"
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

    def _is_unsupported_dtype(self, error: Exception, device: str, backward: bool = False) -> bool:
        record, text = self.record, describe(error)
        if record is None:
            return bool(_NO_KERNEL.search(text))
        declared = {*record.dtypes, *(record.gpu_dtypes if device.startswith("gpu") else ())}
        declared -= set(record.no_grad_dtypes if backward else ())
        if (key := _KERNEL_KEY.search(text)) and key[1] in declared:
            return False
        used = self._dtypes_of_data(record)
        return (len(used) > 1 or not used <= declared) and bool(ABOUT_DTYPES.search(text))

    def _dtypes_of_data(self, record: Record) -> set[str]:
        """Leave out the tensors that hold indices, sizes or masks. A dtype that is passed by name counts."""
        call = self.variant.call
        used = {name for name in call.find(str).values() if name in dtypes.ALL}
        for path, tensor in call.tensors.items():
            domain = domain_of(record, path)
            made = domain.dtype if isinstance(domain, Maker) else None
            is_size = record.kind is CREATION and len(tensor.shape) < 2 and bool(used)
            if made != tensor.dtype and not (tensor.dtype in dtypes.INT and (made in dtypes.INT or is_size)):
                used.add(tensor.dtype)
        return used
