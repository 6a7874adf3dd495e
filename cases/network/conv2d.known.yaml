conv2d-kernel-beyond-input-crashes:
  severity: crash
  reason: A kernel larger than the input gives negative output sizes, whose product passes for a valid number of
    elements. PyTorch refuses the call.
  check: crash
  where:
    - {api: paddle.nn.functional.conv2d, forms: false, case: kernel-beyond-input, input: given, dtype: float32, mode: dygraph}
    - {api: paddle.conv2d, case: kernel-beyond-input, input: given, dtype: float32, mode: dygraph, paddle: '>=3.3'}
