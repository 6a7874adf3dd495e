downscaled-dropout-refuses-a-vector:
  severity: raises
  reason: In evaluation with downscale_in_infer, the CPU kernel views its input as a matrix, which fails for one
    dimension.
  check: raised
  match: num_col_dims
  where:
    - {api: paddle.nn.functional.dropout, case: downscaled-vector, dtype: float32}
