api: paddle.nn.functional.softmax
cases:
  <<: &softmax
    middle-axis:
      derive: true
      args: {x: &x {shape: [3, 4, 5]}, axis: 1}
    last-axis:
      derive: true
      args: {x: &rows {shape: [3, 19]}}
    far-apart:
      args: {x: {value: [0, -100]}}
    rows-far-apart:
      args: {x: {value: [[1000, 1001, 999], [-1000, -1002, -999]]}}
    widened:
      dtypes: [float32]
      args: {x: *x, dtype: float64}
    narrowed:
      dtypes: [float64]
      args: {x: *x, axis: 0, dtype: float32}
  # Masks of minus infinity, with their gradients.
  masked: {dtypes: [float32, float64], args: {x: {value: [[-inf, 0.5, -inf, 1.5], [1, -inf, -inf, -inf]]}, axis: 1}}
---
api: paddle.nn.functional.log_softmax
cases: *softmax
---
api: paddle.softmax
cases:
  middle-dim:
    derive: true
    args: {input: *x, dim: 1}
  last-dim:
    args: {input: *x, dim: -1}
  implied-for-a-matrix:
    args: {input: *rows}
  implied-for-rank-3:
    args: {input: *x}
  implied-for-rank-4:
    args: {input: &images {shape: [2, 3, 4, 5]}}
  widened:
    dtypes: [float32]
    args: {input: *x, dim: 2, dtype: float64}
  dim-out-of-range:
    args: {input: *x, dim: 3}
    raises: {type: [ValueError, IndexError]}
---
api: paddle.nn.Softmax2D
cases:
  batch:
    derive: true
    init: {}
    args: [*images]
  one-image:
    init: {}
    args: [*x]
  matrix:
    init: {}
    args: [*rows]
    raises: {type: [AssertionError, ValueError]}
---
api: paddle.nn.functional.glu
cases:
  middle-axis:
    derive: true
    args: {x: &even {shape: [3, 4, 6]}, axis: 1}
  defaults:
    args: {x: *even}
  odd-size:
    args: {x: *x}
    raises: {type: [AssertionError, ValueError]}
---
api: paddle.nn.functional.swiglu
cases:
  two-tensors:
    derive: true
    args: {x: *x, y: *x}
  halves:
    derive: true
    args: {x: *even}
  odd-size:
    args: {x: *x}
    raises: {type: ValueError}
  exponent-limit-float32:
    dtypes: [float32]
    args: {x: {value: [[-88.5, -87, -85, 87, 88.625], [-88.5, -87, -85, 87, 88.625]]}, y: {shape: [2, 5]}}
  exponent-limit-float64:
    dtypes: [float64]
    args: {x: {value: [[-709.5, -708, -705, 708, 709.75], [-709.5, -708, -705, 708, 709.75]]}, y: {shape: [2, 5]}}
