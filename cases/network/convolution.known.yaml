conv-same-drops-dilation:
  severity: wrong
  reason: With padding SAME the dilation is silently reset to 1, where the padding should grow with the dilated kernel.
  check: [values, gradient]
  where:
    - {api: 'paddle.nn.functional.conv*d', case: same-with-dilation, max_error: 10}

conv2d-kernel-beyond-input-crashes:
  severity: crash
  reason: A kernel larger than the input gives negative output sizes, whose product passes for a valid number of elements.
  check: crash
  where:
    - {api: paddle.nn.functional.conv2d, case: kernel-beyond-input, mode: dygraph}

conv-transpose-channels-last-gradient-is-shifted:
  severity: wrong
  reason: With channels last, unit strides and a padding of 1, the backward pass reads the wrong rows.
  link: https://github.com/PaddlePaddle/Paddle/pull/75141
  check: gradient
  where:
    - {api: paddle.nn.functional.conv2d_transpose, case: channels-last-unit-stride-and-padding, paddle: <3.3, max_error: 5}
