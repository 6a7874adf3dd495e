api: paddle.nn.functional.conv2d_transpose
cases:
  every-option:
    derive: true
    args:
      x: {shape: [2, 4, 7, 8]}
      weight: {shape: [4, 6, 3, 5]}
      bias: {shape: [6]}
      stride: [2, 3]
      padding: [1, 2]
      output_padding: [1, 2]
      dilation: [2, 1]
  defaults:
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [4, 3, 2, 3]}}
  integer-options:
    dtypes: [float32]
    args:
      x: {shape: [2, 4, 5, 6]}
      weight: {shape: [4, 3, 2, 3]}
      stride: 3
      padding: 1
      output_padding: 2
      dilation: 2
  output-padding-beyond-padding:
    dtypes: [float64]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [4, 3, 2, 3]}, bias: {shape: [3]}, stride: 3, output_padding: 1}
  padding-of-each-side:
    dtypes: [float64]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [4, 3, 2, 3]}, padding: [1, 0, 2, 1]}
  padding-in-pairs:
    dtypes: [float32]
    args:
      x: {shape: [2, 4, 5, 6]}
      weight: {shape: [4, 3, 2, 3]}
      stride: 2
      padding: [[0, 0], [0, 0], [1, 0], [2, 1]]
  same:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [4, 3, 2, 3]}, padding: SAME}
  valid:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [4, 3, 2, 3]}, padding: valid, stride: 2}
  output-size:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [4, 3, 2, 3]}, stride: [2, 3], output_size: [11, 20]}
  output-size-as-tensor:
    dtypes: [float32]
    args:
      x: {shape: [2, 4, 5, 6]}
      weight: {shape: [4, 3, 2, 3]}
      stride: [2, 3]
      output_size: {value: [11, 20], dtype: int32}
  groups:
    dtypes: [float64]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [4, 3, 2, 3]}, bias: {shape: [6]}, groups: 2, stride: 2}
  depthwise:
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [4, 1, 2, 3]}, groups: 4, stride: [2, 3], padding: 1}
  channels-last:
    args:
      x: {shape: [2, 5, 6, 4]}
      weight: {shape: [4, 3, 2, 3]}
      bias: {shape: [6]}
      stride: [2, 3]
      padding: [1, 2]
      groups: 2
      data_format: NHWC
  channels-last-unit-stride-and-padding:
    dtypes: [float32]
    args: {x: {shape: [2, 5, 6, 4]}, weight: {shape: [4, 3, 3, 3]}, padding: 1, data_format: NHWC}
  channels-differ:
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [5, 3, 2, 3]}}
    raises: {type: ValueError}
  output-size-too-large:
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [4, 3, 2, 3]}, stride: 2, output_size: [30, 30]}
    raises: {type: ValueError}
  output-padding-beyond-stride:
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [4, 3, 2, 3]}, stride: 2, output_padding: 3}
    raises: {type: ValueError}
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
  channels-last-groups:
    dtypes: [float64]
    args:
      x: {shape: [2, 5, 6, 4]}
      weight: {shape: [4, 3, 3, 2]}
      groups: 2
      padding: [1, 0]
      stride: [1, 2]
      data_format: NHWC
  channels-last-unit-stride-without-padding:
    dtypes: [float64]
    args: {x: {shape: [2, 5, 6, 4]}, weight: {shape: [4, 3, 3, 2]}, data_format: NHWC}
  padding-of-one-before-only:
    dtypes: [float64]
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [4, 3, 3, 2]}, padding: [1, 0, 1, 0]}
---
api: paddle.nn.Conv2DTranspose
cases:
  every-option:
    derive: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3]
      stride: [2, 3]
      padding: [1, 2]
      output_padding: [1, 2]
      dilation: [2, 1]
      groups: 2
    args: [{shape: [2, 4, 5, 6]}]
  by-position:
    dtypes: [float32]
    init: [4, 6, 2, 3, 1, 2, 2, 1]
    args: [{shape: [2, 4, 5, 6]}]
  defaults:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: 3}
    args: [{shape: [2, 4, 5, 6]}]
  output-size:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: [2, 3], stride: [2, 3], bias_attr: false}
    args: [{shape: [2, 4, 5, 6]}, [11, 20]]
  channels-last:
    dtypes: [float64]
    init: {in_channels: 4, out_channels: 6, kernel_size: [2, 3], stride: 2, data_format: NHWC}
    args: [{shape: [2, 5, 6, 4]}]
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
