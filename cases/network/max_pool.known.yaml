max-pool-mask-ignores-ceil-mode:
  severity: wrong
  reason: With return_mask, ceil_mode is not passed to the kernel.
  check: shape
  match: ^output\.[01]

max-pool-starts-from-float32s-limit:
  severity: wrong
  reason: The running maximum starts at float32's lowest finite value, so a window of lower values gives that, and a
    mask of -1. PyTorch gives the window's maximum.
  check: [special, values]
  match: got -3\.4028\S*, wanted -inf|got -1, wanted 0

max-pool-mask-ignores-same:
  severity: wrong
  reason: With return_mask, the padding SAME is silently taken as no padding. The result is too small, or has a
    negative size if the kernel is longer than the input.
  check: [shape, raised]
  match: ^output\.[01]|negative dimensions
  in_python: true

max-pool-mask-refuses-uneven-padding:
  severity: raises
  reason: A width for each side is a documented padding, but the kernel that returns a mask takes only one for each
    axis.
  check: raised
  match: Paddings size 4 and pooling size 2 should be the same
