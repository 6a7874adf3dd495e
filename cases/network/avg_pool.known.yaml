avg-pool-divisor-rescales-the-mean:
  severity: wrong
  reason: divisor_override is applied as mean * kernel size / divisor, which is not sum / divisor for a window that
    meets the padding. PyTorch divides the sum.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.nn.functional.avg_pool2d, case: divisor-with-padding, dtype: float32, min_error: 0.52, max_error: 1.7}
    - {api: paddle.nn.functional.avg_pool3d, case: divisor-with-padding, dtype: float32, min_error: 0.83, max_error: 0.99}

avg-pool-counts-leading-padding-at-both-ends:
  severity: wrong
  reason: With exclusive=False, the padding after the input is counted only as far as the padding before it reaches.
  link: https://github.com/PaddlePaddle/Paddle/issues/54404
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.avg_pool1d, case: [same-and-inclusive, uneven-padding-counts], dtype: float32, min_error: 0.17, max_error: 0.6}
    - {api: paddle.nn.functional.avg_pool2d, case: [same-and-inclusive, uneven-padding-counts], dtype: float32, min_error: 0.001, max_error: 1.1}
    - {api: paddle.nn.functional.avg_pool3d, case: [same-and-inclusive, uneven-padding-counts], dtype: float32, min_error: 0.12, max_error: 0.9}

onednn-avg-pool-counts-the-ceil-modes-overhang:
  severity: wrong
  reason: With ceil_mode and padding that counts, the oneDNN kernel also divides by the part of a window that lies
    beyond the padding.
  check: values
  match: .
  where:
    - {api: [paddle.nn.functional.avg_pool1d, paddle.nn.functional.avg_pool2d, paddle.nn.functional.avg_pool3d], case: '*ceil*', mode: inference, max_error: 1.0e+305}
