# Options that have cases of their own, used together.
api: paddle.nn.Conv1D
cases:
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
---
api: paddle.nn.Conv2D
cases:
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
---
api: paddle.nn.Conv3D
cases:
  reflect-channels-last-no-bias-stride:
    dtypes: [float32]
    verbatim: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3, 2]
      padding: 1
      padding_mode: reflect
      data_format: NDHWC
      bias_attr: false
      stride: [2, 1, 3]
      dilation: [3, 2, 1]
    args: [{shape: [2, 4, 5, 3, 4]}]
  depthwise-stride-same-no-bias:
    dtypes: [float32]
    paddle: ">=3.2"
    verbatim: true
    init:
      in_channels: 4
      out_channels: 8
      kernel_size: [2, 3, 2]
      groups: 4
      stride: [2, 1, 3]
      padding: SAME
      bias: false
    args: [{shape: [2, 4, 4, 5, 3]}]
  replicate-no-bias-dilation-stride:
    dtypes: [float32]
    paddle: ">=3.2"
    verbatim: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3, 2]
      padding: 2
      padding_mode: replicate
      bias: false
      dilation: [3, 2, 1]
      stride: [2, 1, 3]
    args: [{shape: [2, 4, 4, 5, 3]}]
  depthwise-padding-dilation-circular:
    dtypes: [float32]
    verbatim: true
    init:
      in_channels: 4
      out_channels: 8
      kernel_size: [2, 3, 2]
      groups: 4
      padding: 1
      dilation: [3, 2, 1]
      padding_mode: circular
    args: [{shape: [2, 4, 4, 5, 3]}]
  circular-stride-no-bias:
    dtypes: [float32]
    verbatim: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3, 2]
      padding: 2
      padding_mode: circular
      stride: [2, 1, 3]
      bias_attr: false
    args: [{shape: [2, 4, 4, 5, 3]}]
  reflect-channels-last-no-bias:
    dtypes: [float32]
    paddle: ">=3.2"
    verbatim: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3, 2]
      padding: 1
      padding_mode: reflect
      data_format: NDHWC
      bias: false
    args: [{shape: [2, 4, 5, 3, 4]}]
