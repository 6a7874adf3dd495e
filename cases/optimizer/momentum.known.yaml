momentum-ignores-rescale-grad:
  severity: wrong
  reason: The CPU kernel never multiplies the gradient by rescale_grad.
  check: values
  where:
    - {api: paddle.optimizer.Momentum, case: rescaled, min_error: 0.071, max_error: 0.39}

asgd-static-does-not-average:
  severity: wrong
  reason: A static program updates copies of the step count and of the stored gradients. With more than one batch it
    leaves the documented average from the second step on.
  check: values
  in_python: true
  where:
    - {api: paddle.optimizer.ASGD, case: [plain, three-batches, weight-decay-is-not-averaged], input: given, mode: static, paddle: '>=3.0', min_error: 0.037, max_error: 0.25}
    - {api: paddle.optimizer.ASGD, case: plain, input: [nan-in-parameters, tiny, wide], mode: static, paddle: '>=3.0', min_error: 0.037, max_error: 0.16}
    - {api: paddle.optimizer.ASGD, case: plain, input: [0-d, apply_gradients, fine-scalars, large, single-dim0, single-dim1, single-dim2], dtype: float64, mode: static, paddle: '>=3.0', min_error: 0.069, max_error: 0.34}
    - {api: paddle.optimizer.ASGD, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.3', min_error: 0.096, max_error: 0.16}

asgd-averages-the-decay:
  severity: wrong
  reason: The documented rule decays the current parameter, but the decay is added to the gradient and averaged
    with it.
  check: values
  where:
    - {api: paddle.optimizer.ASGD, case: weight-decay-is-not-averaged, input: given, dtype: float32, mode: dygraph, paddle: '>=3.0', min_error: 0.0079, max_error: 0.019}
    - {api: paddle.optimizer.ASGD, case: weight-decay-is-not-averaged, dtype: float64, mode: dygraph, paddle: '>=3.0', min_error: 0.0035, max_error: 0.0081}
