nll-loss-writes-past-its-result:
  severity: crash
  reason: With reduction mean or sum, an ignored label beyond the first row corrupts the heap, and the process dies
    then or later.
  check: [crash, values, gradient, mutation]
  unstable: true
  where:
    - {api: paddle.nn.functional.nll_loss, case: later-rows-ignored, input: given, dtype: float64, max_error: 1.0e+300}
    - {api: [paddle.nn.functional.nll_loss], case: sum-and-ignore-index, input: open-*, max_error: 1.0e+305}

cross-entropy-mean-counts-ignored-labels:
  severity: strict
  reason: With a negative ignore_index, such as the default, the unweighted mean divides by the ignored samples
    too. The documented formula allows that, but the weighted mean, any other ignore_index and PyTorch leave them
    out.
  link: https://github.com/PaddlePaddle/Paddle/pull/76033
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.nn.functional.cross_entropy, case: ignored-by-default-mean, input: given, mode: static, min_error: 0.05, max_error: 0.36}
    - {api: paddle.nn.functional.cross_entropy, case: ignored-by-default-mean, mode: dygraph, paddle: '>=3.0', min_error: 0.05, max_error: 0.36}

label-smoothing-forgets-ignore-index:
  severity: wrong
  reason: Smoothing turns every hard label into a soft one first, so the ignored class contributes to the loss.
    It is documented not to, and in PyTorch it does not.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.nn.functional.cross_entropy, case: smoothed-ignored, min_error: 1.1, max_error: 3.7}

label-smoothing-adds-an-axis:
  severity: wrong
  reason: An unreduced loss is documented to have the shape of hard labels. With smoothing it keeps the class axis.
  check: shape
  match: got \[6, 1\], wanted \[6\]
  in_python: true
  where:
    - {api: paddle.nn.functional.cross_entropy, case: smoothed-each}

label-smoothing-refuses-a-column-of-labels:
  severity: raises
  reason: Hard labels of shape [N, 1] are documented, but with smoothing they are taken for soft ones.
  check: raised
  match: label_smooth.*int64
  in_python: true
  where:
    - {api: paddle.nn.functional.cross_entropy, case: smoothed-column-of-labels}

cross-entropy-options-assume-the-last-axis:
  severity: raises
  reason: Smoothing, and the weights of soft labels, take the last axis for the classes whatever `axis` says.
  check: raised
  match: In operator matmul|has error dim|'shape' in ReshapeOp is invalid|less than Input\(depth\)|should in same
    shape in dimensions except axis
  in_python: true
  where:
    - {api: paddle.nn.functional.cross_entropy, case: [smoothed-pixels, soft-weighted-pixels]}

mean-loss-of-no-samples-is-zero:
  severity: strict
  reason: The mean over no samples, or over weights that sum to zero, is 0 / 0, and NaN in PyTorch. Paddle gives
    0, except for an empty batch in dygraph cross_entropy; the documentation names no result.
  check: special
  match: got 0\.0, wanted nan
  where:
    - {api: paddle.nn.functional.cross_entropy, forms: false, case: weighted-pixels, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.1', max_wrong: 1}
    - {api: paddle.nn.functional.nll_loss, case: weighted, input: empty-dim0, max_wrong: 1}
    - {api: paddle.nn.functional.cross_entropy, case: everything-ignored-weighted, max_wrong: 1}
    - {api: paddle.nn.functional.nll_loss, case: everything-ignored, max_wrong: 1}

returned-softmax-passes-no-gradient:
  severity: wrong
  reason: The softmax that is returned beside the loss takes part in the graph, but its gradient is dropped.
  check: gradient
  where:
    - {api: paddle.nn.functional.softmax_with_cross_entropy, case: with-softmax, input: given, min_error: 0.01, max_error: 0.084}
    - {api: paddle.nn.functional.softmax_with_cross_entropy, case: either-output, input: [given, large, single-dim0, ties, wide, zeros], dtype: float64, min_error: 0.057, max_error: 0.49}
    - {api: paddle.nn.functional.softmax_with_cross_entropy, case: either-output, input: [positional, strided, strided-upstream, transposed], dtype: float64, mode: dygraph, min_error: 0.13, max_error: 0.61}
    - {api: paddle.nn.functional.softmax_with_cross_entropy, case: either-output, input: last-output-alone, dtype: float64, mode: static, min_error: 0.86, max_error: 0.95}
    - {api: paddle.nn.functional.softmax_with_cross_entropy, case: either-output, input: tiny, dtype: float64, max_error: 0.00016}

dice-epsilon-misses-the-numerator:
  severity: wrong
  reason: epsilon is documented as added to the numerator and the denominator. Only the denominator gets it.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.nn.functional.dice_loss, case: defaults, max_error: 8.6e-06}
    - {api: paddle.nn.functional.dice_loss, case: own-epsilon, min_error: 0.064, max_error: 0.21}

npair-loss-refuses-float64:
  severity: raises
  reason: float64 is documented, but the targets are always built in float32.
  check: raised
  match: does not match the type of data \(float32\)
  in_python: true
  where:
    - {api: paddle.nn.functional.npair_loss, case: own-penalty, input: [fine-scalars, given, grad-of-anchor, grad-of-positive, large, nan-in-anchor, nan-in-positive, no-grad, offset, single-dim0, ties, tiny, wide, zeros], dtype: float64}
    - {api: paddle.nn.functional.npair_loss, case: own-penalty, input: [positional, strided, strided-upstream, transposed], dtype: float64, mode: dygraph}

soft-label-weight-gradient-fails:
  severity: raises
  reason: With soft labels, the backward pass fails when the class weights need a gradient.
  check: gradient-raised
  match: dimension is out of bound
  where:
    - {api: paddle.nn.functional.cross_entropy, case: [smoothed-weighted, soft-weighted], input: given, paddle: <3.1}
    - {api: paddle.nn.functional.cross_entropy, forms: false, case: [smoothed-weighted, soft-weighted], input: grad-of-weight, dtype: float64, mode: dygraph, paddle: <3.1}
