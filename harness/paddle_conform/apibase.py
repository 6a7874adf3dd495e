"""Python cases. docs/python-cases.md is the guide."""

import inspect
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import numpy as np

from paddle_conform.execute import runtime

runtime.start()

# ruff: noqa: E402
from paddle_conform.engine.current import RunningTest, current
from paddle_conform.engine.journal import Journal
from paddle_conform.engine.run import run_case
from paddle_conform.engine.sandbox import call_in_worker
from paddle_conform.execute import arrays, lookup
from paddle_conform.judge.values import Site, compare_within, finite_magnitude
from paddle_conform.model import dtypes
from paddle_conform.model.case import Arguments, Call, Case, Expect, Raises, TensorSpec
from paddle_conform.model.result import GATE_FAILURES, MODES, Result
from paddle_conform.model.tree import Construct, Parameter, transform
from paddle_conform.reference import registry
from paddle_conform.reference.record import names_class
from paddle_conform.report.text import describe_failures

__all__ = ["APIBase", "Construct", "Parameter", "compare", "randtool"]


class Nonconforming(AssertionError):
    """Some result of a case fails the gate."""


class APIBase:
    """Runs calls of one API through the engine. Subclass it and set the attributes in `hook`, or pass them."""

    __test__ = False  # Subclasses are named `TestClip` by custom, and are not pytest's test classes.

    def __init__(self, func: Callable[..., Any] | str, **settings: Any) -> None:
        self.func = func
        self.seed = 33
        self.types: list[Any] = []  # empty: the dtypes that the API declares
        self.places: list[Any] = []  # empty: every device
        self.dygraph = self.static = self.enable_backward = True
        self.no_grad_var: Collection[str] | None = []  # these keep their dtype and get no gradient check
        self.delta = self.rtol = 0.0  # a further absolute and relative error allowed from `res`
        self.derive = False  # also run the call with edge inputs in place of its arrays; needs a reference
        self.paddle: str | None = None  # a version range
        self.debug, self.gap, self.dtype = False, 0.0, None  # accepted for PaddleTest's files, and unused
        self.kwargs: dict[str, Any] = {}
        if unknown := settings.keys() - vars(self).keys():
            raise TypeError(f"APIBase has no setting {unknown.pop()}")
        vars(self).update(settings)
        np.random.seed(self.seed)
        self.hook()

    def hook(self) -> None:
        """Set the attributes above."""

    def run(self, res: Any = None, data: Any = None, **kwargs: Any) -> None:
        """Call the API in every dtype, mode and device. Without `res`, its reference decides.

        For a class, the keywords go to the constructor and `data` to the call.
        """
        __tracebackhide__ = True
        case = self._case(data, kwargs, expect=self._expect(res))
        self._require(*[case, _with_derived_inputs(case)] if self.derive and res is None else [case])

    def base(self, res: Any = None, data: Any = None, **kwargs: Any) -> None:
        """The same as `run`."""
        self.run(res, data, **kwargs)

    def exception(
        self, etype: Any, mode: str = "c", data: Any = None, *, match: str | None = None, **kwargs: Any
    ) -> None:
        """Require the call to raise in every mode: a class or classes, or an error whose text holds a string."""
        if mode not in ("c", "python"):
            kwargs["mode"] = mode  # It is the API's own `mode`.
        if isinstance(etype, str):
            # Paddle writes a C++ error's kind as "NotFoundError" or as "(NotFound)", by FLAGS_call_stack_level.
            text = "|".join(map(re.escape, dict.fromkeys([etype, re.sub(r"^(\w+)Error$", r"(\1)", etype)])))
            raises = Raises(match=f"(?s)(?=.*(?:{text}))" + (f".*(?:{match})" if match else ""))
        else:
            raises = Raises(tuple(etype) if isinstance(etype, list | tuple) else (etype,), match)
        self._require_refusal(self._case(data, kwargs, raises=raises))

    def _require_refusal(self, case: Case) -> None:
        self._require(case)

    def _expect(self, res: Any) -> Expect | None:
        return None if res is None else Expect(transform(res, _as_numpy), self.delta, self.rtol)

    def _dtypes(self) -> tuple[str, ...]:
        return tuple(_dtype_name(kind) for kind in self.types)

    def _case(self, data: Any, kwargs: dict[str, Any], **expectation: Any) -> Case:
        self.kwargs = kwargs
        test = current()
        test.calls += 1
        call = self._call(data, kwargs)
        return Case(
            f"{test.name}#{test.calls}",
            call.api,
            call,
            dtypes=self._dtypes() or None,
            modes=tuple(mode for mode in MODES if (self.dygraph if mode == "dygraph" else self.static)),
            devices=tuple(_device_kind(place) for place in self.places) or None,
            paddle=self.paddle,
            gradients=self.enable_backward,
            **expectation,
        )

    def _call(self, data: Any, kwargs: dict[str, Any]) -> Call:
        api, target = (self.func, None) if isinstance(self.func, str) else (_name_of(self.func), self.func)
        keywords: Arguments = {key: self._described(key, value) for key, value in kwargs.items()}
        given: Arguments = {} if data is None else {0: self._described("data", data)}
        if not (inspect.isclass(target) if target else names_class(api or "")):
            return Call(api, given | keywords, target=target)
        record = registry.find(api)
        script = {key: keywords.pop(key) for key in (record.kind.script if record else ()) if key in keywords}
        return Call(api, given | {**script}, keywords, target=target)

    def _described(self, name: str, argument: Any) -> Any:
        fixed = name in ([self.no_grad_var] if isinstance(self.no_grad_var, str) else self.no_grad_var or ())

        def describe(_path: str, leaf: Any) -> Any:
            if not isinstance(leaf, np.ndarray | np.generic):
                return leaf
            array = np.asarray(leaf)
            return TensorSpec(array.shape, array, dtype=array.dtype.name if fixed else None, stop_gradient=fixed)

        return transform(argument, describe)

    def _require(self, *cases: Case) -> None:
        __tracebackhide__ = True
        test = current()
        if not cases[0].modes:
            raise ValueError("both dygraph and static are switched off, so nothing would be checked")
        earlier = len(test.results)
        for case in cases:
            self._check(case)
        if failures := [result for result in test.results[earlier:] if result.outcome in GATE_FAILURES]:
            raise Nonconforming(describe_failures(failures))

    def _check(self, case: Case) -> None:
        test = current()
        if test.gate.wants_family(case.api):
            test.results += _results(case, test)


