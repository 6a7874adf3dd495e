api: paddle.nn.functional.layer_norm
cases:
  last-axis:
    derive: true
    args: &affine {x: &rows {shape: [3, 4, 19]}, normalized_shape: [19], weight: &row {shape: [19]}, bias: *row, epsilon: &small 0.0009765625}
  defaults:
    args: {x: *rows, normalized_shape: 19}
  two-axes:
    args:
      x: &image {shape: [2, 6, 4, 5]}
      normalized_shape: {tuple: [4, 5]}
      weight: &flat {shape: [20]}
      bias: *flat
      epsilon: *small
  every-axis:
    args: {x: *rows, normalized_shape: [3, 4, 19], epsilon: *small}
  large-epsilon:
    args: {x: *rows, normalized_shape: 19, epsilon: 0.125}
  weight-alone:
    args: {<<: *affine, bias: null}
  bias-alone:
    args: {<<: *affine, weight: null}
  another-shape:
    args: {x: *rows, normalized_shape: [4]}
    raises: &refused {type: ValueError}
  large-constant-map:
    dtypes: [float32]
    args: {x: {value: -37.3, shape: [1, 2, 200, 200], stop_gradient: true}, normalized_shape: [200, 200]}
  squares-overflow:
    dtypes: [float32]
    args: {x: {value: [[3e+20, -4e+20], [1e+20, 2e+20]], stop_gradient: true}, normalized_shape: [2]}
---
api: paddle.nn.LayerNorm
cases:
  two-axes:
    derive: true
    init: &block {normalized_shape: [4, 5], epsilon: *small}
    args: [*image]
  defaults: {init: {normalized_shape: 19}, args: [*rows]}
  no-weight: {init: {<<: *block, weight_attr: false}, args: [*image]}
  no-bias: {init: {<<: *block, bias_attr: false}, args: [*image]}
  bias-switched-off: {init: {<<: *block, bias: false}, args: [*image]}
  not-affine: {init: {normalized_shape: 5, eps: *small, elementwise_affine: false}, args: [*image]}
  initial-state:
    init: {normalized_shape: 2, epsilon: 0.0}
    args: [&two {value: [[[1, 3]]]}]
    expect: [[[-1, 1]]]
  no-weight-and-no-bias:
    dtypes: [float32]
    init: {normalized_shape: [4, 5], epsilon: 0.0009765625, weight_attr: false, bias_attr: false}
    args: [{shape: [2, 6, 4, 5]}]
---
api: paddle.nn.functional.rms_norm
cases:
  weighted:
    derive: true
    args: {input: {shape: [3, 19]}, normalized_shape: [19], weight: *row, eps: 0.125}
  defaults:
    dtypes: [float32]
    args: {input: {shape: [3, 19]}, normalized_shape: [19]}
---
api: paddle.nn.functional.group_norm
cases:
  three-groups:
    derive: true
    args: &groups {x: *image, num_groups: 3, epsilon: 0.125, weight: &c {shape: [6]}, bias: *c}
  defaults:
    args: {x: *image, num_groups: 2}
  channels-last:
    args: {<<: *groups, x: &image-last {shape: [2, 4, 5, 6]}, data_format: NHWC}
  sequence:
    args: {<<: *groups, x: &sequence {shape: [2, 6, 5]}, data_format: NCL}
  sequence-channels-last:
    args: {<<: *groups, x: {shape: [2, 5, 6]}, data_format: NLC}
  volume-channels-last:
    args: {<<: *groups, x: {shape: [2, 3, 4, 2, 6]}, data_format: NDHWC}
  matrix:
    args: {<<: *groups, x: {shape: [4, 6]}, num_groups: 2}
  one-group:
    args: {<<: *groups, num_groups: 1}
  weight-alone:
    args: {<<: *groups, bias: null}
  bias-alone:
    args: {<<: *groups, weight: null}
  zero-weight:
    args: {<<: *groups, weight: {value: [1, 0, -1, 0.5, 0, 2]}}
  weight-before-epsilon:
    paddle: '>=3.3'
    verbatim: true
    args: [*image, 3, *c, *c, 0.125]
  groups-do-not-divide:
    args: {x: *image, num_groups: 4}
    raises: *refused
  unknown-format:
    args: {<<: *groups, data_format: CHWN}
    raises: *refused
  large-constant-map:
    dtypes: [float32]
    args: {x: {value: -37.3, shape: [1, 2, 200, 200], stop_gradient: true}, num_groups: 2}
