equal-has-a-tolerance:
  severity: wrong
  reason: Floats that differ by less than 1e-15 count as equal.
  check: values
  match: '=-?\d\.\d+e-\d+.*e-\d+: got'
  where:
    - {api: [paddle.equal, paddle.not_equal], forms: false, case: tensors, input: extremes, dtype: [float32, float64], min_error: 0.95, max_error: 1.1, max_wrong: 6}
    - {api: [paddle.Tensor.__eq__, paddle.Tensor.__ne__, paddle.Tensor.equal, paddle.Tensor.equal_, paddle.Tensor.not_equal, paddle.Tensor.not_equal_, paddle.equal_, paddle.not_equal_], case: tensors, input: extremes, dtype: [float32, float64], mode: dygraph, min_error: 0.95, max_error: 1.1, max_wrong: 6}
    - {api: paddle.eq, case: tensors, input: extremes, dtype: [float32, float64], mode: dygraph, paddle: '>=3.2', min_error: 0.95, max_error: 1.1, max_wrong: 6}
    - {api: [paddle.Tensor.eq, paddle.Tensor.ne, paddle.ne], case: tensors, input: extremes, dtype: [float32, float64], mode: dygraph, paddle: '>=3.3', min_error: 0.95, max_error: 1.1, max_wrong: 6}

everything-is-close-to-infinity:
  severity: wrong
  reason: The tolerance is scaled by an infinite y, so any x counts as close to it.
  check: values
  match: got True, wanted False
  where:
    - {api: paddle.allclose, case: tensors, input: [inf-in-y, neginf-in-y], min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.allclose, case: finite-against-infinite, input: given, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.isclose, case: tensors, input: infinities, min_error: 0.95, max_error: 1.1, max_wrong: 10}
    - {api: paddle.isclose, case: finite-against-infinite, input: given, min_error: 0.95, max_error: 1.1, max_wrong: 2}

complex-nan-is-close:
  severity: wrong
  reason: A complex NaN counts as close to anything, whatever equal_nan says.
  check: values
  match: nan.*got True, wanted False
  where:
    - {api: paddle.isclose, case: [nans, one-nan], input: given, dtype: [complex128, complex64], min_error: 0.95, max_error: 1.1, max_wrong: 1}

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

complex-infinity-spreads-nan:
  severity: wrong
  reason: An infinite real part is multiplied by a zero, which makes the imaginary part NaN.
  link: https://github.com/PaddlePaddle/Paddle/issues/79463
  check: special
  match: imaginary part.*got nan, wanted -?[04]\.
  where:
    - {api: paddle.exp, forms: false, case: tensor, input: infinities, dtype: [complex128, complex64], mode: dygraph, max_wrong: 4}
    - {api: paddle.log2, forms: false, case: tensor, input: infinities, dtype: [complex128, complex64], mode: dygraph, paddle: '>=3.0', max_wrong: 8}
    - {api: paddle.neg, forms: false, case: tensor, input: infinities, dtype: [complex128, complex64], mode: dygraph, max_wrong: 8}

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

lerp-difference-overflows:
  severity: wrong
  reason: y - x overflows although the result lies near x.
  check: special
  match: got -?inf, wanted
  where:
    - {api: paddle.lerp, case: tensor-weight, input: extremes, dtype: float32, max_wrong: 13}

lcm-multiplies-before-dividing:
  severity: wrong
  reason: x * y overflows although the least common multiple fits the dtype.
  check: values
  where:
    - {api: paddle.lcm, case: product-overflows, input: given, dtype: int32, min_error: 0.95, max_error: 1.1, max_wrong: 2}

round-overflows-when-scaling:
  severity: wrong
  reason: x is multiplied by 10**decimals, which overflows for large numbers.
  check: special
  match: got -?inf
  where:
    - {api: paddle.round, case: decimals-of-large-numbers, input: given, dtype: float32, paddle: '>=3.0', max_wrong: 1}

