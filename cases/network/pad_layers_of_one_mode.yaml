api: paddle.nn.ReflectionPad1D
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
api: paddle.nn.ReflectionPad2D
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
api: paddle.nn.ReflectionPad3D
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
api: paddle.nn.ReplicationPad1D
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
api: paddle.nn.ReplicationPad2D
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
api: paddle.nn.ReplicationPad3D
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
api: paddle.nn.CircularPad1D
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
api: paddle.nn.CircularPad2D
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
api: paddle.nn.CircularPad3D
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
