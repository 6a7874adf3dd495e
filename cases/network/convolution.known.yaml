conv-same-drops-dilation:
  severity: wrong
  reason: With padding SAME the dilation is silently reset to 1, where the padding should grow with the dilated kernel.
  check: [values, gradient]
  where:
    - {api: 'paddle.nn.functional.conv*d', case: same-with-dilation, max_error: 10}

conv2d-kernel-beyond-input-crashes:
  severity: crash
  reason: A kernel larger than the input gives negative output sizes, whose product passes for a valid number of elements.
  check: crash
  where:
    - {api: paddle.nn.functional.conv2d, case: kernel-beyond-input, mode: dygraph}
