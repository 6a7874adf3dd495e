pool-ceil-mode-adds-window-beyond-input:
  severity: wrong
  reason: ceil_mode adds a last window even if it starts beyond the input, and so has nothing to pool.
  link: https://github.com/PaddlePaddle/Paddle/issues/51542
  check: shape
  match: got \[2, 3(, 4)+\], wanted \[2, 3(, 3)+\]
  where:
    - {api: [paddle.nn.functional.avg_pool1d, paddle.nn.functional.avg_pool2d, paddle.nn.functional.avg_pool3d, paddle.nn.functional.max_pool1d, paddle.nn.functional.max_pool2d, paddle.nn.functional.max_pool3d], case: ceil-mode-window-beyond-input, dtype: float32}
    - {api: [paddle.nn.functional.lp_pool1d, paddle.nn.functional.lp_pool2d], case: ceil-mode-window-beyond-input, dtype: float32, paddle: '>=3.0'}
    - {api: [paddle.nn.LPPool1d, paddle.nn.LPPool2d], case: ceil-mode-window-beyond-input, input: given, dtype: float32, paddle: '>=3.3'}

avg-pool-gradient-scale-is-float32:
  severity: imprecise
  reason: The gradient is multiplied by the reciprocal of the window's size, which is rounded to float32.
  check: gradient
  where:
    - {api: [paddle.nn.AdaptiveAvgPool1D, paddle.nn.functional.adaptive_avg_pool1d], forms: false, case: uneven, input: given, dtype: float64, max_error: 6.0e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool1d, forms: false, case: uneven, input: [large, single-dim0, ties, tiny, zeros], dtype: float64, max_error: 6.0e-08}
    - {api: [paddle.nn.AdaptiveAvgPool1D, paddle.nn.functional.adaptive_avg_pool1d], forms: false, case: uneven, input: [strided, transposed], dtype: float64, mode: dygraph, max_error: 6.0e-08}
    - {api: [paddle.nn.functional.adaptive_avg_pool1d, paddle.nn.functional.adaptive_avg_pool3d, paddle.nn.functional.avg_pool1d], forms: false, case: uneven, input: [positional, strided-upstream], dtype: float64, mode: dygraph, max_error: 6.0e-08}
    - {api: paddle.nn.AdaptiveAvgPool1D, case: uneven, input: [large, single-dim0, ties, tiny, zeros], dtype: float64, mode: dygraph, max_error: 6.0e-08}
    - {api: paddle.adaptive_avg_pool1d, case: uneven, input: given, dtype: float64, paddle: '>=3.3', max_error: 6.0e-08}
    - {api: paddle.adaptive_avg_pool1d, case: uneven, input: [large, single-dim0, strided, ties, tiny, transposed, zeros], dtype: float64, mode: dygraph, paddle: '>=3.3', max_error: 6.0e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool1d, forms: false, case: uneven, input: aliases, dtype: float64, paddle: '>=3.3', max_error: 6.0e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool2d, input: given, dtype: float64, max_error: 5.6e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool2d, case: uneven, input: [large, single-dim0, ties, tiny, zeros], dtype: float64, max_error: 9.6e-08}
    - {api: [paddle.nn.functional.adaptive_avg_pool2d, paddle.nn.functional.avg_pool1d, paddle.nn.functional.avg_pool2d], case: uneven, input: [strided, transposed], dtype: float64, mode: dygraph, max_error: 6.0e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool2d, forms: false, case: uneven, input: [positional, strided-upstream], dtype: float64, mode: dygraph, max_error: 3.8e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool2d, forms: false, case: uneven, input: aliases, dtype: float64, paddle: '>=3.3', max_error: 5.0e-08}
    - {api: [paddle.nn.functional.adaptive_avg_pool3d, paddle.nn.functional.avg_pool1d, paddle.nn.functional.avg_pool2d, paddle.nn.functional.avg_pool3d], input: given, dtype: float64, max_error: 6.0e-08}
    - {api: [paddle.nn.functional.adaptive_avg_pool3d, paddle.nn.functional.avg_pool1d], case: uneven, input: [large, single-dim0, ties, tiny, zeros], dtype: float64, max_error: 6.0e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool3d, case: uneven, input: [strided, transposed], dtype: float64, mode: dygraph, max_error: 5.6e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool3d, forms: false, case: uneven, input: aliases, dtype: float64, paddle: '>=3.3', max_error: 5.1e-08}
    - {api: paddle.nn.functional.avg_pool2d, case: uneven, input: [large, single-dim0, ties, tiny, zeros], dtype: float64, max_error: 8.5e-08}
    - {api: paddle.nn.functional.avg_pool2d, forms: false, case: uneven, input: [positional, strided-upstream], dtype: float64, mode: dygraph, max_error: 5.8e-08}
    - {api: paddle.nn.functional.avg_pool3d, case: uneven, input: [large, single-dim0, ties, tiny, zeros], dtype: float64, max_error: 6.7e-08}
    - {api: paddle.nn.functional.avg_pool3d, case: uneven, input: [strided, transposed], dtype: float64, mode: dygraph, max_error: 4.9e-08}
    - {api: paddle.nn.functional.avg_pool3d, forms: false, case: uneven, input: [positional, strided-upstream], dtype: float64, mode: dygraph, max_error: 3.2e-08}

