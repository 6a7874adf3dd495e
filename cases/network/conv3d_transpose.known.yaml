transposed-convolution-returns-negative-sizes:
  severity: crash
  reason: Where the padding leaves no output, the result has negative sizes, and reading it kills the process. PyTorch
    refuses the call.
  check: crash
  where:
    - {api: paddle.nn.functional.conv3d_transpose, case: padding-leaves-no-output, input: given, dtype: float32, mode: dygraph}
