conv-transpose-channels-last-gradient-is-shifted:
  severity: wrong
  reason: With channels last, unit strides and a padding of 1, the backward pass reads the wrong rows.
  link: https://github.com/PaddlePaddle/Paddle/pull/75141
  check: gradient
  where:
    - {api: paddle.nn.functional.conv2d_transpose, case: channels-last-unit-stride-and-padding, input: given, dtype: float32, paddle: <3.3, min_error: 0.13, max_error: 1.1}
    - {api: paddle.nn.functional.conv2d_transpose, case: channels-last-unit-stride-and-padding, input: [grad-of-weight, grad-of-x], dtype: float32, mode: dygraph, paddle: <3.3, min_error: 0.13, max_error: 1.3}
