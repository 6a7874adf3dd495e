gaussian-variance-gets-no-gradient:
  severity: wrong
  reason: The variance is documented as a network's prediction, but is clamped outside the graph, so it cannot be
    learned. In PyTorch it can.
  check: gradient
  match: gradient of (variance|2)
  in_python: true
  where:
    - {api: paddle.nn.functional.gaussian_nll_loss, case: learned-variance, input: given, mode: dygraph, min_error: 0.087, max_error: 1.1}
    - {api: paddle.nn.functional.gaussian_nll_loss, forms: false, case: learned-variance, input: grad-of-variance, dtype: float64, mode: dygraph, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.gaussian_nll_loss, case: learned-variance, input: given, mode: static, paddle: '>=3.0', min_error: 0.087, max_error: 1.1}

gaussian-variance-broadcasts-only-last:
  severity: strict
  reason: The variance's description lets any one dimension be 1, as PyTorch does, but only the last is accepted.
    Another paragraph of the documentation states that limit.
  check: raised
  match: variance is of incorrect shape
  in_python: true
  where:
    - {api: paddle.nn.functional.gaussian_nll_loss, case: variance-shared-by-the-batch}

binary-cross-entropy-rounds-one-minus-input:
  severity: imprecise
  reason: log(1 - input) is computed without log1p, and loses digits for small probabilities. PyTorch keeps them.
  check: values
  where:
    - {api: paddle.nn.functional.binary_cross_entropy, case: defaults, input: tiny, dtype: float64, max_error: 1.1e-14}

logistic-gradient-is-wrong-at-zero:
  severity: wrong
  reason: The loss is smooth at a logit of 0, with slope 0.5 - label, but the backward kernel gives another value
    exactly there. PyTorch gives that slope.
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
  in_python: true
  where:
    - {api: paddle.nn.functional.sigmoid_focal_loss, case: soft-labels, min_error: 0.043, max_error: 0.75}

soft-margin-loss-overflows:
  severity: wrong
  reason: The input is documented to range over all numbers, but log(1 + exp(x)) is computed as written, so a large
    finite loss becomes inf and its gradient NaN. PyTorch overflows too.
  check: [special, gradient-special]
  match: got (inf|nan), wanted -?\d
  in_python: true
  where:
    - {api: paddle.nn.functional.soft_margin_loss, forms: false, case: defaults, input: wide, dtype: float32}
    - {api: paddle.nn.functional.soft_margin_loss, case: defaults, input: offset, max_wrong: 1}
    - {api: paddle.nn.functional.soft_margin_loss, case: saturated}

pos-weight-does-not-weigh-the-positive-term:
  severity: wrong
  reason: With pos_weight, the loss is not the one in which the positive label's term alone is multiplied by it.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.binary_cross_entropy_with_logits, case: [positives-weighted, positives-weighted-hard-labels], paddle: <3.0, min_error: 0.0061, max_error: 1.6}

kl-div-of-an-empty-batch-raises-or-crashes:
  severity: crash
  reason: In a static program one operator refuses the empty batch and another divides by its size, whichever runs
    first.
  check: [crash, raised]
  match: SIGFPE|must not empty
  unstable: true
  where:
    - {api: paddle.nn.functional.kl_div, case: defaults, input: empty-dim0, mode: static, paddle: <3.1}

focal-loss-gradient-of-a-confident-logit-is-nan:
  severity: wrong
  reason: 1 - sigmoid(x) is rounded to 0, and for a gamma below 1 the infinite slope of its power meets a zero.
  check: gradient-special
  match: 'gradient of logit at \[0, 0\]: got nan, wanted 0\.0'
  in_python: true
  where:
    - {api: paddle.nn.functional.sigmoid_focal_loss, case: confident-with-a-small-gamma, input: given, dtype: float32}
