conv-same-drops-dilation:
  severity: wrong
  reason: With padding SAME the dilation is silently reset to 1, where the padding should grow with the dilated
    kernel.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.conv1d, forms: false, case: same-with-dilation, dtype: float32, min_error: 0.27, max_error: 1.8}
    - {api: paddle.conv1d, case: same-with-dilation, input: given, dtype: float32, paddle: '>=3.3', min_error: 0.27, max_error: 1.1}
    - {api: paddle.nn.functional.conv1d_transpose, case: same-bias-dilation, dtype: float32, min_error: 0.098, max_error: 1.7}
    - {api: paddle.nn.functional.conv2d, forms: false, case: same-with-dilation, dtype: float32, min_error: 0.25, max_error: 1.6}
    - {api: paddle.conv2d, case: same-with-dilation, input: given, dtype: float32, paddle: '>=3.3', min_error: 0.25, max_error: 1.6}
    - {api: paddle.nn.functional.conv2d_transpose, case: same-bias-dilation, dtype: float32, min_error: 0.0021, max_error: 3.3}
    - {api: paddle.nn.functional.conv3d, forms: false, case: same-with-dilation, dtype: float32, min_error: 0.23, max_error: 2.1}
    - {api: paddle.conv3d, case: same-with-dilation, input: given, dtype: float32, paddle: '>=3.3', min_error: 0.23, max_error: 1.2}
    - {api: paddle.nn.functional.conv3d_transpose, case: same-bias-dilation, dtype: float32, min_error: 0.8, max_error: 2.1}

conv2d-kernel-beyond-input-crashes:
  severity: crash
  reason: A kernel larger than the input gives negative output sizes, whose product passes for a valid number of
    elements.
  check: crash
  where:
    - {api: paddle.nn.functional.conv2d, forms: false, case: kernel-beyond-input, input: given, dtype: float32, mode: dygraph}
    - {api: paddle.conv2d, case: kernel-beyond-input, input: given, dtype: float32, mode: dygraph, paddle: '>=3.3'}

conv-transpose-channels-last-gradient-is-shifted:
  severity: wrong
  reason: With channels last, unit strides and a padding of 1, the backward pass reads the wrong rows.
  link: https://github.com/PaddlePaddle/Paddle/pull/75141
  check: gradient
  where:
    - {api: paddle.nn.functional.conv2d_transpose, case: channels-last-unit-stride-and-padding, input: given, dtype: float32, paddle: <3.3, min_error: 0.13, max_error: 1.1}
    - {api: paddle.nn.functional.conv2d_transpose, case: channels-last-unit-stride-and-padding, input: [grad-of-weight, grad-of-x], dtype: float32, mode: dygraph, paddle: <3.3, min_error: 0.13, max_error: 1.3}
