"""How a dygraph result is linked to the inputs: by memory, and through autograd."""

from collections.abc import Iterator

import numpy as np

from paddle_conform.judge.oracle import Oracle
from paddle_conform.model import dtypes
from paddle_conform.model.case import Call
from paddle_conform.model.observation import Observation
from paddle_conform.model.result import Finding


def check_memory(oracle: Oracle, seen: Observation) -> Iterator[Finding]:
    """An output may be a view of an input only where the reference's is, and must be the input that it overwrites."""
    answer = oracle.answer
    for path, inputs in seen.shared.items():
        if not np.size(answer.outputs[path]):
            continue
        if answer.written not in (None, "out") and path == "output" and answer.written not in inputs:
            yield Finding("aliasing", f"{path} is a copy of the input that it overwrites", path, wanted=answer.written)
        for shared in () if oracle.reinterprets else set(inputs) - {answer.written, *answer.changes}:
            output = oracle.function(oracle.inputs)[path]
            if not any(np.may_share_memory(output, array) for array in oracle.inputs.values()):
                yield Finding("aliasing", f"{path} shares its memory with the input {shared}", path, got=shared)


def check_autograd(oracle: Oracle, seen: Observation, call: Call) -> Iterator[Finding]:
    """A result needs a gradient if an input does or an option asks for it, and otherwise does not."""
    if seen.unset_parameters:
        yield Finding("structure", f"the layer has parameters that it should not: {', '.join(seen.unset_parameters)}")
        return
    tensors = list(call.tensors.values())
    if oracle.asks_for_gradient:
        wanted = True
    elif not oracle.differentiable or not any(tensor.grad for tensor in tensors):
        wanted = False
    elif (oracle.elementwise or oracle.answer.tests) and tensors[0].grad and tensors[0].array.size:
        wanted = True
    else:
        return  # The result may not depend on those inputs. Where it does, the gradient shows a missing link.
    floating = {p: is_on for p, is_on in seen.attached.items() if dtypes.is_inexact(oracle.answer.dtypes.get(p, ""))}
    # Of several outputs, some may have no derivative.
    if floating and any(floating.values()) != wanted:
        path = next(path for path, is_on in floating.items() if is_on != wanted)
        text = f"{path}.stop_gradient: got {wanted}, wanted {not wanted}"
        yield Finding("attachment", text, path, got=str(wanted), wanted=str(not wanted))
