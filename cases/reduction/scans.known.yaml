running-extreme-of-a-scalar-loses-its-gradient:
  severity: wrong
  reason: For a 0-D tensor with int32 indices the gradient is zero, and from 3.3 the backward pass raises.
  check: [gradient, gradient-raised]
  match: got 0\.0,|\(index\) of scatter

logcumsumexp-starts-from-the-lowest-finite-number:
  severity: wrong
  reason: The running total starts at the lowest finite number instead of -inf, and its comparisons drop NaN. PyTorch
    keeps both.
  link: https://github.com/PaddlePaddle/Paddle/issues/79349
  check: special
  match: got -(3\.40|1\.79).*, wanted (-inf|nan)|got .*, wanted nan

trapezoid-static-gradient-fails-without-intervals:
  severity: raises
  reason: With a single point, or an empty tensor, the slices that the rule is built from break a static program.
  check: [raised, gradient-raised]
  match: Broadcast dimension mismatch|Tensor holds no memory

cumulative-trapezoid-gradient-fails-for-a-single-point:
  severity: crash
  reason: A single point gives an empty result, whose backward pass kills the process, or cannot be built.
  check: [crash, gradient-raised]
  match: SIGSEGV|Sum operator should have at least one tensor

cumprod-complex-gradient-is-wrong:
  severity: wrong
  reason: The gradient of a complex running product is not its derivative.
  link: https://github.com/PaddlePaddle/Paddle/pull/60821
  check: gradient

diff-attaches-its-ends-at-every-order:
  severity: wrong
  reason: prepend and append are attached before each of the n differences, not once.
  check: shape
  match: got \[3, 18, 5\]
