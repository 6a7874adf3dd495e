# Operators with Python scalars. Between tensors, they run the cases of their functions.
api: paddle.Tensor.__add__
cases: &arithmetic
  int:
    derive: true
    dtypes: &numbers [float32, float64, int32, int64, complex64]
    args: [&x {shape: [3, 4], range: [1, 9]}, 3]
  float:
    dtypes: *numbers
    args: [*x, -2.5]
  decimal:
    dtypes: &float [float32, float64]
    args: [*x, 0.1]
  complex:
    dtypes: [float32, complex64]
    args: [*x, {complex: [0.5, -2]}]
  large-int:
    dtypes: [int64]
    args: [*x, 9007199254740993]
  zero-dimensional:
    dtypes: [float32]
    args: [{shape: [], range: [1, 2]}, 3]
  special-values:
    dtypes: [float32]
    args: [{value: [nan, inf, -inf, 0, -1], stop_gradient: true}, 2]
  bool-tensor:
    dtypes: [bool]
    args: [{value: [true, false]}, 2]
  # An operation that changes nothing must still return a new tensor.
  zero: {dtypes: [float32], args: [{shape: [3], stop_gradient: true}, 0]}
  one: {dtypes: [float32], args: [*x, 1]}
  int-that-float32-cannot-hold: {dtypes: [int32, int64], args: [*x, 16777217]}
---
api: paddle.Tensor.__radd__
cases: *arithmetic
---
api: paddle.Tensor.__sub__
cases: *arithmetic
---
api: paddle.Tensor.__rsub__
cases: *arithmetic
---
api: paddle.Tensor.__mul__
cases: *arithmetic
---
api: paddle.Tensor.__rmul__
cases: *arithmetic
---
api: paddle.Tensor.__truediv__
cases:
  <<: *arithmetic
  by-zero:
    dtypes: *float
    args: [{value: [1, -1, 0], stop_gradient: true}, 0]
  by-subnormal:
    dtypes: [float32]
    args: [{value: [1e-30, 0], stop_gradient: true}, 7.346839692639297e-40]
---
api: paddle.Tensor.__rtruediv__
cases:
  <<: *arithmetic
  complex-number-over-a-scalar:
    dtypes: [float32]
    args: [{value: 8.0, stop_gradient: true}, {complex: [0.5, -2.0]}]
---
api: paddle.Tensor.__floordiv__
cases:
  <<: &floored
    int:
      derive: true
      dtypes: &real [float32, float64, int32, int64]
      args: [&signed {value: [[-9, -7, -3, -1], [2, 3, 5, 20]]}, 7]
    negative-int: {dtypes: *real, args: [*signed, -4]}
    float: {dtypes: *real, args: [*signed, 2.75]}
    decimal: {dtypes: *float, args: [*signed, 3.3]}
    large-int: {dtypes: [int64], args: [{value: [9007199254740999, -5]}, 9007199254740993]}
  scalar-by-a-number:
    dtypes: [int64]
    args: [{shape: []}, 2]
---
api: paddle.Tensor.__rfloordiv__
cases: *floored
---
api: paddle.Tensor.__mod__
cases: *floored
---
api: paddle.Tensor.__rmod__
cases: *floored
---
api: paddle.Tensor.__pow__
cases:
  tensors:
    derive: true
    args: [{shape: [3, 4], range: [1, 4]}, {shape: [3, 4], range: [0, 4]}]
  square: {dtypes: *numbers, args: [*signed, 2]}
  cube: {dtypes: *real, args: [*signed, 3]}
  first: {dtypes: [float32], args: [*x, 1]}
  zeroth: {dtypes: *real, args: [{value: [-2, 0, 3]}, 0]}
  root: {dtypes: *real, args: [*x, 0.5]}
  negative: {dtypes: *float, args: [*signed, -2]}
  decimal: {dtypes: *float, args: [*x, 1.7]}
  complex-zero-to-the-zeroth:
    dtypes: [complex64]
    args: [{value: [0, 2], stop_gradient: true}, 0]
---
api: paddle.Tensor.__rpow__
cases:
  int: {derive: true, dtypes: *numbers, args: [*x, 3]}
  float: {dtypes: *real, args: [*signed, 1.5]}
  decimal: {dtypes: *float, args: [*x, 0.1]}
---
api: paddle.Tensor.__eq__
cases:
  <<: &compared
    int: {derive: true, dtypes: *real, args: [*signed, 3]}
    float: {dtypes: *real, args: [*signed, 2.5]}
    decimal: {dtypes: *float, args: [{value: [0.05, 0.1, 0.10000000149011612, 0.2, nan]}, 0.1]}
    large-int: {dtypes: [int64], args: [{value: [9007199254740992, 9007199254740993, 9007199254740994]}, 9007199254740993]}
    bool: {dtypes: [bool], args: [{value: [true, false]}, true]}
  number-beyond-int32: &number-beyond-int32 {dtypes: [int32], args: [{value: [0, 3, -5]}, 4294967296]}
  number-beyond-uint8: &number-beyond-uint8 {dtypes: [uint8], args: [{value: [0, 44, 255]}, 300]}
---
api: paddle.Tensor.__ne__
cases: *compared
---
api: paddle.Tensor.__lt__
cases:
  <<: *compared
  number-beyond-int32: *number-beyond-int32
  number-beyond-uint8: *number-beyond-uint8
---
api: paddle.Tensor.__le__
cases: *compared
---
api: paddle.Tensor.__gt__
cases: *compared
---
api: paddle.Tensor.__ge__
cases:
  <<: *compared
  number-beyond-int32: *number-beyond-int32
  number-beyond-uint8: *number-beyond-uint8
---
api: paddle.Tensor.__rand__
cases: &bits
  int: {derive: true, dtypes: [int32, int64], args: [*x, 6]}
---
api: paddle.Tensor.__ror__
cases: *bits
---
api: paddle.Tensor.__rxor__
cases: *bits
---
api: paddle.Tensor.__lshift__
cases: *bits
---
api: paddle.Tensor.__rlshift__
cases: *bits
---
api: paddle.Tensor.__rshift__
cases:
  int: {derive: true, dtypes: [int32, int64], args: [*signed, 2]}
---
api: paddle.Tensor.__rrshift__
cases:
  int: {derive: true, dtypes: [int32, int64], args: [*x, -600]}
