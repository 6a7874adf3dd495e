pow-in-place-refuses-tensors:
  severity: raises
  reason: pow_ is documented as the in-place pow, but takes only a scalar exponent.
  check: raised
  match: y must be scalar type
  where:
    - {api: [paddle.Tensor.pow_, paddle.pow_], case: large-integer-result, input: given, dtype: int64, mode: dygraph}
    - {api: [paddle.Tensor.pow_, paddle.pow_], case: tensors, input: [extremes, given], mode: dygraph}
    - {api: [paddle.Tensor.pow_, paddle.pow_], case: tensors, input: [0-d, broadcast-0-d, broadcast-empty, broadcast-rest, empty, infinities, kinks, large, magnitudes, nans, rank-6, strided, transposed], dtype: float64, mode: dygraph}
    - {api: [paddle.Tensor.pow_, paddle.pow_], case: float32-with-float64, input: given, dtype: float32, mode: dygraph, paddle: '>=3.0'}

sqrt-of-float32-infinity-is-nan:
  severity: wrong
  reason: The vectorised float32 square root gives NaN for infinity. hypot is built on it.
  check: special
  match: got nan, wanted (inf|[1-9])
  where:
    - {api: paddle.hypot, case: tensors, input: extremes, dtype: float32, max_wrong: 68}
    - {api: paddle.hypot, forms: false, case: tensors, input: infinities, dtype: float32, max_wrong: 20}
    - {api: paddle.sqrt, forms: false, case: tensor, input: infinities, dtype: float32, max_wrong: 4}

pow-of-negative-infinity-loses-its-sign:
  severity: wrong
  reason: An odd power of -inf is -inf.
  check: special
  match: got inf, wanted -inf
  where:
    - {api: paddle.pow, case: cube, input: infinities, max_wrong: 4}

logaddexp-of-equal-infinities-is-nan:
  severity: wrong
  reason: The difference of the arguments is taken first.
  link: https://github.com/PaddlePaddle/Paddle/issues/79462
  check: special
  match: got nan, wanted -?inf
  where:
    - {api: paddle.logaddexp, case: tensors, input: infinities, max_wrong: 1}

hypot-squares-its-arguments:
  severity: wrong
  reason: hypot is the plain sqrt(x**2 + y**2), whose squares overflow or underflow where the result would not.
  link: https://github.com/PaddlePaddle/Paddle/issues/79620
  check: [values, special]
  match: got (inf|nan|\d)
  where:
    - {api: paddle.hypot, case: tensors, input: extremes, dtype: [float32, float64], min_error: 0.95, max_error: 1.1}
    - {api: paddle.hypot, case: tensors, input: extremes, dtype: [int32, int64], paddle: '>=3.0', min_error: 0.95, max_error: 1.1}
    - {api: paddle.hypot, forms: false, case: tensors, input: one-big-integer, dtype: int64, paddle: '>=3.0', min_error: 0.95, max_error: 1.1}

hypot-gradient-at-origin-is-nan:
  severity: wrong
  reason: The infinite slope of the square root is multiplied by zero.
  check: gradient-special
  match: '=-?0, y=-?0: got nan'
  where:
    - {api: paddle.hypot, forms: false, case: tensors, input: kinks, dtype: float32, max_wrong: 4}
    - {api: paddle.hypot, case: tensors, input: kinks, dtype: float64, max_wrong: 4}

ldexp-forms-the-power-first:
  severity: wrong
  reason: 2**y overflows or underflows before it is multiplied by x.
  check: [values, special]
  match: got (inf|0\.0),
  where:
    - {api: paddle.ldexp, case: power-alone-overflows, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}

pow-of-integers-to-negative-power-hangs:
  severity: crash
  reason: A negative exponent of an integer tensor is neither refused nor computed.
  link: https://github.com/PaddlePaddle/Paddle/pull/73274
  check: timeout
  where:
    - {api: paddle.pow, forms: false, case: integers-to-negative-power, input: given, dtype: int64, mode: dygraph}

