unknown-keywords-are-ignored:
  severity: strict
  reason: A keyword that the API does not have is ignored, so a misspelt option goes unnoticed. The documentation
    promises no error.
  check: not-raised
  where:
    - {api: [paddle.Tensor.contiguous, paddle.Tensor.detach], case: matrix, input: unknown-keyword, dtype: float64, mode: dygraph}
    - {api: paddle.Tensor.element_size, case: every-dtype, input: unknown-keyword, dtype: float64, mode: dygraph}
    - {api: paddle.meshgrid, case: three, input: unknown-keyword, dtype: float64, mode: dygraph}
