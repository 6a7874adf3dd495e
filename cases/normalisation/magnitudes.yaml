api: paddle.nn.functional.normalize
cases:
  last-axis:
    derive: true
    args: {x: &x {shape: [3, 4, 5]}, axis: 2}
  defaults:
    args: {x: *x}
  order-one:
    args: {x: *x, p: 1, axis: 0}
  fractional-order:
    args: {x: *x, p: 2.5}
  largest:
    args: {x: *x, p: inf}
  own-epsilon:
    args: {x: *x, epsilon: 2.25}
  below-the-default-epsilon:
    dtypes: [float64]
    args: {x: {value: [[3.0e-14, 4.0e-14], [0, 0]], stop_gradient: true}}
  vector:
    args: {x: {shape: [5]}, axis: 0}
  largest-with-nan:
    dtypes: [float32]
    args: {x: {value: [[1, nan, 3], [4, 6, 5]]}, p: inf}
  largest-with-ties:
    dtypes: [float32]
    args: {x: {value: [[3, -3, 1]]}, p: inf}
  axis-and-p-inf:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: 2, p: inf}
  p-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, p: 1, axis: -1}
  p-inf-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, p: inf, axis: -1}
  square-overflows: {dtypes: [float32], args: {x: {value: [[3e+20, -4e+20, 1e+20]]}}}
---
api: paddle.nn.functional.local_response_norm
cases:
  image:
    derive: true
    args: &options {x: &image {shape: [2, 7, 4, 5]}, size: 3, alpha: 0.5, beta: 0.625, k: 1.5}
  defaults:
    args: {x: {shape: [2, 7, 4, 5], range: [-64, 64]}, size: 5}
  even-window:
    args: {<<: *options, size: 4}
  channels-last:
    args: {<<: *options, data_format: NHWC}
  sequence:
    args: {<<: *options, x: *x, size: 2, data_format: NCL}
  sequence-channels-last:
    args: {<<: *options, x: *x, size: 2, data_format: NLC}
  volume:
    args: {<<: *options, x: &volume {shape: [2, 4, 3, 2, 5]}, data_format: NCDHW}
  volume-channels-last:
    args: {<<: *options, x: *volume, size: 4, data_format: NDHWC}
  documented-formula:
    dtypes: [float32]
    verbatim: true
    args: {x: {value: [[[1], [1]]]}, size: 3, alpha: 1.5, beta: 1.0}
    expect: [[[0.25], [0.25]]]
  matrix:
    args: {x: {shape: [3, 4]}, size: 3}
    raises: &refused {type: ValueError}
  unknown-format:
    args: {x: *image, size: 3, data_format: CHWN}
    raises: *refused
  image-without-columns:
    args: {x: {shape: [2, 4, 3, 0]}, size: 3}
