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

static-loss-scalars-pass-through-float32:
  severity: imprecise
  reason: These losses combine tensors with Python numbers, which a static program stores as float32.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.cosine_similarity, case: below-the-default-eps, input: given, dtype: float64, mode: static, max_error: 1.7e-08}
    - {api: paddle.nn.functional.gaussian_nll_loss, case: clamped-by-default, input: given, dtype: float64, mode: static, max_error: 5.1e-09}
    - {api: paddle.nn.functional.gaussian_nll_loss, case: full-sum, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 1.4e-08}
    - {api: paddle.nn.functional.kl_div, case: mean-over-the-batch, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 6.0e-08}
    - {api: paddle.nn.functional.margin_ranking_loss, forms: false, case: own-margin, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 2.5e-09}
    - {api: paddle.nn.functional.multi_label_margin_loss, case: [defaults, each], input: given, dtype: float64, mode: static, paddle: '>=3.1', max_error: 6.0e-08}
    - {api: paddle.nn.functional.multi_label_margin_loss, forms: false, case: defaults, input: [large, no-grad, offset, ties, tiny, wide, zeros], dtype: float64, mode: static, paddle: '>=3.1', max_error: 3.0e-08}
    - {api: paddle.nn.functional.pairwise_distance, forms: false, case: euclidean, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 3.5e-10}
    - {api: paddle.nn.functional.poisson_nll_loss, case: stirling, input: given, dtype: float64, mode: static, max_error: 6.6e-09}
    - {api: paddle.nn.functional.poisson_nll_loss, case: zero-rate, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 6.6e-10}
    - {api: paddle.nn.functional.sigmoid_focal_loss, case: normalised, input: fine-scalars, dtype: float64, mode: static, max_error: 1.2e-10}
    - {api: paddle.nn.functional.triplet_margin_loss, forms: false, case: own-options, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 8.3e-09}
    - {api: paddle.nn.functional.triplet_margin_with_distance_loss, forms: false, case: own-margin, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 9.6e-09}

loss-takes-an-unknown-reduction:
  severity: unchecked
  reason: An unknown reduction is not refused. kl_div leaves the loss unreduced, and cosine_embedding_loss returns
    None.
  check: not-raised
  where:
    - {api: paddle.nn.functional.cosine_embedding_loss, forms: false, case: unknown-reduction, input: given, dtype: float32}
    - {api: paddle.nn.functional.kl_div, case: unknown-reduction, input: given, dtype: float32}

loss-takes-labels-that-do-not-fit:
  severity: unchecked
  reason: Labels or lengths with more entries than the input has samples or classes are accepted.
  check: [not-raised, crash]
  where:
    - {api: paddle.nn.functional.ctc_loss, case: own-blank, input: [misfit-first, misfit-last], dtype: float64}
    - {api: paddle.nn.functional.hsigmoid_loss, case: full-tree, input: misfit-last, dtype: float64}
    - {api: paddle.nn.functional.multi_label_margin_loss, forms: false, case: defaults, input: misfit-last, dtype: float64, mode: static, paddle: '>=3.1'}
    - {api: paddle.nn.functional.rnnt_loss, case: own-blank, input: misfit-first, dtype: float64}

hinge-turns-nan-into-zero:
  severity: wrong
  reason: The hinge is a relu, which turns NaN into 0, so a diverged model reports a finite loss.
  link: https://github.com/PaddlePaddle/Paddle/issues/79351
  check: special
  match: got -?\d\S*, wanted nan
  where:
    - {api: paddle.nn.functional.hinge_embedding_loss, case: defaults, input: nan-in-input, max_wrong: 1}
    - {api: paddle.nn.functional.margin_ranking_loss, case: own-margin, input: [nan-in-input, nan-in-other], max_wrong: 1}

cosine-similarity-clips-an-overflow:
  severity: wrong
  reason: The product of the squared norms overflows and is clipped to the dtype's limit, so the cosine lies far
    outside [-1, 1].
  check: [values, special]
  match: got (135\.|-?inf, wanted nan)
  where:
    - {api: paddle.nn.functional.cosine_similarity, forms: false, case: last-axis, input: [inf-in-x1, inf-in-x2, neginf-in-x1, neginf-in-x2], dtype: float32, max_error: 0.0, max_wrong: 1}
    - {api: paddle.nn.functional.cosine_similarity, case: last-axis, input: [inf-in-x1, inf-in-x2, neginf-in-x1, neginf-in-x2], mode: dygraph, max_error: 0.0, max_wrong: 1}
    - {api: paddle.nn.functional.cosine_similarity, forms: false, case: last-axis, input: [inf-in-x1, inf-in-x2, neginf-in-x1, neginf-in-x2], dtype: float64, mode: static, paddle: <3.1, max_error: 0.0, max_wrong: 1}
    - {api: paddle.nn.functional.cosine_similarity, case: long-vectors, input: given, dtype: float32, min_error: 120.0, max_error: 150.0}
    - {api: paddle.nn.functional.cosine_similarity, case: long-vectors, input: given, dtype: float64, paddle: <3.1, min_error: 120.0, max_error: 150.0}

