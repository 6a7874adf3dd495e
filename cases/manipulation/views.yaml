api: paddle.view
cases:
  shape:
    derive: true
    args: {x: {shape: [3, 4, 5]}, shape_or_dtype: [5, -1]}
  same-width:
    dtypes: [float32]
    args: {x: {shape: [2, 3], stop_gradient: true}, shape_or_dtype: int32}
  narrower:
    dtypes: [float32]
    args: {x: {shape: [2, 3], stop_gradient: true}, shape_or_dtype: uint8}
  wider:
    dtypes: [int32]
    args: {x: {shape: [3, 4]}, shape_or_dtype: int64}
  bits-as-float:
    dtypes: [int32]
    args: {x: {value: [1065353216, -1071644672]}, shape_or_dtype: float32}
  separate-sizes:
    dtypes: [float32]
    paddle: ">=3.2"
    args: [{shape: [2, 3, 4]}, 4, -1]
  wrong-count:
    args: {x: {shape: [2, 3]}, shape_or_dtype: [4, 2]}
    raises: {type: ValueError}
  odd-row:
    args: {x: {shape: [2, 3]}, shape_or_dtype: int64}
    raises: {type: ValueError}
  no-columns-as-bytes:
    dtypes: [float32]
    args: {x: {shape: [2, 0], stop_gradient: true}, shape_or_dtype: uint8}
---
api: paddle.view_as
cases:
  matrix:
    derive: true
    args: {x: {shape: [2, 3, 4]}, other: {shape: [4, 3, 2]}}
---
api: paddle.as_strided
cases:
  transposing:
    derive: true
    args: {x: {shape: [3, 4]}, shape: [4, 3], stride: [1, 4]}
  gaps:
    dtypes: [float32]
    args: {x: {shape: [4, 6]}, shape: [2, 3], stride: [12, 2]}
  overlapping:
    dtypes: [float32]
    args: {x: {shape: [7]}, shape: [3, 3], stride: [2, 1]}
  repeating:
    dtypes: [float32]
    args: {x: {shape: [4]}, shape: [3, 4], stride: [0, 1]}
  offset:
    dtypes: [float32, float64]
    args: {x: {shape: [3, 4]}, shape: [2, 2], stride: [4, 1], offset: 8}
  unequal-lengths:
    args: {x: {shape: [3, 4]}, shape: [2, 2], stride: [1]}
    raises: {type: Exception}
  beyond-the-buffer:
    args: {x: {shape: [2, 3], stop_gradient: true}, shape: [4, 3], stride: [1, 4]}
    raises: {type: [ValueError, RuntimeError]}
  last-element-by-offset: {dtypes: [float32], args: {x: {shape: [6]}, shape: [2], stride: [3], offset: 8}}
  past-the-last-element: {args: {x: {shape: [6]}, shape: [2, 4], stride: [4, 1]}, raises: {type: Exception}}
---
api: paddle.unfold
cases:
  overlapping:
    derive: true
    args: {x: {shape: [4, 7, 5]}, axis: 1, size: 3, step: 2}
  gaps:
    dtypes: [float32]
    args: {x: {shape: [9]}, axis: 0, size: 2, step: 4}
  whole-axis:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, axis: -1, size: 3, step: 1}
  too-long:
    args: {x: {shape: [2, 3]}, axis: 1, size: 4, step: 1}
    raises: {type: ValueError}
  no-step:
    args: {x: {shape: [2, 3]}, axis: 1, size: 2, step: 0}
    raises: {type: ValueError}
---
api: paddle.as_complex
cases:
  batch:
    derive: true
    args: {x: {shape: [3, 4, 2]}}
  one-pair:
    dtypes: [float32]
    args: {x: {shape: [2]}}
  triples:
    args: {x: {shape: [2, 3]}}
    raises: {type: ValueError}
---
api: paddle.as_real
cases:
  matrix:
    derive: true
    args: {x: {shape: [3, 4]}}
---
api: paddle.Tensor.contiguous
cases:
  matrix:
    derive: true
    args: [{shape: [3, 4]}]
---
api: paddle.Tensor.detach
cases:
  matrix:
    derive: true
    args: [{shape: [3, 4]}]
