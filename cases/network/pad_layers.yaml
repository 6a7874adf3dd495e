api: paddle.nn.Pad1D
cases:
  each-side:
    derive: true
    dtypes: [float32, float64, int64]
    init: {padding: [2, 1]}
    args: [{shape: [2, 3, 5]}]
  one-width-channels-last:
    dtypes: [float32]
    init: {padding: 2, value: -2.5, data_format: NLC}
    args: [{shape: [2, 5, 3]}]
  reflect:
    dtypes: [float32]
    init: [[2, 1], reflect]
    args: [{shape: [2, 3, 5]}]
  replicate:
    dtypes: [float32]
    init: [[2, 1], replicate]
    args: [{shape: [2, 3, 5]}]
  circular:
    dtypes: [float32]
    init: [[2, 1], circular]
    args: [{shape: [2, 3, 5]}]
---
api: paddle.nn.Pad2D
cases:
  each-side:
    derive: true
    dtypes: [float32, float64, int64]
    init: {padding: [2, 1, 0, 3]}
    args: [{shape: [2, 3, 4, 5]}]
  one-width-channels-last:
    dtypes: [float32]
    init: {padding: 2, value: -2.5, data_format: NHWC}
    args: [{shape: [2, 4, 5, 3]}]
  reflect:
    dtypes: [float32]
    init: [[2, 1, 0, 3], reflect]
    args: [{shape: [2, 3, 4, 5]}]
  replicate:
    dtypes: [float32]
    init: [[2, 1, 0, 3], replicate]
    args: [{shape: [2, 3, 4, 5]}]
  circular:
    dtypes: [float32]
    init: [[2, 1, 0, 3], circular]
    args: [{shape: [2, 3, 4, 5]}]
---
api: paddle.nn.Pad3D
cases:
  each-side:
    derive: true
    dtypes: [float32, float64, int64]
    init: {padding: [2, 1, 0, 3, 1, 2]}
    args: [{shape: [2, 3, 6, 4, 5]}]
  one-width-channels-last:
    dtypes: [float32]
    init: {padding: 2, value: -2.5, data_format: NDHWC}
    args: [{shape: [2, 6, 4, 5, 3]}]
  reflect:
    dtypes: [float32]
    init: [[2, 1, 0, 3, 1, 2], reflect]
    args: [{shape: [2, 3, 6, 4, 5]}]
  replicate:
    dtypes: [float32]
    init: [[2, 1, 0, 3, 1, 2], replicate]
    args: [{shape: [2, 3, 6, 4, 5]}]
  circular:
    dtypes: [float32]
    init: [[2, 1, 0, 3, 1, 2], circular]
    args: [{shape: [2, 3, 6, 4, 5]}]
---
api: paddle.nn.ZeroPad1D
cases:
  each-side:
    derive: true
    dtypes: [float32, float64, int64]
    init: {padding: [2, 1]}
    args: [{shape: [2, 3, 5]}]
  one-width-channels-last:
    dtypes: [float32]
    init: {padding: 2, data_format: NLC}
    args: [{shape: [2, 5, 3]}]
---
api: paddle.nn.ZeroPad2D
cases:
  each-side:
    derive: true
    dtypes: [float32, float64, int64]
    init: {padding: [2, 1, 0, 3]}
    args: [{shape: [2, 3, 4, 5]}]
  one-width-channels-last:
    dtypes: [float32]
    init: {padding: 2, data_format: NHWC}
    args: [{shape: [2, 4, 5, 3]}]
---
api: paddle.nn.ZeroPad3D
cases:
  each-side:
    derive: true
    dtypes: [float32, float64, int64]
    init: {padding: [2, 1, 0, 3, 1, 2]}
    args: [{shape: [2, 3, 6, 4, 5]}]
  one-width-channels-last:
    dtypes: [float32]
    init: {padding: 2, data_format: NDHWC}
    args: [{shape: [2, 6, 4, 5, 3]}]
---
api: paddle.nn.ConstantPad1D
cases:
  each-side:
    derive: true
    dtypes: [float32, float64, int64]
    init: {padding: [2, 1], value: 1.5}
    args: [{shape: [2, 3, 5]}]
  one-width-channels-last:
    dtypes: [float32]
    init: {padding: 2, value: 1.5, data_format: NLC}
    args: [{shape: [2, 5, 3]}]
---
api: paddle.nn.ConstantPad2D
cases:
  each-side:
    derive: true
    dtypes: [float32, float64, int64]
    init: {padding: [2, 1, 0, 3], value: 1.5}
    args: [{shape: [2, 3, 4, 5]}]
  one-width-channels-last:
    dtypes: [float32]
    init: {padding: 2, value: 1.5, data_format: NHWC}
    args: [{shape: [2, 4, 5, 3]}]
---
api: paddle.nn.ConstantPad3D
cases:
  each-side:
    derive: true
    dtypes: [float32, float64, int64]
    init: {padding: [2, 1, 0, 3, 1, 2], value: 1.5}
    args: [{shape: [2, 3, 6, 4, 5]}]
  one-width-channels-last:
    dtypes: [float32]
    init: {padding: 2, value: 1.5, data_format: NDHWC}
    args: [{shape: [2, 6, 4, 5, 3]}]
