log-softmax-stops-at-minus-64:
  severity: wrong
  reason: The CPU kernel raises each logit to at least 64 below the largest, so no log-probability is much below -64.
    PyTorch has no such floor.
  link: https://github.com/PaddlePaddle/Paddle/issues/69859
  check: [values, special]
  match: got -6[4-7]\.\d+, wanted -
  where:
    - {api: paddle.nn.functional.log_softmax, input: neginf-in-x, max_error: 0.0, max_wrong: 1}
    - {api: paddle.nn.functional.log_softmax, input: wide, min_error: 0.68, max_error: 0.79}
    - {api: paddle.nn.functional.log_softmax, case: far-apart, min_error: 0.34, max_error: 0.38}

log-softmax-stalls-on-a-long-axis:
  severity: crash
  reason: For a single row the time grows with the square of its length, so three million elements, which softmax
    handles at once, get no answer in a minute.
  check: timeout
  where:
    - {api: paddle.nn.functional.log_softmax, forms: false, input: long, dtype: float32, mode: dygraph}

softmax-of-infinity-is-uniform:
  severity: wrong
  reason: The vectorised float32 kernel clamps away the NaN of inf - inf, and gives every class the same probability.
    PyTorch gives NaN.
  check: special
  match: got 0\.0526\S*, wanted nan
  where:
    - {api: paddle.nn.functional.softmax, forms: false, case: last-axis, input: inf-in-x, dtype: float32, max_wrong: 19}
