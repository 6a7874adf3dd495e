api: paddle.nn.functional.relu
cases:
  plain:
    derive: true
    args: {x: &x {shape: [3, 4]}}
---
api: paddle.nn.functional.leaky_relu
cases:
  own-slope:
    derive: true
    args: {x: *x, negative_slope: 0.25}
  default-slope:
    args: {x: *x}
