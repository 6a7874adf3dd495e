"""A script that fails while Paddle has the fault, and passes once it is mended."""

import textwrap
from collections.abc import Mapping
from typing import Any

import numpy as np

from paddle_conform.model import dtypes, names
from paddle_conform.model.case import Call, Tensor, Variant
from paddle_conform.model.observation import Observation
from paddle_conform.model.result import Finding, Result
from paddle_conform.model.tree import Parameter
from paddle_conform.reference import registry
from paddle_conform.reference.record import OPTIMIZER, RANDOM, SCHEDULER, names_in_place
from paddle_conform.repro import source, training
from paddle_conform.repro.program import Program

Upstream = Mapping[str, np.ndarray]  # by output

_TENSORS = "[value for value in paddle.utils.flatten(out) if hasattr(value, 'dtype')]"
_BACKWARD = ("gradient", "gradient-special", "gradient-raised", "crash", "timeout")


def repro_script(variant: Variant, result: Result, finding: Finding, seen: Observation) -> str | None:
    call = variant.call
    if call.api is None or names.refusal(call.api):
        return None
    program = Program(str(result.mode), str(result.device))
    record = registry.find(call.api)
    try:
        if record and record.kind is OPTIMIZER:
            training.write_optimizer(program, call, finding)
        elif record and record.kind is SCHEDULER:
            training.write_scheduler(program, call)
        else:
            _write_call(program, variant, finding, seen.upstream)
    except source.NotWritable:
        return None
    body = "\n".join(program.lines)
    if variant.raises and finding.check != "missing":
        body = _expecting_error(body, variant)
    else:
        body += "\n" + _assertion(finding, seen)
    modules = ["import base64", "import zlib", ""] if "base64." in body else []
    heading = f"{result.api}, {result.mode} mode: {str(finding).partition(chr(10))[0]}"
    comment = [f"# {line}" for line in textwrap.wrap(" ".join(heading.replace("\0", "").split()), 110)]
    return "\n".join([*comment, *modules, "import numpy as np", "import paddle", "", body, ""])


def _write_call(program: Program, variant: Variant, finding: Finding, upstream: Upstream) -> None:
    backward = finding.check in _BACKWARD and any(tensor.grad for tensor in variant.call.tensors.values())
    call = variant.call
    handles = _write_inputs(program, call, variant)
    passed = dict(handles)
    first = next(iter(call.tensors), "")
    if names_in_place(call.api or "") and first and call.tensors[first].grad:
        passed[first] = "overwritten"
        program.add(f"overwritten = {handles[first]}.clone()")
    invocation = _invocation(call, passed)
    if program.mode == "to_static":
        inputs = ", ".join(name for path, name in passed.items() if name.isidentifier() and "init." not in path)
        program.add("@paddle.jit.to_static(full_graph=True)", f"def traced({inputs}):", f"    return {invocation}")
        invocation = f"traced({inputs})"
    if str(call.api).endswith(".__setitem__"):
        by_function = f"paddle.static.setitem({source.arguments(call.args, '', passed.__getitem__)})"
        invocation = by_function if program.static else f"{invocation} or {passed[first]}"
    program.add(f"out = {invocation}")
    path = finding.path or ""
    if backward:
        _write_backward(program, variant, handles, upstream, path)
    elif path in passed:
        program.read(passed[path], _TENSORS)
    elif path.startswith("output"):
        program.read(f"out{source.subscripts(path)}", _TENSORS)
    else:
        program.read_all(_TENSORS)


