weight-and-bias-get-gradients-only-together:
  severity: wrong
  reason: The CPU kernels write the gradients of weight and bias only when both are wanted. One alone gets no
    gradient, so it is never trained.
  check: [gradient, gradient-special]
  match: gradient of (state\.)?(weight|bias)
  where:
    - {api: [paddle.nn.functional.batch_norm, paddle.nn.BatchNorm*], input: [grad-of-*weight, grad-of-*bias], max_error: 1.0e+300}
    - {api: [paddle.nn.functional.batch_norm, paddle.nn.functional.instance_norm], case: [weight-alone, bias-alone], input: given, max_error: 1.0e+300}
    - {api: [paddle.nn.BatchNorm1D, paddle.nn.BatchNorm3D], case: one-parameter, input: given, max_error: 1.0e+300}

normalisation-mean-drifts-on-a-constant-map:
  severity: imprecise
  reason: The mean is accumulated in float32, and without any variance its error is normalised into a large part
    of a standard deviation.
  link: https://github.com/PaddlePaddle/Paddle/issues/30502
  check: values
  where:
    - {api: paddle.nn.functional.batch_norm, case: large-constant-map, input: given, dtype: float32, max_error: 0.36}
    - {api: paddle.nn.functional.group_norm, forms: false, case: large-constant-map, input: given, dtype: float32, paddle: '>=3.0', min_error: 0.0038, max_error: 0.0043}
    - {api: paddle.group_norm, case: large-constant-map, input: given, dtype: float32, paddle: '>=3.3', min_error: 0.0038, max_error: 0.0043}
    - {api: paddle.nn.functional.instance_norm, case: large-constant-map, input: given, dtype: float32, min_error: 0.47, max_error: 0.53}
    - {api: paddle.nn.functional.layer_norm, forms: false, case: large-constant-map, input: given, dtype: float32, min_error: 0.47, max_error: 0.53}
    - {api: paddle.layer_norm, case: large-constant-map, input: given, dtype: float32, paddle: '>=3.3', min_error: 0.47, max_error: 0.53}
