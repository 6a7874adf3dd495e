bilinear-of-no-features-is-unwritten:
  severity: wrong
  reason: With no input features the result is the bias, but the sum that it is added to is left as the memory was.
  check: [values, special]
  match: ^output
  unstable: true
  where:
    - {api: paddle.nn.functional.bilinear, input: empty-dim1, max_error: 1.0e+300}