def _write_inputs(program: Program, call: Call, variant: Variant) -> dict[str, str]:
    """Return the expression for each tensor, by path."""
    handles: dict[str, str] = {}

    def parameter(path: str, node: Any) -> Any:
        if isinstance(node, Parameter):
            program.parameter(path, node)
            handles.update({path: source.variable(path), f"{path}.grad": f"{source.variable(path)}.grad"})
        return node

    call.map(lambda _, leaf: leaf, parameter)
    for path, tensor in call.tensors.items():
        if path not in handles and not path.startswith("state."):
            handles[path] = source.variable(path)
            program.tensor(handles[path], tensor)
    if (record := registry.find(call.api)) is None or record.kind is RANDOM:
        program.add(f"paddle.seed({variant.seed})")
    if call.init is not None:
        if variant.dtype in ("float64", *dtypes.HALF):
            program.add(f'paddle.set_default_dtype("{variant.dtype}")')
        program.add(
            f"layer = {call.api}({source.arguments(call.init, 'init')})", *["layer.eval()"] * (not call.training)
        )
        for name, tensor in call.state.items():
            handles[f"state.{name}"] = f"layer.state_dict()[{name!r}]"
            program.assign(handles[f"state.{name}"], tensor)
            program.add(*[f"{handles[f'state.{name}']}.stop_gradient = True"] * (not tensor.grad))
    return handles


def _invocation(call: Call, handles: Mapping[str, str]) -> str:
    written = source.arguments(call.args, "", handles.__getitem__)
    if call.init is not None:
        return f"layer({written})"
    if not str(call.api).startswith("paddle.Tensor.") or not isinstance(call.args.get(0), Tensor):
        return f"{call.api}({written})"
    receiver, _, rest = written.partition(", ")
    method = str(call.api).rpartition(".")[2]
    return f"{receiver}.{method}" + ("" if method[0].isupper() or method == "mT" else f"({rest})")


def _write_backward(
    program: Program, variant: Variant, handles: Mapping[str, str], upstream: Upstream, path: str
) -> None:
    wanted = [name for name, tensor in variant.call.tensors.items() if tensor.grad]
    if upstream:
        program.add(f"rng = np.random.default_rng({variant.seed})", "outputs, upstream = [], []")
    elif only := variant.call.upstream.only:
        program.add(f"outputs, upstream = [out{source.subscripts(only)}], None")
    else:
        program.add(f"outputs = [value for value in {_TENSORS} if not value.stop_gradient]", "upstream = None")
        program.add("outputs = list({id(value): value for value in outputs}.values())")
    for output, passed in upstream.items():
        shape, dtype = passed.shape, passed.dtype.name
        values = f"rng.uniform(0.5, 1.5, {shape}) * rng.choice((-1, 1), {shape})"
        values += f" + 1j * rng.uniform(-1, 1, {shape})" if dtype in dtypes.COMPLEX else ""
        if not passed.all():
            values = f"({values}) * {source.array(Tensor(passed != 0))}"
        program.add(
            f"outputs.append(out{source.subscripts(output)})",
            f'upstream.append(paddle.to_tensor(np.asarray({values}, "{dtype.replace("bfloat16", "float32")}"))'
            + ('.astype("bfloat16"))' if dtype == "bfloat16" else ")"),
        )
        if variant.call.upstream.layout and shape:
            program.add("upstream[-1] = upstream[-1].repeat_interleave(2, -1)[..., 1::2]")
        if program.static:
            name = f"upstream{len(program.fed)}"
            program.lines[-1:] = [
                f'{name}_value = np.asarray({values}, "{dtype}")',
                f'upstream.append(paddle.static.data("{name}", {list(shape)}, "{dtype}"))',
            ]
            program.fed.append(name)
    inputs = ", ".join(handles[name] for name in wanted)
    if program.static:
        program.add(f"grads = paddle.static.gradients(outputs, [{inputs}], upstream)")
    else:
        program.add("paddle.autograd.backward(outputs, upstream)", f"grads = [value.grad for value in [{inputs}]]")
    program.add(f"grads = [paddle.zeros_like(v) if g is None else g for g, v in zip(grads, [{inputs}])]")
    program.read(f"grads[{wanted.index(path) if path in wanted else 0}]", "grads")


