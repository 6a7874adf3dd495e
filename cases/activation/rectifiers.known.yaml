maxout-skips-nan:
  severity: wrong
  reason: The maximum of a group is found by comparisons, which a NaN loses.
  check: special
  match: got -?\d\S*, wanted nan

hardshrink-keeps-the-threshold:
  severity: wrong
  reason: Where |x| equals the threshold the kernel returns x. The docs and PyTorch give 0.
  check: values
  match: got -?0\.75, wanted 0\.0

hardsigmoid-ignores-its-documented-ends:
  severity: wrong
  reason: The docs switch to 0 and 1 at x = -3 and 3 for any slope and offset, but the kernel clips the line to
    [0, 1]. They agree only for the defaults, and it is probably the docs that need mending.
  check: [values, gradient]

prelu-crashes-without-the-input-gradient:
  severity: crash
  reason: When only the weight needs a gradient, as after a frozen layer, the backward pass dies.
  check: crash
  match: SIGSEGV

softshrink-without-a-threshold-is-flat-at-zero:
  severity: strict
  reason: With a threshold of 0 the function is the identity, but its gradient at 0 is 0. PyTorch does the same.
  check: gradient
  match: '=0: got -?0\.0,'
