cast-to-half-truncates:
  severity: imprecise
  reason: The bits that a half cannot hold are cut off, not rounded.
  check: [values, special]
  match: ; error|got inf, wanted 65504
  where:
    - {api: paddle.cast, case: to-float16, input: given, dtype: float32, paddle: <3.2, max_error: 0.0019, max_wrong: 10}
    - {api: paddle.cast, case: to-float16, dtype: float64, paddle: <3.2, max_error: 0.0017, max_wrong: 4}
    - {api: paddle.cast, case: to-bfloat16, input: given, dtype: float32, paddle: <3.0, min_error: 0.0063, max_error: 0.007, max_wrong: 6}
    - {api: paddle.cast, case: to-bfloat16, dtype: float64, paddle: <3.0, min_error: 0.0056, max_error: 0.0063, max_wrong: 5}
    - {api: paddle.cast, case: limits-of-float16, input: given, dtype: float32, paddle: <3.2, max_error: 0.0, max_wrong: 1}
