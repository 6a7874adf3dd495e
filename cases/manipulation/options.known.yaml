gradient-crashes-on-an-unused-output:
  severity: crash
  reason: An output that the loss does not use has no gradient, and the backward pass reads it all the same.
  check: crash
  where:
    - {api: paddle.unstack, input: '*-output-alone', mode: dygraph}
