# Deviations that the newest release no longer has.
creation-arguments-added-later:
  severity: absent
  reason: This release does not take such an argument yet.
  check: raised
  match: 'Check data type error for op: full_like|not ''complex''|AssertionError'
  where:
    - {api: [paddle.zeros_like, paddle.ones_like], dtype: int8, mode: static, paddle: <3.2}
    - {api: paddle.full, case: complex, paddle: <3.0}
    - {api: paddle.eye, case: tensors, paddle: <3.0}

static-creation-misdeclared:
  severity: wrong
  reason: The program declares another dtype or shape than the result has.
  check: declared
  match: 'is declared'
  where:
    - {api: paddle.linspace, case: integer-tensors-to-floats, mode: static, paddle: <3.3}
    - {api: paddle.empty_like, input: 0-d, mode: static, paddle: <3.0}

list-of-float64-tensors-becomes-float32:
  severity: wrong
  reason: The tensors in a list are treated as Python floats.
  check: dtype
  match: 'got float32, wanted float64'
  where:
    - {api: paddle.to_tensor, case: list-of-tensors, dtype: float64, mode: dygraph, paddle: <3.2}

static-empty-like-of-float16-raises:
  severity: raises
  reason: The operator that reads the shape has no float16 kernel.
  check: raised
  match: 'pd_op.shape64'
  where:
    - {api: paddle.empty_like, dtype: float16, mode: static, paddle: '>=3.0,<3.1'}

bfloat16-fill-value-is-truncated:
  severity: imprecise
  reason: The bits that bfloat16 cannot hold are cut off, not rounded.
  check: values
  where:
    - {api: [paddle.full, paddle.full_like], case: decimal, dtype: bfloat16, paddle: <3.0, max_error: 0.008}

full-rounds-large-integers:
  severity: wrong
  reason: The value passes through a float in dygraph too.
  check: values
  where:
    - {api: paddle.full, case: large-integer, paddle: <3.0, max_error: 1.0e-15}

triangle-indices-take-negative-sizes:
  severity: unchecked
  reason: Dygraph does not check the sizes. The call returns, or fails later when it allocates.
  check: [not-raised, wrong-error]
  match: 'the call returned|meta data must be valid'
  where:
    - {api: [paddle.tril_indices, paddle.triu_indices], case: negative-size, mode: dygraph, paddle: <3.0}