cosine-embedding-pads-its-norms:
  severity: imprecise
  reason: An undocumented 1e-11 is added to each squared norm, which shows in float64 and for short vectors.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.cosine_embedding_loss, case: own-margin, input: tiny, max_error: 0.00069}
    - {api: paddle.nn.functional.cosine_embedding_loss, case: [defaults, each, sum, vectors], dtype: float64, max_error: 9.3e-12}

triplet-layer-ignores-its-distance:
  severity: wrong
  reason: The layer stores distance_function and never passes it on, so it always uses the Euclidean distance.
  check: [values, gradient]
  where:
    - {api: paddle.nn.TripletMarginWithDistanceLoss, case: own-distance, input: given, min_error: 0.031, max_error: 0.93}

triplet-loss-takes-nan-for-a-negative-distance:
  severity: raises
  reason: A NaN in the input should reach the loss. In dygraph it trips the check for negative distances.
  check: raised
  match: distance should be greater than 0
  where:
    - {api: paddle.nn.functional.triplet_margin_with_distance_loss, case: own-margin, input: [nan-in-input, nan-in-negative, nan-in-positive], mode: dygraph}

multi-margin-weight-escapes-the-power:
  severity: wrong
  reason: The documented formula raises the weighted shortfall to the power p. The weight is applied after it.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.multi_margin_loss, case: squared-weighted, min_error: 0.024, max_error: 2.4}

multi-label-margin-static-refuses-int32:
  severity: raises
  reason: int32 labels are documented, but a static program joins them with int64 indices.
  check: raised
  match: must have the same data type
  where:
    - {api: paddle.nn.functional.multi_label_margin_loss, case: sum, input: given, mode: static, paddle: '>=3.1'}

gaussian-variance-gets-no-gradient:
  severity: wrong
  reason: The variance is documented as a network's prediction, but is clamped outside the graph, so it cannot be
    learned.
  check: gradient
  match: gradient of (variance|2)
  where:
    - {api: paddle.nn.functional.gaussian_nll_loss, case: learned-variance, input: given, mode: dygraph, min_error: 0.087, max_error: 1.1}
    - {api: paddle.nn.functional.gaussian_nll_loss, forms: false, case: learned-variance, input: grad-of-variance, dtype: float64, mode: dygraph, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.gaussian_nll_loss, case: learned-variance, input: given, mode: static, paddle: '>=3.0', min_error: 0.087, max_error: 1.1}

gaussian-variance-broadcasts-only-last:
  severity: raises
  reason: The variance is documented to broadcast along any one dimension. Only the last is accepted.
  check: raised
  match: variance is of incorrect shape
  where:
    - {api: paddle.nn.functional.gaussian_nll_loss, case: variance-shared-by-the-batch}

binary-cross-entropy-rounds-one-minus-input:
  severity: imprecise
  reason: log(1 - input) is computed without log1p, and loses digits for small probabilities.
  check: values
  where:
    - {api: paddle.nn.functional.binary_cross_entropy, case: defaults, input: tiny, dtype: float64, max_error: 1.1e-14}

logistic-gradient-is-wrong-at-zero:
  severity: wrong
  reason: The loss is smooth at a logit of 0, with slope 0.5 - label, but the backward kernel gives another value
    exactly there.
  check: gradient
  where:
    - {api: paddle.nn.functional.binary_cross_entropy_with_logits, case: defaults, input: [ties, zeros], paddle: '>=3.0', min_error: 0.87, max_error: 1.2}
    - {api: paddle.nn.functional.sigmoid_focal_loss, case: normalised, input: [ties, zeros], paddle: '>=3.0', min_error: 0.24, max_error: 0.69}

focal-loss-mixes-soft-labels-first:
  severity: wrong
  reason: Labels between 0 and 1 are documented, but are mixed into alpha and the probability, which gives the formula
    only for 0 and 1.
  link: https://github.com/PaddlePaddle/Paddle/pull/73430
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.sigmoid_focal_loss, case: soft-labels, min_error: 0.043, max_error: 0.75}

soft-margin-loss-overflows:
  severity: wrong
  reason: log(1 + exp(x)) is computed as written, so a large finite loss becomes inf, and its gradient NaN.
  check: [special, gradient-special]
  match: got (inf|nan), wanted -?\d
  where:
    - {api: paddle.nn.functional.soft_margin_loss, forms: false, case: defaults, input: wide, dtype: float32}
    - {api: paddle.nn.functional.soft_margin_loss, case: defaults, input: offset, max_wrong: 1}
    - {api: paddle.nn.functional.soft_margin_loss, case: saturated}

