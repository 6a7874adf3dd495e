"""A case in each dtype, with its derived inputs, through each form of its API."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from paddle_conform.expand import deployment, edges, situations
from paddle_conform.expand.draw import Unrepresentable, complete, domain_of, draw, pinned_dtype, seed_of
from paddle_conform.expand.edge import Edge, Origin
from paddle_conform.expand.foreign import with_valid_values
from paddle_conform.model import dtypes
from paddle_conform.model.case import GIVEN, Case, Raises, TensorSpec, Variant
from paddle_conform.model.errors import CaseError
from paddle_conform.reference import registry
from paddle_conform.reference.answers import Unsupported
from paddle_conform.reference.evaluate import UNDEFINED
from paddle_conform.reference.record import Record

_CONVERTED_INPUTS = (GIVEN, "positional")


def expand(case: Case, kernels: Mapping[str, set[str]] | None = None, deployed: bool = False) -> Iterator[Variant]:
    """`kernels` has, for some kinds of device, the dtypes that the build registers for the case's API.

    With `deployed` there are also the variants for inference, and the situations.
    """
    record = registry.find(case.call.api)
    declared, kernels = registry.find(case.api) or record, kernels or {}
    listed = dtypes_of(case, record)
    registered = _registered_dtypes(case, declared, listed, kernels)
    for variant in _in_dtypes(case, record, (*listed, *registered), deployed):
        for_gpu = declared is not None and variant.dtype in declared.gpu_dtypes and not (case.raises or case.foreign)
        if for_gpu or variant.dtype in registered:
            kinds = {kind for kind, names in kernels.items() if variant.dtype in names} | (
                {"gpu"} if for_gpu else set()
            )
            yield replace(variant, devices=tuple(sorted(kinds)), undeclared=not for_gpu)
        else:
            yield variant


def _registered_dtypes(
    case: Case, declared: Record | None, listed: tuple[str | None, ...], kernels: Mapping[str, set[str]]
) -> list[str]:
    """Return other widths of the declared dtypes. The reference may know nothing of other kinds of number."""
    if not kernels or declared is None or case.dtypes or case.raises or case.expect or case.foreign or len(listed) < 2:
        return []
    groups = (dtypes.FLOAT + dtypes.HALF, dtypes.INT + dtypes.SMALL_INT, dtypes.COMPLEX)
    akin = [name for group in groups if set(group) & set(listed) for name in group if name not in listed]
    return [name for name in akin if any(name in names for names in kernels.values())]


def _in_dtypes(case: Case, record: Record | None, names: tuple[str | None, ...], deployed: bool) -> Iterator[Variant]:
    described = case.call
    if record and case.expect is None:
        try:
            described = complete(described, record)
        except (Unsupported, TypeError, AttributeError, *UNDEFINED):
            pass  # An invalid call has no state to add; judging it will say what is wrong with it.
    gradients = case.gradients and case.raises is None
    calls, refusal = {}, None
    for dtype in names:
        try:
            seed = seed_of(case.api, case.name, dtype) if case.seed is None else case.seed
            drawer = partial(draw, record=record, dtype=dtype, seed=seed, gradients=gradients)
            if case.foreign:
                described = with_valid_values(described, record, drawer)
            calls[dtype] = (drawer(described), drawer, seed)
        except Unrepresentable as error:
            refusal = error
    if refusal and (case.dtypes or not calls):
        raise CaseError(str(refusal))
    primary = "float64" if "float64" in calls else next(iter(calls))
    usual = "float32" if "float32" in calls else next(iter(calls))  # what models are deployed in
    for dtype, (given, drawer, seed) in calls.items():
        plain = list(_variants(case, record, Edge(GIVEN, given, certain=True), dtype, dtype == primary, seed))
        yield from _by_mode(plain, exported=deployed and dtype == usual)
        if record and not case.verbatim and case.raises is None and case.expect is None:
            origin = Origin(record, dtype, dtype == primary, described, given, drawer)
            for edge in edges.derive(origin, case.derive):
                derived = _variants(case, record, edge, dtype, origin.primary, seed_of(seed, edge.name))
                yield from _by_mode(derived, exported=False)
            for situation in situations.derive(origin, case.derive) if deployed and dtype == usual else ():
                modes = tuple(mode for mode in plain[0].modes if mode in situation.modes)
                yield from _by_mode(
                    [replace(plain[0], call=situation.call, modes=modes, situation=situation.name)], True
                )


def _by_mode(variants: Iterable[Variant], exported: bool) -> Iterator[Variant]:
    """Inference makes another call than the other modes do."""
    for variant in variants:
        if "inference" not in variant.modes:
            yield variant
            continue
        yield replace(variant, modes=tuple(mode for mode in variant.modes if mode != "inference"))
        if exported and (call := deployment.for_export(variant.case, registry.find(variant.call.api), variant.call)):
            yield replace(variant, call=call, modes=("inference",))


def dtypes_of(case: Case, record: Record | None) -> tuple[str | None, ...]:
    if case.dtypes:
        return case.dtypes
    pinned = [pinned_dtype(s, domain_of(record, path)) for path, s in case.call.find(TensorSpec).items()]
    if all(pinned) and dtypes.UNDER_TEST not in case.call.find(str).values():
        return (next(iter(pinned), None),)
    declared = registry.find(case.api) or record
    if declared is None:
        return dtypes.FLOAT[: 1 if case.raises else None]
    names = declared.dtypes + declared.gpu_dtypes or dtypes.FLOAT
    # An invalid call is invalid in any dtype, unless the case names some.
    return names[:1] if case.raises else names


def _variants(
    case: Case, record: Record | None, edge: Edge, dtype: str | None, primary: bool, seed: int
) -> Iterator[Variant]:
    variant = partial(Variant, case=case, dtype=dtype, input=edge.name, seed=seed)
    # A case that expects an error may be about a mode that the API does not support.
    limited = None if case.raises and len(case.modes) == 1 else record
    raises = Raises() if edge.invalid else case.raises
    modes = deployment.modes_of(
        case, limited, edge.call, edge.static, edge.name in _CONVERTED_INPUTS, edge.name == GIVEN
    )
    yield variant(api=case.api, call=edge.call, modes=modes, raises=raises, tentative=not edge.certain)

    if record is None or case.verbatim or case.api != record.name or edge.call.target:
        return
    if not edge.forms or record.keywords.keys() & edge.call.args.keys():
        return
    if not primary and edge.name not in (GIVEN, "extremes"):
        return
    leading = primary and edge.name == GIVEN
    for form in registry.forms_of(record.name):
        assert form.adapt is not None
        if (dtype in form.dtypes or dtype not in record.dtypes) and (call := form.adapt(edge.call)):
            yield variant(
                api=form.name,
                call=call if form.gradient else call.with_gradients(set()),
                modes=deployment.modes_of(case, form, call, leading, leading, edge.name == GIVEN),
                # A form checks its arguments in words of its own.
                raises=raises and Raises(),
                tentative=not case.raises,
            )
