api: paddle.nn.functional.relu
cases:
  plain:
    derive: true
    args: {x: &x {shape: [3, 4]}}
---
api: paddle.nn.functional.relu6
cases:
  plain: &wide
    derive: true
    args: {x: &wide-x {shape: [5, 8], range: [-8, 8]}}
---
api: paddle.nn.functional.leaky_relu
cases:
  own-slope:
    derive: true
    args: {x: *x, negative_slope: 0.25}
  default-slope:
    args: {x: *x}
  slope-above-one:
    args: {x: *x, negative_slope: 2.5}
  negative-slope:
    args: {x: *x, negative_slope: -0.5}
  zero-slope:
    args: {x: *x, negative_slope: 0}
---
api: paddle.nn.functional.prelu
cases:
  per-channel:
    derive: true
    args: {x: &image {shape: [2, 3, 4, 5]}, weight: {shape: [3]}}
  channels-last:
    args: {x: *image, weight: {shape: [5]}, data_format: NHWC}
  sequence-channels-last:
    args: {x: {shape: [2, 3, 4]}, weight: {shape: [4]}, data_format: NLC}
  volume:
    args: {x: {shape: [2, 3, 2, 4, 5]}, weight: {shape: [3]}, data_format: NCDHW}
  matrix:
    args: {x: *x, weight: {shape: [4]}, data_format: NC}
  shared-slope:
    args: {x: *image, weight: {shape: [1]}}
  0-d:
    args: {x: {value: -1.5}, weight: {shape: []}}
  unknown-format:
    args: {x: *image, weight: {shape: [3]}, data_format: CHWN}
    raises: {type: ValueError, match: data_format}
---
api: paddle.nn.PReLU
cases:
  per-channel:
    derive: true
    init: {num_parameters: 3}
    args: [*image]
  channels-last:
    init: {num_parameters: 5, data_format: NHWC}
    args: [*image]
  defaults:
    init: {}
    args: [*x]
  default-initial-slope:
    init: {}
    args: [{value: [-2, 3]}]
    expect: [-0.5, 3]
  own-initial-slope:
    init: {init: 0.75}
    args: [{value: [-2, 3]}]
    expect: [-1.5, 3]
---
api: paddle.nn.functional.thresholded_relu
cases:
  own-threshold:
    derive: true
    args: {x: *x, threshold: 0.75}
  own-value:
    args: {x: *wide-x, threshold: -0.5, value: 2.5}
  defaults:
    args: {x: &fine {shape: [8, 16]}}
  at-the-threshold:
    args: {x: {value: [0.96875, 1, 1.03125]}}
---
api: paddle.nn.functional.hardtanh
cases:
  own-bounds:
    derive: true
    args: {x: *x, min: -0.75, max: 1.25}
  defaults:
    args: {x: *wide-x}
  positive-bounds:
    args: {x: *wide-x, min: 2, max: 5}
---
api: paddle.nn.functional.hardsigmoid
cases:
  own-line:
    derive: true
    args: {x: *wide-x, slope: 0.25, offset: 0.375}
  own-line-between-the-ends:
    args: {x: *x, slope: 0.125, offset: 0.375}
  defaults:
    args: {x: *wide-x}
---
api: paddle.nn.functional.hardswish
cases:
  plain: *wide
---
api: paddle.nn.functional.hardshrink
cases: &shrinking
  own-threshold:
    derive: true
    args: {x: *x, threshold: 0.75}
  defaults:
    args: {x: *fine}
  zero-threshold:
    args: {x: *x, threshold: 0}
---
api: paddle.nn.functional.softshrink
cases:
  <<: *shrinking
  negative-threshold:
    args: {x: *x, threshold: -0.5}
    raises: {type: ValueError, match: threshold}
  zero-threshold-at-zero:
    dtypes: [float32]
    args: {x: {value: [-1, 0, 1]}, threshold: 0}
---
api: paddle.nn.functional.maxout
cases:
  channels-first:
    derive: true
    args: {x: &channels {shape: [2, 6, 5, 4]}, groups: 3}
  channels-last:
    args: {x: *channels, groups: 2, axis: -1}
  channels-at-3:
    args: {x: *channels, groups: 4, axis: 3}
  groups-do-not-divide:
    args: {x: *channels, groups: 4}
    raises: {type: ValueError}
  axis-of-no-layout:
    args: {x: *channels, groups: 5, axis: 2}
    raises: {type: ValueError, match: axis}
