"""Which inputs each kind of API gets."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from paddle_conform.expand import calling, invalid, shapes, sizes, values
from paddle_conform.expand.edge import Edge, Origin
from paddle_conform.reference import record as kinds

Derivation = Callable[[Origin], Iterator[Edge]]

_ANY_TENSOR_API = (
    calling.views,
    calling.upstreams,
    calling.spellings,
    calling.text_for_tensor,
    shapes.axes,
    shapes.misfits,
    values.fine_scalars,
)
_ANY_RANK = (shapes.zero_dimensional, shapes.degenerate_dimensions, shapes.large)
_SPECIALS = (values.nan, values.all_nan, values.infinities, values.ties)

# For the cases that say `derive: true`.
_ON_REQUEST: dict[kinds.Kind, tuple[Derivation, ...]] = {
    kinds.ELEMENTWISE: (
        *_ANY_TENSOR_API,
        shapes.zero_dimensional,
        shapes.uniform_shapes,
        shapes.broadcasts,
        values.elementwise_values,
        values.one_big_integer,
    ),
    kinds.REDUCTION: (
        *_ANY_TENSOR_API,
        *_ANY_RANK,
        *_SPECIALS,
        shapes.long_reduction,
        values.zeros,
        values.scales,
        values.offset,
        values.big_integers,
        values.one_big_integer,
    ),
    kinds.MOVEMENT: (*_ANY_TENSOR_API, *_ANY_RANK, *_SPECIALS, values.extremes),
    kinds.CONTRACTION: (
        *_ANY_TENSOR_API,
        shapes.degenerate_dimensions,
        shapes.large,
        values.nan,
        values.scales,
        values.big_integers,
    ),
    kinds.BATCHED: (
        *_ANY_TENSOR_API,
        shapes.degenerate_batch,
        shapes.large,
        values.nan,
        values.ties,
        values.zeros,
        values.scales,
        values.offset,
    ),
    kinds.CREATION: (
        *_ANY_RANK,
        calling.unwanted_gradient,
        calling.spellings,
        calling.text_for_tensor,
        values.fine_scalars,
    ),
    kinds.RANDOM: (calling.views, calling.spellings, calling.text_for_tensor),
    kinds.OPTIMIZER: (
        *_ANY_RANK,
        values.nan,
        values.infinities,
        values.zeros,
        values.scales,
        values.fine_scalars,
    ),
    kinds.SCHEDULER: (values.fine_scalars,),
}

# For every case.
_ALWAYS: dict[kinds.Kind, tuple[Derivation, ...]] = {
    kinds.OPTIMIZER: (calling.ways_to_step, calling.resumed),
    kinds.SCHEDULER: (calling.resumed,),
}

_INVALID = (invalid.unequal_lists, invalid.axes_out_of_range, invalid.indices_out_of_range, invalid.wrong_ranks)

# Beyond the quick run, and in dygraph alone.
_FURTHER: dict[kinds.Kind, tuple[Derivation, ...]] = {
    kinds.ELEMENTWISE: (sizes.ranks, sizes.widths),
    kinds.REDUCTION: (sizes.ranks, sizes.widths, *_INVALID),
    kinds.MOVEMENT: (sizes.ranks, sizes.widths, *_INVALID),
    kinds.CONTRACTION: (sizes.ranks, sizes.widths, *_INVALID),
    kinds.BATCHED: (sizes.widths, *_INVALID),
    kinds.CREATION: _INVALID,
}

# The same for a case without `derive`, which is there for its options: each of them meets one edge of each sort.
_WITH_OPTIONS = (calling.views, shapes.fairly_large, shapes.empty, values.some_nan, invalid.axes_out_of_range)


def derive(origin: Origin, further: bool) -> Iterator[Edge]:
    yield from calling.gradient_subsets(origin, static=origin.requested)
    kind = origin.record.kind
    on_request = (*_ON_REQUEST[kind], calling.required_gradient, calling.unknown_keyword) if origin.requested else ()
    yield from _derived(origin, _ALWAYS.get(kind, ()) + on_request)
    if further and kind in _FURTHER:
        derivations = _FURTHER[kind] if origin.requested else _WITH_OPTIONS * origin.primary
        yield from (replace(edge, static=False, forms=False) for edge in _derived(origin, derivations))


def _derived(origin: Origin, derivations: tuple[Derivation, ...]) -> Iterator[Edge]:
    return (edge for derivation in derivations for edge in derivation(origin) if not origin.excludes(edge.name))
