clip-grad-norm-exhausts-a-generator:
  severity: wrong
  reason: The parameters are iterated twice, so with a generator, which the documentation allows, nothing is clipped.
  check: values
  match: got 4\.0,
  where:
    - {api: paddle.nn.utils.clip_grad_norm_, case: generator, input: given, mode: dygraph, min_error: 3.8, max_error: 4.3}
