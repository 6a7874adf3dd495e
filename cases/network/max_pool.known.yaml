max-pool-mask-ignores-ceil-mode:
  severity: wrong
  reason: With return_mask, ceil_mode is not passed to the kernel.
  check: shape
  match: ^output\.[01]
  where:
    - {api: [paddle.nn.functional.max_pool1d, paddle.nn.functional.max_pool2d, paddle.nn.functional.max_pool3d], case: mask-with-ceil-mode, dtype: float32, paddle: <3.0}

max-pool-starts-from-float32s-limit:
  severity: wrong
  reason: The running maximum starts at float32's lowest finite value, so a window of lower values gives that, and a
    mask of -1. PyTorch gives the window's maximum.
  check: [special, values]
  match: got -3\.4028\S*, wanted -inf|got -1, wanted 0
  where:
    - {api: [paddle.nn.functional.max_pool1d, paddle.nn.functional.max_pool2d, paddle.nn.functional.max_pool3d], case: lowest-values, input: given, dtype: float64, max_error: 0.0, max_wrong: 1}
    - {api: [paddle.nn.functional.max_pool1d, paddle.nn.functional.max_pool2d, paddle.nn.functional.max_pool3d], case: mask-of-lowest-values, input: given, dtype: float64, min_error: 0.95, max_error: 1.1, max_wrong: 1}

max-pool-mask-ignores-same:
  severity: wrong
  reason: With return_mask, the padding SAME is silently taken as no padding. The result is too small, or has a
    negative size if the kernel is longer than the input.
  check: [shape, raised]
  match: ^output\.[01]|negative dimensions
  in_python: true
  where:
    - {api: [paddle.nn.functional.max_pool1d, paddle.nn.functional.max_pool2d, paddle.nn.functional.max_pool3d], case: mask-with-same, dtype: float32}
    - {api: paddle.nn.functional.max_pool3d, case: same-with-mask-and-a-long-kernel, input: given, dtype: float32}

max-pool-mask-refuses-uneven-padding:
  severity: raises
  reason: A width for each side is a documented padding, but the kernel that returns a mask takes only one for each
    axis.
  check: raised
  match: Paddings size 4 and pooling size 2 should be the same
  where:
    - {api: paddle.nn.functional.max_pool2d, case: mask-with-padding-of-each-side, dtype: float32}
