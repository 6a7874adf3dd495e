nll-loss-writes-past-its-result:
  severity: crash
  reason: With reduction mean or sum, an ignored label beyond the first row corrupts the heap, and the process dies
    then or later.
  check: [crash, values, gradient, mutation]
  unstable: true

cross-entropy-mean-counts-ignored-labels:
  severity: strict
  reason: With a negative ignore_index, such as the default, the unweighted mean divides by the ignored samples
    too. The documented formula allows that, but the weighted mean, any other ignore_index and PyTorch leave them
    out.
  link: https://github.com/PaddlePaddle/Paddle/pull/76033
  check: [values, gradient]
  in_python: true

label-smoothing-forgets-ignore-index:
  severity: wrong
  reason: Smoothing turns every hard label into a soft one first, so the ignored class contributes to the loss.
    It is documented not to, and in PyTorch it does not.
  check: [values, gradient]
  in_python: true

label-smoothing-adds-an-axis:
  severity: wrong
  reason: An unreduced loss is documented to have the shape of hard labels. With smoothing it keeps the class axis.
  check: shape
  match: got \[6, 1\], wanted \[6\]
  in_python: true

label-smoothing-refuses-a-column-of-labels:
  severity: raises
  reason: Hard labels of shape [N, 1] are documented, but with smoothing they are taken for soft ones.
  check: raised
  match: label_smooth.*int64
  in_python: true

cross-entropy-options-assume-the-last-axis:
  severity: raises
  reason: Smoothing, and the weights of soft labels, take the last axis for the classes whatever `axis` says.
  check: raised
  match: In operator matmul|has error dim|'shape' in ReshapeOp is invalid|less than Input\(depth\)|should in same
    shape in dimensions except axis
  in_python: true

mean-loss-of-no-samples-is-zero:
  severity: strict
  reason: The mean over no samples, or over weights that sum to zero, is 0 / 0, and NaN in PyTorch. Paddle gives
    0, except for an empty batch in dygraph cross_entropy; the documentation names no result.
  check: special
  match: got 0\.0, wanted nan

returned-softmax-passes-no-gradient:
  severity: wrong
  reason: The softmax that is returned beside the loss takes part in the graph, but its gradient is dropped.
  check: gradient

dice-epsilon-misses-the-numerator:
  severity: wrong
  reason: epsilon is documented as added to the numerator and the denominator. Only the denominator gets it.
  check: [values, gradient]
  in_python: true

npair-loss-refuses-float64:
  severity: raises
  reason: float64 is documented, but the targets are always built in float32.
  check: raised
  match: does not match the type of data \(float32\)
  in_python: true

soft-label-weight-gradient-fails:
  severity: raises
  reason: With soft labels, the backward pass fails when the class weights need a gradient.
  check: gradient-raised
  match: dimension is out of bound
