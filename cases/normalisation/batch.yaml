api: paddle.nn.functional.batch_norm
cases:
  training:
    derive: true
    args: &training
      x: &image {shape: [2, 3, 4, 5]}
      <<: &channels {running_mean: &c {shape: [3]}, running_var: *c, weight: *c, bias: *c, epsilon: 0.125}
      training: true
      momentum: 0.75
  evaluation:
    derive: true
    args: &evaluation {x: *image, <<: *channels}
  defaults:
    args: {x: *image, running_mean: *c, running_var: *c}
  training-defaults:
    args: {x: *image, running_mean: *c, running_var: *c, training: true}
  training-channels-last:
    args: {<<: *training, x: &image-last {shape: [2, 4, 5, 3]}, data_format: NHWC}
  evaluation-channels-last:
    args: {<<: *evaluation, x: *image-last, data_format: NHWC}
  matrix:
    args: {<<: *training, x: &matrix {shape: [6, 3]}, data_format: NC}
  weight-alone:
    args: {<<: *training, bias: null}
  bias-alone:
    args: {<<: *training, weight: null}
  training-on-running-statistics:
    args: {<<: *training, use_global_stats: true}
  evaluation-on-batch-statistics:
    args: {<<: *evaluation, momentum: 0.75, use_global_stats: false}
  one-value-per-channel:
    args: {<<: *training, x: {shape: [1, 3]}}
  unknown-format:
    args: {<<: *evaluation, data_format: CHWN}
    raises: &bad-format {type: ValueError}
  large-constant-map:
    dtypes: [float32]
    args:
      x: {value: -37.3, shape: [1, 2, 200, 200], stop_gradient: true}
      running_mean: {value: [0, 0], stop_gradient: true}
      running_var: {value: [1, 1], stop_gradient: true}
      weight: {value: [1, 2], stop_gradient: true}
      bias: {value: [0.5, -1], stop_gradient: true}
      training: true
---
api: paddle.nn.BatchNorm2D
cases:
  training:
    derive: true
    init: &options {num_features: 3, momentum: 0.75, epsilon: 0.125}
    args: [*image]
  evaluation: {init: *options, training: false, args: [*image]}
  defaults: {init: &three {num_features: 3}, args: [*image]}
  channels-last: {init: {<<: *options, data_format: NHWC}, args: [*image-last]}
  no-weight-or-bias: {init: {<<: *options, weight_attr: false, bias_attr: false}, args: [*image]}
  running-statistics: {init: {<<: *options, use_global_stats: true}, args: [*image]}
  batch-statistics: {init: {<<: *options, use_global_stats: false}, training: false, args: [*image]}
  initial-state:
    init: {num_features: 1, epsilon: 3.0}
    training: false
    args: [{value: [[[[2, -6]]]]}]
    expect: [[[[1, -3]]]]
  wrong-rank: {init: *options, args: [&sequence {shape: [2, 3, 4]}], raises: &bad-rank {type: ValueError, match: expected}}
  format-of-another-rank: {init: {<<: *options, data_format: NCL}, args: [*image], raises: *bad-format}
---
api: paddle.nn.BatchNorm1D
cases:
  training: {derive: true, init: *options, args: [*sequence]}
  evaluation: {init: *options, training: false, args: [*sequence]}
  defaults: {init: *three, args: [*sequence]}
  matrix: {init: *options, args: [*matrix]}
  channels-last: {init: {<<: *options, data_format: NLC}, args: [{shape: [2, 4, 3]}]}
  running-statistics: {init: {<<: *options, use_global_stats: true}, args: [*sequence]}
  one-parameter: {init: {<<: *options, bias_attr: false}, args: [*sequence]}
  wrong-rank: {init: *options, args: [*image], raises: *bad-rank}
---
api: paddle.nn.BatchNorm3D
cases:
  training: {derive: true, init: *options, args: [&volume {shape: [2, 3, 4, 2, 5]}]}
  evaluation: {init: *options, training: false, args: [*volume]}
  defaults: {init: *three, args: [*volume]}
  channels-last: {init: {<<: *options, data_format: NDHWC}, args: [{shape: [2, 4, 2, 5, 3]}]}
  running-statistics: {init: {<<: *options, use_global_stats: true}, args: [*volume]}
  one-parameter: {init: {<<: *options, weight_attr: false}, args: [*volume]}
  wrong-rank: {init: *options, args: [*image], raises: *bad-rank}
---
api: paddle.nn.BatchNorm
cases:
  training: {derive: true, init: &any-rank {num_channels: 3, momentum: 0.75, epsilon: 0.125, dtype: $dtype}, args: [*image]}
  evaluation: {init: *any-rank, training: false, args: [*sequence]}
  defaults: {dtypes: [float32], init: {num_channels: 3}, args: [*matrix]}
  channels-last: {init: {<<: *any-rank, data_layout: NHWC}, args: [*image-last]}
  activated: {init: {<<: *any-rank, act: relu}, args: [*image]}
  running-statistics: {init: {<<: *any-rank, use_global_stats: true}, args: [*image]}
  batch-statistics: {init: {<<: *any-rank, trainable_statistics: true}, training: false, args: [*image]}
  test-phase:
    paddle: ">=3.0"
    dtypes: [float32]
    modes: [static]
    init: {num_channels: 1, epsilon: 3.0, is_test: true}
    args: [{value: [[1], [3]], stop_gradient: true}]
    expect: [[0.5], [1.5]]
