api: paddle.nn.functional.conv1d_transpose
cases:
  every-option:
    derive: true
    args:
      x: {shape: [2, 4, 9]}
      weight: {shape: [4, 6, 3]}
      bias: {shape: [6]}
      stride: [2]
      padding: [2]
      output_padding: [1]
      dilation: [2]
  defaults:
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [4, 3, 4]}}
  integer-options:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [4, 3, 4]}, stride: 3, padding: 1, output_padding: 2, dilation: 2}
  output-padding-beyond-padding:
    dtypes: [float64]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [4, 3, 4]}, bias: {shape: [3]}, stride: 3, output_padding: 1}
  padding-of-each-side:
    dtypes: [float64]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [4, 3, 4]}, padding: [2, 1]}
  same:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [4, 3, 4]}, padding: SAME}
  valid:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [4, 3, 4]}, padding: valid, stride: 2}
  output-size:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [4, 3, 4]}, stride: [2], output_size: [17]}
  groups:
    dtypes: [float64]
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [4, 3, 4]}, bias: {shape: [6]}, groups: 2, stride: 2}
  depthwise:
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [4, 1, 4]}, groups: 4, stride: [2], padding: 1}
  channels-last:
    args:
      x: {shape: [2, 7, 4]}
      weight: {shape: [4, 3, 4]}
      bias: {shape: [6]}
      stride: [2]
      padding: [2]
      groups: 2
      data_format: NLC
  channels-last-unit-stride-and-padding:
    dtypes: [float32]
    args: {x: {shape: [2, 7, 4]}, weight: {shape: [4, 3, 3]}, padding: 1, data_format: NLC}
  channels-differ:
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [5, 3, 4]}}
    raises: {type: ValueError}
  output-size-too-large:
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [4, 3, 4]}, stride: 2, output_size: [30]}
    raises: {type: ValueError}
  output-padding-beyond-stride:
    args: {x: {shape: [2, 4, 7]}, weight: {shape: [4, 3, 4]}, stride: 2, output_padding: 3}
    raises: {type: ValueError}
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
  channels-last-groups:
    dtypes: [float64]
    args: {x: {shape: [2, 5, 4]}, weight: {shape: [4, 3, 2]}, groups: 2, stride: 2, data_format: NLC}
---
api: paddle.nn.Conv1DTranspose
cases:
  every-option:
    derive: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [4]
      stride: [2]
      padding: [2]
      output_padding: [1]
      dilation: [2]
      groups: 2
    args: [{shape: [2, 4, 7]}]
  by-position:
    dtypes: [float32]
    init: [4, 6, 2, 3, 1, 2, 2, 1]
    args: [{shape: [2, 4, 7]}]
  defaults:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: 3}
    args: [{shape: [2, 4, 7]}]
  output-size:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: [4], stride: [2], bias_attr: false}
    args: [{shape: [2, 4, 7]}, [17]]
  channels-last:
    dtypes: [float64]
    init: {in_channels: 4, out_channels: 6, kernel_size: [4], stride: 2, data_format: NLC}
    args: [{shape: [2, 7, 4]}]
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
