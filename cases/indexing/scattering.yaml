api: paddle.scatter
cases:
  overwrite:
    derive: true
    args: {x: {shape: [5, 4]}, index: {shape: [3]}, updates: {shape: [3, 4]}}
  accumulate:
    derive: true
    dtypes: [float32, float64, int64]
    args: {x: {shape: [4, 3, 2]}, index: {shape: [6]}, updates: {shape: [6, 3, 2]}, overwrite: false}
  vector:
    dtypes: [float32]
    args: {x: {shape: [5]}, index: {value: [4, 1], dtype: int32}, updates: {shape: [2]}}
  scalar-index:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {value: 1}, updates: {shape: [4]}}
  spare-updates:
    dtypes: [float32]
    args: {x: {shape: [4, 2]}, index: {value: [3, 0]}, updates: {shape: [3, 2]}}
  negative-index:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [4, 2]}, index: {value: [-1, 0]}, updates: {shape: [2, 2]}}
  # The documentation applies updates in order, and lets a GPU choose any order.
  last-repeat-wins:
    dtypes: [float32]
    devices: [cpu]
    args: {x: {shape: [3, 2]}, index: {value: [2, 1, 0, 1]}, updates: {shape: [4, 2], stop_gradient: true}}
  by-dim:
    dtypes: [float32]
    paddle: ">=3.3"
    args: {0: {shape: [3, 5]}, dim: 1, index: {shape: [2, 3]}, src: {shape: [2, 3]}}
  by-dim-with-value:
    dtypes: [float32]
    paddle: ">=3.3"
    args: {0: {shape: [3, 5]}, dim: 0, index: {shape: [1, 4]}, value: 2.5}
  by-dim-adding:
    dtypes: [float32]
    paddle: ">=3.3"
    args: {0: {shape: [3, 4]}, dim: 1, index: {shape: [3, 6]}, src: {shape: [3, 6]}, reduce: add}
  dim-by-position:
    dtypes: [float32]
    verbatim: true
    paddle: ">=3.3"
    args: [{shape: [3, 4]}, 1, {value: [[3, 0], [1, 2]], dtype: int64}, {shape: [2, 2]}]
  beyond-end:
    args: {x: {shape: [3, 2]}, index: {value: [3]}, updates: {shape: [1, 2]}}
    raises: {type: Exception}
  too-few-updates:
    args: {x: {shape: [3, 2]}, index: {value: [0, 1]}, updates: {shape: [1, 2]}}
    raises: {type: ValueError}
  wider-update-at-a-scalar-index:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {value: 1, dtype: int64}, updates: {shape: [5]}}
    raises: {type: Exception}
---
api: paddle.scatter_nd_add
cases:
  slices:
    derive: true
    args: {x: {shape: [3, 4, 5]}, index: {shape: [9, 2]}, updates: {shape: [9, 5]}}
  elements:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, index: {shape: [4, 5, 2], dtype: int32}, updates: {shape: [4, 5]}}
  one-element:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {value: [2, 1]}, updates: {shape: []}}
  no-coordinates:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, index: {shape: [4, 0]}, updates: {shape: [4, 2, 3]}}
  negative-index:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4]}, index: {value: [[-1, 1], [0, -4]]}, updates: {shape: [2]}}
  beyond-end:
    args: {x: {shape: [3, 4]}, index: {value: [[0, 4]]}, updates: {shape: [1]}}
    raises: {type: Exception}
  updates-do-not-fit:
    args: {x: {shape: [3, 4]}, index: {value: [[0]]}, updates: {shape: [1, 3]}}
    raises: {type: ValueError}
---
api: paddle.scatter_nd
cases:
  slices:
    derive: true
    args: {index: {shape: [9, 2]}, updates: {shape: [9, 5]}, shape: [3, 4, 5]}
  elements:
    dtypes: [float32]
    args: {index: {value: [[1], [3], [1]], dtype: int32}, updates: {shape: [3]}, shape: {tuple: [4]}}
  tensor-shape:
    dtypes: [float32]
    args: {index: {value: [[1], [0]]}, updates: {shape: [2, 4]}, shape: {value: [3, 4], dtype: int64}}
  beyond-end:
    args: {index: {value: [[4]]}, updates: {shape: [1]}, shape: [4]}
    raises: {type: Exception}
