# Options that have cases of their own, used together.
api: paddle.nn.functional.conv1d
cases:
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
api: paddle.nn.functional.conv2d
cases:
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
---
api: paddle.nn.functional.conv3d
cases:
  groups-and-dilation:
    dtypes: [float32]
    verbatim: true
    args:
      x: {shape: [2, 4, 4, 5, 3]}
      weight: {shape: [6, 2, 2, 3, 2]}
      bias: {shape: [6]}
      groups: 2
      padding: 1
      dilation: [3, 2, 1]
  depthwise-channels-last-dilation:
    dtypes: [float32]
    verbatim: true
    args:
      x: {shape: [2, 4, 5, 3, 4]}
      weight: {shape: [4, 1, 2, 3, 2]}
      padding: 1
      groups: 4
      data_format: NDHWC
      dilation: [3, 2, 1]
