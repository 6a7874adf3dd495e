api: paddle.nn.functional.pad
cases:
  constant:
    derive: true
    args: {x: {shape: [2, 3, 4, 5]}, pad: [2, 1, 0, 3], value: 3}
  every-axis:
    derive: true
    dtypes: [float32, float64]
    args: {x: {shape: [3, 4, 5]}, pad: [1, 0, 0, 2, 3, 1], value: 1.5}
  fraction-in-image:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 4, 5]}, pad: [2, 1, 0, 3], value: 0.1}
  every-axis-from-the-last:
    args: {x: {shape: [3, 4, 5]}, pad: [1, 0, 0, 2, 3, 1], pad_from_left_axis: false}
  last-axes:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, pad: {tuple: [1, 2, 0, 3]}}
  vector:
    dtypes: [float32]
    args: {x: {shape: [4]}, pad: [1, 2], value: -inf}
  large-integer:
    dtypes: [int64]
    args: {x: {shape: [2, 3, 5]}, pad: [2, 1], value: 16777217, data_format: NCL}
  constant-1d:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5]}, pad: [2, 1], mode: constant, data_format: NCL}
  constant-3d:
    args: {x: {shape: [2, 3, 6, 4, 5]}, pad: [2, 1, 0, 3, 1, 2], mode: constant, data_format: NCDHW}
  constant-3d-channels-last:
    dtypes: [float64]
    args: {x: {shape: [2, 6, 4, 5, 3]}, pad: [2, 1, 0, 3, 1, 2], mode: constant, data_format: NDHWC}
  reflect-1d:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5]}, pad: [2, 1], mode: reflect, data_format: NCL}
  reflect-2d:
    derive: true
    dtypes: [float32, float64]
    args: {x: {shape: [2, 3, 4, 5]}, pad: [2, 1, 0, 3], mode: reflect}
  reflect-3d:
    args: {x: {shape: [2, 3, 6, 4, 5]}, pad: [2, 1, 0, 3, 1, 2], mode: reflect, data_format: NCDHW}
  reflect-1d-channels-last:
    dtypes: [float64]
    args: {x: {shape: [2, 5, 3]}, pad: [2, 1], mode: reflect, data_format: NLC}
  reflect-2d-channels-last:
    dtypes: [float64]
    args: {x: {shape: [2, 4, 5, 3]}, pad: [2, 1, 0, 3], mode: reflect, data_format: NHWC}
  reflect-3d-channels-last:
    dtypes: [float64]
    args: {x: {shape: [2, 6, 4, 5, 3]}, pad: [2, 1, 0, 3, 1, 2], mode: reflect, data_format: NDHWC}
  replicate-1d:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5]}, pad: [2, 1], mode: replicate}
  replicate-2d:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4, 5]}, pad: [2, 1, 0, 3], mode: replicate}
  replicate-3d:
    args: {x: {shape: [2, 3, 6, 4, 5]}, pad: [2, 1, 0, 3, 1, 2], mode: replicate}
  replicate-3d-channels-last:
    dtypes: [float64]
    args: {x: {shape: [2, 6, 4, 5, 3]}, pad: [2, 1, 0, 3, 1, 2], mode: replicate, data_format: NDHWC}
  circular-1d:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5]}, pad: [2, 1], mode: circular, data_format: NCL}
  circular-2d:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4, 5]}, pad: [2, 1, 0, 3], mode: circular}
  circular-3d:
    args: {x: {shape: [2, 3, 6, 4, 5]}, pad: [2, 1, 0, 3, 1, 2], mode: circular, data_format: NCDHW}
  circular-3d-channels-last:
    dtypes: [float64]
    args: {x: {shape: [2, 6, 4, 5, 3]}, pad: [2, 1, 0, 3, 1, 2], mode: circular, data_format: NDHWC}
  tensor-widths-1d:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5]}, pad: {value: [2, 1]}, mode: replicate}
  tensor-widths-2d:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4, 5]}, pad: {value: [2, 1, 0, 3]}, mode: replicate}
  tensor-widths-channels-last:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 3]}, pad: {value: [2, 1, 0, 3]}, value: 2, data_format: NHWC}
  wider-than-input:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 2]}, pad: [3, 5], mode: replicate}
  reflection-beyond-input:
    args: {x: {shape: [2, 3, 4, 5]}, pad: [5, 0, 0, 0], mode: reflect}
    raises: {type: ValueError}
  unknown-mode:
    args: {x: {shape: [2, 3, 5]}, pad: [2, 1], mode: symmetric}
    raises: {type: [AssertionError, ValueError]}
  format-of-another-rank:
    args: {x: {shape: [2, 3, 5]}, pad: [2, 1], data_format: NCHW}
    raises: {type: [AssertionError, ValueError]}
  too-many-widths:
    args: {x: {shape: [3, 4]}, pad: [1, 1, 1, 1, 1, 1]}
    raises: {type: [AssertionError, ValueError]}
  value-in-a-tensor:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, pad: [0, 0, 1, 1], value: {value: [2.5], stop_gradient: true}}
  value-and-last-axis-first:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, pad: [1, 0, 0, 2, 3, 1], value: 1.5, pad_from_left_axis: false}
  channels-last-and-value:
    dtypes: [float32]
    args: {x: {shape: [2, 6, 4, 5, 3]}, pad: [2, 1, 0, 3, 1, 2], mode: constant, data_format: NDHWC, value: 3}
  integer-that-float64-cannot-hold: {dtypes: [int64], args: {x: {shape: [2]}, pad: [1, 1], value: 9007199254740993}}
---
api: paddle.nn.functional.zeropad2d
cases:
  each-side:
    derive: true
    args: {x: {shape: [2, 3, 4, 5]}, padding: [2, 1, 0, 3]}
  channels-last:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5, 3]}, padding: {value: [2, 1, 0, 3]}, data_format: NHWC}