---
api: paddle.nn.GroupNorm
cases:
  three-groups: {derive: true, init: &grouped {num_groups: 3, num_channels: 6, epsilon: 0.125}, args: [*image]}
  defaults: {init: {num_groups: 2, num_channels: 6}, args: [*sequence]}
  channels-last: {init: {<<: *grouped, data_format: NHWC}, args: [*image-last]}
  no-weight: {init: {<<: *grouped, weight_attr: false}, args: [*image]}
  no-bias: {init: {<<: *grouped, bias_attr: false}, args: [*image]}
  not-affine: {init: {num_groups: 3, num_channels: 6, eps: 0.25, affine: false}, args: [*image]}
  initial-state: {init: {num_groups: 1, num_channels: 1, epsilon: 3.0}, args: [*two], expect: &standard [[[-0.5, 0.5]]]}
  other-channels: {init: *grouped, args: [{shape: [2, 9, 5]}], raises: *refused}
  channels-last-and-no-bias:
    dtypes: [float32]
    init: {num_groups: 3, num_channels: 6, epsilon: 0.125, data_format: NHWC, bias_attr: false}
    args: [{shape: [2, 4, 5, 6]}]
---
api: paddle.nn.functional.instance_norm
cases:
  affine:
    derive: true
    args: &instances {x: *image, weight: *c, bias: *c, eps: 0.125}
  defaults:
    args: {x: *image}
  sequence:
    args: {<<: *instances, x: *sequence, data_format: NCL}
  weight-alone:
    args: {<<: *instances, bias: null}
  bias-alone:
    args: {<<: *instances, weight: null}
  obsolete-statistics:
    args: {<<: *instances, running_mean: *c, running_var: *c, use_input_stats: false, momentum: 0.5}
  channels-last:
    args: {x: *image-last, data_format: NHWC}
    raises: *refused
  # A constant map has no variance, so any error in its mean is divided by the root of epsilon.
  large-constant-map: {dtypes: [float32], args: {x: {value: -37.3, shape: [1, 2, 200, 200], stop_gradient: true}}}
---
api: paddle.nn.InstanceNorm1D
cases:
  affine: {derive: true, init: &six {num_features: 6, epsilon: 0.125}, args: [*sequence]}
  defaults: {init: {num_features: 6}, args: [*sequence]}
  initial-state: {init: {num_features: 1, epsilon: 3.0}, args: [*two], expect: *standard}
  wrong-rank: {init: *six, args: [*image], raises: *refused}
  not-affine: {dtypes: [float32], init: {<<: *six, weight_attr: false, bias_attr: false}, args: [*sequence]}
---
api: paddle.nn.InstanceNorm2D
cases:
  affine: {derive: true, init: *six, args: [*image]}
  defaults: {init: {num_features: 6}, args: [*image]}
  evaluation: {init: *six, training: false, args: [*image]}
  not-affine: {init: {<<: *six, weight_attr: false, bias_attr: false}, args: [*image]}
  wrong-rank: {init: *six, args: [*sequence], raises: *refused}
---
api: paddle.nn.InstanceNorm3D
cases:
  affine: {derive: true, init: *six, args: [&volume {shape: [2, 6, 3, 2, 4]}]}
  defaults: {init: {num_features: 6}, args: [*volume]}
  wrong-rank: {init: *six, args: [*image], raises: *refused}
  not-affine: {dtypes: [float32], init: {<<: *six, weight_attr: false, bias_attr: false}, args: [*volume]}