avg-pool-divisor-rescales-the-mean:
  severity: wrong
  reason: divisor_override is applied as mean * kernel size / divisor, which is not sum / divisor for a window that
    meets the padding.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.avg_pool2d, case: divisor-with-padding, dtype: float32, min_error: 0.52, max_error: 1.7}
    - {api: paddle.nn.functional.avg_pool3d, case: divisor-with-padding, dtype: float32, min_error: 0.83, max_error: 0.99}

avg-pool-counts-leading-padding-at-both-ends:
  severity: wrong
  reason: With exclusive=False, the padding after the input is counted only as far as the padding before it reaches.
  link: https://github.com/PaddlePaddle/Paddle/issues/54404
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.avg_pool1d, case: [same-and-inclusive, uneven-padding-counts], dtype: float32, min_error: 0.17, max_error: 0.6}
    - {api: paddle.nn.functional.avg_pool2d, case: [same-and-inclusive, uneven-padding-counts], dtype: float32, min_error: 0.001, max_error: 1.1}
    - {api: paddle.nn.functional.avg_pool3d, case: [same-and-inclusive, uneven-padding-counts], dtype: float32, min_error: 0.12, max_error: 0.9}

lp-pool-computes-in-float32:
  severity: imprecise
  reason: The powers and the root of float64 values are taken in float32.
  check: [values, gradient]
  where:
    - {api: [paddle.nn.LPPool1D, paddle.nn.functional.lp_pool1d], forms: false, input: given, dtype: float64, paddle: '>=3.0', max_error: 1.5e-07}
    - {api: paddle.nn.functional.lp_pool1d, forms: false, input: no-grad, dtype: float64, paddle: '>=3.0', max_error: 1.2e-07}
    - {api: [paddle.nn.LPPool1D, paddle.nn.functional.lp_pool1d], forms: false, case: uneven, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 1.2e-07}
    - {api: paddle.nn.functional.lp_pool1d, forms: false, case: uneven, input: [positional, strided-upstream], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 1.2e-07}
    - {api: paddle.nn.functional.lp_pool1d, forms: false, case: uneven, input: [fine-scalars, large, nan-in-x, offset, single-dim0, tiny, wide], dtype: float64, paddle: '>=3.0', max_error: 6.2e-07}
    - {api: paddle.nn.LPPool1D, case: uneven, input: [large, nan-in-x, offset, single-dim0, tiny, wide], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 6.2e-07}
    - {api: paddle.nn.LPPool1d, input: given, dtype: float64, paddle: '>=3.3', max_error: 1.5e-07}
    - {api: paddle.nn.LPPool1d, case: uneven, input: [large, nan-in-x, offset, single-dim0, strided, tiny, transposed, wide], dtype: float64, mode: dygraph, paddle: '>=3.3', max_error: 6.2e-07}
    - {api: paddle.nn.functional.lp_pool1d, forms: false, case: uneven, input: aliases, dtype: float64, paddle: '>=3.3', max_error: 1.2e-07}
    - {api: [paddle.nn.LPPool2D, paddle.nn.functional.lp_pool2d], forms: false, input: given, dtype: float64, paddle: '>=3.0', max_error: 2.2e-07}
    - {api: paddle.nn.functional.lp_pool2d, forms: false, input: no-grad, dtype: float64, paddle: '>=3.0', max_error: 1.8e-07}
    - {api: [paddle.nn.LPPool2D, paddle.nn.functional.lp_pool2d], forms: false, case: uneven, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 1.6e-07}
    - {api: paddle.nn.functional.lp_pool2d, forms: false, case: uneven, input: [positional, strided-upstream], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 8.3e-07}
    - {api: paddle.nn.functional.lp_pool2d, forms: false, case: uneven, input: [fine-scalars, large, nan-in-x, offset, single-dim0, tiny, wide], dtype: float64, paddle: '>=3.0', max_error: 8.5e-07}
    - {api: paddle.nn.LPPool2D, case: uneven, input: [large, nan-in-x, offset, single-dim0, tiny, wide], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 8.5e-07}
    - {api: paddle.nn.LPPool2d, input: given, dtype: float64, paddle: '>=3.3', max_error: 2.2e-07}
    - {api: paddle.nn.LPPool2d, case: uneven, input: [large, nan-in-x, offset, single-dim0, strided, tiny, transposed, wide], dtype: float64, mode: dygraph, paddle: '>=3.3', max_error: 8.5e-07}
    - {api: paddle.nn.functional.lp_pool2d, forms: false, case: uneven, input: aliases, dtype: float64, paddle: '>=3.3', max_error: 5.1e-07}

