pool-ceil-mode-adds-window-beyond-input:
  severity: wrong
  reason: ceil_mode adds a last window even if it starts beyond the input, and so has nothing to pool.
  link: https://github.com/PaddlePaddle/Paddle/issues/51542
  check: shape
  match: got \[2, 3(, 4)+\], wanted \[2, 3(, 3)+\]
  where:
    - {api: 'paddle.nn.functional.*_pool*d', case: ceil-mode-window-beyond-input}

avg-pool-gradient-scale-is-float32:
  severity: imprecise
  reason: The gradient is multiplied by the reciprocal of the window's size, which is rounded to float32.
  check: gradient
  where:
    - {api: 'paddle.nn.functional.*avg_pool*d', dtype: float64, max_error: 1.0e-07}

avg-pool-divisor-rescales-the-mean:
  severity: wrong
  reason: divisor_override is applied as mean * kernel size / divisor, which is not sum / divisor for a window that meets the padding.
  check: [values, gradient]
  where:
    - {api: 'paddle.nn.functional.avg_pool*d', case: divisor-with-padding, max_error: 5}

avg-pool-counts-leading-padding-at-both-ends:
  severity: wrong
  reason: With exclusive=False, the padding after the input is counted only as far as the padding before it reaches.
  check: [values, gradient]
  where:
    - {api: 'paddle.nn.functional.avg_pool*d', case: uneven-padding-counts, max_error: 5}

lp-pool-computes-in-float32:
  severity: imprecise
  reason: The powers and the root of float64 values are taken in float32.
  check: [values, gradient]
  where:
    - {api: 'paddle.nn.functional.lp_pool*d', dtype: float64, max_error: 1.0e-06}

max-pool-skips-nan:
  severity: wrong
  reason: The maximum of a window that holds a NaN is NaN, but the comparison passes over it, and the mask points elsewhere.
  check: [special, values]
  match: wanted nan|^output\.1 at
  where:
    - {api: 'paddle.nn.functional.*max_pool*d', input: nan-in-x, max_error: 500}

max-pool-starts-from-float32s-limit:
  severity: wrong
  reason: The running maximum starts at float32's lowest finite value, so a window of lower values gives that, and a mask of -1.
  check: [special, values]
  match: got -3\.4028\S*, wanted -inf|got -1, wanted 0
  where:
    - {api: 'paddle.nn.functional.max_pool*d', case: '*lowest-values', max_error: 1.1}

max-pool-mask-ignores-same:
  severity: wrong
  reason: With return_mask, the padding SAME is silently taken as no padding.
  check: shape
  match: ^output\.[01]
  where:
    - {api: 'paddle.nn.functional.max_pool*d', case: mask-with-same}

max-pool-mask-refuses-uneven-padding:
  severity: raises
  reason: A width for each side is a documented padding, but the kernel that returns a mask takes only one for each axis.
  check: raised
  match: Paddings size 4 and pooling size 2 should be the same
  where:
    - {api: paddle.nn.functional.max_pool2d, case: mask-with-padding-of-each-side}

fractional-pool-departs-from-its-formula:
  severity: wrong
  reason: The kernel rescales random_u and shifts the windows to start at 0, so they are not those of the documented formula.
  check: [values, gradient]
  where:
    - {api: 'paddle.nn.functional.fractional_max_pool*d', case: late-windows, max_error: 10}
