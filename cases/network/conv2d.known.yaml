conv2d-kernel-beyond-input-crashes:
  severity: crash
  reason: A kernel larger than the input gives negative output sizes, whose product passes for a valid number of
    elements. PyTorch refuses the call.
  check: crash
