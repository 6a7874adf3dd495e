api: paddle.nn.functional.conv3d_transpose
cases:
  every-option:
    derive: true
    args:
      x: {shape: [2, 4, 7, 8, 9]}
      weight: {shape: [4, 6, 1, 3, 5]}
      bias: {shape: [6]}
      stride: [2, 1, 3]
      padding: [0, 1, 2]
      output_padding: [1, 0, 2]
      dilation: [3, 2, 1]
  defaults:
    args: {x: {shape: [2, 4, 4, 5, 3]}, weight: {shape: [4, 3, 2, 3, 2]}}
  integer-options:
    dtypes: [float32]
    args:
      x: {shape: [2, 4, 4, 5, 3]}
      weight: {shape: [4, 3, 2, 3, 2]}
      stride: 3
      padding: 1
      output_padding: 2
      dilation: 2
  output-padding-beyond-padding:
    dtypes: [float64]
    args:
      x: {shape: [2, 4, 4, 5, 3]}
      weight: {shape: [4, 3, 2, 3, 2]}
      bias: {shape: [3]}
      stride: 3
      output_padding: 1
  padding-of-each-side:
    dtypes: [float64]
    args: {x: {shape: [2, 4, 4, 5, 3]}, weight: {shape: [4, 3, 2, 3, 2]}, padding: [0, 1, 1, 0, 2, 1]}
  padding-in-pairs:
    dtypes: [float32]
    args:
      x: {shape: [2, 4, 4, 5, 3]}
      weight: {shape: [4, 3, 2, 3, 2]}
      stride: 2
      padding: [[0, 0], [0, 0], [0, 1], [1, 0], [2, 1]]
  same:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 4, 5, 3]}, weight: {shape: [4, 3, 2, 3, 2]}, padding: SAME}
  valid:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 4, 5, 3]}, weight: {shape: [4, 3, 2, 3, 2]}, padding: valid, stride: 2}
  output-size:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 4, 5, 3]}, weight: {shape: [4, 3, 2, 3, 2]}, stride: [2, 1, 3], output_size: [9, 7, 10]}
  groups:
    dtypes: [float64]
    args: {x: {shape: [2, 4, 4, 5, 3]}, weight: {shape: [4, 3, 2, 3, 2]}, bias: {shape: [6]}, groups: 2, stride: 2}
  depthwise:
    args: {x: {shape: [2, 4, 4, 5, 3]}, weight: {shape: [4, 1, 2, 3, 2]}, groups: 4, stride: [2, 1, 3], padding: 1}
  channels-last:
    args:
      x: {shape: [2, 4, 5, 3, 4]}
      weight: {shape: [4, 3, 2, 3, 2]}
      bias: {shape: [6]}
      stride: [2, 1, 3]
      padding: [0, 1, 2]
      groups: 2
      data_format: NDHWC
  channels-last-unit-stride-and-padding:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 3, 4]}, weight: {shape: [4, 3, 3, 3, 3]}, padding: 1, data_format: NDHWC}
  channels-differ:
    args: {x: {shape: [2, 4, 4, 5, 3]}, weight: {shape: [5, 3, 2, 3, 2]}}
    raises: {type: ValueError}
  output-size-too-large:
    args: {x: {shape: [2, 4, 4, 5, 3]}, weight: {shape: [4, 3, 2, 3, 2]}, stride: 2, output_size: [30, 30, 30]}
    raises: {type: ValueError}
  output-padding-beyond-stride:
    args: {x: {shape: [2, 4, 4, 5, 3]}, weight: {shape: [4, 3, 2, 3, 2]}, stride: 2, output_padding: 3}
    raises: {type: ValueError}
  padding-leaves-no-output:
    args: {x: {shape: [1, 1, 2, 1, 1]}, weight: {shape: [1, 1, 1, 1, 1]}, padding: [0, 1, 1]}
    raises: {type: [ValueError, RuntimeError]}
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
  channels-last-groups:
    dtypes: [float64]
    args:
      x: {shape: [2, 3, 5, 6, 4]}
      weight: {shape: [4, 3, 2, 3, 2]}
      groups: 2
      padding: [0, 1, 0]
      stride: [1, 1, 2]
      data_format: NDHWC
---
api: paddle.nn.Conv3DTranspose
cases:
  every-option:
    derive: true
    init:
      in_channels: 4
      out_channels: 6
      kernel_size: [2, 3, 2]
      stride: [2, 1, 3]
      padding: [0, 1, 2]
      output_padding: [1, 0, 2]
      dilation: [3, 2, 1]
      groups: 2
    args: [{shape: [2, 4, 4, 5, 3]}]
  by-position:
    dtypes: [float32]
    init: [4, 6, 2, 3, 1, 2, 2, 1]
    args: [{shape: [2, 4, 4, 5, 3]}]
  defaults:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: 3}
    args: [{shape: [2, 4, 4, 5, 3]}]
  output-size:
    dtypes: [float32]
    init: {in_channels: 4, out_channels: 6, kernel_size: [2, 3, 2], stride: [2, 1, 3], bias_attr: false}
    args: [{shape: [2, 4, 4, 5, 3]}, [9, 7, 10]]
  channels-last:
    dtypes: [float64]
    init: {in_channels: 4, out_channels: 6, kernel_size: [2, 3, 2], stride: 2, data_format: NDHWC}
    args: [{shape: [2, 4, 5, 3, 4]}]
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
