"""Choose what a variant is judged against: its own expectation, a reference, or the other mode."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from paddle_conform.engine import expected
from paddle_conform.execute import observe
from paddle_conform.judge.oracle import Arrays, Oracle
from paddle_conform.model import dtypes
from paddle_conform.model.case import Call, Expect, Part, Tensor, part_of
from paddle_conform.model.errors import CaseError
from paddle_conform.model.observation import Observation, describe
from paddle_conform.reference.binding import named_arguments
from paddle_conform.reference.evaluate import Answer, evaluate, wide_inputs
from paddle_conform.reference.record import ELEMENTWISE, Record, Tolerance

if TYPE_CHECKING:
    from paddle_conform.engine.trial import Trial


class NothingToCompare(Exception):
    """The result is skipped, for this reason."""


class Oracles:
    def __init__(self, trial: "Trial") -> None:
        self.trial = trial

    def choose(self, mode: str, seen: Observation) -> Oracle:
        if expect := self.trial.variant.case.expect:
            return self._expected(expect, seen)
        if self.trial.oracle_name == "consistency":
            return self._other_mode(mode, seen)
        return self._reference

    @cached_property
    def _reference(self) -> Oracle:
        record, call = self.trial.record, self.trial.variant.call
        if self.trial.answer is None or record is None:
            raise CaseError(f"the reference refuses this call: {describe(self.trial.refusal or Exception())}")
        inputs, named = wide_inputs(call), named_arguments(record, call)
        return Oracle(
            self.trial.oracle_name,
            self.trial.answer,
            inputs,
            lambda moved: evaluate(record, call, moved).outputs,
            record.tolerance,
            record.kind is ELEMENTWISE,
            (lambda: _derivative_at(record, call.substitute(inputs))) if record.derivative else None,
            record.signed_zeros and not self.trial.brief,
            differentiable=record.gradient,
            asks_for_gradient=named.get("requires_grad") is True or named.get("stop_gradient") is False,
            reinterprets=record.reinterprets,
            brief=self.trial.brief,
        )

    def _expected(self, expect: Expect, seen: Observation) -> Oracle:
        outputs = expected.shaped_like(expect.value, seen.outputs, "output")
        # A reference follows the newest release, so it has nothing to add to a case that is for others.
        if (
            self.trial.answer is not None
            and not self.trial.variant.case.paddle
            and expected.agree(self.trial.answer.outputs, outputs)
        ):
            answer = replace(self.trial.answer, outputs=outputs, invariants=None, tests=None)
            return replace(self._reference, name="expected", answer=answer, atol=expect.atol, rtol=expect.rtol)
        answer = Answer(outputs, expected.implied_dtypes(self.trial.variant.call, outputs))
        return self._by_paddle("expected", answer, atol=expect.atol, rtol=expect.rtol)

    def _other_mode(self, mode: str, seen: Observation) -> Oracle:
        baseline = self.trial.baseline(mode)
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
        eager = self.trial.plain_run("dygraph")
        # An argument that holds the result afterwards is there to take it, like `out`.
        answer.written = next((p for p, after in eager.inputs.items() if self._took_result(p, after, eager)), None)
        return self._by_paddle("consistency", answer)

    def _took_result(self, path: str, after: Any, seen: Observation) -> bool:
        before = self.trial.request.call.tensors[path].array
        return not np.array_equal(after, before) and np.array_equal(after, seen.outputs.get("output", before))

    @cached_property
    def _is_random(self) -> bool:
        first, second = self.trial.plain_run("dygraph"), self.trial.plain_run("dygraph", reseed=1)
        return any(
            isinstance(value, np.ndarray) and value.tobytes() != np.asarray(second.outputs.get(path)).tobytes()
            for path, value in first.outputs.items()
        )

    def _by_paddle(self, name: str, answer: Answer, atol: float = 0.0, rtol: float = 0.0) -> Oracle:
        """Without a reference, differences are taken of Paddle's own forward pass in float64."""
        call = self.trial.request.call
        if self.trial.request.overwrites:
            answer.written = next(iter(call.tensors), None)
        # A layer's buffers, such as running statistics, may change in ways that only a reference knows.
        answer.unchecked = tuple(path for path in call.tensors if part_of(path) is Part.STATE)
        tolerance = (
            self.trial.record.tolerance if self.trial.record and self.trial.record.tolerance.epsilons else Tolerance()
        )
        return Oracle(
            name,
            answer,
            wide_inputs(call),
            self._wide_forward,
            tolerance,
            atol=atol,
            rtol=rtol,
            brief=self.trial.brief,
            memo=self._memo,
        )

    @cached_property
    def _memo(self) -> dict[Any, Any]:
        return {}

    def _wide_forward(self, inputs: Arrays) -> Mapping[str, Any]:
        call = self.trial.request.call
        if call.init is not None and not call.state and self.trial.variant.dtype != "float64":
            state = {name: Tensor(dtypes.widen(tensor.array)) for name, tensor in self.trial.own_state.items()}
            call = replace(call, state=state)
        call = call.substitute({path: Tensor(np.asarray(array)) for path, array in inputs.items()})
        seen = observe.observe(replace(self.trial.request, call=call, dtype="float64"), "dygraph", "cpu")
        if seen.error:
            raise ValueError(f"no reference, and in float64 Paddle raises {describe(seen.error)}")
        names = [dtypes.name_of(value.dtype) for value in seen.outputs.values() if isinstance(value, np.ndarray)]
        if coarse := [name for name in names if name in ("float32", "complex64", *dtypes.HALF)]:
            raise ValueError(f"no reference, and the result is {coarse[0]} even for float64 inputs")
        return seen.outputs


def _derivative_at(record: Record, call: Call) -> Any:
    """A declared derivative takes the reference's positional parameters."""
    assert record.derivative is not None
    named = named_arguments(record, call)
    return record.derivative(*(named[name] for name in record.positional))
