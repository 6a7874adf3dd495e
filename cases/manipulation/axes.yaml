api: paddle.transpose
cases:
  cycle:
    derive: true
    args: {x: {shape: [3, 4, 5]}, perm: [1, 2, 0]}
  matrix:
    dtypes: [float32]
    args: {x: {shape: [37, 70]}, perm: {tuple: [1, 0]}}
  negative-axes:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4]}, perm: [-1, 0, -2]}
  channels-last:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 3, 4, 5]}, perm: [0, 2, 3, 1]}
  unchanged:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 3, 4]}, perm: [0, 1, 2]}
  rank-7:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 3, 1, 2, 4, 3, 2]}, perm: [4, 0, 6, 2, 5, 1, 3]}
  scalar:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: []}, perm: []}
  two-axes:
    dtypes: [float32]
    verbatim: true
    paddle: ">=3.2"
    args: [{shape: [2, 3, 4]}, 0, -1]
  two-named-axes:
    dtypes: [float32]
    paddle: ">=3.2"
    args: {x: {shape: [2, 3, 4]}, dim0: 1, dim1: 2}
  repeated-axis:
    args: {x: {shape: [2, 3, 4]}, perm: [0, 1, 1]}
    raises: {type: ValueError}
  too-few-axes:
    args: {x: {shape: [2, 3, 4]}, perm: [1, 0]}
    raises: {type: ValueError}
  axis-beyond-rank:
    args: {x: {shape: [2, 3]}, perm: [0, 2]}
    raises: {type: ValueError}
---
api: paddle.swapaxes
cases:
  two-axes:
    derive: true
    dtypes: [float32]
    args: [{shape: [2, 3, 4]}, 0, 2]
---
api: paddle.permute
cases:
  cycle:
    derive: true
    args: {input: {shape: [3, 4, 5]}, dims: [2, 0, 1]}
  separate-axes:
    dtypes: [float32]
    args: [{shape: [2, 3, 4]}, 1, -1, 0]
  repeated-axis:
    args: {input: {shape: [2, 3]}, dims: [0, 0]}
    raises: {type: ValueError}
---
api: paddle.t
cases:
  matrix:
    derive: true
    args: {input: {shape: [3, 4]}}
  vector:
    dtypes: [float32]
    args: {input: {shape: [3]}}
  rank-3:
    args: {input: {shape: [2, 3, 4]}}
    raises: {type: ValueError}
---
api: paddle.Tensor.T
cases:
  rank-3:
    derive: true
    args: [{shape: [2, 3, 4]}]
  vector:
    dtypes: [float32]
    args: [{shape: [3]}]
---
api: paddle.matrix_transpose
cases:
  batch:
    derive: true
    args: {x: {shape: [2, 3, 4]}}
  matrix:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}}
  vector:
    args: {x: {shape: [3]}}
    raises: {type: ValueError}
---
api: paddle.moveaxis
cases:
  several-axes:
    derive: true
    args: {x: {shape: [3, 4, 5, 6]}, source: [0, 1], destination: [-1, 0]}
  one-axis:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4]}, source: 0, destination: 2}
  negative-source:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4]}, source: -1, destination: 0}
  unequal-lengths:
    args: {x: {shape: [2, 3, 4]}, source: [0, 1], destination: [2]}
    raises: {type: AssertionError}
  repeated-axis:
    args: {x: {shape: [2, 3, 4]}, source: [0, 0], destination: [1, 2]}
    raises: {type: ValueError}
  repeated-as-negative:
    args: {x: {shape: [2, 3, 4]}, source: [0, 1], destination: [2, -1]}
    raises: {type: ValueError}
  axis-beyond-rank:
    args: {x: {shape: [2, 3]}, source: 2, destination: 0}
    raises: {type: AssertionError}
---
api: paddle.flip
cases:
  one-axis:
    derive: true
    args: {x: {shape: [2, 3, 4]}, axis: 1}
  several-axes:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4]}, axis: [0, -1]}
  rank-6:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 3, 1, 2, 3, 2]}, axis: {tuple: [5, 1, 3]}}
---
api: paddle.roll
cases:
  one-axis:
    derive: true
    args: {x: {shape: [3, 4, 5]}, shifts: 1, axis: 1}
  flattened:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, shifts: 5}
  several-axes:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, shifts: [1, -2], axis: [0, -1]}
  more-than-a-turn:
    dtypes: [float32]
    args: {x: {shape: [3, 5]}, shifts: {tuple: [7, -13]}, axis: {tuple: [0, 1]}}
  same-axis-twice:
    dtypes: [float32]
    args: {x: {shape: [3, 5]}, shifts: [1, 2], axis: [1, 1]}
  tensor-shifts:
    dtypes: [float32]
    args: {x: {shape: [3, 5]}, shifts: {value: [1, -2], dtype: int64}, axis: [0, 1]}
  unequal-lengths:
    args: {x: {shape: [3, 4]}, shifts: [1, 2], axis: [0]}
    raises: {type: ValueError}
  more-than-a-turn-of-one-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 5]}, shifts: 7, axis: 1}
  more-than-a-turn-backwards-flattened:
    dtypes: [float32]
    args: {x: {shape: [3, 5]}, shifts: -17}
  shifts-in-a-view:
    dtypes: [float32]
    derive: true
    args: {x: {shape: [3, 5]}, shifts: {value: [1, -1], dtype: int64}, axis: [0, 1]}
  one-shift-in-a-tensor:
    dtypes: [float32]
    args: {x: {shape: [5]}, shifts: {value: [2], dtype: int64}, axis: 0}
  shifts-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, shifts: 1, axis: -2}
---
api: paddle.rot90
cases:
  once:
    derive: true
    args: {x: {shape: [3, 4, 5]}, k: 1, axes: [1, 2]}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}}
  not-at-all:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, k: 4}
  twice:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4]}, k: 2, axes: [0, 2]}
  three-times:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, k: 7}
  backwards:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, k: -1}
  reversed-axes:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4]}, axes: {tuple: [-1, 0]}}
  same-axis:
    args: {x: {shape: [2, 3]}, axes: [1, -1]}
    raises: {type: ValueError}
  three-axes:
    args: {x: {shape: [2, 3, 4]}, axes: [0, 1, 2]}
    raises: {type: ValueError}
  negative-k-and-several-axes:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, k: -1, axes: [1, 2]}
