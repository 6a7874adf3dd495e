api: paddle.add
cases:
  tensors:
    derive: true
    args: {x: &x {shape: [3, 4]}, y: *x}
  alpha:
    paddle: ">=3.3"
    args: {x: *x, y: *x, alpha: 3}