frexp-of-largest-float:
  severity: wrong
  reason: The exponent comes from a rounded logarithm, and its power of two overflows.
  check: values
  match: got -?0\.0, wanted -?0\.9999|got (128|1024)\.0
  where:
    - {api: paddle.frexp, case: tensor, input: extremes, min_error: 0.95, max_error: 1.1, max_wrong: 4}

nan-to-num-replaces-twice:
  severity: wrong
  reason: A NaN that was replaced by an infinity is then replaced again.
  check: special
  match: 'x=nan: got 3\.0|input0=nan: got 3\.0'
  where:
    - {api: paddle.nan_to_num, case: infinite-replacement, max_wrong: 1}

erfinv-beyond-one-is-infinite:
  severity: wrong
  reason: erf never leaves [-1, 1], so its inverse is NaN there.
  link: https://github.com/PaddlePaddle/Paddle/issues/79460
  check: special
  match: got -?inf, wanted nan
  where:
    - {api: paddle.erfinv, case: tensor, input: [infinities, out-of-domain], max_wrong: 4}

polygamma-of-infinity-is-nan:
  severity: wrong
  reason: Every derivative of digamma tends to zero.
  check: special
  match: '=inf: got nan, wanted 0\.0'
  where:
    - {api: paddle.polygamma, case: first, input: infinities, max_wrong: 4}

incomplete-gamma-overflows:
  severity: wrong
  reason: Powers of large arguments overflow before they are divided by the gamma function.
  check: [special, gradient-special]
  match: got (nan|-?inf), wanted
  where:
    - {api: [paddle.gammainc, paddle.gammaincc], case: tensors, input: [extremes, magnitudes], paddle: '>=3.0', max_wrong: 19}

sinc-turns-nan-into-one:
  severity: wrong
  reason: Every NaN in the quotient is replaced by 1, also those from NaN, infinite or huge inputs. sinc_ leaves
    the NaN in x.
  link: https://github.com/PaddlePaddle/Paddle/issues/79348
  check: [values, special, mutation]
  match: got 1\.0, wanted|got nan, wanted 1\.0
  where:
    - {api: paddle.sinc, case: tensor, input: extremes, paddle: '>=3.0', min_error: 1.2e+39, max_error: 1.0e+300}
    - {api: paddle.sinc, case: tensor, input: [infinities, nans], paddle: '>=3.0', max_error: 0.0, max_wrong: 8}

remainder-of-least-integer-crashes:
  severity: crash
  reason: The least integer modulo -1 is 0, but the machine's division traps.
  check: crash
  match: SIGFPE
  where:
    - {api: paddle.remainder, forms: false, case: least-integer-by-minus-one, input: given, dtype: int32}

pow-of-integers-to-negative-power-hangs:
  severity: crash
  reason: A negative exponent of an integer tensor is neither refused nor computed.
  link: https://github.com/PaddlePaddle/Paddle/pull/73274
  check: timeout
  where:
    - {api: paddle.pow, forms: false, case: integers-to-negative-power, input: given, dtype: int64, mode: dygraph}

static-division-by-scalar-takes-its-reciprocal:
  severity: wrong
  reason: A static program multiplies by 1 / y, which Python refuses for zero and float32 cannot hold for a tiny
    y.
  check: [raised, special]
  match: ZeroDivisionError|got (nan|inf), wanted
  where:
    - {api: paddle.Tensor.__truediv__, case: [by-subnormal, zero], input: given, dtype: float32, mode: static}
    - {api: paddle.Tensor.__truediv__, case: by-zero, input: given, mode: static}

copysign-static-scalar-loses-negative-zero:
  severity: wrong
  reason: In a static program the scalar -0.0 counts as positive.
  check: [values, gradient]
  where:
    - {api: paddle.copysign, case: negative-zero, input: given, mode: static, paddle: '>=3.0', min_error: 1.9, max_error: 2.1}
