api: paddle.fft.fftn
cases: &of-complex
  defaults:
    derive: true
    args: {x: &x {shape: [3, 6, 5]}}
  one-axis: {dtypes: [complex64], args: {x: *x, axes: [1]}}
  last-axes-resized: {dtypes: &double [complex128], args: {x: *x, s: [4, 7], norm: ortho}}
  unsorted-axes-resized: {dtypes: *double, args: {x: *x, s: [3, 8, 2], axes: [-1, 1, 0], norm: forward}}
  lengths-do-not-match-axes:
    args: {x: *x, s: [4, 4], axes: [0]}
    raises: &refused {type: ValueError}
  axis-beyond-the-rank:
    args: {x: *x, axes: [0, 3]}
    raises: *refused
---
api: paddle.fft.ifftn
cases: *of-complex
---
api: paddle.fft.irfftn
cases: *of-complex
---
api: paddle.fft.hfftn
cases: *of-complex
---
api: paddle.fft.rfftn
cases:
  <<: &of-real
    defaults:
      derive: true
      args: {x: *x}
    one-axis: {dtypes: [float32], args: {x: *x, axes: [1]}}
    last-axes-resized: {dtypes: &real [float64], args: {x: *x, s: [4, 7], norm: ortho}}
    unsorted-axes-resized: {dtypes: *real, args: {x: *x, s: [3, 8, 2], axes: [-1, 1, 0], norm: forward}}
    lengths-do-not-match-axes:
      args: {x: *x, s: [4, 4], axes: [0]}
      raises: *refused
    axis-beyond-the-rank:
      args: {x: *x, axes: [0, 3]}
      raises: *refused
    complex-signal:
      dtypes: [complex64]
      args: {x: *x}
      raises: {type: [TypeError, ValueError, RuntimeError]}
  several-axes-and-ortho: &several-axes-and-ortho
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, axes: [1], norm: ortho}
---
api: paddle.fft.ihfftn
cases:
  <<: *of-real
  several-axes-and-ortho: *several-axes-and-ortho
