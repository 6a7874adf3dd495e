"""Which inputs each kind of API gets."""

from collections.abc import Callable, Iterator

from paddle_conform.expand import calling, shapes, values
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


def derive(origin: Origin, requested: bool) -> Iterator[Edge]:
    yield from calling.gradient_subsets(origin, static=requested)
    kind = origin.record.kind
    on_request = (*_ON_REQUEST[kind], calling.required_gradient, calling.unknown_keyword) if requested else ()
    for derivation in _ALWAYS.get(kind, ()) + on_request:
        yield from (edge for edge in derivation(origin) if not origin.excludes(edge.name))
