api: paddle.fft.fft
cases:
  <<: &of-complex
    middle-axis:
      derive: true
      args: {x: &x {shape: [3, 6, 5]}, axis: 1}
    defaults: {dtypes: [complex64], args: {x: *x}}
    cropped-ortho: {dtypes: &double [complex128], args: {x: *x, n: 3, axis: 1, norm: ortho}}
    padded-forward: {dtypes: *double, args: {x: *x, n: 12, norm: forward}}
    padded-to-odd: {dtypes: *double, args: {x: *x, n: 7, axis: 0}}
    large-prime: {dtypes: *double, args: {x: {shape: [1009]}}}
    no-points:
      args: {x: *x, n: 0}
      raises: &refused {type: ValueError}
    unknown-norm:
      args: {x: *x, norm: unit}
      raises: *refused
  axis-and-forward: &axis-and-forward
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, axis: 1, norm: forward}
---
api: paddle.fft.ifft
cases:
  <<: *of-complex
  axis-and-forward: *axis-and-forward
---
api: paddle.fft.irfft
cases:
  <<: *of-complex
  axis-and-forward: &axis-and-forward-too
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 6, 5]}, axis: 1, norm: forward}
---
api: paddle.fft.hfft
cases:
  <<: *of-complex
  axis-and-forward: *axis-and-forward-too
---
api: paddle.fft.rfft
cases:
  <<: &of-real
    middle-axis:
      derive: true
      args: {x: *x, axis: 1}
    defaults: {dtypes: [float32], args: {x: *x}}
    cropped-ortho: {dtypes: &real [float64], args: {x: *x, n: 3, axis: 1, norm: ortho}}
    padded-forward: {dtypes: *real, args: {x: *x, n: 12, norm: forward}}
    padded-to-odd: {dtypes: *real, args: {x: *x, n: 7, axis: 0}}
    large-prime: {dtypes: *real, args: {x: {shape: [1009]}}}
    no-points:
      args: {x: *x, n: 0}
      raises: *refused
    unknown-norm:
      args: {x: *x, norm: unit}
      raises: *refused
    complex-signal:
      dtypes: [complex64]
      args: {x: *x}
      raises: {type: [TypeError, ValueError, RuntimeError]}
  negative-axis-and-ortho: &negative-axis-and-ortho
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, n: 3, axis: -2, norm: ortho}
  axis-and-forward: *axis-and-forward
  forward-and-negative-axis: &forward-and-negative-axis
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, n: 12, norm: forward, axis: -2}
---
api: paddle.fft.ihfft
cases:
  <<: *of-real
  negative-axis-and-ortho: *negative-axis-and-ortho
  axis-and-forward: *axis-and-forward
  forward-and-negative-axis: *forward-and-negative-axis
