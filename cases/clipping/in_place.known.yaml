clip-grad-norm-exhausts-a-generator:
  severity: wrong
  reason: The parameters are iterated twice, so with a generator, which the documentation allows, nothing is clipped.
    PyTorch clips them.
  check: values
  match: got 4\.0,
  in_python: true
  where:
    - {api: paddle.nn.utils.clip_grad_norm_, case: generator, input: given, mode: dygraph, min_error: 3.8, max_error: 4.3}

clip-grad-norm-pads-the-norm:
  severity: imprecise
  reason: An undocumented 1e-6 is added to the norm, so gradients are scaled to just below max_norm, even those that
    are at the limit. PyTorch adds it too.
  check: values
  in_python: true
  where:
    - {api: paddle.nn.utils.clip_grad_norm_, case: above-the-limit, input: [0-d, empty-dim0, empty-dim1, empty-dim2, fine-scalars, given, large, offset, positional, single-dim0, single-dim1, single-dim2, strided, ties, transposed, wide], dtype: float64, max_error: 1.0e-06}
    - {api: paddle.nn.utils.clip_grad_norm_, case: [at-the-limit, finite-norm-is-not-refused, infinity-norm, one-norm, one-parameter, without-a-gradient], input: given, dtype: float64, max_error: 1.0e-06}
