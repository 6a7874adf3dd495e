pow-in-place-refuses-tensors:
  severity: raises
  reason: pow_ is documented as the in-place pow, but takes only a scalar exponent. PyTorch takes a tensor.
  check: raised
  match: y must be scalar type
  in_python: true
  where:
    - {api: [paddle.Tensor.pow_, paddle.pow_], case: large-integer-result, input: given, dtype: int64, mode: dygraph}
    - {api: [paddle.Tensor.pow_, paddle.pow_], case: tensors, input: [extremes, given], mode: dygraph}
    - {api: [paddle.Tensor.pow_, paddle.pow_], case: tensors, input: [0-d, broadcast-0-d, broadcast-empty, broadcast-rest, empty, infinities, kinks, large, magnitudes, nans, rank-6, strided, transposed], dtype: float64, mode: dygraph}
    - {api: [paddle.Tensor.pow_, paddle.pow_], case: float32-with-float64, input: given, dtype: float32, mode: dygraph, paddle: '>=3.0'}

sqrt-of-float32-infinity-is-nan:
  severity: wrong
  reason: The vectorised float32 square root gives NaN for infinity, where IEEE 754 and PyTorch give infinity. hypot
    is built on it.
  check: special
  match: got nan, wanted (inf|[1-9])
  where:
    - {api: paddle.hypot, case: tensors, input: extremes, dtype: float32, max_wrong: 68}
    - {api: paddle.hypot, forms: false, case: tensors, input: infinities, dtype: float32, max_wrong: 20}
    - {api: paddle.sqrt, forms: false, case: tensor, input: infinities, dtype: float32, max_wrong: 4}

pow-of-negative-infinity-loses-its-sign:
  severity: wrong
  reason: The cube of -inf is returned as inf. An odd power keeps the sign, as in C and PyTorch.
  check: special
  match: got inf, wanted -inf
  where:
    - {api: paddle.pow, case: cube, input: infinities, max_wrong: 4}

logaddexp-of-equal-infinities-is-nan:
  severity: wrong
  reason: x - y is taken first, which is NaN for equal infinities. The result is that infinity, as in PyTorch and
    NumPy.
  link: https://github.com/PaddlePaddle/Paddle/issues/79462
  check: special
  match: got nan, wanted -?inf
  in_python: true
  where:
    - {api: paddle.logaddexp, case: tensors, input: infinities, max_wrong: 1}

hypot-squares-its-arguments:
  severity: wrong
  reason: hypot is the plain sqrt(x**2 + y**2), whose squares overflow or underflow where the result would not.
    PyTorch and NumPy avoid that.
  link: https://github.com/PaddlePaddle/Paddle/issues/79620
  check: [values, special]
  match: got (inf|nan|\d)
  in_python: true
  where:
    - {api: paddle.hypot, case: tensors, input: extremes, dtype: [float32, float64], min_error: 0.95, max_error: 1.1}
    - {api: paddle.hypot, case: tensors, input: extremes, dtype: [int32, int64], paddle: '>=3.0', min_error: 0.95, max_error: 1.1}
    - {api: paddle.hypot, forms: false, case: tensors, input: one-big-integer, dtype: int64, paddle: '>=3.0', min_error: 0.95, max_error: 1.1}

hypot-gradient-at-origin-is-nan:
  severity: strict
  reason: The infinite slope of the square root is multiplied by zero. hypot has a kink there, where 0 would do, but
    PyTorch gives NaN too.
  check: gradient-special
  match: '=-?0, y=-?0: got nan'
  in_python: true
  where:
    - {api: paddle.hypot, forms: false, case: tensors, input: kinks, dtype: float32, max_wrong: 4}
    - {api: paddle.hypot, case: tensors, input: kinks, dtype: float64, max_wrong: 4}

ldexp-forms-the-power-first:
  severity: wrong
  reason: 2**y overflows or underflows before it is multiplied by x. PyTorch gives the finite product.
  check: [values, special]
  match: got (inf|0\.0),
  in_python: true
  where:
    - {api: paddle.ldexp, case: power-alone-overflows, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}

pow-of-integers-to-negative-power-hangs:
  severity: crash
  reason: A negative scalar exponent of an integer tensor hangs the kernel. PyTorch and NumPy refuse it.
  link: https://github.com/PaddlePaddle/Paddle/pull/73274
  check: timeout
  where:
    - {api: paddle.pow, forms: false, case: integers-to-negative-power, input: given, dtype: int64, mode: dygraph}

pow-truncates-its-exponent-for-integers:
  severity: wrong
  reason: A scalar exponent is cast to the dtype of x, so 9 to the power 0.5 is 1. The documented formula, the **
    operator and PyTorch give 3.
  check: values
  where:
    - {api: paddle.pow, forms: false, case: root-of-perfect-squares, input: given, dtype: int64, min_error: 0.63, max_error: 0.7, max_wrong: 2}

