clipping-refuses-0-d-gradients:
  severity: raises
  reason: A 0-D parameter is valid, but its gradient's norm is taken along an axis, or its shape is changed to [1].
  check: raised
  match: should have dimensions = 1|Attr\(axis\) value should be in range
  where:
    - {api: paddle.nn.ClipGradByGlobalNorm, case: above-the-limit, input: 0-d, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.nn.utils.clip_grad_norm_, case: above-the-limit, input: 0-d, mode: dygraph, paddle: <3.0}
