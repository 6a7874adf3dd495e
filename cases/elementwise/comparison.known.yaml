everything-is-close-to-infinity:
  severity: wrong
  reason: The tolerance is scaled by an infinite y, so any x counts as close to it. In numpy.isclose, which the docs
    cite, and in PyTorch, only the same infinity is.
  check: values
  match: got True, wanted False
  where:
    - {api: paddle.allclose, case: tensors, input: [inf-in-y, neginf-in-y], min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.allclose, case: finite-against-infinite, input: given, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.isclose, case: tensors, input: infinities, min_error: 0.95, max_error: 1.1, max_wrong: 10}
    - {api: paddle.isclose, case: finite-against-infinite, input: given, min_error: 0.95, max_error: 1.1, max_wrong: 2}

complex-nan-is-close:
  severity: wrong
  reason: A complex NaN counts as close to anything, whatever equal_nan says. In PyTorch it is close to no number.
  check: values
  match: nan.*got True, wanted False
  where:
    - {api: paddle.isclose, case: [nans, one-nan], input: given, dtype: [complex128, complex64], min_error: 0.95, max_error: 1.1, max_wrong: 1}

bfloat16-nan-is-infinite:
  severity: wrong
  reason: isinf is true for a bfloat16 NaN.
  check: values
  match: '=nan: got True'
  where:
    - {api: paddle.isinf, forms: false, case: tensor, input: nans, dtype: bfloat16, mode: dygraph, paddle: <3.3, min_error: 0.95, max_error: 1.1, max_wrong: 4}
