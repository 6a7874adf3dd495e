"""paddle.fft follows SciPy's, name for name."""

from typing import Any

import numpy as np
import scipy

from paddle_conform.reference import COMPLEX, CONTRACTION, CREATION, FLOAT, MOVEMENT, REAL, Array, api, require, typed

_TAKES = {
    "fft": COMPLEX + REAL,
    "ifft": COMPLEX + FLOAT,
    "rfft": FLOAT,
    "irfft": COMPLEX + FLOAT,
    "hfft": COMPLEX + FLOAT,
    "ihfft": FLOAT,
}
NAN_SPREADS = {"nan-in-*": "whether NaN reaches a real part, an imaginary part or both depends on the algorithm"}


def _declare(name: str, dtypes: tuple[str, ...]) -> None:
    """Declare a transform along one axis, two axes and any number of them."""

    def facts(axes: str) -> dict[str, Any]:
        return {"keywords": {"input": "x", "dim": axes}, "out": True, "without": NAN_SPREADS}

    @api(f"paddle.fft.{name}n", CONTRACTION, dtypes, **facts("axes"))
    def along_axes(x: Array, s: Any = None, axes: Any = None, norm: str = "backward") -> Array:
        require(x.ndim and (s is None or min(s) > 0), "there is an axis, and every length is positive")
        require(x.dtype.kind != "c" or "complex64" in dtypes, "the signal is real")
        if name in ("irfft", "hfft") and s is None:
            require(x.shape[-1 if axes is None else axes[-1]] > 1, "one bin stands for a signal of no points")
        return getattr(scipy.fft, f"{name}n")(x, s, axes, norm)

    @api(f"paddle.fft.{name}2", CONTRACTION, dtypes, **facts("axes"))
    def along_two(x: Array, s: Any = None, axes: Any = (-2, -1), norm: str = "backward") -> Array:
        require(all(given is None or len(given) == 2 for given in (s, axes)), "there are two axes")
        return along_axes(x, s, axes, norm)

    @api(f"paddle.fft.{name}", CONTRACTION, dtypes, **facts("axis"))
    def along_one(x: Array, n: int | None = None, axis: int = -1, norm: str = "backward") -> Array:
        return along_axes(x, None if n is None else [n], [axis], norm)


for _name, _dtypes in _TAKES.items():
    _declare(_name, _dtypes)


@api("paddle.fft.fftfreq", CREATION)
def fftfreq(n: int, d: float = 1.0, dtype: str | None = None) -> Any:
    return typed(np.fft.fftfreq(n, d), dtype)


@api("paddle.fft.rfftfreq", CREATION)
def rfftfreq(n: int, d: float = 1.0, dtype: str | None = None) -> Any:
    return typed(np.fft.rfftfreq(n, d), dtype)


@api("paddle.fft.fftshift", MOVEMENT, REAL + COMPLEX, keywords={"input": "x", "dim": "axes"})
def fftshift(x: Array, axes: Any = None) -> Array:
    return np.fft.fftshift(x, axes)


@api("paddle.fft.ifftshift", MOVEMENT, REAL + COMPLEX, keywords={"input": "x", "dim": "axes"})
def ifftshift(x: Array, axes: Any = None) -> Array:
    return np.fft.ifftshift(x, axes)
