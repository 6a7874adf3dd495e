written-int32-passes-through-float32:
  severity: wrong
  reason: An integer that is assigned into an int32 tensor passes through float32, so one above 2**24 is rounded.
  check: values
  match: got 16777216, wanted 16777217
  where:
    - {api: paddle.Tensor.__setitem__, case: number-that-float32-cannot-hold, input: given, dtype: int32, mode: dygraph, max_error: 1.2e-07, max_wrong: 4}