complex-reciprocal-of-infinity-is-nan:
  severity: wrong
  reason: The reciprocal of an infinite complex number is zero.
  link: https://github.com/PaddlePaddle/Paddle/issues/73714
  check: special
  match: got nan, wanted -?0
  where:
    - {api: paddle.reciprocal, forms: false, case: tensor, input: infinities, dtype: [complex128, complex64], mode: dygraph, paddle: '>=3.0,<3.2', max_wrong: 16}

logaddexp-gradient-at-ties:
  severity: wrong
  reason: Where x equals y the function is smooth, but y gets the whole gradient.
  check: gradient
  where:
    - {api: paddle.logaddexp, forms: false, case: tensors, input: kinks, dtype: float32, paddle: <3.1, min_error: 0.95, max_error: 1.1}
    - {api: paddle.logaddexp, case: tensors, input: magnitudes, paddle: <3.1, min_error: 0.95, max_error: 1.1}
    - {api: paddle.logaddexp, case: tensors, input: kinks, dtype: float64, paddle: <3.1, min_error: 0.95, max_error: 1.1}

logaddexp-of-static-integers-raises:
  severity: raises
  reason: The program mixes the integers with the float32 results of exp.
  check: raised
  match: trying to retrieve
  where:
    - {api: paddle.logaddexp, forms: false, case: tensors, dtype: int32, mode: static, paddle: <3.0}
    - {api: paddle.logaddexp, dtype: int64, mode: static, paddle: <3.0}

complex-exp-computes-in-float32:
  severity: imprecise
  reason: exp of a complex128 tensor has only the precision of float32.
  check: [values, gradient]
  where:
    - {api: paddle.exp, dtype: complex128, max_error: 2.6e-07}

complex-expm1-and-log1p-cancel:
  severity: imprecise
  reason: Complex numbers take the plain formulas exp(x) - 1 and log(1 + x), which cancel near zero.
  check: values
  where:
    - {api: paddle.expm1, case: complex-near-zero, input: given, dtype: complex64, min_error: 0.024, max_error: 0.027}
    - {api: paddle.expm1, case: complex-near-zero, input: given, dtype: complex128, max_error: 5.8e-11}
    - {api: paddle.log1p, case: complex-near-zero, input: given, dtype: complex64, paddle: '>=3.0', min_error: 0.026, max_error: 0.03}
    - {api: paddle.log1p, case: complex-near-zero, input: given, dtype: complex128, paddle: '>=3.0', max_error: 9.8e-11}

expm1-gradient-cancels:
  severity: imprecise
  reason: The gradient is computed as the output plus one, which is zero for very negative x.
  link: https://github.com/PaddlePaddle/Paddle/issues/79627
  check: gradient
  where:
    - {api: paddle.expm1, case: tensor, input: magnitudes, min_error: 0.95, max_error: 1.1}

empty-logaddexp-stays-integer:
  severity: wrong
  reason: Integers give float32, but in a static program empty ones give integers.
  check: dtype
  match: got int64, wanted float32
  where:
    - {api: paddle.logaddexp, case: no-integers, input: given, dtype: int64, mode: static, paddle: '>=3.1'}

float32-root-takes-subnormals-for-zero:
  severity: imprecise
  reason: The vectorised float32 kernels treat a subnormal input as zero, although its root is a normal number.
  check: [values, special]
  match: got (inf|0\.0), wanted
  where:
    - {api: paddle.rsqrt, case: subnormal-float32, input: given, dtype: float32, mode: dygraph, max_error: 0.0, max_wrong: 8}
    - {api: paddle.sqrt, case: subnormal-float32, input: given, dtype: float32, mode: dygraph, min_error: 0.95, max_error: 1.1}

logaddexp-gradient-beside-a-mask-is-nan:
  severity: wrong
  reason: Where one argument is -inf the result is the other, with slope 1, but its gradient is NaN.
  check: gradient-special
  match: =-inf.*got nan
  where:
    - {api: paddle.logaddexp, case: masked, input: given, max_wrong: 1}
    - {api: paddle.logaddexp, forms: false, case: masked, input: [grad-of-x, grad-of-y], dtype: float64, mode: dygraph, max_wrong: 1}
