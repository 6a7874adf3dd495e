# Deviations that the newest release no longer has.
creation-arguments-added-later:
  severity: absent
  reason: This release does not take such an argument yet.
  check: raised
  match: 'Check data type error for op: full_like|not ''complex''|AssertionError'
  where:
    - {api: [paddle.eye, paddle.full], forms: false, paddle: <3.0}
    - {api: [paddle.ones_like, paddle.zeros_like], forms: false, dtype: int8, paddle: '>=3.0,<3.2'}

static-creation-misdeclared:
  severity: wrong
  reason: The program declares another dtype or shape than the result has.
  check: declared
  match: is declared
  where:
    - {api: paddle.empty_like, case: tensor, input: 0-d, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.linspace, case: integer-tensors-to-floats, input: given, dtype: int32, mode: static, paddle: <3.3}

list-of-float64-tensors-becomes-float32:
  severity: wrong
  reason: The tensors in a list are treated as Python floats.
  check: dtype
  match: got float32, wanted float64
  where:
    - {api: paddle.to_tensor, case: list-of-tensors, input: given, dtype: float64, mode: dygraph, paddle: <3.2}

static-empty-like-of-float16-raises:
  severity: raises
  reason: The operator that reads the shape has no float16 kernel.
  check: raised
  match: pd_op.shape64
  where:
    - {api: paddle.empty_like, case: tensor, input: given, dtype: float16, mode: static, paddle: '>=3.0,<3.1'}

bfloat16-fill-value-is-truncated:
  severity: imprecise
  reason: The bits that bfloat16 cannot hold are cut off, not rounded.
  check: values
  where:
    - {api: paddle.full, case: decimal, input: given, dtype: bfloat16, paddle: <3.0, min_error: 0.0046, max_error: 0.0052, max_wrong: 3}
    - {api: paddle.full_like, case: decimal, input: given, dtype: bfloat16, paddle: <3.0, min_error: 0.0046, max_error: 0.0052, max_wrong: 12}

full-rounds-large-integers:
  severity: wrong
  reason: The value passes through a float in dygraph too.
  check: values
  where:
    - {api: paddle.full, case: large-integer, input: given, mode: dygraph, paddle: <3.0, max_error: 2.3e-16, max_wrong: 3}

triangle-indices-take-negative-sizes:
  severity: unchecked
  reason: Dygraph does not check the sizes. The call returns, or fails later when it allocates.
  check: [not-raised, wrong-error]
  match: the call returned|meta data must be valid
  where:
    - {api: [paddle.tril_indices, paddle.triu_indices], case: negative-size, input: given, mode: dygraph, paddle: <3.0}
