clip-grad-by-value-lost-in-static-mode:
  severity: raises
  reason: ClipGradByValue has no implementation for PIR programs, although optimizers document it for both modes.
  check: raised
  match: NotImplementedError
  where:
    - {api: paddle.nn.ClipGradByValue, mode: static, paddle: '>=3.0'}

clip-grad-norm-exhausts-a-generator:
  severity: wrong
  reason: The parameters are iterated twice, so with a generator, which the documentation allows, nothing is clipped.
  check: values
  match: got 4\.0,
  where:
    - {api: paddle.nn.utils.clip_grad_norm_, case: generator, max_error: 4.3}

global-norm-reshapes-0-d-gradients:
  severity: wrong
  reason: The scale has shape [1], so a 0-D gradient comes back with a shape that is not its parameter's.
  check: shape
  match: got \[1\], wanted \[\]
  where:
    - {api: paddle.nn.ClipGradByGlobalNorm, input: 0-d}

global-norm-accepts-a-negative-limit:
  severity: unchecked
  reason: A negative maximum norm is accepted and flips every gradient's sign. ClipGradByNorm refuses it.
  check: not-raised
  where:
    - {api: paddle.nn.ClipGradByGlobalNorm, case: negative-limit}

global-norm-auto-skip-raises-in-static-mode:
  severity: raises
  reason: With auto_skip_clip the clipper branches on a tensor's value in Python, which a static program cannot do.
  check: raised
  match: bool\((Tensor|Value)\) is not supported
  where:
    - {api: paddle.nn.ClipGradByGlobalNorm, case: 'auto-skip-*', mode: static}
