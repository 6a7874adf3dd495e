api: paddle.logical_and
cases: &logical
  tensors: &tensors
    derive: true
    args: {x: &x {shape: [5, 4]}, y: *x}
  truth-table:
    args: {x: {value: [[0], [1]]}, y: {value: [0, 1]}}
  imaginary:
    dtypes: [complex64]
    args: {x: &imaginary {value: [{complex: [0, 1]}, 0, {complex: [0, 1]}]}, y: {value: [1, 0, 0]}}
---
api: paddle.logical_or
cases: *logical
---
api: paddle.logical_xor
cases: *logical
---
api: paddle.logical_not
cases:
  tensor: &tensor
    derive: true
    args: {x: *x}
  imaginary: {dtypes: [complex64], args: {x: *imaginary}}
---
api: paddle.bitwise_and
cases: &bitwise
  tensors: *tensors
  floats:
    dtypes: [float32]
    args: {x: *x, y: *x}
    raises: {type: [RuntimeError, TypeError]}
---
api: paddle.bitwise_or
cases: *bitwise
---
api: paddle.bitwise_xor
cases: *bitwise
---
api: paddle.bitwise_not
cases: {tensor: *tensor}
---
api: paddle.bitwise_left_shift
cases: &shifts
  arithmetic:
    derive: true
    args: {x: &bits {shape: [5, 4], range: [-120, 120]}, y: *x}
  logical:
    args: {x: *bits, y: *x, is_arithmetic: false}
  logical-with-larger-y:
    dtypes: [int32]
    args: {x: {value: [-100, 100]}, y: {value: [[1], [3], [5]]}, is_arithmetic: false}
  whole-width:
    dtypes: [int32]
    args: {x: {value: [5, -5, 5, -5]}, y: {value: [32, 32, 40, 40]}}
---
api: paddle.bitwise_right_shift
cases: *shifts