alignment-loss-refuses-an-empty-batch:
  severity: raises
  reason: A batch without samples has an empty loss, but the kernels refuse it.
  check: raised
  match: size can not be zero|should be greater than zero
  where:
    - {api: [paddle.nn.functional.ctc_loss, paddle.nn.functional.rnnt_loss], case: own-blank, input: empty-dim0}
    - {api: paddle.nn.functional.rnnt_loss, case: mean-of-no-samples, input: given, dtype: float32, mode: dygraph}

ctc-probabilities-underflow:
  severity: wrong
  reason: The softmax is taken before the logarithm, so in float32 the paths through very unlikely symbols are miscounted.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.ctc_loss, forms: false, case: own-blank, input: wide, dtype: float32, min_error: 0.19, max_error: 0.35}

ctc-impossible-alignment-costs-nothing:
  severity: wrong
  reason: Labels that do not fit into the frames have an infinite loss. It is 0 even without zero_infinity.
  check: special
  match: got 0\.0, wanted inf
  where:
    - {api: paddle.nn.functional.ctc_loss, case: too-few-frames, input: given, max_wrong: 1}

rnnt-refuses-int64-lengths:
  severity: raises
  reason: The lengths are documented as int64, and the kernel takes only int32.
  check: raised
  match: retrieve \(int(32)?\) does not match
  where:
    - {api: paddle.nn.functional.rnnt_loss, case: int64-lengths, mode: dygraph}
    - {api: paddle.nn.functional.rnnt_loss, case: int64-lengths, input: given, mode: static, paddle: '>=3.0'}

hsigmoid-clips-its-logits:
  severity: wrong
  reason: Each node's logit is clipped to [-40, 40], so a larger loss is understated.
  check: [values, gradient]
  where:
    - {api: paddle.nn.HSigmoidLoss, case: full-tree, input: [offset, wide], min_error: 0.53, max_error: 1.1}
    - {api: paddle.nn.functional.hsigmoid_loss, case: full-tree, input: [offset, wide], min_error: 0.94, max_error: 1.1}

hsigmoid-charges-for-padding:
  severity: wrong
  reason: A path shorter than the longest is padded with logits of 0, each of which adds log(2) to the loss.
  check: values
  where:
    - {api: paddle.nn.functional.hsigmoid_loss, case: paths-of-two-lengths, min_error: 0.066, max_error: 0.35}

hsigmoid-needs-every-gradient:
  severity: raises
  reason: The backward pass fails unless both the input and the weight need a gradient.
  check: gradient-raised
  match: tensor shall not be nullptr|vector::_M_range_check|No Output\(X@Grad\)
  where:
    - {api: paddle.nn.HSigmoidLoss, input: [grad-of-0, grad-of-state.bias, grad-of-state.weight], dtype: float64}
    - {api: paddle.nn.functional.hsigmoid_loss, input: [grad-of-bias, grad-of-input, grad-of-weight], dtype: float64}

adaptive-softmax-is-dygraph-only:
  severity: raises
  reason: It branches in Python on the labels' values, which a static program cannot do. No such limit is documented.
  check: [raised, wrong-error]
  match: bool\(Tensor\) is not supported in static graph mode
  where:
    - {api: paddle.nn.AdaptiveLogSoftmaxWithLoss, case: [shortlist, with-bias], input: given, mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.AdaptiveLogSoftmaxWithLoss, case: shortlist, input: [nan-in-input, offset, ties, tiny, wide, zeros], mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.AdaptiveLogSoftmaxWithLoss, case: shortlist, input: [empty-dim0, first-output-alone, grad-of-0, grad-of-state.head_weight, large, last-output-alone, no-grad, single-dim0], dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.functional.adaptive_log_softmax_with_loss, input: given, mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.functional.adaptive_log_softmax_with_loss, case: two-clusters, input: [nan-in-head_bias, nan-in-head_weight, nan-in-input, nan-in-tail_weights, offset, ties, tiny, wide, zeros], mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.functional.adaptive_log_softmax_with_loss, case: two-clusters, input: [empty-dim0, first-output-alone, grad-of-head_weight, grad-of-input, grad-of-tail_weights.0.0, grad-of-tail_weights.0.1, grad-of-tail_weights.1.0, large, last-output-alone, no-grad, single-dim0], dtype: float64, mode: static, paddle: '>=3.0'}

multi-label-margin-static-reads-beyond-its-input:
  severity: crash
  reason: A static program does not check that the labels have as many rows as the input, and reaches beyond it.
  check: [crash, not-raised]
  unstable: true
  where:
    - {api: paddle.nn.functional.multi_label_margin_loss, input: misfit-first, mode: static}
