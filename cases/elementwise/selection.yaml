api: paddle.maximum
cases:
  <<: &extremum
    tensors:
      derive: true
      args: {x: &x {shape: [3, 4]}, y: *x}
  float32-with-float64: &float32-with-float64
    paddle: '>=3.0'
    args: {x: {shape: [3, 4], range: [1, 3], dtype: float32}, y: {shape: [4], range: [1, 3], dtype: float64}}
  float64-with-float32: &float64-with-float32
    paddle: '>=3.0'
    args: {x: {shape: [4], range: [1, 3], dtype: float64}, y: {shape: [3, 4], range: [1, 3], dtype: float32}}
  int32-with-float32: &int32-with-float32
    paddle: '>=3.0'
    args: {x: {shape: [3, 4], range: [1, 9], dtype: int32}, y: {shape: [3, 4], range: [1, 3], dtype: float32}}
    raises: {type: [TypeError, ValueError]}
---
api: paddle.minimum
cases:
  <<: *extremum
  float32-with-float64: *float32-with-float64
  float64-with-float32: *float64-with-float32
  int32-with-float32: *int32-with-float32
---
api: paddle.fmax
cases:
  <<: *extremum
  float32-with-float64: *float32-with-float64
  float64-with-float32: *float64-with-float32
  int32-with-float32: *int32-with-float32
---
api: paddle.fmin
cases:
  <<: *extremum
  float32-with-float64: *float32-with-float64
  float64-with-float32: *float64-with-float32
  int32-with-float32: *int32-with-float32
---
api: paddle.where
cases:
  tensors: &tensors
    derive: true
    args: {condition: *x, x: *x, y: *x}
  three-shapes:
    dtypes: &float [float32, float64]
    args: {condition: {shape: [5, 1, 1]}, x: {shape: [3, 1]}, y: {shape: [4]}}
  scalar-y: {dtypes: *float, args: {condition: *x, x: *x, y: 0.1}}
  scalar-x: {dtypes: *float, args: {condition: *x, x: -2.5, y: *x}}
  integer-scalar: {args: {condition: *x, x: *x, y: 7}}
  two-float-scalars: {args: {condition: *x, x: 1.5, y: -2.5}}
  two-integer-scalars: {args: {condition: *x, x: 1, y: -2}}
  float32-with-float64:
    paddle: ">=3.0"
    args: {condition: *x, x: {shape: [3, 4], dtype: float32}, y: {shape: [3, 4], dtype: float64}}
  condition-alone: {args: {condition: *x}}
  x-without-y:
    args: {condition: *x, x: *x}
    raises: {type: ValueError}
---
api: paddle.where_
cases: {tensors: *tensors}
