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
