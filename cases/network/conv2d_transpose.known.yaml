conv-transpose-channels-last-gradient-is-shifted:
  severity: wrong
  reason: With channels last, unit strides and a padding of 1, the backward pass reads the wrong rows.
  link: https://github.com/PaddlePaddle/Paddle/pull/75141
  check: gradient
