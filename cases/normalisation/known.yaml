weight-and-bias-get-gradients-only-together:
  severity: wrong
  reason: The CPU kernels write the gradients of weight and bias only when both are wanted. One alone gets no
    gradient, so it is never trained.
  check: [gradient, gradient-special]
  match: gradient of (state\.)?(weight|bias)

normalisation-mean-drifts-on-a-constant-map:
  severity: imprecise
  reason: The mean is accumulated in float32, and without any variance its error is normalised into a large part
    of a standard deviation.
  link: https://github.com/PaddlePaddle/Paddle/issues/30502
  check: values
