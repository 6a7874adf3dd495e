"""The modes in which Paddle converts the call's printed source."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import Any
from unittest import mock

from paddle_conform.execute import arrays
from paddle_conform.execute.modes.dygraph import Dygraph
from paddle_conform.execute.modes.mode import Handles, Invocation
from paddle_conform.execute.runtime import scratch_folder
from paddle_conform.execute.session import Output
from paddle_conform.model.case import Call
from paddle_conform.program.nodes import Define, Expr, Name, Role, With, os, paddle, tempfile, tested


class ToStatic(Dygraph):
    """`paddle.jit.to_static`, forward and backward."""

    def call(self, invocation: Invocation) -> Expr:
        call = invocation.call
        converted = self._convert(invocation, as_layer=invocation.layer is not None, specified=call.has_open_dimensions)
        if earlier := call.circumstances.earlier:
            inputs = self._earlier_inputs(earlier, invocation)
            with (
                self.session.block(With(paddle.no_grad())) if call.circumstances.earlier_without_grad else nullcontext()
            ):
                self.session.do(tested(converted(*inputs)))
            invocation.restore()
        return self.session.let("out", tested(converted(*invocation.inputs.values())))

    def _convert(self, invocation: Invocation, as_layer: bool, specified: bool) -> Expr:
        session, call = self.session, invocation.call
        # Inside, each tensor goes by the name that it has outside.
        names = {path: handle for path, handle in invocation.inputs.items() if isinstance(handle, Name)}
        define = Define(session.name("Model" if as_layer else "function"), list(names.values()), as_layer)
        with session.block(define):
            define.result = invocation.write(names, Name("self").layer if invocation.layer else None)
        subject: Expr = define.name
        if as_layer:
            subject = session.let("model", subject())
            if invocation.layer:
                session.set(subject.layer, invocation.layer)
        options: dict[str, Any] = {"full_graph": call.circumstances.full_graph}
        if specified:
            tensors = [(name.text_, call.tensors[path]) for path, name in names.items()]
            options["input_spec"] = [
                paddle.static.InputSpec(list(tensor.declared), tensor.dtype, name, stop_gradient=not tensor.grad)
                for name, tensor in tensors
            ]
        return session.let("converted", paddle.jit.to_static(subject, **options))

    def _earlier_inputs(self, earlier: Call, invocation: Invocation) -> list[Expr]:
        return [self.tensor(f"earlier_{path}", earlier.tensors[path]) for path in invocation.inputs]

    def inspect(self, leaves: Handles, inputs: Handles, outputs: Mapping[str, Output]) -> None:
        self._note_places(leaves, outputs)
        self.seen.is_graph = True


class Inference(ToStatic):
    """`paddle.jit.save`, and then a predictor with the default `Config`, or `paddle.jit.load`."""

    returns_a_flat_list = True
    refusals = {"is not involved in the target_vars": "Paddle exports no input whose values go unused"}

    @contextmanager
    def isolated(self) -> Iterator[None]:
        """Exports go where the supervisor removes them, should this process die."""
        scratch_folder().mkdir(exist_ok=True)
        with mock.patch("tempfile.tempdir", str(scratch_folder())), super().isolated():
            yield

    def call(self, invocation: Invocation) -> Expr:
        session, circumstances = self.session, invocation.call.circumstances
        self._converted = self._convert(invocation, as_layer=True, specified=True)
        folder = session.let("folder", tempfile.TemporaryDirectory())
        path = session.let("path", os.path.join(folder.name, "model"))
        session.do(tested(paddle.jit.save(self._converted, path)))
        feeds = [self._earlier_inputs(circumstances.earlier, invocation)] if circumstances.earlier else []
        feeds.append(list(invocation.inputs.values()))
        if circumstances.loaded:
            loaded = session.let("loaded", tested(paddle.jit.load(path)))
            calls = [paddle.utils.flatten(tested(loaded(*inputs))) for inputs in feeds]
        else:
            predictor = session.let("predictor", tested(paddle.inference.create_predictor(self._config(folder.name))))
            calls = [tested(predictor.run(inputs)) for inputs in feeds]
        for earlier in calls[:-1]:
            session.do(earlier)
        return session.let("out", calls[-1])

    def _config(self, folder: Expr) -> Expr:
        suffix = ".json" if self.session.ask(paddle.base.framework.use_pir_api(), True) else ".pdmodel"
        files = [os.path.join(folder, f"model{ending}") for ending in (suffix, ".pdiparams")]
        config = self.session.let("config", paddle.inference.Config(*files))
        kind, _, number = self.device.partition(":")
        if kind == "gpu":
            self.session.do(config.enable_use_gpu(100, int(number)))
        elif kind != "cpu":
            self.session.do(config.enable_custom_device(kind, int(number)))
        return config

    def outputs(self, result: Expr) -> dict[str, Output]:
        """What is exported returns a flat list, which takes the structure of the call's own result."""
        session = self.session
        paths = list(session.foreseen)
        tensors = session.ask(result, [None] * len(paths))
        paths = paths if len(paths) == len(tensors) else [f"output.{number}" for number in range(len(tensors))]
        return {path: Output(result[number], (), "bool", False, path) for number, path in enumerate(paths)}

    def inspect(self, leaves: Handles, inputs: Handles, outputs: Mapping[str, Output]) -> None:
        self.seen.is_graph = True
        declared = self.session.ask(paddle.utils.flatten(self._converted.forward.outputs))
        if len(declared) == len(outputs):
            pairs = zip(outputs, declared, strict=True)
            self.seen.declared = {path: (tuple(value.shape), arrays.dtype_name(value.dtype)) for path, value in pairs}

    def read(self, role: Role, handles: Handles) -> None:
        """The predictor works on copies of the inputs and the weights."""
        super().read(role, handles if role is Role.OUTPUT else {})
