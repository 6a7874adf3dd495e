"""Situations: the same call, as real programs make it. docs/modes.md has the rules."""

from collections.abc import Iterator

from paddle_conform.expand.deployment import can_be_converted
from paddle_conform.expand.edge import Origin
from paddle_conform.expand.situations import autograd, deployed, inputs, layers, neighbours
from paddle_conform.expand.situations.situation import Situation

# For the cases that say `derive: true`.
_ON_REQUEST = (
    deployed.conversions,
    deployed.open_dimensions,
    inputs.sources,
    inputs.offset_view,
    inputs.broadcast_view,
    inputs.same_tensor,
    neighbours.other_calls,
    neighbours.float64_default,
    autograd.under_no_grad,
    autograd.backward_passes,
    autograd.upstream_views,
    autograd.second_order,
    layers.handled,
    layers.switched,
)
# For the other valid cases, which are there for their options.
_OTHERWISE = (deployed.open_batch, neighbours.float64_default, autograd.second_order, layers.handled, layers.switched)


def derive(origin: Origin) -> Iterator[Situation]:
    if origin.record.kind.script or not can_be_converted(origin.given, origin.record):
        return
    for derivation in _ON_REQUEST if origin.requested else _OTHERWISE:
        yield from (situation for situation in derivation(origin) if not origin.excludes(situation.name))
