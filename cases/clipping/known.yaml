clip-grad-by-value-lost-in-static-mode:
  severity: raises
  reason: ClipGradByValue has no implementation for PIR programs, although optimizers document it for both modes.
  check: raised
  match: NotImplementedError
  where:
    - {api: paddle.nn.ClipGradByValue, case: [pairs, through-sgd, through-sgd-before-weight-decay, through-sgd-with-need-clip-false], mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.ClipGradByValue, case: [at-the-limit, below-the-limit, min-zero, need-clip-false, negative-bounds, none-gradient, own-min], input: given, mode: static, paddle: '>=3.0'}

clip-grad-norm-exhausts-a-generator:
  severity: wrong
  reason: The parameters are iterated twice, so with a generator, which the documentation allows, nothing is clipped.
  check: values
  match: got 4\.0,
  where:
    - {api: paddle.nn.utils.clip_grad_norm_, case: generator, input: given, mode: dygraph, min_error: 3.8, max_error: 4.3}

global-norm-reshapes-0-d-gradients:
  severity: wrong
  reason: The scale has shape [1], so a 0-D gradient comes back with a shape that is not its parameter's.
  check: shape
  match: got \[1\], wanted \[\]
  where:
    - {api: paddle.nn.ClipGradByGlobalNorm, case: above-the-limit, input: 0-d, paddle: '>=3.0'}

global-norm-accepts-a-negative-limit:
  severity: unchecked
  reason: A negative maximum norm is accepted and flips every gradient's sign. ClipGradByNorm refuses it.
  check: not-raised
  where:
    - {api: paddle.nn.ClipGradByGlobalNorm, case: negative-limit, input: given, dtype: float32}

global-norm-auto-skip-raises-in-static-mode:
  severity: raises
  reason: With auto_skip_clip the clipper branches on a tensor's value in Python, which a static program cannot
    do.
  check: raised
  match: bool\((Tensor|Value)\) is not supported
  where:
    - {api: paddle.nn.ClipGradByGlobalNorm, case: [auto-skip-above-the-limit, auto-skip-below-the-limit], input: given, mode: static, paddle: '>=3.0'}

global-norm-ignores-a-nan-norm:
  severity: wrong
  reason: With a NaN norm the formula makes every gradient NaN, but the comparison with the limit is false and nothing
    is scaled.
  check: special
  match: wanted nan
  where:
    - {api: paddle.nn.ClipGradByGlobalNorm, case: above-the-limit, input: nan-in-input0, mode: dygraph, paddle: <3.0, max_wrong: 12}

clipping-refuses-0-d-gradients:
  severity: raises
  reason: A 0-D parameter is valid, but its gradient's norm is taken along an axis, or its shape is changed to [1].
  check: raised
  match: should have dimensions = 1|Attr\(axis\) value should be in range
  where:
    - {api: paddle.nn.ClipGradByGlobalNorm, case: above-the-limit, input: 0-d, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.nn.utils.clip_grad_norm_, case: above-the-limit, input: 0-d, mode: dygraph, paddle: <3.0}

clip-grad-by-value-bounds-pass-through-float32:
  severity: imprecise
  reason: A static program stores the bounds as float32, whatever the dtype of the gradients.
  check: values
  where:
    - {api: paddle.nn.ClipGradByValue, case: pairs, input: fine-scalars, dtype: float64, mode: static, paddle: <3.0, max_error: 1.0e-08}
