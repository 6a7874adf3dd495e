api: paddle.fft.fft2
cases:
  <<: &of-complex
    outer-axes:
      derive: true
      args: {x: &x {shape: [3, 6, 5]}, axes: [2, 0]}
    defaults: {dtypes: [complex64], args: {x: *x}}
    resized-ortho: {dtypes: &double [complex128], args: {x: *x, s: [4, 7], norm: ortho}}
    resized-forward: {dtypes: *double, args: {x: *x, s: [8, 2], axes: [1, 0], norm: forward}}
    three-axes:
      args: {x: *x, axes: [0, 1, 2]}
      raises: &refused {type: ValueError}
    vector:
      args: {x: {shape: [4]}}
      raises: *refused
  several-axes-and-ortho: &several-axes-and-ortho
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, axes: [2, 0], norm: ortho}
---
api: paddle.fft.ifft2
cases:
  <<: *of-complex
  several-axes-and-ortho: *several-axes-and-ortho
---
api: paddle.fft.irfft2
cases:
  <<: *of-complex
  several-axes-and-ortho: &several-axes-and-ortho-too
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 6, 5]}, axes: [2, 0], norm: ortho}
---
api: paddle.fft.hfft2
cases:
  <<: *of-complex
  several-axes-and-ortho: *several-axes-and-ortho-too
---
api: paddle.fft.rfft2
cases:
  <<: &of-real
    outer-axes:
      derive: true
      args: {x: *x, axes: [2, 0]}
    defaults: {dtypes: [float32], args: {x: *x}}
    resized-ortho: {dtypes: &real [float64], args: {x: *x, s: [4, 7], norm: ortho}}
    resized-forward: {dtypes: *real, args: {x: *x, s: [8, 2], axes: [1, 0], norm: forward}}
    three-axes:
      args: {x: *x, axes: [0, 1, 2]}
      raises: *refused
    vector:
      args: {x: {shape: [4]}}
      raises: *refused
    complex-signal:
      dtypes: [complex64]
      args: {x: *x}
      raises: {type: [TypeError, ValueError, RuntimeError]}
  several-axes-and-ortho: *several-axes-and-ortho
---
api: paddle.fft.ihfft2
cases:
  <<: *of-real
  several-axes-and-ortho: *several-axes-and-ortho
