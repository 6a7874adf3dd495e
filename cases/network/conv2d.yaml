api: paddle.nn.functional.conv2d
cases:
  every-option:
    derive: true
    args:
      x: {shape: [2, 4, 7, 8]}
      weight: {shape: [6, 4, 3, 5]}
      bias: {shape: [6]}
      stride: [2, 3]
      padding: [1, 2]
      dilation: [2, 1]
  defaults:
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 2, 3]}}
  integer-options:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 2, 3]}, stride: 2, padding: 1, dilation: 2}
  padding-of-each-side:
    dtypes: [float64]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 2, 3]}, padding: [1, 0, 2, 1]}
  padding-in-pairs:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 2, 3]}, padding: [[0, 0], [0, 0], [1, 0], [2, 1]]}
  same:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 2, 3]}, padding: SAME}
  same-with-stride:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 2, 3]}, padding: same, stride: 2}
  same-with-dilation:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 2, 3]}, padding: SAME, dilation: 2}
  valid:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 2, 3]}, padding: VALID, stride: {tuple: [2, 3]}}
  groups:
    dtypes: [float64]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [6, 2, 2, 3]}, bias: {shape: [6]}, groups: 2}
  depthwise:
    args:
      x: {shape: [2, 4, 5, 6]}
      weight: {shape: [8, 1, 2, 3]}
      bias: {shape: [8]}
      groups: 4
      padding: 1
      stride: [2, 3]
  pointwise:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 1, 1]}}
  unit-stride-and-padding:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 3, 3]}, padding: 1}
  channels-last:
    args:
      x: {shape: [2, 5, 6, 4]}
      weight: {shape: [6, 2, 2, 3]}
      bias: {shape: [6]}
      stride: [2, 3]
      padding: [[0, 0], [1, 0], [2, 1], [0, 0]]
      groups: 2
      data_format: NHWC
  channels-last-depthwise:
    dtypes: [float32]
    args: {x: {shape: [2, 5, 6, 4]}, weight: {shape: [4, 1, 2, 3]}, padding: 1, groups: 4, data_format: NHWC}
  channels-differ:
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 5, 2, 3]}}
    raises: {type: ValueError}
  groups-do-not-divide-filters:
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 2, 2, 3]}, groups: 2}
    raises: {type: ValueError}
  kernel-beyond-input:
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 10, 10]}}
    raises: {type: [ValueError, RuntimeError]}
  unknown-padding:
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 2, 3]}, padding: FULL}
    raises: {type: ValueError}
  zero-stride:
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 2, 3]}, stride: 0}
    raises: {type: ValueError}
  negative-padding:
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 2, 3]}, padding: -1}
    raises: {type: ValueError}
  padded-batch:
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 2, 3]}, padding: [[1, 0], [0, 0], [1, 1], [1, 1]]}
    raises: {type: ValueError}
  unknown-format:
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 2, 3]}, data_format: CHWN}
    raises: {type: ValueError}
  pointwise-with-stride:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [3, 4, 1, 1]}, stride: 2}
  kernel-of-seven:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 3, 8, 9]}, weight: {shape: [4, 3, 7, 7]}, stride: 2, padding: 3}
  groups-and-dilation:
    dtypes: [float32]
    verbatim: true
    args:
      x: {shape: [2, 4, 5, 6]}
      weight: {shape: [6, 2, 2, 3]}
      bias: {shape: [6]}
      groups: 2
      padding: 1
      dilation: [2, 1]
  depthwise-channels-last-dilation:
    dtypes: [float32]
    verbatim: true
    args:
      x: {shape: [2, 5, 6, 4]}
      weight: {shape: [4, 1, 2, 3]}
      padding: 1
      groups: 4
      data_format: NHWC
      dilation: [2, 1]
  padded-column-kernel: {dtypes: [float64], args: {x: {shape: [2, 3, 6, 8]}, weight: {shape: [4, 3, 3, 1]}, padding: 1}}
  padded-single-column: {dtypes: [float64], args: {x: {shape: [2, 3, 5, 1]}, weight: {shape: [4, 3, 3, 3]}, padding: 1}}
  padded-single-row: {dtypes: [float64], args: {x: {shape: [2, 3, 1, 5]}, weight: {shape: [4, 3, 3, 3]}, padding: 1}}
