fractional-pool-accepts-a-larger-output:
  severity: unchecked
  reason: An output larger than the input has empty windows. They give the lowest float, and their gradient corrupts
    the heap.
  check: not-raised
  where:
    - {api: paddle.nn.functional.fractional_max_pool3d, case: output-larger-than-the-input, input: given, dtype: float32, paddle: '>=3.0'}

fractional-pool-departs-from-its-formula:
  severity: wrong
  reason: The kernel rescales random_u and shifts the windows to start at 0, so they are not those of the documented
    formula.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.fractional_max_pool2d, case: late-windows, dtype: float32, paddle: '>=3.0', min_error: 1.8, max_error: 3.3}
    - {api: paddle.nn.functional.fractional_max_pool3d, case: late-windows, dtype: float32, paddle: '>=3.0', min_error: 1.6, max_error: 3.4}
