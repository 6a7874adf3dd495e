# Options that have cases of their own, used together.
api: paddle.roll
cases:
  shifts-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, shifts: 1, axis: -2}
---
api: paddle.rot90
cases:
  negative-k-and-several-axes:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, k: -1, axes: [1, 2]}
---
api: paddle.tril
cases:
  negative-diagonal-and-batch:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5]}, diagonal: -2}
---
api: paddle.triu
cases:
  negative-diagonal-and-batch:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5]}, diagonal: -2}
---
api: paddle.diagonal
cases:
  negative-offset-negative-axis1-batch:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 4, 5]}, offset: -3, axis1: -1, axis2: 1}
---
api: paddle.flatten
cases:
  start-axis-and-negative-stop-axis:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 3, 4, 5]}, start_axis: 1, stop_axis: -2}
