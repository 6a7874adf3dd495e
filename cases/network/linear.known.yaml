bilinear-of-no-features-is-unwritten:
  severity: wrong
  reason: With no input features the result is the bias, but BLAS rejects the empty product, and the buffer that it
    leaves unwritten is summed.
  check: [values, special]
  match: ^output
  unstable: true
