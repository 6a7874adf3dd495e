hsigmoid-sparse-gradient-crashes:
  severity: crash
  reason: is_sparse is documented, but with it the backward pass dies.
  check: [crash, gradient-raised]
  match: killed by SIGSEGV|the type it holds is \w+SelectedRows
  where:
    - {api: paddle.nn.functional.hsigmoid_loss, case: sparse-own-tree, input: given}

rnnt-static-mean-divides-by-no-samples:
  severity: strict
  reason: The mean loss of no samples is NaN, but a static program divides by their number in Python. The
    documentation is silent on an empty batch.
  check: raised
  match: division by zero
  in_python: true
  where:
    - {api: paddle.nn.functional.rnnt_loss, case: mean-of-no-samples, input: given, dtype: float32, mode: static}

hsigmoid-takes-features-that-do-not-fit:
  severity: unchecked
  reason: An input with fewer features than the weight has columns is accepted.
  check: not-raised
  where:
    - {api: paddle.nn.HSigmoidLoss, case: too-few-features}

alignment-loss-refuses-an-empty-batch:
  severity: strict
  reason: A batch without samples has an empty loss, but the kernels refuse it. The documentation is silent, and
    PyTorch's ctc_loss refuses it too.
  check: raised
  match: size can not be zero|should be greater than zero
  where:
    - {api: [paddle.nn.functional.ctc_loss, paddle.nn.functional.rnnt_loss], case: own-blank, input: empty-dim0}
    - {api: paddle.nn.functional.rnnt_loss, case: mean-of-no-samples, input: given, dtype: float32, mode: dygraph}

ctc-probabilities-underflow:
  severity: wrong
  reason: The softmax is taken before the logarithm, so in float32 the paths through very unlikely symbols are
    miscounted. PyTorch works with logarithms and counts them.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.ctc_loss, forms: false, case: own-blank, input: wide, dtype: float32, min_error: 0.19, max_error: 0.35}

ctc-impossible-alignment-costs-nothing:
  severity: wrong
  reason: Labels that do not fit into the frames have an infinite loss. It is 0 even without zero_infinity. PyTorch
    gives inf.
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
  in_python: true
  where:
    - {api: paddle.nn.AdaptiveLogSoftmaxWithLoss, case: [shortlist, with-bias], input: given, mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.AdaptiveLogSoftmaxWithLoss, case: shortlist, input: [nan-in-input, offset, ties, tiny, wide, zeros], mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.AdaptiveLogSoftmaxWithLoss, case: shortlist, input: [empty-dim0, first-output-alone, grad-of-0, grad-of-state.head_weight, large, last-output-alone, no-grad, single-dim0], dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.functional.adaptive_log_softmax_with_loss, input: given, mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.functional.adaptive_log_softmax_with_loss, case: two-clusters, input: [nan-in-head_bias, nan-in-head_weight, nan-in-input, nan-in-tail_weights, offset, ties, tiny, wide, zeros], mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.functional.adaptive_log_softmax_with_loss, case: two-clusters, input: [empty-dim0, first-output-alone, grad-of-head_weight, grad-of-input, grad-of-tail_weights.0.0, grad-of-tail_weights.0.1, grad-of-tail_weights.1.0, large, last-output-alone, no-grad, single-dim0], dtype: float64, mode: static, paddle: '>=3.0'}

adaptive-softmax-fails-on-a-lone-sample:
  severity: raises
  reason: When a cluster gets exactly one sample, its index is squeezed to 0-D and then refused.
  check: raised
  match: insert dimension value should not be larger|Input\(Index\) must be 1-D
  where:
    - {api: paddle.nn.AdaptiveLogSoftmaxWithLoss, case: shortlist, input: single-dim0, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.functional.adaptive_log_softmax_with_loss, case: two-clusters, input: single-dim0, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.functional.adaptive_log_softmax_with_loss, case: one-sample, mode: dygraph, paddle: '>=3.0,<3.1'}

adaptive-softmax-does-not-register-its-clusters:
  severity: wrong
  reason: The clusters' weights are kept in a plain list, so parameters() and state_dict() leave them out, and they
    are neither trained nor saved. PyTorch registers them.
  check: assertion
  match: 1 of 5 weights are registered
  in_python: true
  where:
    - {api: paddle.nn.AdaptiveLogSoftmaxWithLoss, case: test_cluster_weights_are_parameters, paddle: '>=3.0'}
