# Options that the derived 0-D input does not meet.
api: paddle.Tensor.__floordiv__
cases:
  scalar-by-a-number:
    dtypes: [int64]
    args: [{shape: []}, 2]
---
api: paddle.lerp
cases:
  scalars-with-a-number:
    dtypes: [float64]
    args: {x: {shape: []}, y: {shape: []}, weight: 0.25}
---
api: paddle.argmax
cases:
  scalar-kept:
    dtypes: [float32]
    args: {x: {shape: []}, axis: 0, keepdim: true}
---
api: paddle.argmin
cases:
  scalar-kept:
    dtypes: [float32]
    args: {x: {shape: []}, axis: 0, keepdim: true}
---
api: paddle.mode
cases:
  scalar-kept:
    dtypes: [float32]
    args: {x: {shape: []}, axis: 0, keepdim: true}
---
api: paddle.cummax
cases:
  scalar-with-int32-indices:
    dtypes: [float32]
    args: {x: {shape: []}, axis: 0, dtype: int32}
---
api: paddle.cummin
cases:
  scalar-with-int32-indices:
    dtypes: [float32]
    args: {x: {shape: []}, axis: 0, dtype: int32}
---
api: paddle.flatten
cases:
  all-of-a-scalar:
    dtypes: [float32]
    args: {x: {shape: []}}
---
api: paddle.linalg.norm
cases:
  axis-of-a-scalar:
    paddle: ">=3.0"  # 2.6 refuses the axis, as it may.
    dtypes: [float64]
    args: {x: {shape: []}, p: inf, axis: [-1], keepdim: true}
---
api: paddle.linalg.vector_norm
cases:
  least-of-a-scalar:
    dtypes: [float64]
    args: {x: {shape: []}, p: -inf, axis: 0}
