static-constants-pass-through-float32:
  severity: imprecise
  reason: A static program stores Python floats as float32, also when float64 or int64 is asked for.
  check: [values, special]
  match: 'got inf, wanted 1e\+300|; error'
  where:
    - {api: [paddle.to_tensor, paddle.as_tensor, paddle.asarray], case: ['decimal*-as-float64', floats-as-integers], mode: static, max_error: 1.0e-07}
    - {api: paddle.full_like, case: decimal, dtype: float64, mode: static, max_error: 1.0e-07}
    - {api: paddle.full, case: complex, dtype: complex128, mode: static, max_error: 1.0e-07}

created-integers-pass-through-floats:
  severity: wrong
  reason: Python integers are converted to floats on their way to an int64 tensor, so large ones are rounded.
  check: values
  where:
    - {api: [paddle.to_tensor, paddle.as_tensor, paddle.asarray], case: integers, mode: static, max_error: 1.0e-15}
    - {api: paddle.assign, case: large-integers, max_error: 1.0e-15}
    - {api: paddle.full, case: large-integer, mode: static, max_error: 1.0e-15}
    - {api: paddle.full_like, case: large-integer, max_error: 1.0e-15}

static-python-complex-is-complex128:
  severity: wrong
  reason: Python complex numbers become complex64 in dygraph, and complex128 in a static program.
  check: dtype
  match: 'got complex128, wanted complex64'
  where:
    - {api: [paddle.to_tensor, paddle.as_tensor, paddle.asarray], case: complex, mode: static}

static-assign-to-output-drops-gradient:
  severity: wrong
  reason: With an output tensor, a static program passes no gradient back to x.
  check: gradient
  match: 'got 0\.0,'
  where:
    - {api: paddle.assign, case: into-output, mode: static, max_error: 1.1}

arange-bounds-pass-through-float64:
  severity: wrong
  reason: Integer bounds above 2**53 are rounded, which changes the length.
  link: https://github.com/PaddlePaddle/Paddle/pull/70188
  check: shape
  match: 'got \[4\], wanted \[3\]|got \[5\], wanted \[4\]'
  where:
    - {api: [paddle.arange, paddle.range], case: integers-that-float64-cannot-hold}

arange-casts-end-before-counting:
  severity: wrong
  reason: end is cast to the dtype of the result before the length is worked out, so the last element is lost.
  link: https://github.com/PaddlePaddle/Paddle/pull/78747
  check: shape
  match: 'got \[3\], wanted \[4\]|got \[4\], wanted \[5\]|got \[5\], wanted \[6\]'
  where:
    - {api: paddle.arange, case: fractional-end}
    - {api: [paddle.arange, paddle.range], case: end-that-float32-cannot-hold}

arange-accumulates-its-step:
  severity: imprecise
  reason: Each element is the previous one plus step, so rounding errors add up to a whole step.
  check: values
  where:
    - {api: paddle.arange, case: many-decimals, dtype: float32, max_error: 1.0e-04}
    - {api: paddle.arange, case: many-decimals, dtype: float64, max_error: 2.0e-13}
