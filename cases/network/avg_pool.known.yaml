avg-pool-divisor-rescales-the-mean:
  severity: wrong
  reason: divisor_override is applied as mean * kernel size / divisor, which is not sum / divisor for a window that
    meets the padding. PyTorch divides the sum.
  check: [values, gradient]
  in_python: true

avg-pool-counts-leading-padding-at-both-ends:
  severity: wrong
  reason: With exclusive=False, the padding after the input is counted only as far as the padding before it reaches.
  link: https://github.com/PaddlePaddle/Paddle/issues/54404
  check: [values, gradient]

onednn-avg-pool-counts-the-ceil-modes-overhang:
  severity: wrong
  reason: With ceil_mode and padding that counts, the oneDNN kernel also divides by the part of a window that lies
    beyond the padding.
  check: values
