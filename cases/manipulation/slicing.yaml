api: paddle.slice
cases:
  two-axes:
    derive: true
    args: {input: {shape: [5, 6, 7]}, axes: [0, 2], starts: [1, 2], ends: [3, -1]}
  negative-starts:
    dtypes: [float32]
    args: {input: {shape: [5, 6]}, axes: [1, 0], starts: [-4, -2], ends: [-1, 5]}
  negative-axis:
    dtypes: [float32]
    args: {input: {shape: [3, 6]}, axes: [-1], starts: [1], ends: [4]}
  bounds-beyond-ends:
    dtypes: [float32]
    args: {input: {shape: [3, 4]}, axes: {tuple: [0, 1]}, starts: {tuple: [-9, 1]}, ends: {tuple: [2, 2147483647]}}
  start-after-end:
    dtypes: [float32]
    args: {input: {shape: [3, 4]}, axes: [1], starts: [3], ends: [1]}
  tensor-bounds:
    dtypes: [float32]
    args:
      input: {shape: [4, 5]}
      axes: [0, 1]
      starts: {value: [1, -3], dtype: int32}
      ends: {value: [3, 5], dtype: int32}
  tensor-in-bounds:
    dtypes: [float32]
    args:
      input: {shape: [4, 5]}
      axes: [0, 1]
      starts: [{value: 1, dtype: int32}, 2]
      ends: [3, {value: -1, dtype: int32}]
  unequal-lengths:
    args: {input: {shape: [3, 4]}, axes: [0, 1], starts: [0], ends: [1, 2]}
    raises: {type: ValueError}
  axis-beyond-rank:
    args: {input: {shape: [3, 4]}, axes: [2], starts: [0], ends: [1]}
    raises: {type: Exception}
---
api: paddle.strided_slice
cases:
  both-directions:
    derive: true
    args: {x: {shape: [7, 5, 8]}, axes: [0, 2], starts: [1, -1], ends: [100, 0], strides: [2, -3]}
  backwards-to-first:
    dtypes: [float32]
    args: {x: {shape: [3, 5]}, axes: [1], starts: [3], ends: [-6], strides: [-1]}
  backwards-from-beyond:
    dtypes: [float32]
    args: {x: {shape: [6]}, axes: [0], starts: [9], ends: [1], strides: [-2]}
  backwards-to-last:
    dtypes: [float32]
    args: {x: {shape: [6]}, axes: [0], starts: [3], ends: [-1], strides: [-1]}
  stride-beyond-end:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, axes: [0, 1], starts: [0, 1], ends: [3, 4], strides: [1, 9]}
  tensor-bounds:
    dtypes: [float32]
    args:
      x: {shape: [4, 7]}
      axes: [0, 1]
      starts: {value: [3, 0], dtype: int32}
      ends: {value: [0, 7], dtype: int32}
      strides: {value: [-2, 3], dtype: int32}
  tensor-in-bounds:
    dtypes: [float32]
    args:
      x: {shape: [4, 7]}
      axes: [0, 1]
      starts: [{value: 1, dtype: int32}, 0]
      ends: [4, {value: 6, dtype: int32}]
      strides: [1, {value: 2, dtype: int32}]
  zero-stride:
    args: {x: {shape: [4]}, axes: [0], starts: [0], ends: [3], strides: [0]}
    raises: {type: ValueError}
  unequal-lengths:
    args: {x: {shape: [3, 4]}, axes: [0, 1], starts: [0, 0], ends: [2, 2], strides: [1]}
    raises: {type: ValueError}
  bounds-in-views:
    dtypes: [float32]
    derive: true
    args:
      x: {value: [[1, 2, 3], [4, 5, 6]]}
      axes: [0, 1]
      starts: {value: [0, 1], dtype: int64}
      ends: {value: [2, 3], dtype: int64}
      strides: {value: [1, 1], dtype: int64}
---
api: paddle.crop
cases:
  box:
    derive: true
    args: {x: {shape: [4, 5, 6]}, shape: [2, 3, -1], offsets: [1, 0, 2]}
  no-offsets:
    dtypes: [float32]
    args: {x: {shape: [3, 5]}, shape: {tuple: [2, 3]}}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [3, 5]}}
  tensors:
    dtypes: [float32]
    args: {x: {shape: [3, 5]}, shape: {value: [2, 3], dtype: int32}, offsets: {value: [1, 2], dtype: int32}}
  tensors-in-lists:
    dtypes: [float32]
    args: {x: {shape: [3, 5]}, shape: [{value: [2], dtype: int32}, 3], offsets: [0, {value: [1], dtype: int32}]}
  beyond-end:
    args: {x: {shape: [3, 5]}, shape: [2, 3], offsets: [2, 0]}
    raises: {type: ValueError}
  negative-offset:
    args: {x: {shape: [3, 5]}, shape: [2, 3], offsets: [-1, 0]}
    raises: {type: ValueError}
---
api: paddle.narrow
cases:
  middle-axis:
    derive: true
    args: {input: {shape: [3, 6, 4]}, dim: 1, start: 2, length: 3}
  from-the-end:
    dtypes: [float32]
    args: {input: {shape: [3, 6]}, dim: -1, start: -2, length: 2}
  tensor-start:
    dtypes: [float32]
    args: {input: {shape: [5, 2]}, dim: 0, start: {value: 1, dtype: int64}, length: 3}
  beyond-end:
    args: {input: {shape: [3, 6]}, dim: 1, start: 4, length: 3}
    raises: {type: AssertionError}
  negative-length:
    args: {input: {shape: [3, 6]}, dim: 1, start: 4, length: -1}
    raises: {type: AssertionError}
