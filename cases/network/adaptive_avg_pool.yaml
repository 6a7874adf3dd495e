api: paddle.nn.functional.adaptive_avg_pool1d
cases:
  uneven:
    derive: true
    args: {x: {shape: [2, 3, 10]}, output_size: 4}
  global:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 10]}, output_size: 1}
  divisible:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 8]}, output_size: 2}
  larger-than-input:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 3]}, output_size: 5}
  wrong-rank:
    args: {x: {shape: [4, 9]}, output_size: 2}
    raises: {type: ValueError}
---
api: paddle.nn.functional.adaptive_avg_pool2d
cases:
  uneven:
    derive: true
    args: {x: {shape: [2, 3, 7, 8]}, output_size: [3, 5]}
  global:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 7, 8]}, output_size: 1}
  divisible:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 6, 8]}, output_size: 2}
  larger-than-input:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4, 3]}, output_size: 5}
  size-kept:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 7, 8]}, output_size: [null, 5]}
  channels-last:
    args: {x: {shape: [2, 7, 8, 3]}, output_size: [3, null], data_format: NHWC}
  wrong-rank:
    args: {x: {shape: [4, 9]}, output_size: 2}
    raises: {type: ValueError}
  global-channels-last:
    dtypes: [float32]
    args: {x: {shape: [2, 7, 8, 3]}, output_size: 1, data_format: NHWC}
---
api: paddle.nn.functional.adaptive_avg_pool3d
cases:
  uneven:
    derive: true
    args: {x: {shape: [2, 3, 7, 6, 8]}, output_size: [3, 4, 5]}
  global:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 7, 6, 8]}, output_size: 1}
  divisible:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 4, 6, 8]}, output_size: 2}
  larger-than-input:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 2, 4, 3]}, output_size: 5}
  size-kept:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 7, 6, 8]}, output_size: [null, 4, 5]}
  channels-last:
    args: {x: {shape: [2, 7, 6, 8, 3]}, output_size: [3, 4, null], data_format: NDHWC}
  wrong-rank:
    args: {x: {shape: [4, 9]}, output_size: 2}
    raises: {type: ValueError}
  global-channels-last:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 6, 3]}, output_size: 1, data_format: NDHWC}
