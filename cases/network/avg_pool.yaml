api: paddle.nn.functional.avg_pool1d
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
  padding-counts:
    args: {x: {shape: [2, 3, 10]}, kernel_size: [3], stride: [2], padding: [1], exclusive: false}
  padding-counts-with-ceil-mode:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, kernel_size: 3, stride: 2, padding: 1, exclusive: false, ceil_mode: true}
  uneven-padding-counts:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, kernel_size: [3], stride: 1, padding: [0, 2], exclusive: false}
  wrong-rank:
    args: {x: {shape: [4, 9]}, kernel_size: [3]}
    raises: {type: ValueError}
  same-and-inclusive:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, kernel_size: [3], stride: [2], padding: SAME, exclusive: false}
---
api: paddle.nn.functional.avg_pool2d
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
  padding-counts:
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: [2, 3], padding: [1, 2], exclusive: false}
  padding-counts-with-ceil-mode:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: 3, stride: 2, padding: 1, exclusive: false, ceil_mode: true}
  uneven-padding-counts:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: 1, padding: [1, 0, 1, 2], exclusive: false}
  divisor:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: [2, 3], divisor_override: 4}
  divisor-with-padding:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 8, 9]}, kernel_size: [3, 4], stride: [2, 3], padding: [1, 2], divisor_override: 4}
  wrong-rank:
    args: {x: {shape: [4, 9]}, kernel_size: [3, 4]}
    raises: {type: ValueError}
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
  padding-counts:
    args: {x: {shape: [2, 3, 5, 6, 8]}, kernel_size: [2, 3, 4], stride: [2, 1, 3], padding: [0, 1, 2], exclusive: false}
  padding-counts-with-ceil-mode:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 6, 8]}, kernel_size: 3, stride: 2, padding: 1, exclusive: false, ceil_mode: true}
  uneven-padding-counts:
    dtypes: [float32]
    args:
      x: {shape: [2, 3, 5, 6, 8]}
      kernel_size: [2, 3, 4]
      stride: 1
      padding: [0, 1, 1, 0, 1, 2]
      exclusive: false
  divisor:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 5, 6, 8]}, kernel_size: [2, 3, 4], stride: [2, 1, 3], divisor_override: 4}
  divisor-with-padding:
    dtypes: [float32]
    args:
      x: {shape: [2, 3, 5, 6, 8]}
      kernel_size: [2, 3, 4]
      stride: [2, 1, 3]
      padding: [0, 1, 2]
      divisor_override: 4
  wrong-rank:
    args: {x: {shape: [4, 9]}, kernel_size: [2, 3, 4]}
    raises: {type: ValueError}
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
