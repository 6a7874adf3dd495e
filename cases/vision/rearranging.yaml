api: paddle.nn.functional.pixel_shuffle
cases:
  by-2:
    derive: true
    args: {x: {shape: [2, 12, 3, 5]}, upscale_factor: 2}
  channels-last:
    args: {x: {shape: [2, 4, 5, 18]}, upscale_factor: 3, data_format: NHWC}
  channels-not-divisible:
    args: {x: {shape: [2, 6, 3, 5]}, upscale_factor: 2}
    raises: {type: ValueError}
  zero-factor:
    args: {x: {shape: [2, 4, 3, 5]}, upscale_factor: 0}
    raises: {type: ValueError}
---
api: paddle.nn.functional.pixel_unshuffle
cases:
  by-2:
    derive: true
    args: {x: {shape: [5, 3, 4, 6]}, downscale_factor: 2}
  channels-last:
    args: {x: {shape: [2, 6, 9, 4]}, downscale_factor: 3, data_format: NHWC}
  width-not-divisible:
    args: {x: {shape: [2, 3, 4, 5]}, downscale_factor: 2}
    raises: {type: ValueError}
  zero-factor:
    args: {x: {shape: [2, 3, 4, 6]}, downscale_factor: 0}
    raises: {type: ValueError}
---
api: paddle.nn.functional.channel_shuffle
cases:
  three-groups:
    derive: true
    args: {x: {shape: [2, 6, 4, 5]}, groups: 3}
  channels-last:
    args: {x: {shape: [3, 4, 5, 8]}, groups: 2, data_format: NHWC}
  channels-not-divisible:
    args: {x: {shape: [2, 6, 4, 5]}, groups: 4}
    raises: {type: ValueError}
  no-groups:
    args: {x: {shape: [2, 6, 4, 5]}, groups: 0}
    raises: {type: ValueError}
---
api: paddle.nn.functional.temporal_shift
cases:
  defaults:
    derive: true
    args: {x: {shape: [6, 8, 2, 5]}, seg_num: 3}
  uneven-ratio:
    dtypes: [float32]
    args: {x: {shape: [4, 7, 2, 3]}, seg_num: 4, shift_ratio: 0.375}
  channels-last:
    args: {x: {shape: [6, 2, 5, 8]}, seg_num: 2, shift_ratio: 0.125, data_format: NHWC}
  batch-not-divisible:
    args: {x: {shape: [5, 8, 2, 3]}, seg_num: 3}
    raises: {type: ValueError}
  ratio-beyond-half:
    args: {x: {shape: [6, 8, 2, 3]}, seg_num: 3, shift_ratio: 0.75}
    raises: {type: ValueError}
---
api: paddle.nn.functional.unfold
cases:
  every-option:
    derive: true
    args: {x: {shape: [4, 3, 6, 7]}, kernel_sizes: [2, 3], strides: [2, 1], paddings: [1, 2], dilations: [1, 2]}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [4, 3, 6, 7]}, kernel_sizes: 3}
  padding-of-each-side:
    dtypes: [float64]
    args: {x: {shape: [4, 3, 6, 7]}, kernel_sizes: [2, 3], paddings: [1, 0, 2, 3]}
  integer-options:
    dtypes: [float32]
    args: {x: {shape: [4, 3, 6, 7]}, kernel_sizes: 2, strides: 3, paddings: 1, dilations: 2}
  kernel-beyond-input:
    args: {x: {shape: [4, 3, 6, 7]}, kernel_sizes: 9}
    raises: {type: ValueError}
  zero-stride:
    args: {x: {shape: [4, 3, 6, 7]}, kernel_sizes: 2, strides: 0}
    raises: {type: ValueError}
---
api: paddle.nn.functional.fold
cases:
  every-option:
    derive: true
    args:
      x: {shape: [4, 18, 28]}
      output_sizes: [6, 7]
      kernel_sizes: [2, 3]
      strides: [2, 1]
      paddings: [1, 2]
      dilations: [1, 2]
  defaults:
    dtypes: [float32]
    args: {x: {shape: [2, 8, 9]}, output_sizes: 4, kernel_sizes: 2}
  padding-of-each-side:
    dtypes: [float64]
    args: {x: {shape: [2, 12, 42]}, output_sizes: [4, 6], kernel_sizes: [2, 3], paddings: [1, 0, 2, 3]}
  wrong-number-of-blocks:
    args: {x: {shape: [2, 8, 10]}, output_sizes: 4, kernel_sizes: 2}
    raises: {type: ValueError}
  rows-not-divisible:
    args: {x: {shape: [2, 7, 9]}, output_sizes: 4, kernel_sizes: 2}
    raises: {type: ValueError}
