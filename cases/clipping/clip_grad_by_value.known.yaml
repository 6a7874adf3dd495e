clip-grad-by-value-lost-in-static-mode:
  severity: raises
  reason: ClipGradByValue has no implementation for PIR programs, although optimizers document it for both modes.
  check: raised
  match: NotImplementedError
  in_python: true
  where:
    - {api: paddle.nn.ClipGradByValue, case: [pairs, through-sgd, through-sgd-before-weight-decay, through-sgd-with-need-clip-false], mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.ClipGradByValue, case: [at-the-limit, below-the-limit, min-zero, need-clip-false, negative-bounds, none-gradient, own-min], input: given, mode: static, paddle: '>=3.0'}

clip-grad-by-value-bounds-pass-through-float32:
  severity: imprecise
  reason: A static program stores the bounds as float32, whatever the dtype of the gradients.
  check: values
  where:
    - {api: paddle.nn.ClipGradByValue, case: pairs, input: fine-scalars, dtype: float64, mode: static, paddle: <3.0, max_error: 1.0e-08}
