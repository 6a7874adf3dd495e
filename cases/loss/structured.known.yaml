hsigmoid-sparse-gradient-crashes:
  severity: crash
  reason: is_sparse is documented, but with it the backward pass dies.
  check: [crash, gradient-raised]
  match: killed by SIGSEGV|the type it holds is \w+SelectedRows

rnnt-static-mean-divides-by-no-samples:
  severity: strict
  reason: The mean loss of no samples is NaN, but a static program divides by their number in Python. The
    documentation is silent on an empty batch.
  check: raised
  match: division by zero
  in_python: true

hsigmoid-takes-features-that-do-not-fit:
  severity: unchecked
  reason: An input with fewer features than the weight has columns is accepted.
  check: not-raised

alignment-loss-refuses-an-empty-batch:
  severity: strict
  reason: A batch without samples has an empty loss, but the kernels refuse it. The documentation is silent, and
    PyTorch's ctc_loss refuses it too.
  check: raised
  match: size can not be zero|should be greater than zero

ctc-probabilities-underflow:
  severity: wrong
  reason: The softmax is taken before the logarithm, so in float32 the paths through very unlikely symbols are
    miscounted. PyTorch works with logarithms and counts them.
  check: [values, gradient]

ctc-impossible-alignment-costs-nothing:
  severity: wrong
  reason: Labels that do not fit into the frames have an infinite loss. It is 0 even without zero_infinity. PyTorch
    gives inf.
  check: special
  match: got 0\.0, wanted inf

rnnt-refuses-int64-lengths:
  severity: raises
  reason: The lengths are documented as int64, and the kernel takes only int32.
  check: raised
  match: retrieve \(int(32)?\) does not match

hsigmoid-clips-its-logits:
  severity: wrong
  reason: Each node's logit is clipped to [-40, 40], so a larger loss is understated.
  check: [values, gradient]

hsigmoid-charges-for-padding:
  severity: wrong
  reason: A path shorter than the longest is padded with logits of 0, each of which adds log(2) to the loss.
  check: values

hsigmoid-needs-every-gradient:
  severity: raises
  reason: The backward pass fails unless both the input and the weight need a gradient.
  check: gradient-raised
  match: tensor shall not be nullptr|vector::_M_range_check|No Output\(X@Grad\)

adaptive-softmax-is-dygraph-only:
  severity: raises
  reason: It branches in Python on the labels' values, which a static program cannot do. No such limit is documented.
  check: [raised, wrong-error]
  match: bool\(Tensor\) is not supported in static graph mode
  in_python: true

adaptive-softmax-fails-on-a-lone-sample:
  severity: raises
  reason: When a cluster gets exactly one sample, its index is squeezed to 0-D and then refused.
  check: raised
  match: insert dimension value should not be larger|Input\(Index\) must be 1-D

adaptive-softmax-does-not-register-its-clusters:
  severity: wrong
  reason: The clusters' weights are kept in a plain list, so parameters() and state_dict() leave them out, and they
    are neither trained nor saved. PyTorch registers them.
  check: assertion
  match: 1 of 5 weights are registered
  in_python: true