max-pool-skips-nan:
  severity: wrong
  reason: The maximum of a window that holds a NaN is NaN, but the comparison passes over it, and the mask points
    elsewhere.
  check: [special, values]
  match: wanted nan|^output\.1 at
  where:
    - {api: paddle.nn.functional.adaptive_max_pool1d, forms: false, case: uneven, input: nan-in-x, min_error: 0.95, max_error: 2.1, max_wrong: 1}
    - {api: paddle.nn.AdaptiveMaxPool1D, case: uneven, input: nan-in-x, dtype: float64, mode: dygraph, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.nn.AdaptiveMaxPool1d, case: uneven, input: nan-in-x, dtype: float64, mode: dygraph, paddle: '>=3.3', min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.nn.functional.adaptive_max_pool2d, forms: false, case: uneven, input: nan-in-x, min_error: 8.5, max_error: 17.0, max_wrong: 1}
    - {api: paddle.nn.AdaptiveMaxPool2D, case: uneven, input: nan-in-x, dtype: float64, mode: dygraph, min_error: 8.5, max_error: 9.5, max_wrong: 1}
    - {api: paddle.nn.AdaptiveMaxPool2d, case: uneven, input: nan-in-x, dtype: float64, mode: dygraph, paddle: '>=3.3', min_error: 8.5, max_error: 9.5, max_wrong: 1}
    - {api: paddle.nn.functional.adaptive_max_pool3d, forms: false, case: uneven, input: nan-in-x, min_error: 46.0, max_error: 110.0, max_wrong: 1}
    - {api: paddle.nn.AdaptiveMaxPool3D, case: uneven, input: nan-in-x, dtype: float64, mode: dygraph, min_error: 46.0, max_error: 52.0, max_wrong: 1}
    - {api: paddle.nn.AdaptiveMaxPool3d, case: uneven, input: nan-in-x, dtype: float64, mode: dygraph, paddle: '>=3.3', min_error: 46.0, max_error: 52.0, max_wrong: 1}
    - {api: paddle.nn.functional.fractional_max_pool2d, case: overlapping, input: nan-in-x, paddle: '>=3.0', min_error: 17.0, max_error: 20.0, max_wrong: 1}
    - {api: paddle.nn.functional.fractional_max_pool3d, case: overlapping, input: nan-in-x, paddle: '>=3.0', min_error: 68.0, max_error: 86.0, max_wrong: 1}
    - {api: [paddle.nn.functional.max_pool1d, paddle.nn.functional.max_pool2d], case: uneven, input: nan-in-x, max_error: 0.0, max_wrong: 1}
    - {api: paddle.nn.functional.max_pool2d, case: mask, input: nan-in-x, min_error: 0.95, max_error: 11.0, max_wrong: 1}
    - {api: paddle.nn.functional.max_pool3d, case: uneven, input: nan-in-x, max_error: 0.0, max_wrong: 2}
    - {api: [paddle.nn.functional.lp_pool1d, paddle.nn.functional.lp_pool2d], case: maximum-with-nan, dtype: float32, paddle: '>=3.0', max_error: 0.0, max_wrong: 1}
    - {api: [paddle.nn.LPPool1d, paddle.nn.LPPool2d], case: maximum-with-nan, input: given, dtype: float32, paddle: '>=3.3', max_error: 0.0, max_wrong: 1}

max-pool-starts-from-float32s-limit:
  severity: wrong
  reason: The running maximum starts at float32's lowest finite value, so a window of lower values gives that, and
    a mask of -1.
  check: [special, values]
  match: got -3\.4028\S*, wanted -inf|got -1, wanted 0
  where:
    - {api: [paddle.nn.functional.max_pool1d, paddle.nn.functional.max_pool2d, paddle.nn.functional.max_pool3d], case: lowest-values, input: given, dtype: float64, max_error: 0.0, max_wrong: 1}
    - {api: [paddle.nn.functional.max_pool1d, paddle.nn.functional.max_pool2d, paddle.nn.functional.max_pool3d], case: mask-of-lowest-values, input: given, dtype: float64, min_error: 0.95, max_error: 1.1, max_wrong: 1}

max-pool-mask-ignores-same:
  severity: wrong
  reason: With return_mask, the padding SAME is silently taken as no padding.
  check: shape
  match: ^output\.[01]
  where:
    - {api: [paddle.nn.functional.max_pool1d, paddle.nn.functional.max_pool2d, paddle.nn.functional.max_pool3d], case: mask-with-same, dtype: float32}

max-pool-mask-refuses-uneven-padding:
  severity: raises
  reason: A width for each side is a documented padding, but the kernel that returns a mask takes only one for each
    axis.
  check: raised
  match: Paddings size 4 and pooling size 2 should be the same
  where:
    - {api: paddle.nn.functional.max_pool2d, case: mask-with-padding-of-each-side, dtype: float32}

fractional-pool-departs-from-its-formula:
  severity: wrong
  reason: The kernel rescales random_u and shifts the windows to start at 0, so they are not those of the documented
    formula.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.fractional_max_pool2d, case: late-windows, dtype: float32, paddle: '>=3.0', min_error: 1.8, max_error: 3.3}
    - {api: paddle.nn.functional.fractional_max_pool3d, case: late-windows, dtype: float32, paddle: '>=3.0', min_error: 1.6, max_error: 3.4}
