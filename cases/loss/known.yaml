cross-entropy-stops-at-64:
  severity: wrong
  reason: The CPU kernels raise each logit to at least 64 below the largest, so no sample's loss is much above 64.
    The documented formula and PyTorch have no such limit.
  link: https://github.com/PaddlePaddle/Paddle/issues/69859
  check: [values, gradient]

loss-scalars-pass-through-float32:
  severity: imprecise
  reason: Options, or constants made from them such as 1 / p and 1 / classes, are held in float32 whatever the input's
    dtype.
  check: [values, gradient]

loss-takes-an-unknown-reduction:
  severity: unchecked
  reason: An unknown reduction is not refused. kl_div leaves the loss unreduced, and cosine_embedding_loss returns
    None. PyTorch raises for both.
  check: not-raised
  in_python: true

loss-takes-labels-that-do-not-fit:
  severity: unchecked
  reason: Labels, lengths or a bias whose size does not fit the input are accepted, although their shapes are documented.
    PyTorch's ctc_loss refuses such lengths.
  check: [not-raised, crash]
