gradient-crashes-on-an-unused-output:
  severity: crash
  reason: An output that the loss does not use has no gradient, and the backward pass reads it all the same.
  check: crash
  where:
    - {api: [paddle.broadcast_tensors, paddle.meshgrid], case: three, input: [first-output-alone, last-output-alone], dtype: float64, mode: dygraph}
    - {api: paddle.linalg.lu_unpack, forms: false, case: square, input: [first-output-alone, last-output-alone], dtype: float64, mode: dygraph}
    - {api: paddle.unstack, forms: false, case: middle-axis, input: [first-output-alone, last-output-alone], dtype: float64, mode: dygraph}
    - {api: paddle.nn.functional.softmax_with_cross_entropy, case: either-output, input: last-output-alone, dtype: float64, mode: dygraph}