logaddexp-gradient-at-ties:
  severity: wrong
  reason: Where x equals y the function is smooth, but y gets the whole gradient.
  check: gradient
  where:
    - {api: paddle.logaddexp, forms: false, case: tensors, input: kinks, dtype: float32, paddle: <3.1, min_error: 0.95, max_error: 1.1}
    - {api: paddle.logaddexp, case: tensors, input: magnitudes, paddle: <3.1, min_error: 0.95, max_error: 1.1}
    - {api: paddle.logaddexp, case: tensors, input: kinks, dtype: float64, paddle: <3.1, min_error: 0.95, max_error: 1.1}

complex-exp-computes-in-float32:
  severity: imprecise
  reason: exp of a complex128 tensor has only the precision of float32, and so have the activations built on it. In
    PyTorch it has full precision.
  check: [values, gradient]
  where:
    - {api: paddle.exp, dtype: complex128, max_error: 2.6e-07}
    - {api: paddle.nn.functional.log_sigmoid, forms: false, case: plain, dtype: complex128, max_error: 2.0e-07}
    - {api: paddle.nn.LogSigmoid, case: plain, input: given, dtype: complex128, mode: dygraph, max_error: 2.0e-07}
    - {api: paddle.nn.functional.logsigmoid, case: plain, input: given, dtype: complex128, mode: dygraph, paddle: '>=3.3', max_error: 2.0e-07}
    - {api: paddle.nn.functional.sigmoid, forms: false, case: plain, dtype: complex128, max_error: 1.2e-07}
    - {api: [paddle.Tensor.sigmoid, paddle.Tensor.sigmoid_, paddle.nn.Sigmoid], case: plain, input: given, dtype: complex128, mode: dygraph, max_error: 1.2e-07}
    - {api: paddle.sigmoid, case: plain, input: given, dtype: complex128, mode: dygraph, paddle: '>=3.2', max_error: 1.2e-07}
    - {api: paddle.nn.functional.silu, forms: false, case: plain, dtype: complex128, max_error: 1.9e-07}
    - {api: paddle.nn.Silu, case: plain, input: given, dtype: complex128, mode: dygraph, max_error: 1.9e-07}
    - {api: [paddle.nn.Silu, paddle.nn.functional.silu], forms: false, case: in-place, input: given, dtype: complex128, mode: dygraph, paddle: '>=3.2', max_error: 6.9e-08}
    - {api: paddle.nn.SiLU, input: given, dtype: complex128, mode: dygraph, paddle: '>=3.3', max_error: 1.9e-07}
    - {api: paddle.nn.functional.softplus, dtype: complex128, max_error: 1.3e-07}

complex-expm1-and-log1p-cancel:
  severity: imprecise
  reason: Complex numbers take the plain formulas exp(x) - 1 and log(1 + x), which cancel near zero. PyTorch keeps the
    digits.
  check: values
  where:
    - {api: paddle.expm1, case: complex-near-zero, input: given, dtype: complex64, min_error: 0.024, max_error: 0.027}
    - {api: paddle.expm1, case: complex-near-zero, input: given, dtype: complex128, max_error: 5.8e-11}
    - {api: paddle.log1p, case: complex-near-zero, input: given, dtype: complex64, paddle: '>=3.0', min_error: 0.026, max_error: 0.03}
    - {api: paddle.log1p, case: complex-near-zero, input: given, dtype: complex128, paddle: '>=3.0', max_error: 9.8e-11}

expm1-gradient-cancels:
  severity: imprecise
  reason: The gradient is computed as the output plus one, which is zero for very negative x. PyTorch does the same.
  link: https://github.com/PaddlePaddle/Paddle/issues/79627
  check: gradient
  where:
    - {api: paddle.expm1, case: tensor, input: magnitudes, min_error: 0.95, max_error: 1.1}

float32-root-takes-subnormals-for-zero:
  severity: imprecise
  reason: The vectorised float32 kernels treat a subnormal input as zero, although its root is a normal number.
    PyTorch gives that number.
  check: [values, special]
  match: got (inf|0\.0), wanted
  where:
    - {api: paddle.rsqrt, case: subnormal-float32, input: given, dtype: float32, mode: dygraph, max_error: 0.0, max_wrong: 8}
    - {api: paddle.sqrt, case: subnormal-float32, input: given, dtype: float32, mode: dygraph, min_error: 0.95, max_error: 1.1}

logaddexp-gradient-beside-a-mask-is-nan:
  severity: wrong
  reason: logaddexp is built on abs(x - y), and the gradient of abs is NaN at an infinity. Where one argument is -inf
    the other has the slope 1, as in PyTorch.
  check: gradient-special
  match: =-inf.*got nan
  where:
    - {api: paddle.logaddexp, case: masked, input: given, max_wrong: 1}
    - {api: paddle.logaddexp, forms: false, case: masked, input: [grad-of-x, grad-of-y], dtype: float64, mode: dygraph, max_wrong: 1}
