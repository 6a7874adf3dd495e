api: paddle.nn.functional.conv1d
cases:
  every-option:
    derive: true
    args:
      x: {shape: [2, 4, 9]}
      weight: {shape: [6, 4, 3]}
      bias: {shape: [6]}
      stride: [2]
      padding: [2]
      dilation: [2]
  defaults:
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [3, 4, 4]}}
  integer-options:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [3, 4, 4]}, stride: 2, padding: 1, dilation: 2}
  padding-of-each-side:
    dtypes: [float64]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [3, 4, 4]}, padding: [2, 1]}
  same:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [3, 4, 4]}, padding: SAME}
  same-with-stride:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [3, 4, 4]}, padding: same, stride: 2}
  same-with-dilation:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [3, 4, 4]}, padding: SAME, dilation: 2}
  valid:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [3, 4, 4]}, padding: VALID, stride: {tuple: [2]}}
  groups:
    dtypes: [float64]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [6, 2, 4]}, bias: {shape: [6]}, groups: 2}
  depthwise:
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [8, 1, 4]}, bias: {shape: [8]}, groups: 4, padding: 1, stride: [2]}
  pointwise:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [3, 4, 1]}}
  unit-stride-and-padding:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [3, 4, 3]}, padding: 1}
  channels-last:
    args:
      x: {shape: [2, 7, 4]}
      weight: {shape: [6, 2, 4]}
      bias: {shape: [6]}
      stride: [2]
      padding: [2, 1]
      groups: 2
      data_format: NLC
  channels-last-depthwise:
    dtypes: [float32]
    args: {x: {shape: [2, 7, 4]}, weight: {shape: [4, 1, 4]}, padding: 1, groups: 4, data_format: NLC}
  channels-differ:
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [3, 5, 4]}}
    raises: {type: ValueError}
  groups-do-not-divide-filters:
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [3, 2, 4]}, groups: 2}
    raises: {type: ValueError}
  kernel-beyond-input:
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [3, 4, 10]}}
    raises: {type: [ValueError, RuntimeError]}
  unknown-padding:
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [3, 4, 4]}, padding: FULL}
    raises: {type: ValueError}
  pointwise-with-stride:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 4, 5]}, weight: {shape: [3, 4, 1]}, stride: 2}
  kernel-of-seven:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 3, 8]}, weight: {shape: [4, 3, 7]}, stride: 2, padding: 3}
  groups-and-dilation:
    dtypes: [float32]
    verbatim: true
    args:
      x: {shape: [2, 4, 7]}
      weight: {shape: [6, 2, 4]}
      bias: {shape: [6]}
      groups: 2
      padding: 1
      dilation: [2]
  depthwise-channels-last-dilation:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 7, 4]}, weight: {shape: [4, 1, 4]}, padding: 1, groups: 4, data_format: NLC, dilation: [2]}
---
api: paddle.nn.Conv1D
cases:
  every-option:
    derive: true
    init: {in_channels: 4, out_channels: 6, kernel_size: [4], stride: [2], padding: [2], dilation: [2], groups: 2}
    args: [{shape: [2, 4, 9]}]
  by-position:
    dtypes: [float32]
    init: [4, 6, 2, 3, 1, 2, 2]
    args: [{shape: [2, 4, 9]}]
  defaults:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: 3}
    args: [{shape: [2, 4, 7]}]
  no-bias:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: [4], bias_attr: false, padding: SAME}
    args: [{shape: [2, 4, 7]}]
  bias-false:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: [4], bias: false}
    args: [{shape: [2, 4, 7]}]
  depthwise:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 8, kernel_size: [4], groups: 4}
    args: [{shape: [2, 4, 7]}]
  reflect:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: [4], padding: 2, padding_mode: reflect}
    args: [{shape: [2, 4, 7]}]
  replicate:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: [4], padding: 2, padding_mode: replicate}
    args: [{shape: [2, 4, 7]}]
  circular:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: [4], padding: 2, padding_mode: circular}
    args: [{shape: [2, 4, 7]}]
  channels-last:
    dtypes: [float64]
    init: {in_channels: 4, out_channels: 6, kernel_size: [4], padding: 1, padding_mode: reflect, data_format: NLC}
    args: [{shape: [2, 7, 4]}]
  unknown-padding-mode:
    init: {in_channels: 4, out_channels: 6, kernel_size: [4], padding_mode: mirror}
    args: [{shape: [2, 4, 7]}]
    raises: {type: ValueError}
  reflect-channels-last-no-bias-stride:
    dtypes: [float32]
    verbatim: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [4]
      padding: 1
      padding_mode: reflect
      data_format: NLC
      bias_attr: false
      stride: [2]
      dilation: [2]
    args: [{shape: [2, 7, 4]}]
  groups-no-bias-replicate:
    dtypes: [float32]
    paddle: ">=3.2"
    verbatim: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [4]
      stride: [2]
      padding: 1
      dilation: [2]
      groups: 2
      bias: false
      padding_mode: replicate
    args: [{shape: [2, 4, 9]}]
  groups-circular-no-bias:
    dtypes: [float32]
    verbatim: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [4]
      stride: [2]
      padding: 1
      dilation: [2]
      groups: 2
      padding_mode: circular
      bias_attr: false
    args: [{shape: [2, 4, 9]}]
  depthwise-stride-dilation:
    dtypes: [float32]
    verbatim: true
    init: {in_channels: 4, out_channels: 8, kernel_size: [4], groups: 4, stride: [2], padding: 1, dilation: [2]}
    args: [{shape: [2, 4, 7]}]
  depthwise-padding-no-bias-replicate:
    dtypes: [float32]
    verbatim: true
    init:
      in_channels: 4
      out_channels: 8
      kernel_size: [4]
      groups: 4
      padding: 1
      bias_attr: false
      padding_mode: replicate
    args: [{shape: [2, 4, 7]}]
  groups-reflect-no-bias:
    dtypes: [float32]
    paddle: ">=3.2"
    verbatim: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [4]
      stride: [2]
      padding: 1
      dilation: [2]
      groups: 2
      padding_mode: reflect
      bias: false
    args: [{shape: [2, 4, 9]}]
