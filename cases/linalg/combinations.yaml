# Options that have cases of their own, used together.
api: paddle.linalg.cholesky
cases:
  upper-and-batch:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 4]}, upper: true}
---
api: paddle.linalg.norm
cases:
  negative-axis-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, p: 2, axis: -2, keepdim: true}
  axis-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, p: 2, axis: 1, keepdim: true}
  nuc-and-keepdim:
    dtypes: [float32]
    paddle: ">=3.2"
    args: {x: {shape: [3, 4]}, p: nuc, keepdim: true}
---
api: paddle.linalg.vector_norm
cases:
  p-inf-negative-axis-keepdim:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, p: inf, axis: -2, keepdim: true}
  p-minus-inf-and-keepdim:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, p: -inf, axis: 0, keepdim: true}
  p-and-negative-axis:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, p: 4.0, axis: -2}
  p-inf-and-several-axes:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, p: inf, axis: [0, -1]}
  p-minus-inf-and-negative-axis:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, p: -inf, axis: -2}
---
api: paddle.linalg.vecdot
cases:
  negative-axis-and-batch:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}, axis: -2}
---
api: paddle.linalg.triangular_solve
cases:
  transpose-unitriangular-batch:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 4]}, y: {shape: [2, 4, 3]}, transpose: true, unitriangular: true}
  lower-transpose-batch:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 4]}, y: {shape: [2, 4, 3]}, upper: false, transpose: true}
---
api: paddle.linalg.cholesky_solve
cases:
  upper-and-batch:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 3]}, y: {shape: [2, 4, 4]}, upper: true}
