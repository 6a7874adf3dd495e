# Options that are given as tensors. The derived inputs pass those as views too.
api: paddle.roll
cases:
  shifts-in-a-view:
    dtypes: [float32]
    derive: true
    args: {x: {shape: [3, 5]}, shifts: {value: [1, -1], dtype: int64}, axis: [0, 1]}
  one-shift-in-a-tensor:
    dtypes: [float32]
    args: {x: {shape: [5]}, shifts: {value: [2], dtype: int64}, axis: 0}
---
api: paddle.reshape
cases:
  shape-in-a-view:
    dtypes: [float32]
    derive: true
    args: {x: {value: [1, 2, 3, 4, 5, 6]}, shape: {value: [2, 3], dtype: int64}}
  one-size-in-a-tensor:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, shape: {value: [6], dtype: int64}}
---
api: paddle.expand
cases:
  shape-in-a-view:
    dtypes: [float32]
    derive: true
    args: {x: {value: [1, 2, 3]}, shape: {value: [2, 3], dtype: int64}}
---
api: paddle.sum
cases:
  axes-in-a-view:
    dtypes: [float32]
    derive: true
    args: {x: {value: [[[1, 2], [3, 4]]]}, axis: {value: [0, 2], dtype: int64}}
---
api: paddle.strided_slice
cases:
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
api: paddle.zeros
cases:
  one-size-in-a-tensor:
    dtypes: [float32]
    args: {shape: {value: [3], dtype: int64}, dtype: $dtype}
---
api: paddle.ones
cases:
  one-size-in-a-tensor:
    dtypes: [float32]
    args: {shape: {value: [3], dtype: int64}, dtype: $dtype}
---
api: paddle.squeeze
cases:
  one-axis-in-a-tensor:
    dtypes: [float32]
    args: {x: {shape: [3, 1, 4]}, axis: {value: [1], dtype: int64}}
  axes-in-a-tensor:
    dtypes: [float32]
    args: {x: {shape: [1, 2, 1, 3]}, axis: {value: [0, 1], dtype: int64}}
---
api: paddle.nn.functional.pad
cases:
  value-in-a-tensor:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, pad: [0, 0, 1, 1], value: {value: [2.5], stop_gradient: true}}
---
api: paddle.nn.functional.interpolate
cases:
  scales-in-scalar-tensors:
    dtypes: [float32]
    args:
      x: {shape: [2, 3, 4, 5]}
      scale_factor: [{value: 2, stop_gradient: true}, {value: 3, stop_gradient: true}]
      mode: bilinear
  scale-in-a-float64-tensor:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 4, 5]}, scale_factor: {value: [2, 3], dtype: float64, stop_gradient: true}}
