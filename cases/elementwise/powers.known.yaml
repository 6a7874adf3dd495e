pow-in-place-refuses-tensors:
  severity: raises
  reason: pow_ is documented as the in-place pow, but takes only a scalar exponent. PyTorch takes a tensor.
  check: raised
  match: y must be scalar type
  in_python: true

sqrt-of-float32-infinity-is-nan:
  severity: wrong
  reason: The vectorised float32 square root gives NaN for infinity, where IEEE 754 and PyTorch give infinity. hypot
    is built on it.
  check: special
  match: got nan, wanted (inf|[1-9])

pow-of-negative-infinity-loses-its-sign:
  severity: wrong
  reason: The cube of -inf is returned as inf. An odd power keeps the sign, as in C and PyTorch.
  check: special
  match: got inf, wanted -inf

logaddexp-of-equal-infinities-is-nan:
  severity: wrong
  reason: x - y is taken first, which is NaN for equal infinities. The result is that infinity, as in PyTorch and
    NumPy.
  link: https://github.com/PaddlePaddle/Paddle/issues/79462
  check: special
  match: got nan, wanted -?inf
  in_python: true

hypot-squares-its-arguments:
  severity: wrong
  reason: hypot is the plain sqrt(x**2 + y**2), whose squares overflow or underflow where the result would not.
    PyTorch and NumPy avoid that.
  link: https://github.com/PaddlePaddle/Paddle/issues/79620
  check: [values, special]
  match: got (inf|nan|\d)
  in_python: true

hypot-gradient-at-origin-is-nan:
  severity: strict
  reason: The infinite slope of the square root is multiplied by zero. hypot has a kink there, where 0 would do, but
    PyTorch gives NaN too.
  check: gradient-special
  match: '=-?0, y=-?0: got nan'
  in_python: true

ldexp-forms-the-power-first:
  severity: wrong
  reason: 2**y overflows or underflows before it is multiplied by x. PyTorch gives the finite product.
  check: [values, special]
  match: got (inf|0\.0),
  in_python: true

pow-of-integers-to-negative-power-hangs:
  severity: crash
  reason: A negative scalar exponent of an integer tensor hangs the kernel. PyTorch and NumPy refuse it.
  link: https://github.com/PaddlePaddle/Paddle/pull/73274
  check: timeout

pow-truncates-its-exponent-for-integers:
  severity: wrong
  reason: A scalar exponent is cast to the dtype of x, so 9 to the power 0.5 is 1. The documented formula, the **
    operator and PyTorch give 3.
  check: values

logaddexp-gradient-at-ties:
  severity: wrong
  reason: Where x equals y the function is smooth, but y gets the whole gradient.
  check: gradient

complex-exp-computes-in-float32:
  severity: imprecise
  reason: exp of a complex128 tensor has only the precision of float32, and so have the activations built on it. In
    PyTorch it has full precision.
  check: [values, gradient]

complex-expm1-and-log1p-cancel:
  severity: imprecise
  reason: Complex numbers take the plain formulas exp(x) - 1 and log(1 + x), which cancel near zero. PyTorch keeps the
    digits.
  check: values

expm1-gradient-cancels:
  severity: imprecise
  reason: The gradient is computed as the output plus one, which is zero for very negative x. PyTorch does the same.
  link: https://github.com/PaddlePaddle/Paddle/issues/79627
  check: gradient

float32-root-takes-subnormals-for-zero:
  severity: imprecise
  reason: The vectorised float32 kernels treat a subnormal input as zero, although its root is a normal number.
    PyTorch gives that number.
  check: [values, special]
  match: got (inf|0\.0), wanted

logaddexp-gradient-beside-a-mask-is-nan:
  severity: wrong
  reason: logaddexp is built on abs(x - y), and the gradient of abs is NaN at an infinity. Where one argument is -inf
    the other has the slope 1, as in PyTorch.
  check: gradient-special
  match: =-inf.*got nan
