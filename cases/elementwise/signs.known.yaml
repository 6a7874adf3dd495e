complex-sign-has-zero-gradient:
  severity: wrong
  reason: The gradient is zero, although x / |x| is smooth away from zero. sgn has the right one, in Paddle and in
    PyTorch.
  check: gradient
  match: got -?0\.0,
  where:
    - {api: paddle.sign, case: tensor, input: given, dtype: [complex128, complex64], paddle: '>=3.0', min_error: 0.83, max_error: 1.1}

copysign-static-scalar-loses-negative-zero:
  severity: wrong
  reason: In a static program the scalar -0.0 counts as positive.
  check: [values, gradient]
  where:
    - {api: paddle.copysign, case: negative-zero, input: given, mode: static, paddle: '>=3.0', min_error: 1.9, max_error: 2.1}

heaviside-swaps-operands-when-y-is-larger:
  severity: wrong
  reason: Where y has the higher rank, x and y change places.
  link: https://github.com/PaddlePaddle/Paddle/pull/72894
  check: values
  where:
    - {api: paddle.heaviside, case: tensors, input: broadcast-first, paddle: <3.1, min_error: 0.95, max_error: 1.1, max_wrong: 15}
    - {api: paddle.heaviside, case: zeros-against-a-larger-y, paddle: <3.1, min_error: 0.95, max_error: 1.1, max_wrong: 4}

angle-of-nan-is-zero:
  severity: wrong
  reason: A NaN is lost.
  link: https://github.com/PaddlePaddle/Paddle/issues/73199
  check: special
  match: got 0\.0, wanted nan
  where:
    - {api: paddle.angle, case: tensor, input: nans, paddle: <3.1, max_wrong: 4}

heaviside-turns-nan-into-zero:
  severity: strict
  reason: A NaN gives 0, as in PyTorch, where NumPy keeps it. The documented cases leave out NaN.
  link: https://github.com/PaddlePaddle/Paddle/issues/79459
  check: special
  match: got 0\.0, wanted nan
  where:
    - {api: paddle.heaviside, forms: false, case: nan-is-kept, input: given, max_wrong: 1}
