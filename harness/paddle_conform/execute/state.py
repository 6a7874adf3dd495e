"""Paddle's global state, which must not leak from one case into the next."""

from dataclasses import dataclass
from typing import Any

import paddle

_flags = paddle.base.core.globals()
_IN_ORDER = "FLAGS_enable_pir_in_executor_trace_run"


@dataclass(frozen=True)
class GlobalState:
    dynamic: bool
    default_dtype: str
    grad_enabled: bool
    place: Any
    flags: dict[str, Any]

    @classmethod
    def capture(cls, with_flags: bool = False) -> "GlobalState":
        return cls(
            paddle.in_dynamic_mode(),
            paddle.get_default_dtype(),
            paddle.is_grad_enabled(),
            # Asking Paddle for the default place would have the supervisor take memory on a card.
            paddle.base.framework._global_expected_place_,
            {name: _flags[name] for name in _flags.keys()} if with_flags else {},  # noqa: SIM118
        )

    def restore(self) -> None:
        set_dynamic(self.dynamic)
        if paddle.get_default_dtype() != self.default_dtype:
            paddle.set_default_dtype(self.default_dtype)
        if paddle.is_grad_enabled() != self.grad_enabled:
            paddle.set_grad_enabled(self.grad_enabled)
        if self.place is not None and self.place is not paddle.base.framework._global_expected_place_:
            paddle.base.framework._set_expected_place(self.place)
        for name, value in self.flags.items():
            if _flags[name] != value:
                _flags[name] = value


def set_dynamic(dynamic: bool) -> None:
    if paddle.in_dynamic_mode() != dynamic:
        paddle.disable_static() if dynamic else paddle.enable_static()


def run_programs_in_order() -> None:
    """Have the static executor run a program's kernels one by one, instead of starting a pool of threads for each."""
    if _IN_ORDER in _flags.keys():  # noqa: SIM118
        _flags[_IN_ORDER] = True
