"""A case in each dtype, with its derived inputs, through each form of its API."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from paddle_conform.expand import deployment, edges, situations
from paddle_conform.expand.draw import Unrepresentable, complete, domain_of, draw, pinned_dtype, seed_of
from paddle_conform.expand.edge import Edge, Origin
from paddle_conform.expand.foreign import with_valid_values
from paddle_conform.expand.situations.situation import Situation
from paddle_conform.model import dtypes
from paddle_conform.model.case import Case, Raises, TensorSpec, Variant
from paddle_conform.model.errors import CaseError
from paddle_conform.model.result import GIVEN
from paddle_conform.reference import registry
from paddle_conform.reference.answers import Unsupported
from paddle_conform.reference.evaluate import UNDEFINED
from paddle_conform.reference.record import Record

_CONVERTED_INPUTS = (GIVEN, "positional")


def expand(case: Case, kernels: Mapping[str, set[str]] | None = None, further: bool = False) -> Iterator[Variant]:
    """`kernels` has, for some kinds of device, the dtypes that the build registers for the case's API.

    With `further` there is also what the quick run leaves out: inference, situations, more inputs and dtypes.
    """
    record = registry.find(case.call.api)
    declared, kernels = registry.find(case.api) or record, dict(kernels or {})
    on_cpu = kernels.pop("cpu", set())
    listed = dtypes_of(case, record)
    registered = _registered_dtypes(case, declared, listed, kernels)
    for variant in _in_dtypes(case, record, (*listed, *registered), further):
        for_gpu = declared is not None and variant.dtype in declared.gpu_dtypes and not (case.raises or case.foreign)
        if for_gpu or variant.dtype in registered:
            kinds = {kind for kind, names in kernels.items() if variant.dtype in names} | (
                {"gpu"} if for_gpu else set()
            )
            yield replace(variant, devices=tuple(sorted(kinds)), undeclared=not for_gpu)
        else:
            yield variant
    if further and record:
        yield from _in_undeclared_dtypes(case, record, _undeclared_dtypes(case, record, on_cpu))


def cpu_dtypes_of(case: Case, registered: set[str]) -> set[str | None]:
    """Return the dtypes in which the default run makes a valid case's call on the CPU."""
    record = registry.find(case.call.api)
    listed = set(dtypes_of(case, record))
    return listed - set(record.gpu_dtypes) | set(_undeclared_dtypes(case, record, registered)) if record else listed


def _undeclared_dtypes(case: Case, record: Record, registered: set[str]) -> list[str]:
    """Return the dtypes that only the CPU kernel's registration speaks for."""
    if not case.derive or case.raises or case.expect or not _takes_dtype(case, record):
        return []
    others = [name for name in dtypes.ALL if name in registered and name not in record.dtypes]
    return [name for name in others if not record.excludes(name)]


def _in_undeclared_dtypes(case: Case, record: Record, names: list[str]) -> Iterator[Variant]:
    plain = replace(case, verbatim=True, modes=tuple(mode for mode in case.modes if mode == "dygraph"))
    for name in names if plain.modes else ():
        with suppress(CaseError):  # The dtype cannot hold the case's values.
            for variant in _in_dtypes(plain, record, (name,), further=False):
                yield replace(variant, devices=("cpu",), undeclared=True, tentative=True)


def _registered_dtypes(
    case: Case, declared: Record | None, listed: tuple[str | None, ...], kernels: Mapping[str, set[str]]
) -> list[str]:
    """Return other widths of the declared dtypes. The reference may know nothing of other kinds of number."""
    if not kernels or declared is None or case.dtypes or case.raises or case.expect or case.foreign or len(listed) < 2:
        return []
    groups = (dtypes.FLOAT + dtypes.HALF, dtypes.INT + dtypes.SMALL_INT, dtypes.COMPLEX)
    akin = [name for group in groups if set(group) & set(listed) for name in group if name not in listed]
    return [name for name in akin if any(name in names for names in kernels.values())]


def _in_dtypes(case: Case, record: Record | None, names: tuple[str | None, ...], further: bool) -> Iterator[Variant]:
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
        yield from _by_mode(plain, exported=further and dtype == usual)
        if record and not case.verbatim and case.raises is None and case.expect is None:
            origin = Origin(record, dtype, dtype == primary, described, given, drawer, dtype == usual, case.derive)
            for edge in edges.derive(origin, further):
                derived = _variants(case, record, edge, dtype, origin.primary, seed_of(seed, edge.name))
                yield from _by_mode(derived, exported=False)
            for situation in situations.derive(origin) if further else ():
                yield from _by_mode(_situated(plain, situation), exported=True)


def _situated(plain: list[Variant], situation: Situation) -> Iterator[Variant]:
    """Take the given call through the API itself, and then through its forms."""
    own, call = plain[0], situation.call
    modes = tuple(mode for mode in own.modes if mode in situation.modes)
    # A situation that changes values or shapes may leave the call without an answer.
    yield replace(own, call=call, modes=modes, situation=situation.name, tentative="dygraph" in modes)
    for variant in plain[1:]:
        form = registry.find(variant.api)
        assert form is not None and form.adapt is not None
        wanted = [mode for mode in situation.form_modes(form) if mode in own.case.modes and mode in form.modes]
        if wanted and (adapted := form.adapt(call)):
            earlier = call.circumstances.earlier
            circumstances = replace(call.circumstances, earlier=earlier and form.adapt(earlier))
            adapted = replace(adapted, training=adapted.training and call.training, circumstances=circumstances)
            adapted = adapted if form.gradient else adapted.with_gradients(set())
            yield replace(variant, call=adapted, modes=tuple(wanted), situation=situation.name)


def _by_mode(variants: Iterable[Variant], exported: bool) -> Iterator[Variant]:
    """Inference makes another call than the other modes do."""
    for variant in variants:
        if "inference" not in variant.modes:
            yield variant
            continue
        yield replace(variant, modes=tuple(mode for mode in variant.modes if mode != "inference"))
        if exported and (call := deployment.for_export(variant.case, registry.find(variant.call.api), variant.call)):
            yield replace(variant, call=call, modes=("inference",))


def _pinned_dtypes(case: Case, record: Record | None) -> list[str | None]:
    return [pinned_dtype(spec, domain_of(record, path)) for path, spec in case.call.find(TensorSpec).items()]


def _takes_dtype(case: Case, record: Record | None) -> bool:
    """Tell whether anything in the call follows the dtype under test."""
    return not all(_pinned_dtypes(case, record)) or dtypes.UNDER_TEST in case.call.find(str).values()


def dtypes_of(case: Case, record: Record | None) -> tuple[str | None, ...]:
    if case.dtypes:
        return case.dtypes
    if not _takes_dtype(case, record):
        return (next(iter(_pinned_dtypes(case, record)), None),)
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
