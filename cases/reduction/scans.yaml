api: paddle.cumsum
cases:
  one-axis: &one-axis
    derive: true
    args: {x: &x {shape: [3, 4, 5]}, axis: 1}
  flattened: &flattened {dtypes: &floats [float32, float64], args: {x: *x}}
  scalar: &scalar {dtypes: &single [float32], args: {x: {shape: []}, axis: 0}}
  axis-tensor: {dtypes: *single, args: {x: *x, axis: {value: [2], dtype: int64}}}
  own-dtype: &own-dtype {dtypes: [float32, int32], verbatim: true, args: {x: *x, axis: 0, dtype: float64}}
  narrow-integers-widen:
    paddle: '>=3.2'
    dtypes: [int8, int16, int32]
    verbatim: true
    args: {x: {value: [100, 100, -3, 127]}}
  narrow-integers-stay:
    paddle: <3.2
    dtypes: [int32]
    verbatim: true
    args: {x: {value: [100, 100, -3]}}
    expect: [100, 200, 197]
  after-infinity: {dtypes: *floats, args: {x: {value: [1, inf, 2, 3], stop_gradient: true}, axis: 0}}
---
api: paddle.cumprod
cases:
  one-axis:
    derive: true
    args: {x: *x, dim: 1}
  first-axis: {dtypes: *floats, args: {x: *x, dim: 0}}
  last-axis: {dtypes: *floats, args: {x: *x, dim: -1}}
  flattened: {paddle: '>=3.1', dtypes: *floats, args: {x: {shape: [2, 3]}}}
  scalar: {dtypes: *single, args: {x: {shape: []}, dim: 0}}
  own-dtype: {dtypes: [float32, int32], verbatim: true, args: {x: *x, dim: 0, dtype: float64}}
  some-zeros: {dtypes: *floats, args: {x: {value: [[2, 0, 3, 4], [0, 5, 0, 2]]}, dim: 1}}
  bad-axis: {args: {x: *x, dim: 3}, raises: {type: [ValueError, IndexError]}}
  complex-flattened:
    paddle: ">=3.1"
    dtypes: [complex64]
    args: {x: {shape: [2, 3]}}
---
api: paddle.logcumsumexp
cases:
  one-axis: *one-axis
  flattened: *flattened
  scalar: *scalar
  own-dtype: *own-dtype
  far-apart: {dtypes: *floats, args: {x: {value: [-1000, -1001, 0, 1000, 999], stop_gradient: true}, axis: 0}}
  masked-start: {dtypes: *floats, args: {x: {value: [-inf, -inf, 1, 2], stop_gradient: true}, axis: 0}}
  nan-first: {dtypes: *single, args: {x: {value: [nan, inf, -inf], stop_gradient: true}, axis: 0}}
  far-apart-flattened: {dtypes: *single, args: {x: {value: [[-1000, 0], [1000, 999]], stop_gradient: true}}}
  masked: {dtypes: [float32, float64], args: {x: {value: [0.5, -inf, 1.5, -inf]}, axis: 0}}
---
api: paddle.cummax
cases:
  <<: &running
    one-axis: *one-axis
    flattened: *flattened
    int32-indices: {dtypes: *single, args: {x: *x, axis: -1, dtype: int32}}
    infinite-start: {dtypes: *single, args: {x: {value: [[-inf, -inf, 1], [inf, inf, 1]], stop_gradient: true}, axis: 1}}
    float-indices: {args: {x: *x, dtype: float32}, raises: {type: [ValueError, TypeError]}}
  scalar-with-int32-indices: &scalar-with-int32-indices
    dtypes: [float32]
    args: {x: {shape: []}, axis: 0, dtype: int32}
---
api: paddle.cummin
cases:
  <<: *running
  scalar-with-int32-indices: *scalar-with-int32-indices
---
api: paddle.diff
cases:
  both-ends:
    derive: true
    args: {x: *x, axis: 1, prepend: &before {shape: [3, 2, 5]}, append: &after {shape: [3, 6, 5]}}
  defaults: {args: {x: *x}}
  third-order: {args: {x: *x, n: 3}}
  second-order-with-ends: {dtypes: *floats, args: {x: *x, n: 2, axis: -2, prepend: *before, append: *after}}
  prepend: {dtypes: *single, args: {x: *x, axis: 1, prepend: *before}}
  append: {dtypes: *single, args: {x: *x, axis: 1, append: *after}}
  order-zero: {args: {x: *x, n: 0}, raises: {type: ValueError}}
---
api: paddle.trapezoid
cases:
  <<: &integrals
    points-like-y:
      derive: true
      args: {y: *x, x: *x, axis: 1}
    defaults: {args: {y: *x}}
    shared-points: {args: {y: *x, x: {shape: [4]}, axis: -2}}
    spacing: {args: {y: *x, dx: 0.375, axis: 0}}
    decimal-spacing: {dtypes: [float64], args: {y: {shape: [6]}, dx: 0.1}}
    points-and-spacing: {args: {y: *x, x: *x, dx: 2.0}, raises: {type: ValueError}}
  even-spacing:
    dtypes: [float32]
    derive: true
    args: {y: {shape: [7, 3]}, dx: 0.375, axis: 0}
  single-point-on-a-middle-axis:
    dtypes: [float32]
    args: {y: {shape: [2, 1, 3], stop_gradient: true}, axis: 1}
  dx-and-negative-axis: &dx-and-negative-axis
    dtypes: [float32]
    args: {y: {shape: [3, 4, 5]}, dx: 0.375, axis: -3}
---
api: paddle.cumulative_trapezoid
cases:
  <<: *integrals
  empty-beside-the-axis:
    dtypes: [float32]
    args: {y: {shape: [2, 3, 0], stop_gradient: true}, axis: 1}
  dx-and-negative-axis: *dx-and-negative-axis
