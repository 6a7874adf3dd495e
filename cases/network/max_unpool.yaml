api: paddle.nn.functional.max_unpool1d
cases:
  uneven:
    derive: true
    args: {x: {shape: [2, 3, 5]}, indices: {shape: [2, 3, 5]}, kernel_size: [3], stride: [2], padding: [1]}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5]}, indices: {shape: [2, 3, 5], dtype: int64}, kernel_size: 2}
  output-size:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5]}, indices: {shape: [2, 3, 5]}, kernel_size: 2, output_size: [2, 3, 11]}
  index-beyond-output:
    args: {x: {shape: [1, 1, 1]}, indices: {value: 2, shape: [1, 1, 1]}, kernel_size: 2}
    raises: {type: ValueError}
  channels-last:
    args: {x: {shape: [2, 3, 5]}, indices: {value: 0, shape: [2, 3, 5]}, kernel_size: 2, data_format: NLC}
    raises: {type: ValueError}
---
api: paddle.nn.functional.max_unpool2d
cases:
  uneven:
    derive: true
    args:
      x: {shape: [2, 3, 4, 5]}
      indices: {shape: [2, 3, 4, 5]}
      kernel_size: [3, 4]
      stride: [2, 3]
      padding: [1, 2]
  defaults:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4, 5]}, indices: {shape: [2, 3, 4, 5], dtype: int64}, kernel_size: 2}
  output-size:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4, 5]}, indices: {shape: [2, 3, 4, 5]}, kernel_size: 2, output_size: [2, 3, 9, 11]}
  spatial-output-size:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4, 5]}, indices: {shape: [2, 3, 4, 5]}, kernel_size: 2, output_size: [9, 11]}
  index-beyond-output:
    args: {x: {shape: [1, 1, 1, 1]}, indices: {value: 4, shape: [1, 1, 1, 1]}, kernel_size: 2}
    raises: {type: ValueError}
  channels-last:
    args: {x: {shape: [2, 3, 4, 5]}, indices: {value: 0, shape: [2, 3, 4, 5]}, kernel_size: 2, data_format: NHWC}
    raises: {type: ValueError}
---
api: paddle.nn.functional.max_unpool3d
cases:
  uneven:
    derive: true
    args:
      x: {shape: [2, 3, 4, 5, 6]}
      indices: {shape: [2, 3, 4, 5, 6]}
      kernel_size: [2, 3, 4]
      stride: [2, 1, 3]
      padding: [0, 1, 2]
  defaults:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4, 5, 6]}, indices: {shape: [2, 3, 4, 5, 6], dtype: int64}, kernel_size: 2}
  output-size:
    dtypes: [float32]
    args:
      x: {shape: [2, 3, 4, 5, 6]}
      indices: {shape: [2, 3, 4, 5, 6]}
      kernel_size: 2
      output_size: [2, 3, 9, 11, 13]
  spatial-output-size:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4, 5, 6]}, indices: {shape: [2, 3, 4, 5, 6]}, kernel_size: 2, output_size: [9, 11, 13]}
  index-beyond-output:
    args: {x: {shape: [1, 1, 1, 1, 1]}, indices: {value: 8, shape: [1, 1, 1, 1, 1]}, kernel_size: 2}
    raises: {type: ValueError}
  channels-last:
    args: {x: {shape: [2, 3, 2, 4, 5]}, indices: {value: 0, shape: [2, 3, 2, 4, 5]}, kernel_size: 2, data_format: NDHWC}
    raises: {type: ValueError}
