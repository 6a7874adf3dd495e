"""What PaddleTest's files get from `from apibase import ...`: our APIBase with their conventions."""

import warnings
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np
import paddle

from paddle_conform import apibase
from paddle_conform.apibase import compare, randtool
from paddle_conform.engine.trial import Trial
from paddle_conform.execute import arrays
from paddle_conform.execute.observe import observe
from paddle_conform.execute.state import set_dynamic
from paddle_conform.expand.variants import expand
from paddle_conform.model import dtypes
from paddle_conform.model.case import Case, Raises, TensorSpec
from paddle_conform.model.tree import transform

__all__ = ["APIBase", "TestWithoutPIR", "compare", "compare_grad", "randtool", "relu", "sigmoid", "tanh"]


class APIBase(apibase.APIBase):
    _overridden_exception = False  # a file's own `exception` is running, and waits for `run` to raise

    def __init_subclass__(cls) -> None:
        if own := vars(cls).get("exception"):

            def exception(self: APIBase, *args: Any, **kwargs: Any) -> None:
                self._overridden_exception = True
                try:
                    own(self, *args, **kwargs)
                finally:
                    self._overridden_exception = False

            cls.exception = exception  # type: ignore[method-assign, assignment]

    def __init__(self, func: Callable[..., Any]) -> None:
        self.support_pir = True
        super().__init__(func, delta=1e-6, rtol=1e-7, gap=1e-3)
        if not isinstance(self.types, list) or not self.types:
            raise TypeError("hook must set types to a list of dtypes")
        # Files loop over `places`. As long as they leave it alone, it stands for every device of the run.
        self._every_place = self.places = self.places or [paddle.CPUPlace()]

    def change(self, support_pir: bool) -> None:
        self.support_pir = support_pir

    def run(self, res: Any = None, data: Any = None, **kwargs: Any) -> None:
        """Here `res` is written for one dtype: float64, or else the first."""
        __tracebackhide__ = True
        case = self._case(data, kwargs, expect=self._expect(res))
        if self._overridden_exception:
            self._raise_refusal(replace(case, expect=None, raises=Raises()))
        self._run_in(case, self._main_dtype)

    def base(self, res: Any = None, data: Any = None, **kwargs: Any) -> None:
        __tracebackhide__ = True
        case = self._case(data, kwargs, expect=self._expect(res))
        self._run_in(case, *dict.fromkeys(self._dtypes()))

    def _run_in(self, case: Case, *names: str) -> None:
        __tracebackhide__ = True
        try:
            self._require(*(self._in_dtype(case, dtype) for dtype in names))
        finally:
            # What follows in a file counts on the mode and the seed that PaddleTest's harness leaves behind.
            set_dynamic(not (self.enable_backward or (self.static and self.support_pir)))
            paddle.seed(self.seed)

    def _require_refusal(self, case: Case) -> None:
        """The error is named as the first mode words it. The other must refuse too, in any words."""
        __tracebackhide__ = True
        case = self._in_dtype(case, self._main_dtype)
        first, others = case.modes[:1], case.modes[1:]
        self._require(replace(case, modes=first), *[replace(case, modes=others, raises=Raises())] * bool(others))
        set_dynamic(self.dygraph)

    def _raise_refusal(self, case: Case) -> None:
        self._require_refusal(case)
        request = Trial(next(expand(self._in_dtype(case, self._main_dtype)))).request
        if error := observe(request, case.modes[0], "cpu").error:
            raise error

    @property
    def _main_dtype(self) -> str:
        names = self._dtypes()
        return "float64" if "float64" in names else names[0]

    def _case(self, data: Any, kwargs: dict[str, Any], **expectation: Any) -> Case:
        case = super()._case(data, transform(kwargs, _without_tensor), **expectation)
        function = case.call.target
        if not self.dygraph and function and case.call.init is None and case.expect:
            case = replace(case, call=replace(case.call, target=lambda *a, **k: _first(function(*a, **k))))
        return replace(
            case,
            modes=case.modes if self.support_pir else case.modes[:1],
            devices=None if self.places is self._every_place else case.devices,
            verbatim=True,
            foreign=True,
            seed=self.seed,  # Results of random APIs are pasted from a run with this seed.
        )

    def _in_dtype(self, case: Case, dtype: str) -> Case:
        """Arrays are cast, whatever that does to their values."""

        def cast(_path: str, leaf: Any) -> Any:
            if not isinstance(leaf, TensorSpec) or leaf.dtype or np.asarray(leaf.value).dtype.name == dtype:
                return leaf
            return replace(leaf, value=dtypes.rounded(leaf.value, dtype))

        with warnings.catch_warnings(action="ignore"):
            return replace(case, call=case.call.map(cast), dtypes=(dtype,))


def _first(output: Any) -> Any:
    """Where a file switches dygraph off, `res` is the first output alone."""
    return output[0] if isinstance(output, list | tuple) else output


def _without_tensor(_path: str, leaf: Any) -> Any:
    """Describe a ready-made tensor, so that each mode gets one of its own."""
    if type(leaf) is not paddle.Tensor:
        return leaf
    array = arrays.download(leaf)
    return TensorSpec(array.shape, array, dtype=array.dtype.name, stop_gradient=leaf.stop_gradient)


@contextmanager
def TestWithoutPIR(obj: APIBase) -> Iterator[None]:
    """Leave out static mode."""
    before = obj.support_pir
    obj.change(False)
    try:
        yield
    finally:
        obj.change(before)


TestWithoutPIR.__test__ = False  # type: ignore[attr-defined]


def compare_grad(
    result: Mapping[str, Any],
    expect: Mapping[str, Any],
    delta: float = 1e-6,
    rtol: float = 1e-3,
    mode: str | None = None,
    no_grad_var: Collection[str] | None = None,
) -> None:
    """Compare gradients that a file has worked out itself, by differences too coarse for tighter limits."""
    __tracebackhide__ = True
    for name in sorted((result.keys() | expect.keys()) - set(no_grad_var or ())):
        compare(result[name], expect[name], delta if delta >= 1e-4 else 5e-3, rtol if rtol >= 1e-4 else 1e-3)


def sigmoid(x: Any) -> Any:
    return 1 / (1 + np.exp(-x))


def relu(x: Any) -> Any:
    return np.maximum(x, 0)


tanh = np.tanh
