transformer-epsilon-passes-through-float32:
  severity: imprecise
  reason: The layer norms round their epsilon to float32, also beside float64 inputs.
  check: values
  where:
    - {api: paddle.nn.TransformerDecoderLayer, case: defaults-in-evaluation, input: given, dtype: float64, max_error: 1.2e-13}
    - {api: paddle.nn.TransformerEncoderLayer, case: defaults-in-evaluation, input: given, dtype: float64, max_error: 1.6e-13}
