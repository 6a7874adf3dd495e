gaussian-variance-gets-no-gradient:
  severity: wrong
  reason: The variance is documented as a network's prediction, but is clamped outside the graph, so it cannot be
    learned. In PyTorch it can.
  check: gradient
  match: gradient of (variance|2)
  in_python: true

gaussian-variance-broadcasts-only-last:
  severity: strict
  reason: The variance's description lets any one dimension be 1, as PyTorch does, but only the last is accepted.
    Another paragraph of the documentation states that limit.
  check: raised
  match: variance is of incorrect shape
  in_python: true

binary-cross-entropy-rounds-one-minus-input:
  severity: imprecise
  reason: log(1 - input) is computed without log1p, and loses digits for small probabilities. PyTorch keeps them.
  check: values

logistic-gradient-is-wrong-at-zero:
  severity: wrong
  reason: The loss is smooth at a logit of 0, with slope 0.5 - label, but the backward kernel gives another value
    exactly there. PyTorch gives that slope.
  check: gradient

focal-loss-mixes-soft-labels-first:
  severity: wrong
  reason: Labels between 0 and 1 are documented, but are mixed into alpha and the probability, which gives the formula
    only for 0 and 1.
  link: https://github.com/PaddlePaddle/Paddle/pull/73430
  check: [values, gradient]
  in_python: true

soft-margin-loss-overflows:
  severity: wrong
  reason: The input is documented to range over all numbers, but log(1 + exp(x)) is computed as written, so a large
    finite loss becomes inf and its gradient NaN. PyTorch overflows too.
  check: [special, gradient-special]
  match: got (inf|nan), wanted -?\d
  in_python: true

pos-weight-does-not-weigh-the-positive-term:
  severity: wrong
  reason: With pos_weight, the loss is not the one in which the positive label's term alone is multiplied by it.
  check: [values, gradient]

kl-div-of-an-empty-batch-raises-or-crashes:
  severity: crash
  reason: In a static program one operator refuses the empty batch and another divides by its size, whichever runs
    first.
  check: [crash, raised]
  match: SIGFPE|must not empty
  unstable: true

focal-loss-gradient-of-a-confident-logit-is-nan:
  severity: wrong
  reason: 1 - sigmoid(x) is rounded to 0, and for a gamma below 1 the infinite slope of its power meets a zero.
  check: gradient-special
  match: 'gradient of logit at \[0, 0\]: got nan, wanted 0\.0'
  in_python: true
