activation-multiplies-infinity-by-zero:
  severity: strict
  reason: x is multiplied by a gate that has closed, so -inf gives NaN, not the limit 0. PyTorch does the same, and
    the docs are silent on infinities.
  link: https://github.com/PaddlePaddle/Paddle/issues/79347
  check: special
  match: got nan, wanted (-?0\.0|-?inf)

piecewise-activation-multiplies-infinity-by-zero:
  severity: wrong
  reason: A branch is chosen by multiplying by zero, so an infinite input gives NaN, not the value of its documented
    branch. PyTorch gets softshrink and the threshold right.
  link: https://github.com/PaddlePaddle/Paddle/issues/79347
  check: special
  match: got nan, wanted (-?0\.0|-?inf)

activation-overflows-before-it-divides:
  severity: wrong
  reason: x is multiplied by up to 6 (hardswish) or 2 (gelu) and divided afterwards, so the largest values become inf.
    The result is x, which PyTorch gives for gelu though not for hardswish.
  link: https://github.com/PaddlePaddle/Paddle/issues/79461
  check: special
  match: got inf, wanted (3\.4028|1\.7976)
