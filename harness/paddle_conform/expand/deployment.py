"""Which calls are converted and exported. docs/modes.md has the rules."""

from dataclasses import replace
from typing import Any

from paddle_conform.model.case import Call, Case
from paddle_conform.model.tree import Parameter
from paddle_conform.reference.binding import named_arguments
from paddle_conform.reference.record import OPTIMIZER, Record

Modes = tuple[str, ...]


def obstacle(record: Record, mode: str) -> str | None:
    """Say why no call of an API can run in a mode."""
    if mode == "inference" and record.kind.script:
        return "it trains a model, and is no part of one"
    if mode == "inference" and record.in_place:
        return "a predictor works on copies of its inputs"
    return None if mode in record.modes else f"it is for {' and '.join(record.modes)} only"


def can_be_converted(call: Call, record: Record | None) -> bool:
    """A parameter that is passed into a converted function arrives as a plain value."""
    found = []

    def note(_path: str, node: Any) -> None:
        found.append(isinstance(node, Parameter))

    replace(call, init=None).map(lambda _, leaf: leaf, note)
    return not any(found) or (record is not None and record.kind is OPTIMIZER)


def for_export(case: Case, record: Record | None, call: Call) -> Call | None:
    """An exported model has no backward pass, and is in evaluation. None if that leaves nothing of the call."""
    is_layer = call.init is not None
    if case.raises or (case.expect and is_layer and call.training):
        return None
    if record and not is_layer and named_arguments(record, call).get("training") is True:
        return None
    return replace(call.with_gradients(set()), training=not is_layer)


def modes_of(case: Case, record: Record | None, call: Call, static: bool, converted: bool, exported: bool) -> Modes:
    """Graphs cost ten to a hundred times what dygraph does, so the caller says which of them a call is worth."""
    modes = [mode for mode in case.modes if not (record and obstacle(record, mode))]
    # A form is another name for the same kernels, so one case of it will do.
    is_form = record is not None and record.form_of == case.api
    eligible = (converted or exported) and (case.derive or not is_form) and can_be_converted(call, record)
    worth = {
        "dygraph": True,
        "static": static or "dygraph" not in modes,
        "to_static": converted and eligible,
        "inference": exported and eligible,
    }
    return tuple(mode for mode in modes if worth[mode])


def modes_reached(case: Case, record: Record, call: Call) -> set[str]:
    """Return the modes in which a case's given call runs."""
    return set(modes_of(case, record, call, True, True, for_export(case, record, call) is not None))
