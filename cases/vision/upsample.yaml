api: paddle.nn.functional.upsample
cases:
  uneven-step:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 10, 10]}, size: [26, 22], mode: bilinear}
  defaults:
    derive: true
    args: {x: {shape: [2, 3, 5, 7]}, size: [8, 4]}
  aligned-corners:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 5, 7]}, size: [9, 5], mode: bicubic, align_corners: true}
  by-position:
    dtypes: [float32]
    args: [{shape: [2, 5, 7, 6, 3]}, null, [0.5, 2, 4], trilinear, false, 1, NDHWC]
  linear:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5]}, scale_factor: 2, mode: linear}
  bicubic-uneven-step:
    dtypes: [float64]
    args: {x: {shape: [1, 1, 2, 7]}, size: [9, 5], mode: bicubic}
  linear-and-align-corners:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [2, 3, 5]}, scale_factor: 2, mode: linear, align_corners: true}
---
api: paddle.nn.UpsamplingNearest2D
cases:
  size:
    derive: true
    init: {size: [9, 5]}
    args: [{shape: [2, 3, 5, 7]}]
  scaled-channels-last:
    dtypes: [float32]
    init: {scale_factor: 2, data_format: NHWC}
    args: [{shape: [2, 5, 7, 3]}]
---
api: paddle.nn.UpsamplingBilinear2D
cases:
  uneven-step:
    derive: true
    dtypes: [float64]
    init: {size: [26, 22]}
    args: [{shape: [2, 3, 10, 10]}]
  size:
    init: {size: [9, 5]}
    args: [{shape: [2, 3, 5, 7]}]
  scaled-channels-last:
    dtypes: [float32]
    init: {scale_factor: 2, data_format: NHWC}
    args: [{shape: [2, 5, 7, 3]}]
