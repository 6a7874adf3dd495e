api: paddle.amax
cases:
  <<: &shared
    one-axis:
      derive: true
      args: {x: &x {shape: [3, 4, 5]}, axis: 1}
    all-axes: {args: {x: *x}}
    all-axes-kept: {dtypes: &single [float32], args: {x: *x, keepdim: true}}
    several-axes-kept: {dtypes: [float64, int32], args: {x: *x, axis: [0, -1], keepdim: true}}
    tuple-of-axes: {dtypes: *single, args: {x: {shape: [2, 3, 4, 5]}, axis: {tuple: [3, 1]}}}
    scalar: {dtypes: *single, args: {x: {shape: []}, axis: -1}}
    # The running extreme must not start from zero, or from the largest finite number.
    one-sided-rows:
      dtypes: [float32, float64]
      args: {x: {value: [[-inf, -inf], [inf, inf], [-3, -2], [2, 3]], stop_gradient: true}, axis: 1}
    nan-anywhere: {dtypes: *single, args: {x: {value: [[nan, 1, 2], [1, nan, 2], [1, 2, nan]], stop_gradient: true}, axis: 1}}
    nothing-to-reduce: {args: {x: {shape: [0, 3]}, axis: 0}, raises: {type: ValueError}}
  keepdim-and-negative-axis: &keepdim-and-negative-axis
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, keepdim: true, axis: -1}
---
api: paddle.amin
cases:
  <<: *shared
  keepdim-and-negative-axis: *keepdim-and-negative-axis
---
api: paddle.max
cases:
  <<: &with-tensor
    <<: *shared
    axis-tensor: {dtypes: *single, args: {x: *x, axis: {value: [2, 0], dtype: int64}}}
    one-axis-tensor: {dtypes: *single, args: {x: *x, axis: {value: [1]}}}
    rank-7: {dtypes: [float64], args: {x: {shape: [2, 3, 1, 2, 3, 2, 2]}, axis: [1, 4, -1]}}
  keepdim-and-negative-axis: *keepdim-and-negative-axis
---
api: paddle.min
cases:
  <<: *with-tensor
  keepdim-and-negative-axis: *keepdim-and-negative-axis
