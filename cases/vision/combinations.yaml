# Options that have cases of their own, used together.
api: paddle.nn.functional.upsample
cases:
  linear-and-align-corners:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [2, 3, 5]}, scale_factor: 2, mode: linear, align_corners: true}
