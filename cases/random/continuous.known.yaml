uniform-reaches-its-upper-end:
  severity: wrong
  reason: The upper end is documented to be excluded, but samples just below it are rounded up to it. PyTorch's stay
    below it.
  check: distribution
  match: the upper end is excluded
  where:
    - {api: paddle.rand_like, case: many, input: given, dtype: [bfloat16, float16], paddle: '>=3.2'}
    - {api: paddle.uniform, case: narrow-range, input: given, dtype: float32}

uniform-bounds-pass-through-float32:
  severity: imprecise
  reason: The bounds are rounded to float32, so float64 samples fall outside the range that was asked for.
  check: distribution
  where:
    - {api: paddle.uniform, case: range-beyond-float32, input: given, dtype: float64}
