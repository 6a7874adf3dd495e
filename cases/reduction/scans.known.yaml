running-extreme-of-a-scalar-loses-its-gradient:
  severity: wrong
  reason: For a 0-D tensor with int32 indices the gradient is zero, and from 3.3 the backward pass raises.
  check: [gradient, gradient-raised]
  match: got 0\.0,|\(index\) of scatter
  where:
    - {api: [paddle.cummax, paddle.cummin], case: scalar-with-int32-indices, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}

logcumsumexp-starts-from-the-lowest-finite-number:
  severity: wrong
  reason: The running total starts at the lowest finite number instead of -inf, and its comparisons drop NaN. PyTorch
    keeps both.
  link: https://github.com/PaddlePaddle/Paddle/issues/79349
  check: special
  match: got -(3\.40|1\.79).*, wanted (-inf|nan)|got .*, wanted nan
  where:
    - {api: paddle.logcumsumexp, case: one-axis, input: [all-nan, nan-in-x, neginf-in-x], max_wrong: 60}
    - {api: paddle.logcumsumexp, case: masked-start, input: given, max_wrong: 2}
    - {api: paddle.logcumsumexp, case: nan-first, input: given, dtype: float32, max_wrong: 2}

trapezoid-static-gradient-fails-without-intervals:
  severity: raises
  reason: With a single point, or an empty tensor, the slices that the rule is built from break a static program.
  check: [raised, gradient-raised]
  match: Broadcast dimension mismatch|Tensor holds no memory
  where:
    - {api: [paddle.cumulative_trapezoid, paddle.trapezoid], forms: false, case: points-like-y, input: single-dim1, dtype: float64, mode: static, paddle: '>=3.1'}
    - {api: [paddle.cumulative_trapezoid, paddle.trapezoid], forms: false, case: points-like-y, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.3'}

cumulative-trapezoid-gradient-fails-for-a-single-point:
  severity: crash
  reason: A single point gives an empty result, whose backward pass kills the process, or cannot be built.
  check: [crash, gradient-raised]
  match: SIGSEGV|Sum operator should have at least one tensor
  where:
    - {api: paddle.cumulative_trapezoid, case: points-like-y, input: single-dim1, paddle: <3.0}

cumprod-complex-gradient-is-wrong:
  severity: wrong
  reason: The gradient of a complex running product is not its derivative.
  link: https://github.com/PaddlePaddle/Paddle/pull/60821
  check: gradient
  where:
    - {api: paddle.cumprod, case: one-axis, input: given, dtype: [complex128, complex64], paddle: <3.0, min_error: 0.42, max_error: 4.3}

diff-attaches-its-ends-at-every-order:
  severity: wrong
  reason: prepend and append are attached before each of the n differences, not once.
  check: shape
  match: got \[3, 18, 5\]
  where:
    - {api: paddle.diff, case: second-order-with-ends, paddle: <3.0}
