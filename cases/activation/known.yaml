activation-multiplies-infinity-by-zero:
  severity: strict
  reason: x is multiplied by a gate that has closed, so -inf gives NaN, not the limit 0. PyTorch does the same, and
    the docs are silent on infinities.
  link: https://github.com/PaddlePaddle/Paddle/issues/79347
  check: special
  match: got nan, wanted (-?0\.0|-?inf)
  where:
    - {api: paddle.nn.functional.gelu, input: infinities, max_wrong: 4}
    - {api: [paddle.nn.functional.mish, paddle.nn.functional.swish], case: plain, input: infinities, max_wrong: 4}
    - {api: paddle.nn.functional.silu, case: plain, input: infinities, max_wrong: 8}
    - {api: paddle.nn.SiLU, case: plain, input: infinities, dtype: float64, mode: dygraph, paddle: '>=3.3', max_wrong: 4}

piecewise-activation-multiplies-infinity-by-zero:
  severity: wrong
  reason: A branch is chosen by multiplying by zero, so an infinite input gives NaN, not the value of its documented
    branch. PyTorch gets softshrink and the threshold right.
  link: https://github.com/PaddlePaddle/Paddle/issues/79347
  check: special
  match: got nan, wanted (-?0\.0|-?inf)
  where:
    - {api: [paddle.nn.functional.softshrink, paddle.nn.functional.thresholded_relu], case: own-threshold, input: infinities, max_wrong: 4}
    - {api: paddle.nn.functional.hardswish, case: plain, input: infinities, max_wrong: 4}

activation-overflows-before-it-divides:
  severity: wrong
  reason: x is multiplied by up to 6 (hardswish) or 2 (gelu) and divided afterwards, so the largest values become inf.
    The result is x, which PyTorch gives for gelu though not for hardswish.
  link: https://github.com/PaddlePaddle/Paddle/issues/79461
  check: special
  match: got inf, wanted (3\.4028|1\.7976)
  where:
    - {api: [paddle.nn.functional.gelu, paddle.nn.functional.hardswish], case: plain, input: extremes, max_wrong: 2}