def _assertion(finding: Finding, seen: Observation) -> str:
    path = finding.path or ""
    if finding.check == "shape":
        return f"assert list(np.shape(got)) == {finding.wanted}, np.shape(got)"
    if finding.check == "gradient" and finding.index is None and finding.wanted:
        return f'assert f"{{got.dtype}} {{list(got.shape)}}" == "{finding.wanted}", (got.dtype, got.shape)'
    if finding.check == "attachment":
        return f"assert out{source.subscripts(path)}.stop_gradient is {finding.wanted}"
    if finding.check == "aliasing":
        other = source.variable(str(finding.got or finding.wanted))
        return f"assert {'not ' * bool(finding.got)}out{source.subscripts(path)}._is_shared_buffer_with({other})"
    if finding.check == "dtype":
        return f'assert got.dtype == "{str(finding.wanted).replace("bfloat16", "uint16")}", got.dtype'
    if finding.check == "declared":
        handle = f"out{source.subscripts(path)}"
        return (
            f"print({handle}.dtype, {handle}.shape, 'is declared;', got.dtype, got.shape, 'is computed')\n"
            f"assert str({handle}.dtype).lower().replace('fp', 'float').endswith(str(got.dtype))\n"
            f"assert len({handle}.shape) == got.ndim\n"
            f"assert all(size in (real, -1) for size, real in zip({handle}.shape, got.shape))"
        )
    if finding.index is not None and (
        path.startswith("output") or finding.check not in ("values", "special") or "after" in finding.text
    ):
        index, wanted = finding.index, str(finding.wanted)
        wanted = source.number(float(wanted)) if "n" in wanted else wanted
        parts = "got = np.stack([got.real, got.imag], -1) if np.iscomplexobj(got) else got\n"
        element = f"got[{', '.join(map(str, index)) or '()'}].item()"
        if finding.check == "special" and wanted in ("0.0", "-0.0") and finding.got in ("0.0", "-0.0"):
            return f"assert np.signbit({element}) == np.signbit({wanted}), {element}"
        check = f"assert_allclose({element}, {wanted}, rtol=0, atol={finding.limit:.3g})" if finding.limit else None
        return f"{parts * finding.parts}np.testing.{check or f'assert_array_equal({element}, {wanted})'}"
    if finding.check in ("raised", "gradient-raised", "crash", "timeout", "missing"):
        return 'print("The call returned, so the fault is gone.")'
    return (
        "# No single element shows this fault: compare what is printed with the first line.\nprint(got)"
        + _recurrence(finding, seen)
    )


def _recurrence(finding: Finding, seen: Observation) -> str:
    """Fail for as long as Paddle returns the very values that were judged wrong."""
    is_gradient = finding.check.startswith("gradient")
    values = [seen.gradients.get(finding.path or "")] if is_gradient else seen.outputs.values()
    arrays = [value for value in values if isinstance(value, np.ndarray)]
    if not arrays or not finding.imprint or (not is_gradient and str(finding.path).startswith("output")):
        return ""
    names = [name for array in arrays if dtypes.is_inexact(name := array.dtype.name)]
    tolerance = 8 * max(map(dtypes.epsilon, names), default=0)
    totals = ", ".join(source.number(float(abs(array.astype(complex)).sum())) for array in arrays)
    return (
        f"\ntotals = [abs(value.astype(complex)).sum() for value in {'[got]' if is_gradient else 'got'}]\n"
        f'assert not np.allclose(totals, [{totals}], {tolerance:.0e}, 0, True), "Paddle still returns these values"'
    )


def _expecting_error(body: str, variant: Variant) -> str:
    assert variant.raises is not None
    types = ", ".join(kind.__name__ for kind in variant.raises.types)
    pattern = variant.raises.match
    guard = f"np.testing.assert_raises_regex(({types},), {pattern or ''!r})"
    return f"with {guard}:\n{textwrap.indent(body, '    ')}"
