api: paddle.nn.functional.linear
cases:
  with-bias:
    derive: true
    args: {x: &x {shape: [2, 3, 4]}, weight: {shape: [4, 5]}, bias: {shape: [5]}}
  without-bias:
    args: {x: *x, weight: {shape: [4, 5]}}
---
api: paddle.nn.Linear
cases:
  with-bias:
    derive: true
    init: {in_features: 4, out_features: 5}
    args: [*x]
  without-bias:
    init: {in_features: 4, out_features: 5, bias_attr: false}
    args: [*x]
