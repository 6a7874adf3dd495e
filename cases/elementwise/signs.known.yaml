complex-sign-has-zero-gradient:
  severity: wrong
  reason: The gradient is zero, although x / |x| is smooth away from zero. sgn has the right one, in Paddle and in
    PyTorch.
  check: gradient
  match: got -?0\.0,

copysign-static-scalar-loses-negative-zero:
  severity: wrong
  reason: In a static program the scalar -0.0 counts as positive.
  check: [values, gradient]

heaviside-swaps-operands-when-y-is-larger:
  severity: wrong
  reason: Where y has the higher rank, x and y change places.
  link: https://github.com/PaddlePaddle/Paddle/pull/72894
  check: values

angle-of-nan-is-zero:
  severity: wrong
  reason: A NaN is lost.
  link: https://github.com/PaddlePaddle/Paddle/issues/73199
  check: special
  match: got 0\.0, wanted nan

heaviside-turns-nan-into-zero:
  severity: strict
  reason: A NaN gives 0, as in PyTorch, where NumPy keeps it. The documented cases leave out NaN.
  link: https://github.com/PaddlePaddle/Paddle/issues/79459
  check: special
  match: got 0\.0, wanted nan
