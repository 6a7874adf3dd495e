static-constants-pass-through-float32:
  severity: imprecise
  reason: A static program stores Python floats as float32, also when float64 or int64 is asked for.
  check: [values, special]
  match: got inf, wanted 1e\+300|; error
  where:
    - {api: paddle.as_tensor, case: decimals-as-float64, input: given, mode: static, paddle: '>=3.2', max_error: 3.0e-309, max_wrong: 1}
    - {api: paddle.as_tensor, case: [decimal-scalar-as-float64, floats-as-integers], input: given, mode: static, paddle: '>=3.2', max_error: 1.2e-07, max_wrong: 1}
    - {api: paddle.asarray, case: decimals-as-float64, input: given, mode: static, paddle: '>=3.3', max_error: 3.0e-309, max_wrong: 1}
    - {api: paddle.asarray, case: [decimal-scalar-as-float64, floats-as-integers], input: given, mode: static, paddle: '>=3.3', max_error: 1.2e-07, max_wrong: 1}
    - {api: paddle.full, case: complex, input: given, dtype: complex128, mode: static, paddle: '>=3.0', max_error: 1.5e-09, max_wrong: 3}
    - {api: paddle.full_like, case: decimal, input: given, dtype: float64, mode: static, max_error: 3.0e-08, max_wrong: 12}
    - {api: paddle.to_tensor, case: decimals-as-float64, input: given, mode: static, max_error: 3.0e-309, max_wrong: 1}
    - {api: paddle.to_tensor, case: [decimal-scalar-as-float64, floats-as-integers], input: given, mode: static, max_error: 1.2e-07, max_wrong: 1}
    - {api: paddle.full_like, case: beyond-float32, input: given, dtype: float64, mode: static, max_error: 0.0, max_wrong: 2}

created-integers-pass-through-floats:
  severity: wrong
  reason: Python integers are converted to floats on their way to an int64 tensor, so large ones are rounded.
  check: values
  where:
    - {api: paddle.as_tensor, case: integers, input: given, mode: static, paddle: '>=3.2', max_error: 2.3e-16, max_wrong: 1}
    - {api: paddle.asarray, case: integers, input: given, mode: static, paddle: '>=3.3', max_error: 2.3e-16, max_wrong: 1}
    - {api: paddle.assign, case: large-integers, input: given, mode: dygraph, max_error: 2.3e-16, max_wrong: 1}
    - {api: paddle.assign, case: large-integers, input: given, mode: static, paddle: '>=3.0', max_error: 2.3e-16, max_wrong: 1}
    - {api: paddle.full, case: large-integer, input: given, mode: static, max_error: 2.3e-16, max_wrong: 3}
    - {api: paddle.full_like, case: large-integer, input: given, dtype: int64, max_error: 2.3e-16, max_wrong: 12}
    - {api: paddle.to_tensor, case: integers, input: given, mode: static, paddle: '>=3.0', max_error: 2.3e-16, max_wrong: 1}

static-python-complex-is-complex128:
  severity: wrong
  reason: Python complex numbers become complex64 in dygraph, and complex128 in a static program.
  check: dtype
  match: got complex128, wanted complex64
  where:
    - {api: paddle.as_tensor, case: complex, input: given, mode: static, paddle: '>=3.2'}
    - {api: paddle.asarray, case: complex, input: given, mode: static, paddle: '>=3.3'}
    - {api: paddle.to_tensor, case: complex, input: given, mode: static, paddle: '>=3.0'}

static-assign-to-output-drops-gradient:
  severity: wrong
  reason: With an output tensor, a static program passes no gradient back to x.
  check: gradient
  match: got 0\.0,
  where:
    - {api: paddle.assign, case: into-output, input: given, dtype: [float32, float64], mode: static, paddle: <3.0, min_error: 0.72, max_error: 0.99}
    - {api: paddle.assign, case: into-output, input: given, dtype: [float32, float64], mode: static, paddle: '>=3.3', min_error: 0.72, max_error: 0.99}

arange-bounds-pass-through-float64:
  severity: wrong
  reason: Integer bounds above 2**53 are rounded, which changes the length or the elements.
  link: https://github.com/PaddlePaddle/Paddle/pull/70188
  check: [shape, values]
  match: got \[4\], wanted \[3\]|got \[5\], wanted \[4\]|got 9007199254740992,
  where:
    - {api: paddle.arange, case: integers-that-float64-cannot-hold, input: given, mode: dygraph, paddle: <3.0, max_error: 0.0}
    - {api: paddle.arange, case: integers-that-float64-cannot-hold, input: given, mode: static, max_error: 0.0}
    - {api: paddle.range, case: integers-that-float64-cannot-hold, input: given, mode: static, paddle: '>=3.2', max_error: 0.0}
    - {api: paddle.range, case: odd-start-that-float64-cannot-hold, input: given, dtype: int64, mode: static, paddle: '>=3.2', max_error: 2.3e-16, max_wrong: 5}

arange-casts-end-before-counting:
  severity: wrong
  reason: end is cast to the dtype of the result before the length is worked out, so the last element is lost.
  link: https://github.com/PaddlePaddle/Paddle/pull/78747
  check: shape
  match: got \[3\], wanted \[4\]|got \[4\], wanted \[5\]|got \[5\], wanted \[6\]
  where:
    - {api: paddle.arange, case: fractional-end, input: given}
    - {api: paddle.arange, case: end-that-float32-cannot-hold, input: given}
    - {api: paddle.range, case: end-that-float32-cannot-hold, input: given, paddle: '>=3.2'}

arange-accumulates-its-step:
  severity: imprecise
  reason: Each element is the previous one plus step, so rounding errors add up to a whole step.
  check: values
  where:
    - {api: paddle.arange, case: many-decimals, input: given, dtype: float32, max_error: 0.0002}
    - {api: paddle.arange, case: many-decimals, input: given, dtype: float64, max_error: 3.2e-13}

text-is-taken-for-a-tensor:
  severity: unchecked
  reason: The input is documented as a tensor or numbers, but text is accepted.
  check: not-raised
  where:
    - {api: paddle.assign, case: tensor, input: text-for-tensor, dtype: float64, mode: dygraph}
    - {api: paddle.nn.functional.alpha_dropout, forms: false, case: evaluation, input: text-for-tensor, dtype: float64, mode: dygraph}
    - {api: paddle.nn.functional.feature_alpha_dropout, forms: false, case: evaluation, input: text-for-tensor, dtype: float64, mode: dygraph, paddle: '>=3.0'}