---
api: paddle.nn.Conv2D
cases:
  every-option:
    derive: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3]
      stride: [2, 3]
      padding: [1, 2]
      dilation: [2, 1]
      groups: 2
    args: [{shape: [2, 4, 7, 8]}]
  by-position:
    dtypes: [float32]
    init: [4, 6, 2, 3, 1, 2, 2]
    args: [{shape: [2, 4, 7, 8]}]
  defaults:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: 3}
    args: [{shape: [2, 4, 5, 6]}]
  no-bias:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: [2, 3], bias_attr: false, padding: SAME}
    args: [{shape: [2, 4, 5, 6]}]
  bias-false:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: [2, 3], bias: false}
    args: [{shape: [2, 4, 5, 6]}]
  depthwise:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 8, kernel_size: [2, 3], groups: 4}
    args: [{shape: [2, 4, 5, 6]}]
  reflect:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: [2, 3], padding: 2, padding_mode: reflect}
    args: [{shape: [2, 4, 5, 6]}]
  replicate:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: [2, 3], padding: 2, padding_mode: replicate}
    args: [{shape: [2, 4, 5, 6]}]
  circular:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: [2, 3], padding: 2, padding_mode: circular}
    args: [{shape: [2, 4, 5, 6]}]
  channels-last:
    dtypes: [float64]
    init: {in_channels: 4, out_channels: 6, kernel_size: [2, 3], padding: 1, padding_mode: reflect, data_format: NHWC}
    args: [{shape: [2, 5, 6, 4]}]
  unknown-padding-mode:
    init: {in_channels: 4, out_channels: 6, kernel_size: [2, 3], padding_mode: mirror}
    args: [{shape: [2, 4, 5, 6]}]
    raises: {type: ValueError}
  reflect-channels-last-no-bias-stride:
    dtypes: [float32]
    verbatim: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3]
      padding: 1
      padding_mode: reflect
      data_format: NHWC
      bias_attr: false
      stride: [2, 3]
      dilation: [2, 1]
    args: [{shape: [2, 5, 6, 4]}]
  groups-no-bias-replicate:
    dtypes: [float32]
    paddle: ">=3.2"
    verbatim: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3]
      stride: [2, 3]
      padding: 1
      dilation: [2, 1]
      groups: 2
      bias: false
      padding_mode: replicate
    args: [{shape: [2, 4, 7, 8]}]
  groups-circular-no-bias:
    dtypes: [float32]
    verbatim: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3]
      stride: [2, 3]
      padding: 1
      dilation: [2, 1]
      groups: 2
      padding_mode: circular
      bias_attr: false
    args: [{shape: [2, 4, 7, 8]}]
  depthwise-stride-dilation:
    dtypes: [float32]
    verbatim: true
    init:
      in_channels: 4
      out_channels: 8
      kernel_size: [2, 3]
      groups: 4
      stride: [2, 3]
      padding: 1
      dilation: [2, 1]
    args: [{shape: [2, 4, 5, 6]}]
  depthwise-padding-no-bias-replicate:
    dtypes: [float32]
    verbatim: true
    init:
      in_channels: 4
      out_channels: 8
      kernel_size: [2, 3]
      groups: 4
      padding: 1
      bias_attr: false
      padding_mode: replicate
    args: [{shape: [2, 4, 5, 6]}]
  groups-reflect-no-bias:
    dtypes: [float32]
    paddle: ">=3.2"
    verbatim: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3]
      stride: [2, 3]
      padding: 1
      dilation: [2, 1]
      groups: 2
      padding_mode: reflect
      bias: false
    args: [{shape: [2, 4, 7, 8]}]
