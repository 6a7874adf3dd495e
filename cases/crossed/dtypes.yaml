# Operands of two dtypes.
api: paddle.matmul
cases:
  real-by-complex:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, y: {shape: [3, 4], dtype: complex64}}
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
