uniform-reaches-its-upper-end:
  severity: wrong
  reason: The upper end is documented to be excluded, but samples just below it are rounded up to it. PyTorch's stay
    below it.
  check: distribution
  match: the upper end is excluded

uniform-bounds-pass-through-float32:
  severity: imprecise
  reason: The bounds are rounded to float32, so float64 samples fall outside the range that was asked for.
  check: distribution
