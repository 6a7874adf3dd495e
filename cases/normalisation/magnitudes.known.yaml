local-response-norm-refuses-an-empty-image:
  severity: strict
  reason: An image without pixels has an empty result, as an empty batch has, but it is refused. PyTorch takes it, but
    the check is deliberate and the documentation is silent.
  check: raised
  match: size to be larger than 0
  in_python: true
  where:
    - {api: paddle.nn.functional.local_response_norm, case: image-without-columns, dtype: float32}

normalize-takes-epsilon-for-a-nan-norm:
  severity: wrong
  reason: The maximum of a NaN norm and epsilon is epsilon, so the NaN's neighbours become huge finite values.
  link: https://github.com/PaddlePaddle/Paddle/issues/73693
  check: special
  match: got -?\d\S*, wanted nan
  where:
    - {api: paddle.nn.functional.normalize, case: last-axis, input: nan-in-x, paddle: <3.1, max_wrong: 4}

normalize-sums-squares-one-by-one:
  severity: imprecise
  reason: The norm of millions of float32 elements is summed in float32, and is off by one per cent.
  link: https://github.com/PaddlePaddle/Paddle/issues/75212
  check: values
  where:
    - {api: paddle.nn.functional.normalize, case: last-axis, input: long, dtype: float32, mode: dygraph, min_error: 0.0097, max_error: 0.011}

normalize-epsilon-leaks-into-the-gradient:
  severity: wrong
  reason: epsilon is a lower bound on the norm, but it also changes the gradient of vectors whose norm is above
    it.
  link: https://github.com/PaddlePaddle/Paddle/pull/74448
  check: gradient
  where:
    - {api: paddle.nn.functional.normalize, case: own-epsilon, input: given, min_error: 0.026, max_error: 0.085}

local-response-norm-divides-alpha-by-size:
  severity: wrong
  reason: The documented formula multiplies the sum of squares by alpha, and Paddle their mean. PyTorch computes the
    same as Paddle, so it is the formula that needs mending.
  check: values
  match: got 0\.5, wanted 0\.25
  in_python: true
  where:
    - {api: paddle.nn.functional.local_response_norm, forms: false, case: documented-formula, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}
