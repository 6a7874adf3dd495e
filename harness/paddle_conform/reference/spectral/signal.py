"""The short-time Fourier transform and its inverse."""

import numpy as np

from paddle_conform.reference import COMPLEX, CONTRACTION, FLOAT, Array, Interval, api, require
from paddle_conform.reference.spectral.fft import NAN_SPREADS

_WINDOW = {"window": Interval(0.25, 1.5, strict=True)}


def _centred(window: Array, win_length: int | None, n_fft: int) -> Array:
    length = n_fft if win_length is None else win_length
    require(0 < length <= n_fft and (window is None or window.shape == (length,)), "the window does not fit")
    spare = n_fft - length
    return np.pad(np.ones(length) if window is None else window, (spare // 2, spare - spare // 2))


def _hop(hop_length: int | None, n_fft: int) -> int:
    hop = n_fft // 4 if hop_length is None else hop_length
    require(hop > 0, "the frames advance")
    return hop


@api("paddle.signal.stft", CONTRACTION, FLOAT + COMPLEX, also="Tensor.stft", domain=_WINDOW, without=NAN_SPREADS)
def stft(
    x: Array,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: Array = None,
    center: bool = True,
    pad_mode: str = "reflect",
    normalized: bool = False,
    onesided: bool | None = None,
) -> Array:
    require(x.ndim in (1, 2) and n_fft <= x.shape[-1], "x is a signal, or a batch of them, of at least one frame")
    if center:
        x = np.pad(x, [(0, 0)] * (x.ndim - 1) + [(n_fft // 2, n_fft // 2)], pad_mode)  # type: ignore[call-overload]
    frames = np.lib.stride_tricks.sliding_window_view(x, n_fft, -1)[..., :: _hop(hop_length, n_fft), :]
    frames = frames * _centred(window, win_length, n_fft)
    onesided = np.isrealobj(frames) if onesided is None else onesided
    require(np.isrealobj(frames) or not onesided, "the spectrum of a complex signal has no symmetry")
    transform = np.fft.rfft if onesided else np.fft.fft
    return np.swapaxes(transform(frames, norm="ortho" if normalized else "backward"), -1, -2)


@api("paddle.signal.istft", CONTRACTION, COMPLEX, also="Tensor.istft", domain=_WINDOW, without=NAN_SPREADS)
def istft(
    x: Array,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: Array = None,
    center: bool = True,
    normalized: bool = False,
    onesided: bool = True,
    length: int | None = None,
    return_complex: bool = False,
) -> Array:
    require(x.ndim in (2, 3) and x.shape[-2] == (n_fft // 2 + 1 if onesided else n_fft), "x does not fit n_fft")
    require(x.shape[-1] and not (onesided and return_complex), "there is a frame, and half a spectrum gives reals")
    hop, window = _hop(hop_length, n_fft), _centred(window, win_length, n_fft)
    transform = np.fft.irfft if onesided else np.fft.ifft
    frames = transform(np.swapaxes(x, -1, -2), n_fft, norm="ortho" if normalized else "backward")
    frames = (frames if return_complex else frames.real) * window  # the nearest real signal, by least squares
    total = n_fft + hop * (x.shape[-1] - 1)
    signal, envelope = np.zeros((*x.shape[:-2], total), frames.dtype), np.zeros(total, window.dtype)
    for number in range(x.shape[-1]):
        span = slice(number * hop, number * hop + n_fft)
        signal[..., span] += frames[..., number, :]
        envelope[span] += window**2
    start = n_fft // 2 if center else 0
    kept = slice(start, total - start if length is None else start + length)
    require(np.all(envelope[kept]) and kept.stop <= total, "the windows leave a gap")
    return signal[..., kept] / envelope[kept]
