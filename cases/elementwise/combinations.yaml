# Options that have cases of their own, used together.
api: paddle.scale
cases:
  bias-first-and-tanh:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [3, 4]}, scale: -3.0, bias: 2.0, bias_after_scale: false, act: tanh}
  bias-first-and-relu:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [3, 4]}, scale: -3.0, bias: 2.0, bias_after_scale: false, act: relu}
  bias-first-and-sigmoid:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [3, 4]}, scale: -3.0, bias: 2.0, bias_after_scale: false, act: sigmoid}
