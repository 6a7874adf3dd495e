api: paddle.reshape
cases:
  inferred-size:
    derive: true
    args: {x: {shape: [3, 4, 5]}, shape: [5, -1]}
  copied-size:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 6]}, shape: [-1, 0, 3, 2]}
  every-size-given:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4]}, shape: {tuple: [4, 6]}}
  to-0-d:
    dtypes: [float32]
    args: {x: {shape: [1, 1]}, shape: []}
  tensor-shape:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4]}, shape: {value: [4, -1, 2], dtype: int32}}
  tensor-in-shape:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4]}, shape: [{value: 6, dtype: int32}, -1]}
  empty-to-empty:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 0]}, shape: [0, 2, 3]}
  copied-size-of-nothing:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 0, 4]}, shape: [0, 0, 2, 2]}
  wrong-count:
    args: {x: {shape: [2, 3]}, shape: [4, 2]}
    raises: {type: ValueError}
  indivisible:
    args: {x: {shape: [2, 3]}, shape: [4, -1]}
    raises: {type: ValueError}
  two-inferred:
    args: {x: {shape: [2, 3]}, shape: [-1, -1]}
    raises: {type: [ValueError, AssertionError]}
  negative-size:
    args: {x: {shape: [2, 3]}, shape: [-2, 3]}
    raises: {type: [ValueError, AssertionError]}
  copies-beyond-rank:
    args: {x: {shape: [2, 3]}, shape: [2, 3, 0]}
    raises: {type: [ValueError, AssertionError]}
  shape-in-a-view:
    dtypes: [float32]
    derive: true
    args: {x: {value: [1, 2, 3, 4, 5, 6]}, shape: {value: [2, 3], dtype: int64}}
  one-size-in-a-tensor:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, shape: {value: [6], dtype: int64}}
---
api: paddle.Tensor.reshape
cases:
  separate-sizes:
    derive: true
    dtypes: [float32]
    paddle: ">=3.2"
    args: [{shape: [2, 3, 4]}, 4, -1, 2]
---
api: paddle.flatten
cases:
  middle-axes:
    derive: true
    args: {x: {shape: [2, 3, 4, 5]}, start_axis: 1, stop_axis: 2}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4]}}
  negative-axes:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4, 5]}, start_axis: -4, stop_axis: -2}
  one-axis:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4]}, start_axis: 1, stop_axis: 1}
  scalar:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: []}}
  start-after-stop:
    args: {x: {shape: [2, 3, 4]}, start_axis: 2, stop_axis: 1}
    raises: {type: ValueError}
  stop-beyond-rank:
    args: {x: {shape: [2, 3, 4]}, start_axis: 0, stop_axis: 3}
    raises: {type: ValueError}
  all-of-a-scalar:
    dtypes: [float32]
    args: {x: {shape: []}}
  start-axis-and-negative-stop-axis:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 3, 4, 5]}, start_axis: 1, stop_axis: -2}
---
api: paddle.ravel
cases:
  rank-3:
    derive: true
    args: {input: {shape: [2, 3, 4]}}
---
api: paddle.unflatten
cases:
  middle-axis:
    derive: true
    args: {x: {shape: [4, 6, 5]}, axis: 1, shape: [2, -1]}
  last-axis:
    dtypes: [float32]
    args: {x: {shape: [2, 12]}, axis: -1, shape: {tuple: [2, 3, 2]}}
  tensor-shape:
    dtypes: [float32]
    args: {x: {shape: [6, 2]}, axis: 0, shape: {value: [3, 2], dtype: int64}}
  tensor-in-shape:
    dtypes: [float32]
    args: {x: {shape: [2, 6]}, axis: 1, shape: [{value: 3, dtype: int32}, 2]}
  wrong-product:
    args: {x: {shape: [2, 6]}, axis: 1, shape: [4, 2]}
    raises: {type: ValueError}
---
api: paddle.squeeze
cases:
  one-axis:
    derive: true
    args: {x: {shape: [1, 3, 1, 4]}, axis: 2}
  every-axis:
    dtypes: [float32]
    args: {x: {shape: [1, 3, 1, 4, 1]}}
  several-axes:
    dtypes: [float32]
    args: {x: {shape: [1, 3, 1, 4, 1]}, axis: [0, -1]}
  longer-axis-stays:
    dtypes: [float32]
    args: {x: {shape: [1, 3, 1, 5]}, axis: {tuple: [0, 2, 3]}}
  to-0-d:
    dtypes: [float32]
    args: {x: {shape: [1, 1]}}
  scalar:
    dtypes: [float32]
    args: {x: {shape: []}, axis: 0}
  one-axis-in-a-tensor:
    dtypes: [float32]
    args: {x: {shape: [3, 1, 4]}, axis: {value: [1], dtype: int64}}
  axes-in-a-tensor:
    dtypes: [float32]
    args: {x: {shape: [1, 2, 1, 3]}, axis: {value: [0, 1], dtype: int64}}
---
api: paddle.unsqueeze
cases:
  one-axis:
    derive: true
    args: {x: {shape: [2, 3, 4]}, axis: 1}
  last-axis:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, axis: 2}
  before-first:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, axis: -3}
  several-axes:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, axis: [0, 2]}
  descending-axes:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, axis: [2, 0]}
  last-two-axes:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, axis: [-2, -1]}
  negative-twice:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, axis: {tuple: [-1, -1]}}
  tensor-axis:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, axis: {value: [1, 3], dtype: int32}}
  tensor-in-axis:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, axis: [{value: 0, dtype: int32}, 3]}
  scalar:
    dtypes: [float32]
    args: {x: {shape: []}, axis: -1}
---
api: paddle.atleast_1d
cases:
  scalar:
    args: [{shape: []}]
  several:
    derive: true
    dtypes: [float32, float64, int64]
    args: [{shape: []}, {shape: [3]}, {shape: [2, 4]}]
---
api: paddle.atleast_2d
cases:
  vector:
    args: [{shape: [3]}]
  several:
    derive: true
    dtypes: [float32, float64, int64]
    args: [{shape: []}, {shape: [3]}, {shape: [2, 4]}]
---
api: paddle.atleast_3d
cases:
  matrix:
    args: [{shape: [2, 3]}]
  several:
    derive: true
    dtypes: [float32, float64, int64]
    args: [{shape: []}, {shape: [3]}, {shape: [2, 4]}, {shape: [2, 3, 4, 1]}]
---
api: paddle.nn.Identity
cases:
  ignores-options:
    derive: true
    init: {0: 7, unused: true}
    args: [{shape: [2, 3]}]