---
api: paddle.index_add
cases:
  with-repeats:
    derive: true
    args: {x: {shape: [3, 4, 5]}, index: {shape: [6]}, axis: 1, value: {shape: [3, 6, 5]}}
  first-axis:
    dtypes: [float32]
    args: {x: {shape: [4, 3]}, index: {value: [3, 0], dtype: int32}, axis: 0, value: {shape: [2, 3]}}
  last-axis:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4]}, index: {value: [3, 0, 3]}, axis: -1, value: {shape: [2, 3, 3]}}
  alpha:
    dtypes: [float32, float64]
    args: {x: {shape: [4, 3]}, index: {value: [3, 0, 3]}, axis: 0, value: {shape: [3, 3]}, alpha: -2.5}
  dim-by-position:
    dtypes: [float32]
    verbatim: true
    paddle: ">=3.3"
    args: [{shape: [3, 4]}, 1, {value: [3, 0], dtype: int64}, {shape: [3, 2]}]
  beyond-end:
    args: {x: {shape: [3, 2]}, index: {value: [3]}, axis: 0, value: {shape: [1, 2]}}
    raises: {type: Exception}
  value-does-not-fit:
    args: {x: {shape: [3, 2]}, index: {value: [0, 1]}, axis: 0, value: {shape: [3, 2]}}
    raises: {type: Exception}
  more-values-than-indices:
    dtypes: [float32]
    args: {x: {shape: [4, 3]}, index: {value: [3, 0], dtype: int64}, axis: 0, value: {shape: [3, 3]}}
    raises: {type: Exception}
  negative-index:
    dtypes: [float64]
    args: {x: {shape: [3, 5]}, index: {value: [3, 0, 3, -2], dtype: int64}, axis: 1, value: {shape: [3, 4]}}
---
api: paddle.index_fill
cases:
  middle-axis:
    derive: true
    args: {x: {shape: [3, 5, 4]}, index: {shape: [2]}, axis: 1, value: -7}
  last-of-four-axes:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4, 5]}, index: {value: [4, 0, 4], dtype: int32}, axis: 3, value: 2.5}
  tensor-value:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {value: [2, 0]}, axis: 0, value: {shape: []}}
  fine-value:
    dtypes: [float64]
    args: {x: {shape: [3, 4]}, index: {value: [1]}, axis: 0, value: 0.1}
  beyond-end:
    args: {x: {shape: [3, 4]}, index: {value: [3]}, axis: 0, value: 1}
    raises: {type: Exception}
  matrix-index:
    args: {x: {shape: [3, 4]}, index: {value: [[0, 1]]}, axis: 0, value: 1}
    raises: {type: Exception}
---
api: paddle.select_scatter
cases:
  middle-axis:
    derive: true
    args: {x: {shape: [3, 4, 5]}, values: {shape: [3, 5]}, axis: 1, index: 2}
  last-index:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, values: {shape: [4]}, axis: 0, index: -1}
  negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, values: {shape: [3]}, axis: -1, index: 1}
  beyond-end:
    args: {x: {shape: [3, 4]}, values: {shape: [4]}, axis: 0, index: 3}
    raises: {type: Exception}
---
api: paddle.slice_scatter
cases:
  steps:
    derive: true
    args: {x: {shape: [4, 8, 5]}, value: {shape: [4, 3, 5]}, axes: [1], starts: [1], ends: [7], strides: [2]}
  two-axes:
    dtypes: [float32]
    args:
      x: {shape: [5, 3, 7]}
      value: {shape: [2, 3, 2]}
      axes: [2, 0]
      starts: [1, -3]
      ends: [99, -1]
      strides: [3, 1]
  broadcast-value:
    dtypes: [float32]
    args: {x: {shape: [3, 6]}, value: {shape: [3, 1]}, axes: [1], starts: [0], ends: [6], strides: [2]}
  backwards:
    dtypes: [float32]
    args: {x: {shape: [6]}, value: {shape: [2]}, axes: [0], starts: [4], ends: [0], strides: [-2]}
  negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 6]}, value: {shape: [3, 2]}, axes: [-1], starts: [1], ends: [3], strides: [1]}
  value-broadcast-to-nothing:
    dtypes: [float32]
    args: {x: {shape: [3, 0]}, value: {shape: [3, 1]}, axes: [1], starts: [0], ends: [6], strides: [2]}
