weighted-multi-margin-sum-is-too-large:
  severity: wrong
  reason: With weights, N samples give N x N losses, and the sum adds up all of them.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.multi_margin_loss, case: weight-and-sum, dtype: float32, paddle: <3.1, min_error: 0.47, max_error: 5.3}
