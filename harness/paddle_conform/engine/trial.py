"""A variant, with what its modes and devices share: the reference's answer, and the request to Paddle."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property

import numpy as np

from paddle_conform.engine.oracles import NothingToCompare, Oracles
from paddle_conform.execute import observe
from paddle_conform.execute.request import Layouts, Request, without_gradients
from paddle_conform.judge import known
from paddle_conform.judge.oracle import Oracle
from paddle_conform.model import dtypes
from paddle_conform.model.case import Tensor, Variant
from paddle_conform.model.observation import Observation, describe
from paddle_conform.model.result import Finding, Outcome
from paddle_conform.reference import registry
from paddle_conform.reference.answers import NoDerivative, Unsupported
from paddle_conform.reference.evaluate import UNDEFINED, Answer, evaluate
from paddle_conform.reference.record import names_in_place

# A static program without a kernel may say no more than std::exception.
ABOUT_DTYPES = re.compile(
    r"kernel (with key|output)|\bd(ata)?[ _]?type|type of|type promotion|float16|std::exception$", re.IGNORECASE
)


class Trial:
    brief = False  # see Oracle
    without_script: tuple[Outcome, ...] = ("skipped",)

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.record = registry.find(variant.call.api)
        self.refusal: Exception | None = None
        self.plain_run = cache(self._plain_run)
        self._oracles = Oracles(self)

    @cached_property
    def planned(self) -> Request:
        """The request, as far as it can be made without calling Paddle."""
        variant, record = self.variant, self.record
        earlier = variant.call.circumstances.earlier
        wants_gradient = any(tensor.grad for tensor in variant.call.tensors.values())
        request = Request(
            variant.call,
            variant.dtype,
            variant.seed,
            overwrites=names_in_place(variant.call.api or ""),
            smooth_outputs=record.smooth_outputs if record else None,
            muted=_not_finite(self.answer) if wants_gradient and self.answer else {},
            foreseen=_layouts(self.answer) if not variant.raises and self.answer else {},
            earlier=_layouts(evaluate(record, earlier)) if record and earlier and wants_gradient else {},
        )
        if not variant.raises and self.answer is None and isinstance(self.refusal, NoDerivative):
            return without_gradients(request)
        return request

    @cached_property
    def request(self) -> Request:
        request = self.planned
        if self.oracle_name == "consistency" and self.variant.call.init is not None:
            # Each mode would initialise a layer in its own way. One that cannot be built will say so when observed.
            with suppress(Exception):
                return replace(request, call=replace(request.call, state=self.own_state))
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
        if seen.unfit:
            raise NothingToCompare(seen.unfit)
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
        return self._oracles.choose(mode, seen)

    def baseline(self, mode: str) -> Observation:
        """What the other mode gives."""
        return self.plain_run("static" if mode == "dygraph" else "dygraph")

    def _plain_run(self, mode: str, reseed: int = 0) -> Observation:
        """On the CPU, and without gradients."""
        return observe.observe(replace(without_gradients(self.request), seed=self.request.seed + reseed), mode, "cpu")

    @cached_property
    def own_state(self) -> dict[str, Tensor]:
        variant = self.variant
        return observe.initial_state(Request(variant.call, variant.dtype, variant.seed))


def _layouts(answer: Answer) -> Layouts:
    """Empty if some output is no tensor."""
    if answer.dtypes.keys() != answer.outputs.keys():
        return {}
    return {path: (np.shape(answer.outputs[path]), name) for path, name in answer.dtypes.items()}


def _not_finite(answer: Answer) -> dict[str, np.ndarray]:
    """Such an output has no derivative, and would spread NaN through the gradient of those that have one."""
    inexact = {path: name for path, name in answer.dtypes.items() if dtypes.is_inexact(name)}
    finite = {path: np.isfinite(dtypes.rounded(answer.outputs[path], name)) for path, name in inexact.items()}
    return {path: ~mask for path, mask in finite.items() if not mask.all()}
