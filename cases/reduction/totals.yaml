api: paddle.sum
cases:
  one-axis:
    derive: true
    args: {x: &x {shape: [3, 4, 5]}, axis: 1}
  all-axes:
    args: {x: *x}
  several-axes-kept:
    args: {x: *x, axis: [0, -1], keepdim: true}
  own-dtype:
    args: {x: *x, dtype: float64}
---
api: paddle.max
cases:
  one-axis:
    derive: true
    args: {x: *x, axis: 1}
  all-axes:
    args: {x: *x}
  several-axes-kept:
    args: {x: *x, axis: [0, -1], keepdim: true}
