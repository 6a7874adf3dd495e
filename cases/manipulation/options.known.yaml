unstack-gradient-crashes-on-an-unused-output:
  severity: crash
  reason: An output that the loss does not use has no gradient, and the backward pass reads it all the same.
  check: crash
  where:
    - {api: paddle.unstack, case: 'test_an_unused_output_passes_back_zeros[unstack]'}
