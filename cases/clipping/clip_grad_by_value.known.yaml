clip-grad-by-value-lost-in-static-mode:
  severity: raises
  reason: ClipGradByValue has no implementation for PIR programs, although optimizers document it for both modes.
  check: raised
  match: NotImplementedError
  in_python: true
  where:
    - {api: paddle.nn.ClipGradByValue, case: [pairs, through-sgd, through-sgd-before-weight-decay, through-sgd-with-need-clip-false], mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.ClipGradByValue, case: [at-the-limit, below-the-limit, min-zero, need-clip-false, negative-bounds, none-gradient, own-min], input: given, mode: static, paddle: '>=3.0'}
