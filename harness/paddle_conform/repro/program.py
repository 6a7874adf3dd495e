"""The lines of a script that differ from mode to mode."""

from collections.abc import Iterable

from paddle_conform.model.case import GAP, Tensor
from paddle_conform.model.tree import Parameter
from paddle_conform.repro import source


class Program:
    def __init__(self, mode: str, device: str) -> None:
        self.mode, self.static = mode, mode == "static"
        self.lines = ["paddle.enable_static()"] if self.static else []
        self.lines.append(f'place = paddle.set_device("{device}")')
        self.fed: list[str] = []
        self._assigned: list[tuple[str, str]] = []

    def add(self, *lines: str) -> None:
        self.lines += lines

    def tensor(self, name: str, tensor: Tensor) -> None:
        values = source.array(tensor)
        carried = "float32" if tensor.dtype == "bfloat16" else tensor.dtype
        if self.static:
            self.fed.append(name)
            self.add(f"{name}_value = {values}")
            made = f'paddle.static.data("{name}", {list(tensor.shape)}, "{carried}")'
        elif tensor.layout == "transposed":
            axes = list(reversed(range(len(tensor.shape))))
            made = f"paddle.to_tensor({values}.T.copy()).transpose({axes}).detach()"
        elif tensor.layout:
            # A kernel that reads the gaps must not find the right values there.
            with_gaps = f"np.insert({values}, range({tensor.shape[-1] + 1}), {GAP}, -1)"
            made = f"paddle.to_tensor({with_gaps})[..., 1::2].detach()"
        else:
            made = f"paddle.to_tensor({values})"
        self.add(f"{name} = {made}" + ('.astype("bfloat16")' if carried != tensor.dtype else ""))
        if tensor.grad:
            self.add(f"{name}.stop_gradient = False")

    def parameter(self, path: str, parameter: Parameter) -> None:
        name, tensor = source.variable(path), parameter.value
        attr = f", attr=paddle.ParamAttr({source.arguments(parameter.attr)})" if parameter.attr else ""
        self.add(f'{name} = paddle.create_parameter({list(tensor.shape)}, "{tensor.dtype}"{attr})')
        self.assign(name, tensor)
        if isinstance(parameter.grad, Tensor):
            self.add(f"{name}.grad = paddle.to_tensor({source.array(parameter.grad)})")

    def assign(self, handle: str, tensor: Tensor) -> None:
        if self.static:
            self._assigned.append((handle, source.array(tensor)))
        else:
            self.add(f"{handle}.set_value({source.array(tensor)})")

    def start(self) -> None:
        self.add("executor = paddle.static.Executor(place)", "executor.run(paddle.static.default_startup_program())")
        for handle, values in self._assigned:
            self.add(f"paddle.static.global_scope().find_var({handle}.name).get_tensor().set({values}, place)")

    def feed(self, extra: Iterable[str] = ()) -> str:
        return "{" + ", ".join([*(f'"{name}": {name}_value' for name in self.fed), *extra]) + "}"

    def read(self, handle: str, everything: str) -> None:
        """Put a tensor's values in `got`. A static program computes `everything` too."""
        if not self.static:
            self.add(f"got = np.asarray({handle})")
            return
        self.start()
        self.add(f"got = executor.run(feed={self.feed()}, fetch_list=[{handle}, *{everything}])[0]")

    def read_all(self, handles: str) -> None:
        """Put a list with the values of some tensors in `got`."""
        if self.static:
            self.start()
            self.add(f"got = executor.run(feed={self.feed()}, fetch_list={handles})")
        else:
            self.add(f"got = [np.asarray(value) for value in {handles}]")
