# Options that have cases of their own, used together.
api: paddle.nn.functional.avg_pool1d
cases:
  same-and-inclusive:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, kernel_size: [3], stride: [2], padding: SAME, exclusive: false}
---
api: paddle.nn.functional.avg_pool2d
cases:
  channels-last-ceil-mode-inclusive:
    dtypes: [float32]
    args:
      x: {shape: [2, 8, 9, 3]}
      kernel_size: [3, 4]
      stride: [2, 3]
      padding: [1, 2]
      data_format: NHWC
      ceil_mode: true
      exclusive: false
  same-and-inclusive:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: [2, 3], padding: SAME, exclusive: false}
---
api: paddle.nn.functional.avg_pool3d
cases:
  channels-last-inclusive-ceil-mode:
    dtypes: [float32]
    args:
      x: {shape: [2, 5, 6, 8, 3]}
      kernel_size: [2, 3, 4]
      stride: [2, 1, 3]
      padding: [0, 1, 2]
      data_format: NDHWC
      exclusive: false
      ceil_mode: true
  same-and-inclusive:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 6, 8]}, kernel_size: [2, 3, 4], stride: [2, 1, 3], padding: SAME, exclusive: false}
---
api: paddle.nn.functional.lp_pool1d
cases:
  norm-type-inf-and-channels-last:
    dtypes: [float32]
    paddle: ">=3.0"
    verbatim: true
    args: {x: {shape: [2, 10, 3]}, norm_type: inf, kernel_size: [3], stride: [2], padding: [1], data_format: NLC}
  norm-type-inf-and-same:
    dtypes: [float32]
    paddle: ">=3.0"
    verbatim: true
    args: {x: {shape: [2, 3, 10]}, norm_type: inf, kernel_size: [3], stride: [2], padding: SAME}
---
api: paddle.nn.functional.lp_pool2d
cases:
  norm-type-inf-channels-last-ceil-mode:
    dtypes: [float32]
    paddle: ">=3.0"
    verbatim: true
    args:
      x: {shape: [2, 8, 9, 3]}
      norm_type: inf
      kernel_size: [3, 4]
      stride: [2, 3]
      padding: [1, 2]
      data_format: NHWC
      ceil_mode: true
  norm-type-inf-and-same:
    dtypes: [float32]
    paddle: ">=3.0"
    verbatim: true
    args: {x: {shape: [2, 3, 8, 9]}, norm_type: inf, kernel_size: [3, 4], stride: [2, 3], padding: SAME}
---
api: paddle.nn.functional.max_pool1d
cases:
  padding-and-ceil-mode:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, kernel_size: [3], stride: [2], padding: [1], ceil_mode: true}
---
api: paddle.nn.functional.max_pool2d
cases:
  channels-last-and-ceil-mode:
    dtypes: [float32]
    args:
      x: {shape: [2, 8, 9, 3]}
      kernel_size: [3, 4]
      stride: [2, 3]
      padding: [1, 2]
      data_format: NHWC
      ceil_mode: true
---
api: paddle.nn.functional.max_pool3d
cases:
  channels-last-and-ceil-mode:
    dtypes: [float32]
    args:
      x: {shape: [2, 5, 6, 8, 3]}
      kernel_size: [2, 3, 4]
      stride: [2, 1, 3]
      padding: [0, 1, 2]
      data_format: NDHWC
      ceil_mode: true
---
api: paddle.nn.functional.pad
cases:
  value-and-last-axis-first:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, pad: [1, 0, 0, 2, 3, 1], value: 1.5, pad_from_left_axis: false}
  channels-last-and-value:
    dtypes: [float32]
    args: {x: {shape: [2, 6, 4, 5, 3]}, pad: [2, 1, 0, 3, 1, 2], mode: constant, data_format: NDHWC, value: 3}
---
api: paddle.nn.SimpleRNNCell
cases:
  no-bias-ih-and-relu:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5, bias_ih_attr: false, activation: relu}
    args: [{shape: [3, 4]}, {shape: [3, 5]}]
