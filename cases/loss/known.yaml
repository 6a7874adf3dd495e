cross-entropy-stops-at-64:
  severity: wrong
  reason: The CPU kernels raise each logit to at least 64 below the largest, so no sample's loss is much above 64.
    The documented formula and PyTorch have no such limit.
  link: https://github.com/PaddlePaddle/Paddle/issues/69859
  check: [values, gradient]
  where:
    - {api: paddle.nn.AdaptiveLogSoftmaxWithLoss, case: shortlist, input: [offset, wide], mode: dygraph, paddle: '>=3.0', min_error: 0.62, max_error: 1.1}
    - {api: paddle.nn.functional.adaptive_log_softmax_with_loss, case: two-clusters, input: [large, offset, wide], mode: dygraph, paddle: '>=3.0', min_error: 0.015, max_error: 2.0}
    - {api: paddle.nn.functional.cross_entropy, input: wide, max_error: 0.66}
    - {api: paddle.nn.functional.cross_entropy, case: far-apart, min_error: 0.64, max_error: 0.72}
    - {api: paddle.nn.functional.npair_loss, case: similarities-far-apart, input: given, dtype: float32, min_error: 0.71, max_error: 0.79}
    - {api: paddle.nn.functional.npair_loss, case: own-penalty, input: offset, dtype: float32, min_error: 0.002, max_error: 0.0023}
    - {api: paddle.nn.functional.softmax_with_cross_entropy, case: defaults, input: wide, min_error: 0.54, max_error: 0.69}
    - {api: paddle.nn.functional.softmax_with_cross_entropy, case: either-output, input: wide, dtype: float64, min_error: 0.5, max_error: 0.56}

loss-scalars-pass-through-float32:
  severity: imprecise
  reason: Options, or constants made from them such as 1 / p and 1 / classes, are held in float32 whatever the input's
    dtype.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.gaussian_nll_loss, case: full-sum, dtype: float64, paddle: <3.0, max_error: 1.4e-08}
    - {api: paddle.nn.functional.label_smooth, case: uniform, input: fine-scalars, dtype: float64, max_error: 2.3e-09}
    - {api: paddle.nn.functional.label_smooth, case: defaults, dtype: float64, max_error: 5.3e-08}
    - {api: paddle.nn.functional.label_smooth, case: uniform, input: large, dtype: float64, max_error: 1.9e-10}
    - {api: paddle.nn.functional.multi_margin_loss, forms: false, case: weighted, input: fine-scalars, dtype: float64, max_error: 5.3e-09}
    - {api: paddle.nn.functional.multi_margin_loss, case: weighted, input: large, dtype: float64, max_error: 3.4e-10}
    - {api: paddle.nn.functional.multi_margin_loss, case: defaults, dtype: float64, max_error: 4.4e-09}
    - {api: paddle.nn.functional.pairwise_distance, case: fractional-order, dtype: float64, max_error: 5.1e-08}
    - {api: paddle.nn.functional.poisson_nll_loss, case: zero-rate, input: given, dtype: float64, paddle: <3.0, max_error: 6.6e-10}
    - {api: paddle.nn.functional.triplet_margin_loss, forms: false, case: own-options, input: fine-scalars, dtype: float64, paddle: <3.0, max_error: 7.8e-09}
    - {api: paddle.nn.functional.triplet_margin_with_distance_loss, forms: false, case: own-margin, input: fine-scalars, dtype: float64, paddle: <3.0, max_error: 9.6e-09}
    - {api: paddle.nn.functional.smooth_l1_loss, case: decimal-delta, dtype: float64, max_error: 3.5e-08}

loss-takes-an-unknown-reduction:
  severity: unchecked
  reason: An unknown reduction is not refused. kl_div leaves the loss unreduced, and cosine_embedding_loss returns
    None. PyTorch raises for both.
  check: not-raised
  in_python: true
  where:
    - {api: paddle.nn.functional.cosine_embedding_loss, forms: false, case: unknown-reduction, input: given, dtype: float32}
    - {api: paddle.nn.functional.kl_div, case: unknown-reduction, input: given, dtype: float32}

loss-takes-labels-that-do-not-fit:
  severity: unchecked
  reason: Labels, lengths or a bias whose size does not fit the input are accepted, although their shapes are documented.
    PyTorch's ctc_loss refuses such lengths.
  check: [not-raised, crash]
  where:
    - {api: paddle.nn.functional.ctc_loss, case: own-blank, input: [misfit-first, misfit-last], dtype: float64}
    - {api: paddle.nn.functional.hsigmoid_loss, case: full-tree, input: misfit-last, dtype: float64}
    - {api: paddle.nn.functional.multi_label_margin_loss, forms: false, case: defaults, input: misfit-last, dtype: float64, mode: static, paddle: '>=3.1'}
    - {api: paddle.nn.functional.rnnt_loss, case: own-blank, input: misfit-first, dtype: float64}
    - {api: paddle.nn.HSigmoidLoss, case: full-tree, input: misfit-last, dtype: float64}