_name_of = lru_cache(lookup.name_of)  # A function that is not Paddle's costs a search of every namespace.


def _with_derived_inputs(case: Case) -> Case:
    if registry.find(case.api) is None:
        raise ValueError(f"derive needs a reference to judge by, and {case.api} has none")

    def without_values(_path: str, leaf: Any) -> Any:
        return TensorSpec(leaf.shape) if isinstance(leaf, TensorSpec) and not leaf.dtype else leaf

    return replace(case, name=f"{case.name}-drawn", call=case.call.map(without_values), derive=True)


def _results(case: Case, test: RunningTest) -> list[Result]:
    label = case.name.rpartition("#")[2]
    # Plain pytest runs a test in its own process, which a listed crash must not take down.
    if test.journal is not None or not test.gate.known.of(case.api, runtime.version()).may_kill:
        return run_case(case, test.id, test.gate, test.journal or Journal(), label)
    if runtime.starts_device():
        case = replace(case, call=replace(case.call, target=None))  # A spawned worker finds the API by its name.
    return call_in_worker(partial(run_case, case, test.id, test.gate, label=label), test.gate.timeout)


def _dtype_name(kind: Any) -> str:
    return kind if isinstance(kind, str) else arrays.dtype_name(kind) if "paddle" in str(kind) else np.dtype(kind).name


def _device_kind(place: Any) -> str:
    return str(place).removeprefix("Place(").rstrip(")").partition(":")[0]


def _as_numpy(_path: str, value: Any) -> Any:
    return arrays.download(value) if hasattr(value, "numpy") else value


def randtool(dtype: str, low: float, high: float, shape: Any) -> Any:
    """Return uniform "int" or "float" values in [low, high), from NumPy's global generator."""
    if dtype == "int":
        return np.random.randint(int(low), int(high), shape)
    if dtype == "float":
        return np.random.uniform(low, high, shape)
    raise ValueError(f'randtool makes "int" or "float" values, not {dtype!r}')


def compare(result: Any, expect: Any, delta: float = 1e-6, rtol: float = 1e-5) -> None:
    """Assert that tensors, arrays or lists of them have the expected shapes and, within limits, values."""
    __tracebackhide__ = True
    if isinstance(result, list | tuple):
        if len(result) != len(expect):
            raise AssertionError(f"got {len(result)} results, wanted {len(expect)}")
        for got, wanted in zip(result, expect, strict=True):
            compare(got, wanted, delta, rtol)
        return
    got, wanted = np.asarray(_as_numpy("", result)), np.asarray(transform(expect, _as_numpy))
    if got.shape != wanted.shape:
        raise AssertionError(f"got shape {list(got.shape)}, wanted {list(wanted.shape)}")
    if not dtypes.is_inexact(got.dtype.name):
        if not np.array_equal(got, wanted):
            raise AssertionError(f"got {got!r}, wanted {wanted!r}")
        return
    wanted = wanted.astype(np.result_type(wanted, np.float64))
    scale = finite_magnitude(wanted)
    with np.errstate(all="ignore"):
        findings, _ = compare_within(Site("result", "result"), got, wanted, got.dtype.name, delta + rtol * scale, scale)
    if findings:
        raise AssertionError("\n".join(map(str, findings)))
