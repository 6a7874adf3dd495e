api: paddle.signal.stft
cases:
  windowed:
    derive: true
    dtypes: &floats [float32, float64]
    args: {x: &x {shape: [2, 21]}, n_fft: 8, hop_length: 3, window: {shape: [8]}}
  long: {dtypes: [float32], args: {x: {shape: [3, 1001]}, n_fft: 64}}
  defaults: {dtypes: *floats, args: {x: {shape: [21]}, n_fft: 8}}
  short-window: {dtypes: &double [float64], args: {x: *x, n_fft: 8, win_length: 5, window: {shape: [5]}}}
  short-rectangle: {dtypes: *double, args: {x: *x, n_fft: 9, hop_length: 4, win_length: 6}}
  zero-padded: {dtypes: *double, args: {x: *x, n_fft: 8, pad_mode: constant}}
  not-centred: {dtypes: *double, args: {x: *x, n_fft: 8, hop_length: 5, center: false}}
  normalized: {dtypes: *double, args: {x: *x, n_fft: 8, normalized: true}}
  two-sided: {dtypes: *double, args: {x: *x, n_fft: 7, hop_length: 3, onesided: false}}
  complex: {dtypes: [complex64, complex128], args: {x: *x, n_fft: 8, center: false, onesided: false, normalized: true}}
  complex-by-default: {dtypes: [complex128], paddle: ">=3.3", args: {x: *x, n_fft: 8}}
  complex-one-sided:
    dtypes: [complex64]
    args: {x: *x, n_fft: 8, center: false, onesided: true}
    raises: &refused {type: [ValueError, AssertionError]}
  window-beyond-the-frame:
    args: {x: *x, n_fft: 8, win_length: 9}
    raises: *refused
  no-hop:
    args: {x: *x, n_fft: 8, hop_length: 0}
    raises: *refused
  constant-normalized-two-sided:
    dtypes: [float32]
    args:
      x: {shape: [2, 21]}
      n_fft: 9
      hop_length: 4
      win_length: 6
      pad_mode: constant
      normalized: true
      onesided: false
  win-length-and-no-center:
    dtypes: [float32]
    args: {x: {shape: [2, 21]}, n_fft: 9, hop_length: 4, win_length: 6, center: false}
---
api: paddle.signal.istft
cases:
  defaults:
    derive: true
    args: {x: &half {shape: [2, 5, 6]}, n_fft: 8}
  windowed:
    dtypes: &complex [complex128]
    args: {x: *half, n_fft: 8, hop_length: 3, window: {shape: [8], dtype: float64}}
  short-window:
    dtypes: *complex
    args: {x: {shape: [5, 6]}, n_fft: 8, win_length: 5, window: {shape: [5], dtype: float64}}
  odd-frames: {dtypes: *complex, args: {x: *half, n_fft: 9}}
  not-centred: {dtypes: *complex, args: {x: *half, n_fft: 8, center: false}}
  normalized: {dtypes: *complex, args: {x: *half, n_fft: 8, normalized: true}}
  own-length: {dtypes: *complex, args: {x: *half, n_fft: 8, length: 13}}
  two-sided: {dtypes: *complex, args: {x: &whole {shape: [2, 8, 6]}, n_fft: 8, onesided: false}}
  complex: {dtypes: *complex, args: {x: *whole, n_fft: 8, onesided: false, return_complex: true}}
  complex-one-sided:
    args: {x: *half, n_fft: 8, return_complex: true}
    raises: *refused
  wrong-number-of-bins:
    args: {x: *whole, n_fft: 8}
    raises: *refused
  windows-leave-a-gap:
    modes: [dygraph]
    args: {x: *half, n_fft: 8, window: {value: 0, shape: [8], dtype: float32}}
    raises: *refused
  two-sided-of-a-real-signal:
    dtypes: [complex64]
    args:
      x: {value: [[4, 1, 2], [-1, 3, 0.5], [2, -2, 1], [-1, 3, 0.5]], stop_gradient: true}
      n_fft: 4
      onesided: false
