# Faults that the newest release no longer has.
soft-label-weight-gradient-fails:
  severity: raises
  reason: With soft labels, the backward pass fails when the class weights need a gradient.
  check: gradient-raised
  match: dimension is out of bound
  where:
    - {api: paddle.nn.functional.cross_entropy, case: [smoothed-weighted, soft-weighted], input: given, paddle: <3.1}
    - {api: paddle.nn.functional.cross_entropy, forms: false, case: [smoothed-weighted, soft-weighted], input: grad-of-weight, dtype: float64, mode: dygraph, paddle: <3.1}

legacy-label-smooth-passes-no-gradient:
  severity: wrong
  reason: In a legacy static program the label gets no gradient, though it does in dygraph.
  check: gradient
  match: got 0\.0,
  where:
    - {api: paddle.nn.functional.label_smooth, case: [defaults, own-prior, uniform], input: given, mode: static, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.label_smooth, case: uniform, input: [ties, wide, zeros], mode: static, paddle: <3.0, min_error: 0.15, max_error: 1.1}
    - {api: paddle.nn.functional.label_smooth, case: uniform, input: [fine-scalars, large, single-dim0], dtype: float64, mode: static, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.label_smooth, case: uniform, input: tiny, mode: static, paddle: <3.0, min_error: 0.0015, max_error: 0.003}

cosine-similarity-takes-norms-before-broadcasting:
  severity: wrong
  reason: An input that is broadcast along the axis is repeated in the product but not in its norm.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.cosine_similarity, case: broadcast-along-the-axis, paddle: <3.1, min_error: 0.11, max_error: 1.1}

weighted-multi-margin-loss-is-square:
  severity: wrong
  reason: With weights, a column is broadcast against a row, so N samples give N x N losses.
  check: shape
  match: got \[6, 6\], wanted \[6\]
  where:
    - {api: paddle.nn.functional.multi_margin_loss, case: each-weighted, paddle: <3.1}

pos-weight-does-not-weigh-the-positive-term:
  severity: wrong
  reason: With pos_weight, the loss is not the one in which the positive label's term alone is multiplied by it.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.binary_cross_entropy_with_logits, case: [positives-weighted, positives-weighted-hard-labels], paddle: <3.0, min_error: 0.0061, max_error: 1.6}

adaptive-softmax-fails-on-a-lone-sample:
  severity: raises
  reason: When a cluster gets exactly one sample, its index is squeezed to 0-D and then refused.
  check: raised
  match: insert dimension value should not be larger|Input\(Index\) must be 1-D
  where:
    - {api: paddle.nn.AdaptiveLogSoftmaxWithLoss, case: shortlist, input: single-dim0, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.functional.adaptive_log_softmax_with_loss, case: two-clusters, input: single-dim0, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.functional.adaptive_log_softmax_with_loss, case: one-sample, mode: dygraph, paddle: '>=3.0,<3.1'}

multi-label-margin-misreads-views:
  severity: crash
  reason: Non-contiguous inputs are read at the wrong places, which gives a wrong loss or kills the process.
  check: [crash, values, gradient]
  unstable: true
  where:
    - {api: paddle.nn.functional.multi_label_margin_loss, input: [transposed, strided], mode: dygraph, paddle: <3.3, max_error: 1.0e+300}

kl-div-of-an-empty-batch-raises-or-crashes:
  severity: crash
  reason: In a static program one operator refuses the empty batch and another divides by its size, whichever runs
    first.
  check: [crash, raised]
  match: SIGFPE|must not empty
  unstable: true
  where:
    - {api: paddle.nn.functional.kl_div, input: empty-dim0, mode: static, paddle: <3.1}
