# Tensors of different dtypes. Floats promote to the wider, and anything to complex.
# In arithmetic, a 0-D tensor yields to a larger one of its kind.
api: paddle.add
cases:
  <<: &among-floats
    float32-with-float64:
      paddle: ">=3.0"
      args: {x: &single {shape: [3, 4], range: [1, 3], dtype: float32}, y: &double {shape: [4], range: [1, 3], dtype: float64}}
    float64-with-float32:
      paddle: ">=3.0"
      args: {x: *double, y: *single}
    int32-with-float32:
      paddle: ">=3.0"
      args: {x: &whole {shape: [3, 4], range: [1, 9], dtype: int32}, y: *single}
      raises: {type: [TypeError, ValueError]}
  float32-with-complex64: &to-complex
    paddle: ">=3.0"
    args: {x: *single, y: &complex {shape: [3, 4], range: [1, 3], dtype: complex64}}
  complex64-with-float64: &wider-complex
    paddle: ">=3.0"
    args: {x: *complex, y: *double}
  int32-with-0-d-float32: &to-float
    paddle: ">=3.0"
    args: {x: *whole, y: {value: 1.75, dtype: float32}}
  float32-with-0-d-float64: &stays-single
    paddle: ">=3.0"
    verbatim: true
    args: {x: *single, y: {value: 1.75, dtype: float64}}
  int32-with-0-d-int64:
    verbatim: true
    paddle: ">=3.0"
    args: {x: *whole, y: {value: 3, dtype: int64}}
---
api: paddle.subtract
cases: &arithmetic
  <<: *among-floats
  float32-with-complex64: *to-complex
  complex64-with-float64: *wider-complex
  int32-with-0-d-float32: *to-float
  float32-with-0-d-float64: *stays-single
---
api: paddle.multiply
cases: *arithmetic
---
api: paddle.divide
cases: *arithmetic
---
api: paddle.floor_divide
cases: *among-floats
---
api: paddle.remainder
cases: *among-floats
---
api: paddle.pow
cases: *among-floats
---
api: paddle.maximum
cases: *among-floats
---
api: paddle.minimum
cases: *among-floats
---
api: paddle.fmax
cases: *among-floats
---
api: paddle.fmin
cases: *among-floats
---
api: paddle.equal
cases: *among-floats
---
api: paddle.not_equal
cases: *among-floats
---
api: paddle.less_than
cases: *among-floats
---
api: paddle.less_equal
cases: *among-floats
---
api: paddle.greater_than
cases: *among-floats
---
api: paddle.greater_equal
cases: *among-floats
