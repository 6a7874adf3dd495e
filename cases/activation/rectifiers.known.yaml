maxout-skips-nan:
  severity: wrong
  reason: The maximum of a group is found by comparisons, which a NaN loses.
  check: special
  match: got -?\d\S*, wanted nan
  where:
    - {api: paddle.nn.functional.maxout, case: channels-first, input: nan-in-x, max_wrong: 1}

hardshrink-keeps-the-threshold:
  severity: wrong
  reason: Where |x| equals the threshold the kernel returns x. The docs and PyTorch give 0.
  check: values
  match: got -?0\.75, wanted 0\.0
  where:
    - {api: paddle.nn.functional.hardshrink, case: own-threshold, input: [extremes, infinities, kinks, magnitudes, nans], paddle: '>=3.1', min_error: 0.71, max_error: 0.79, max_wrong: 4}

hardsigmoid-ignores-its-documented-ends:
  severity: wrong
  reason: The docs switch to 0 and 1 at x = -3 and 3 for any slope and offset, but the kernel clips the line to
    [0, 1]. They agree only for the defaults, and it is probably the docs that need mending.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.hardsigmoid, forms: false, case: own-line, input: [fine-scalars, given, kinks, large, no-grad, positional, rank-6, strided, strided-upstream, transposed], min_error: 0.95, max_error: 1.1}

prelu-crashes-without-the-input-gradient:
  severity: crash
  reason: When only the weight needs a gradient, as after a frozen layer, the backward pass dies.
  check: crash
  match: SIGSEGV
  where:
    - {api: paddle.nn.PReLU, input: grad-of-state._weight, dtype: float64, paddle: '>=3.1'}
    - {api: paddle.nn.functional.prelu, input: grad-of-weight, dtype: float64, paddle: '>=3.1'}

softshrink-without-a-threshold-is-flat-at-zero:
  severity: strict
  reason: With a threshold of 0 the function is the identity, but its gradient at 0 is 0. PyTorch does the same.
  check: gradient
  match: '=0: got -?0\.0,'
  where:
    - {api: paddle.nn.functional.softshrink, case: zero-threshold-at-zero, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}
