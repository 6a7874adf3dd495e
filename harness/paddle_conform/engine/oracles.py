"""Choose what a variant is judged against: its own expectation, a reference, or the other mode."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

import numpy as np

from paddle_conform.engine import expected
from paddle_conform.execute import observe
from paddle_conform.execute.subjects import Request, without_gradients
from paddle_conform.judge import known
from paddle_conform.judge.oracle import Arrays, Oracle
from paddle_conform.model import dtypes
from paddle_conform.model.case import Call, Expect, Tensor, Variant
from paddle_conform.model.errors import CaseError
from paddle_conform.model.observation import Observation, describe
from paddle_conform.model.result import Finding, Outcome
from paddle_conform.reference import registry
from paddle_conform.reference.answers import NoDerivative, Unsupported
from paddle_conform.reference.binding import named_arguments
from paddle_conform.reference.evaluate import UNDEFINED, Answer, evaluate, wide_inputs
from paddle_conform.reference.record import ELEMENTWISE, Record, Tolerance, names_in_place

# A static program without a kernel may say no more than std::exception.
ABOUT_DTYPES = re.compile(
    r"kernel (with key|output)|\bd(ata)?[ _]?type|type of|type promotion|float16|std::exception$", re.IGNORECASE
)


class NothingToCompare(Exception):
    """There is no reference, and the other mode gives no answer."""


class Trial:
    """A variant, with what its modes and devices share."""

    brief = False  # see Oracle
    without_script: tuple[Outcome, ...] = ("skipped",)

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.record = registry.find(variant.call.api)
        self.refusal: Exception | None = None
        self._baseline = cache(self._observe_baseline)

    @cached_property
    def request(self) -> Request:
        variant, record = self.variant, self.record
        wants_gradient = any(tensor.grad for tensor in variant.call.tensors.values())
        request = Request(
            variant.call,
            variant.dtype,
            variant.seed,
            overwrites=names_in_place(variant.call.api or ""),
            smooth_outputs=record.smooth_outputs if record else None,
            muted=_not_finite(self.answer) if wants_gradient and self.answer else {},
        )
        if not variant.raises and self.answer is None and isinstance(self.refusal, NoDerivative):
            request = without_gradients(request)
        if self.oracle_name == "consistency" and variant.call.init is not None:
            # Each mode would initialise a layer in its own way. One that cannot be built will say so when observed.
            with suppress(Exception):
                return replace(request, call=replace(request.call, state=self._own_state))
        return request

    @cached_property
    def answer(self) -> Answer | None:
        """The reference's answer. Without one, `refusal` says why."""
        if self.record is None:
            return None
        try:
            return evaluate(self.record, self.variant.call)
        except Exception as error:
            self.refusal = error
            return None

    @property
    def applies(self) -> bool:
        variant = self.variant
        if not variant.tentative:
            return True
        if self.answer is None and isinstance(self.refusal, Unsupported):
            return False
        return self.answer is None if variant.raises else not isinstance(self.refusal, UNDEFINED)

    @cached_property
    def oracle_name(self) -> str:
        if self.variant.raises or self.variant.case.expect:
            return "expected"
        if self.answer is not None:
            return "statistical" if self.answer.tests else "reference"
        return "consistency" if self.record is None or isinstance(self.refusal, Unsupported) else "reference"

    def observe(self, mode: str, device: str) -> Observation:
        seen = observe.observe(self.request, mode, device)
        refusal = seen.error or seen.gradient_error
        if self.variant.undeclared and refusal and ABOUT_DTYPES.search(describe(refusal)):
            if seen.error:
                raise NothingToCompare(f"a kernel takes this dtype, and the API does not: {describe(refusal)}")
            seen.gradient_error, seen.unjudged = None, f"no backward pass in this dtype: {describe(refusal)}"
        return seen

    def has_declared_kernel(self, device: str) -> bool:
        record = registry.find(self.variant.api) or self.record
        if record is None or record.cpu_only or self.variant.undeclared:
            return False
        return self.variant.dtype in record.dtypes + (record.gpu_dtypes if device.startswith("gpu") else ())

    def conclude(self, findings: list[Finding], excuses: list[known.Excuse]) -> known.Conclusion:
        return known.conclude(findings, excuses)

    def oracle(self, mode: str, seen: Observation) -> Oracle:
        if expect := self.variant.case.expect:
            return self._expected(expect, seen)
        if self.oracle_name == "consistency":
            return self._other_mode(mode, seen)
        return self._reference

    @cached_property
    def _reference(self) -> Oracle:
        record, call = self.record, self.variant.call
        if self.answer is None or record is None:
            raise CaseError(f"the reference refuses this call: {describe(self.refusal or Exception())}")
        inputs, named = wide_inputs(call), named_arguments(record, call)
        return Oracle(
            self.oracle_name,
            self.answer,
            inputs,
            lambda moved: evaluate(record, call, moved).outputs,
            record.tolerance,
            record.kind is ELEMENTWISE,
            (lambda: _derivative_at(record, call.substitute(inputs))) if record.derivative else None,
            record.signed_zeros and not self.brief,
            differentiable=record.gradient,
            asks_for_gradient=named.get("requires_grad") is True or named.get("stop_gradient") is False,
            reinterprets=record.reinterprets,
            brief=self.brief,
        )

    def _expected(self, expect: Expect, seen: Observation) -> Oracle:
        outputs = expected.shaped_like(expect.value, seen.outputs, "output")
        # A reference follows the newest release, so it has nothing to add to a case that is for others.
        if self.answer is not None and not self.variant.case.paddle and expected.agree(self.answer.outputs, outputs):
            answer = replace(self.answer, outputs=outputs, invariants=None, tests=None)
            return replace(self._reference, name="expected", answer=answer, atol=expect.atol, rtol=expect.rtol)
        answer = Answer(outputs, expected.implied_dtypes(self.variant.call, outputs))
        return self._by_paddle("expected", answer, atol=expect.atol, rtol=expect.rtol)

    def _other_mode(self, mode: str, seen: Observation) -> Oracle:
        baseline = self.baseline(mode)
        if baseline.error and seen.error:
            raise CaseError(f"no reference, and the call is refused in both modes: {describe(seen.error)}")
        if baseline.error:
            raise NothingToCompare(f"no reference, and the other mode raises {describe(baseline.error)}")
        arrays = {path: v for path, v in baseline.outputs.items() if isinstance(v, np.ndarray)}
        answer = Answer(
            baseline.outputs | {path: dtypes.widen(array) for path, array in arrays.items()},
            {path: dtypes.name_of(array.dtype) for path, array in arrays.items()},
        )
        if self._is_random:
            answer.tests = lambda *_: {}  # The modes must agree in shapes and dtypes, but need not draw alike.
        eager = self._baseline("dygraph")
        # An argument that holds the result afterwards is there to take it, like `out`.
        answer.written = next((p for p, after in eager.inputs.items() if self._took_result(p, after, eager)), None)
        return self._by_paddle("consistency", answer)

    def _took_result(self, path: str, after: Any, seen: Observation) -> bool:
        before = self.request.call.tensors[path].array
        return not np.array_equal(after, before) and np.array_equal(after, seen.outputs.get("output", before))

    def baseline(self, mode: str) -> Observation:
        """What the other mode gives."""
        return self._baseline("static" if mode == "dygraph" else "dygraph")

    @cached_property
    def _is_random(self) -> bool:
        first, second = self._baseline("dygraph"), self._baseline("dygraph", reseed=1)
        return any(
            isinstance(value, np.ndarray) and value.tobytes() != np.asarray(second.outputs.get(path)).tobytes()
            for path, value in first.outputs.items()
        )

    def _observe_baseline(self, mode: str, reseed: int = 0) -> Observation:
        return observe.observe(replace(without_gradients(self.request), seed=self.request.seed + reseed), mode, "cpu")

    def _by_paddle(self, name: str, answer: Answer, atol: float = 0.0, rtol: float = 0.0) -> Oracle:
        """Without a reference, differences are taken of Paddle's own forward pass in float64."""
        call = self.request.call
        if self.request.overwrites:
            answer.written = next(iter(call.tensors), None)
        # A layer's buffers, such as running statistics, may change in ways that only a reference knows.
        answer.unchecked = tuple(path for path in call.tensors if path.startswith("state."))
        tolerance = self.record.tolerance if self.record and self.record.tolerance.epsilons else Tolerance()
        return Oracle(
            name,
            answer,
            wide_inputs(call),
            self._wide_forward,
            tolerance,
            atol=atol,
            rtol=rtol,
            brief=self.brief,
            memo=self._memo,
        )

    @cached_property
    def _memo(self) -> dict[Any, Any]:
        return {}

    @cached_property
    def _own_state(self) -> dict[str, Tensor]:
        variant = self.variant
        return observe.initial_state(Request(variant.call, variant.dtype, variant.seed))

    def _wide_forward(self, inputs: Arrays) -> Mapping[str, Any]:
        call = self.request.call
        if call.init is not None and not call.state and self.variant.dtype != "float64":
            state = {name: Tensor(dtypes.widen(tensor.array)) for name, tensor in self._own_state.items()}
            call = replace(call, state=state)
        call = call.substitute({path: Tensor(np.asarray(array)) for path, array in inputs.items()})
        seen = observe.observe(replace(self.request, call=call, dtype="float64"), "dygraph", "cpu")
        if seen.error:
            raise ValueError(f"no reference, and in float64 Paddle raises {describe(seen.error)}")
        names = [dtypes.name_of(value.dtype) for value in seen.outputs.values() if isinstance(value, np.ndarray)]
        if coarse := [name for name in names if name in ("float32", "complex64", *dtypes.HALF)]:
            raise ValueError(f"no reference, and the result is {coarse[0]} even for float64 inputs")
        return seen.outputs


def _not_finite(answer: Answer) -> dict[str, np.ndarray]:
    """Such an output has no derivative, and would spread NaN through the gradient of those that have one."""
    inexact = {path: name for path, name in answer.dtypes.items() if dtypes.is_inexact(name)}
    finite = {path: np.isfinite(dtypes.rounded(answer.outputs[path], name)) for path, name in inexact.items()}
    return {path: ~mask for path, mask in finite.items() if not mask.all()}


def _derivative_at(record: Record, call: Call) -> Any:
    """A declared derivative takes the reference's positional parameters."""
    assert record.derivative is not None
    named = named_arguments(record, call)
    return record.derivative(*(named[name] for name in record.positional))
