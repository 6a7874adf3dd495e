api: paddle.nn.functional.max_pool1d
cases:
  uneven:
    derive: true
    args: {x: {shape: [2, 3, 10]}, kernel_size: [3], stride: [2], padding: [1]}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, kernel_size: 2}
  ceil-mode:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 10]}, kernel_size: [3], stride: [2], ceil_mode: true}
  ceil-mode-window-beyond-input:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 6]}, kernel_size: 1, stride: 2, ceil_mode: true}
  padding-of-each-side:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, kernel_size: [3], stride: [2], padding: [0, 2]}
  same:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, kernel_size: [3], stride: [2], padding: SAME}
  mask:
    args: {x: {shape: [2, 3, 10]}, kernel_size: [3], stride: [2], padding: [1], return_mask: true}
  mask-with-ceil-mode:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, kernel_size: [3], stride: [2], return_mask: true, ceil_mode: true}
  mask-with-same:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, kernel_size: [3], stride: [2], padding: SAME, return_mask: true}
  negative-beside-padding:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10], range: [-9, -1]}, kernel_size: [3], padding: 1}
  lowest-values:
    dtypes: [float64]
    args: {x: {value: -inf, shape: [1, 1, 2], stop_gradient: true}, kernel_size: 2, return_mask: false}
  mask-of-lowest-values:
    dtypes: [float64]
    args: {x: {value: -inf, shape: [1, 1, 2], stop_gradient: true}, kernel_size: 2, return_mask: true}
  wrong-rank:
    args: {x: {shape: [4, 9]}, kernel_size: [3]}
    raises: {type: ValueError}
  padding-and-ceil-mode:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, kernel_size: [3], stride: [2], padding: [1], ceil_mode: true}
---
api: paddle.nn.functional.max_pool2d
cases:
  uneven:
    derive: true
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: [2, 3], padding: [1, 2]}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: 2}
  ceil-mode:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: [2, 3], ceil_mode: true}
  ceil-mode-window-beyond-input:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 6, 6]}, kernel_size: 1, stride: 2, ceil_mode: true}
  padding-of-each-side:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: [2, 3], padding: [1, 0, 1, 2]}
  same:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: [2, 3], padding: SAME}
  ceil-mode-with-padding:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: 3, stride: 2, padding: 1, ceil_mode: true}
  valid:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: 2, padding: valid}
  padding-in-pairs:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: [2, 3], padding: [[0, 0], [0, 0], [1, 0], [1, 2]]}
  valid-with-ceil-mode:
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], padding: VALID, ceil_mode: true}
    raises: {type: ValueError}
  zero-stride:
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: 0}
    raises: {type: ValueError}
  channels-last:
    args: {x: {shape: [2, 8, 9, 3]}, kernel_size: [3, 4], stride: [2, 3], padding: [1, 2], data_format: NHWC}
  mask:
    derive: true
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: [2, 3], padding: [1, 2], return_mask: true}
  mask-with-ceil-mode:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: [2, 3], return_mask: true, ceil_mode: true}
  mask-with-same:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: [2, 3], padding: SAME, return_mask: true}
  negative-beside-padding:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9], range: [-9, -1]}, kernel_size: [3, 4], padding: 1}
  lowest-values:
    dtypes: [float64]
    args: {x: {value: -inf, shape: [1, 1, 2, 2], stop_gradient: true}, kernel_size: 2, return_mask: false}
  mask-of-lowest-values:
    dtypes: [float64]
    args: {x: {value: -inf, shape: [1, 1, 2, 2], stop_gradient: true}, kernel_size: 2, return_mask: true}
  mask-with-padding-of-each-side:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: [2, 3], padding: [1, 0, 1, 2], return_mask: true}
  mask-with-channels-last:
    args: {x: {shape: [2, 8, 9, 3]}, kernel_size: [3, 4], return_mask: true, data_format: NHWC}
    raises: {type: ValueError}
  wrong-rank:
    args: {x: {shape: [4, 9]}, kernel_size: [3, 4]}
    raises: {type: ValueError}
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
  uneven:
    derive: true
    args: {x: {shape: [2, 3, 5, 6, 8]}, kernel_size: [2, 3, 4], stride: [2, 1, 3], padding: [0, 1, 2]}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 6, 8]}, kernel_size: 2}
  ceil-mode:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 5, 6, 8]}, kernel_size: [2, 3, 4], stride: [2, 1, 3], ceil_mode: true}
  ceil-mode-window-beyond-input:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 6, 6, 6]}, kernel_size: 1, stride: 2, ceil_mode: true}
  padding-of-each-side:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 6, 8]}, kernel_size: [2, 3, 4], stride: [2, 1, 3], padding: [0, 1, 1, 0, 1, 2]}
  same:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 6, 8]}, kernel_size: [2, 3, 4], stride: [2, 1, 3], padding: SAME}
  channels-last:
    args:
      x: {shape: [2, 5, 6, 8, 3]}
      kernel_size: [2, 3, 4]
      stride: [2, 1, 3]
      padding: [0, 1, 2]
      data_format: NDHWC
  mask:
    args:
      x: {shape: [2, 3, 5, 6, 8]}
      kernel_size: [2, 3, 4]
      stride: [2, 1, 3]
      padding: [0, 1, 2]
      return_mask: true
  mask-with-ceil-mode:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 6, 8]}, kernel_size: [2, 3, 4], stride: [2, 1, 3], return_mask: true, ceil_mode: true}
  mask-with-same:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 6, 8]}, kernel_size: [2, 3, 4], stride: [2, 1, 3], padding: SAME, return_mask: true}
  negative-beside-padding:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 6, 8], range: [-9, -1]}, kernel_size: [2, 3, 4], padding: 1}
  lowest-values:
    dtypes: [float64]
    args: {x: {value: -inf, shape: [1, 1, 2, 2, 2], stop_gradient: true}, kernel_size: 2, return_mask: false}
  mask-of-lowest-values:
    dtypes: [float64]
    args: {x: {value: -inf, shape: [1, 1, 2, 2, 2], stop_gradient: true}, kernel_size: 2, return_mask: true}
  wrong-rank:
    args: {x: {shape: [4, 9]}, kernel_size: [2, 3, 4]}
    raises: {type: ValueError}
  same-with-mask-and-a-long-kernel:
    dtypes: [float32]
    args: {x: {shape: [1, 1, 1, 1, 1], stop_gradient: true}, kernel_size: [2, 3, 4], stride: [2, 1, 3], padding: SAME, return_mask: true}
  channels-last-and-ceil-mode:
    dtypes: [float32]
    args:
      x: {shape: [2, 5, 6, 8, 3]}
      kernel_size: [2, 3, 4]
      stride: [2, 1, 3]
      padding: [0, 1, 2]
      data_format: NDHWC
      ceil_mode: true
