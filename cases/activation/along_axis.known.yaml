log-softmax-stops-at-minus-64:
  severity: wrong
  reason: The CPU kernel raises each logit to at least 64 below the largest, so no log-probability is much below -64.
    PyTorch has no such floor.
  link: https://github.com/PaddlePaddle/Paddle/issues/69859
  check: [values, special]
  match: got -6[4-7]\.\d+, wanted -

log-softmax-stalls-on-a-long-axis:
  severity: crash
  reason: For a single row the time grows with the square of its length, so three million elements, which softmax
    handles at once, get no answer in a minute.
  check: timeout

softmax-of-infinity-is-uniform:
  severity: wrong
  reason: The vectorised float32 kernel clamps away the NaN of inf - inf, and gives every class the same probability.
    PyTorch gives NaN.
  check: special
  match: got 0\.0526\S*, wanted nan
