everything-is-close-to-infinity:
  severity: wrong
  reason: The tolerance is scaled by an infinite y, so any x counts as close to it. In numpy.isclose, which the docs
    cite, and in PyTorch, only the same infinity is.
  check: values
  match: got True, wanted False

complex-nan-is-close:
  severity: wrong
  reason: A complex NaN counts as close to anything, whatever equal_nan says. In PyTorch it is close to no number.
  check: values
  match: nan.*got True, wanted False

bfloat16-nan-is-infinite:
  severity: wrong
  reason: isinf is true for a bfloat16 NaN.
  check: values
  match: '=nan: got True'
