# Options in the dtypes that their own cases leave out, and operands of two dtypes.
api: paddle.matmul
cases:
  real-by-complex:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, y: {shape: [3, 4], dtype: complex64}}
  broadcast-integer-batches:
    dtypes: [int64]
    args: {x: {shape: [2, 1, 3, 4]}, y: {shape: [6, 4, 5]}}
---
api: paddle.kron
cases:
  real-by-complex:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, y: {shape: [3, 2], dtype: complex64}}
---
api: paddle.multiply
cases:
  promoted-into-out:
    dtypes: [float32]
    args:
      x: {shape: [3], stop_gradient: true}
      y: {shape: [3], dtype: float64, stop_gradient: true}
      out: {shape: [3], dtype: float64, stop_gradient: true}
    modes: [dygraph]
    paddle: '>=3.2'
---
api: paddle.einsum
cases:
  complex-trace:
    dtypes: [complex128]
    args: [ii, {shape: [3, 3]}]
---
api: paddle.Tensor.__pow__
cases:
  complex-zero-to-the-zeroth:
    dtypes: [complex64]
    args: [{value: [0, 2], stop_gradient: true}, 0]
---
api: paddle.cumprod
cases:
  complex-flattened:
    paddle: ">=3.1"
    dtypes: [complex64]
    args: {x: {shape: [2, 3]}}
---
api: paddle.Tensor.__getitem__
cases:
  half-precision-with-a-step:
    dtypes: [float16]
    args: [{shape: [5, 3]}, {slice: [1, null, 2]}]
