transposed-convolution-returns-negative-sizes:
  severity: crash
  reason: Where the padding leaves no output, the result has negative sizes, and reading it kills the process. PyTorch
    refuses the call.
  check: crash
