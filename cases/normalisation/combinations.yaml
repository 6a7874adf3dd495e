# Options that have cases of their own, used together.
api: paddle.nn.functional.normalize
cases:
  axis-and-p-inf:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: 2, p: inf}
  p-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, p: 1, axis: -1}
  p-inf-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, p: inf, axis: -1}
---
api: paddle.nn.LayerNorm
cases:
  no-weight-and-no-bias:
    dtypes: [float32]
    init: {normalized_shape: [4, 5], epsilon: 0.0009765625, weight_attr: false, bias_attr: false}
    args: [{shape: [2, 6, 4, 5]}]
---
api: paddle.nn.GroupNorm
cases:
  channels-last-and-no-bias:
    dtypes: [float32]
    init: {num_groups: 3, num_channels: 6, epsilon: 0.125, data_format: NHWC, bias_attr: false}
    args: [{shape: [2, 4, 5, 6]}]
