api: paddle.nn.functional.lp_pool1d
cases:
  uneven:
    derive: true
    args: {x: {shape: [2, 3, 10]}, norm_type: 2.5, kernel_size: [3], stride: [2], padding: [1]}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, norm_type: 2, kernel_size: 2}
  ceil-mode:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 10]}, norm_type: 2, kernel_size: [3], stride: [2], ceil_mode: true}
  ceil-mode-window-beyond-input:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 6]}, norm_type: 2, kernel_size: 1, stride: 2, ceil_mode: true}
  padding-of-each-side:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, norm_type: 2, kernel_size: [3], stride: [2], padding: [0, 2]}
  same:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, norm_type: 2, kernel_size: [3], stride: [2], padding: SAME}
  channels-last:
    args: {x: {shape: [2, 10, 3]}, norm_type: 2, kernel_size: [3], stride: [2], padding: [1], data_format: NLC}
  signed:
    args: {x: {shape: [2, 3, 10], range: [-2, 2]}, norm_type: 2, kernel_size: [3], stride: [2]}
  sum:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10], range: [-2, 2]}, norm_type: 1, kernel_size: [3]}
  maximum:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, norm_type: inf, kernel_size: [3]}
  zero-norm:
    args: {x: {shape: [2, 3, 10]}, norm_type: 0, kernel_size: [3]}
    raises: {type: ValueError}
  wrong-rank:
    args: {x: {shape: [4, 9]}, norm_type: 2, kernel_size: [3]}
    raises: {type: ValueError}
  maximum-with-nan:
    dtypes: [float32]
    args: {x: {value: [[[nan, 1, 3, 4]]]}, norm_type: inf, kernel_size: 2}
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
  uneven:
    derive: true
    args: {x: {shape: [2, 3, 8, 9]}, norm_type: 2.5, kernel_size: [3, 4], stride: [2, 3], padding: [1, 2]}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, norm_type: 2, kernel_size: 2}
  ceil-mode:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 8, 9]}, norm_type: 2, kernel_size: [3, 4], stride: [2, 3], ceil_mode: true}
  ceil-mode-window-beyond-input:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 6, 6]}, norm_type: 2, kernel_size: 1, stride: 2, ceil_mode: true}
  padding-of-each-side:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, norm_type: 2, kernel_size: [3, 4], stride: [2, 3], padding: [1, 0, 1, 2]}
  same:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, norm_type: 2, kernel_size: [3, 4], stride: [2, 3], padding: SAME}
  ceil-mode-with-padding:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, norm_type: 2, kernel_size: 3, stride: 2, padding: 1, ceil_mode: true}
  channels-last:
    args:
      x: {shape: [2, 8, 9, 3]}
      norm_type: 2
      kernel_size: [3, 4]
      stride: [2, 3]
      padding: [1, 2]
      data_format: NHWC
  signed:
    args: {x: {shape: [2, 3, 8, 9], range: [-2, 2]}, norm_type: 2, kernel_size: [3, 4], stride: [2, 3]}
  sum:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9], range: [-2, 2]}, norm_type: 1, kernel_size: [3, 4]}
  maximum:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, norm_type: inf, kernel_size: [3, 4]}
  zero-norm:
    args: {x: {shape: [2, 3, 8, 9]}, norm_type: 0, kernel_size: [3, 4]}
    raises: {type: ValueError}
  wrong-rank:
    args: {x: {shape: [4, 9]}, norm_type: 2, kernel_size: [3, 4]}
    raises: {type: ValueError}
  maximum-with-nan:
    dtypes: [float32]
    args: {x: {value: [[[[1, nan], [3, 4]]]]}, norm_type: inf, kernel_size: 2}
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
