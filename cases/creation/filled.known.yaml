static-empty-like-of-float16-raises:
  severity: raises
  reason: The operator that reads the shape has no float16 kernel.
  check: raised
  match: pd_op.shape64

bfloat16-fill-value-is-truncated:
  severity: imprecise
  reason: The bits that bfloat16 cannot hold are cut off, not rounded.
  check: values
