api: paddle.nn.functional.linear
cases:
  with-bias:
    derive: true
    args: {x: {shape: [2, 3, 4]}, weight: {shape: [4, 5]}, bias: {shape: [5]}}
  without-bias:
    args: {x: {shape: [2, 3, 4]}, weight: {shape: [4, 5]}}
  matrix:
    args: {x: {shape: [3, 4]}, weight: {shape: [4, 5]}, bias: {shape: [5]}}
  square-weight:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, weight: {shape: [4, 4]}, bias: {shape: [4]}}
  vector:
    dtypes: [float32]
    args: {x: {shape: [4]}, weight: {shape: [4, 5]}, bias: {shape: [5]}}
  bias-differs:
    args: {x: {shape: [2, 3, 4]}, weight: {shape: [4, 5]}, bias: {shape: [3]}}
    raises: {type: ValueError}
  four-dimensions:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 6, 4]}, weight: {shape: [4, 5]}, bias: {shape: [5]}}
---
api: paddle.nn.Linear
cases:
  with-bias:
    derive: true
    init: {in_features: 4, out_features: 5}
    args: [{shape: [2, 3, 4]}]
  without-bias:
    init: {in_features: 4, out_features: 5, bias_attr: false}
    args: [{shape: [2, 3, 4]}]
---
api: paddle.nn.functional.bilinear
cases:
  with-bias:
    derive: true
    args: {x1: {shape: [3, 4]}, x2: {shape: [3, 5]}, weight: {shape: [6, 4, 5]}, bias: {shape: [1, 6]}}
  without-bias:
    args: {x1: {shape: [3, 4]}, x2: {shape: [3, 5]}, weight: {shape: [6, 4, 5]}}
---
api: paddle.nn.Bilinear
cases:
  with-bias:
    derive: true
    init: {in1_features: 4, in2_features: 5, out_features: 6}
    args: [{shape: [3, 4]}, {shape: [3, 5]}]
  without-bias:
    dtypes: [float32]
    init: {in1_features: 4, in2_features: 5, out_features: 6, bias_attr: false}
    args: [{shape: [3, 4]}, {shape: [3, 5]}]
