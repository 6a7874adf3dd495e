# Options that have cases of their own, used together.
api: paddle.nn.functional.conv1d_transpose
cases:
  groups-channels-last-output-padding-dilation:
    dtypes: [float32]
    args:
      x: {shape: [2, 7, 4]}
      weight: {shape: [4, 3, 4]}
      bias: {shape: [6]}
      stride: [2]
      padding: [2]
      groups: 2
      data_format: NLC
      output_padding: [1]
      dilation: [2]
  same-bias-dilation:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [4, 3, 4]}, padding: SAME, bias: {shape: [3]}, dilation: [2]}
  depthwise-output-padding-dilation:
    dtypes: [float32]
    args:
      x: {shape: [2, 4, 7]}
      weight: {shape: [4, 1, 4]}
      groups: 4
      stride: [2]
      padding: 1
      output_padding: [1]
      dilation: [2]
---
api: paddle.nn.Conv1DTranspose
cases:
  channels-last-padding-no-bias-output-padding:
    dtypes: [float32]
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [4]
      stride: 2
      data_format: NLC
      padding: [2]
      bias_attr: false
      output_padding: [1]
    args: [{shape: [2, 7, 4]}]
  groups-and-no-bias:
    dtypes: [float32]
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [4]
      stride: [2]
      padding: [2]
      output_padding: [1]
      dilation: [2]
      groups: 2
      bias_attr: false
    args: [{shape: [2, 4, 7]}]
  channels-last-and-dilation:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: [4], stride: 2, data_format: NLC, dilation: [2]}
    args: [{shape: [2, 7, 4]}]
---
api: paddle.nn.functional.conv2d_transpose
cases:
  groups-channels-last-output-padding-dilation:
    dtypes: [float32]
    args:
      x: {shape: [2, 5, 6, 4]}
      weight: {shape: [4, 3, 2, 3]}
      bias: {shape: [6]}
      stride: [2, 3]
      padding: [1, 2]
      groups: 2
      data_format: NHWC
      output_padding: [1, 2]
      dilation: [2, 1]
  same-bias-dilation:
    dtypes: [float32]
    args:
      x: {shape: [2, 4, 5, 6]}
      weight: {shape: [4, 3, 2, 3]}
      padding: SAME
      bias: {shape: [3]}
      dilation: [2, 1]
  depthwise-output-padding-dilation:
    dtypes: [float32]
    args:
      x: {shape: [2, 4, 5, 6]}
      weight: {shape: [4, 1, 2, 3]}
      groups: 4
      stride: [2, 3]
      padding: 1
      output_padding: [1, 2]
      dilation: [2, 1]
---
api: paddle.nn.Conv2DTranspose
cases:
  channels-last-padding-no-bias-dilation:
    dtypes: [float32]
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3]
      stride: 2
      data_format: NHWC
      padding: [1, 2]
      bias_attr: false
      dilation: [2, 1]
    args: [{shape: [2, 5, 6, 4]}]
  groups-and-no-bias:
    dtypes: [float32]
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3]
      stride: [2, 3]
      padding: [1, 2]
      output_padding: [1, 2]
      dilation: [2, 1]
      groups: 2
      bias_attr: false
    args: [{shape: [2, 4, 5, 6]}]
---
api: paddle.nn.functional.conv3d_transpose
cases:
  groups-channels-last-output-padding-dilation:
    dtypes: [float32]
    args:
      x: {shape: [2, 4, 5, 3, 4]}
      weight: {shape: [4, 3, 2, 3, 2]}
      bias: {shape: [6]}
      stride: [2, 1, 3]
      padding: [0, 1, 2]
      groups: 2
      data_format: NDHWC
      output_padding: [1, 0, 2]
      dilation: [3, 2, 1]
  same-bias-dilation:
    dtypes: [float32]
    args:
      x: {shape: [2, 4, 4, 5, 3]}
      weight: {shape: [4, 3, 2, 3, 2]}
      padding: SAME
      bias: {shape: [3]}
      dilation: [3, 2, 1]
  depthwise-output-padding-dilation:
    dtypes: [float32]
    args:
      x: {shape: [2, 4, 4, 5, 3]}
      weight: {shape: [4, 1, 2, 3, 2]}
      groups: 4
      stride: [2, 1, 3]
      padding: 1
      output_padding: [1, 0, 2]
      dilation: [3, 2, 1]
---
api: paddle.nn.Conv3DTranspose
cases:
  channels-last-padding-no-bias-dilation:
    dtypes: [float32]
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3, 2]
      stride: 2
      data_format: NDHWC
      padding: [0, 1, 2]
      bias_attr: false
      dilation: [3, 2, 1]
    args: [{shape: [2, 4, 5, 3, 4]}]
  groups-and-no-bias:
    dtypes: [float32]
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3, 2]
      stride: [2, 1, 3]
      padding: [0, 1, 2]
      output_padding: [1, 0, 2]
      dilation: [3, 2, 1]
      groups: 2
      bias_attr: false
    args: [{shape: [2, 4, 4, 5, 3]}]
