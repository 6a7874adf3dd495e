scatter-extremes-skip-nan:
  severity: strict
  reason: The largest or smallest value is found by comparisons that pass over NaN. PyTorch and NumPy return the
    NaN, but the documentation is silent on it.
  check: special
  match: got 1\.0, wanted nan

put-along-axis-number-keeps-own-dtype:
  severity: raises
  reason: A Python number becomes an int64 or float32 tensor, not one of the dtype of arr. So the call raises, or
    without broadcast writes a rounded value.
  check: [raised, values]
  match: does not match the type of data \(int64\)|got 0\.10000000149\d*,
  in_python: true

put-along-axis-gradient-has-index-shape:
  severity: wrong
  reason: Values that are larger than the indices are accepted, but their gradient has the shape of the indices,
    not their own. PyTorch's backward pass raises instead.
  check: gradient
  match: is float32 \[2, 2\], wanted float32 \[3, 4\]

put-along-axis-product-gradient-divides:
  severity: wrong
  reason: The gradient of a factor is taken as the product divided by that factor, which is NaN for a zero. It is
    the product of the other factors, as in PyTorch.
  link: https://github.com/PaddlePaddle/Paddle/pull/79717
  check: gradient-special
  match: got nan

excluded-self-shares-the-extreme-gradient:
  severity: wrong
  reason: With include_self=False an element of arr that equals the result takes no part, but it is counted among
    the ties, so the value that wins gets half of its gradient. PyTorch has the same fault.
  check: gradient
  match: gradient of (values|2)

legacy-put-along-axis-checks-no-shapes:
  severity: crash
  reason: Indices that do not fit arr or the values must raise, but the legacy static graph hands them to the kernel.
  link: https://github.com/PaddlePaddle/Paddle/pull/79717
  check: [crash, not-raised]
  unstable: true

put-along-axis-refuses-no-indices:
  severity: raises
  reason: Writing at no indices leaves arr as it is, but the values cannot be broadcast to an empty shape.
  check: raised
  match: must be positive or -1|must be greater than 0
