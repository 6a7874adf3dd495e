static-scalars-pass-through-float32:
  severity: imprecise
  reason: A static program stores the scalars of scale and full_like as float32, whatever the dtype of x. Operators and several functions are built from them.
  check: [values, gradient]
  where:
    - {api: [paddle.add, paddle.subtract], case: decimal-alpha, mode: static, max_error: 1.0e-06}
    - {api: paddle.scale, case: decimals, dtype: float64, mode: static, max_error: 1.0e-06}
    - {api: [paddle.Tensor.__add__, paddle.Tensor.__radd__, paddle.Tensor.__sub__, paddle.Tensor.__rsub__, paddle.Tensor.__mul__, paddle.Tensor.__rmul__, paddle.Tensor.__truediv__], case: decimal, dtype: float64, mode: static, max_error: 1.0e-07}
    - {api: paddle.Tensor.__truediv__, case: [int, float], dtype: float64, mode: static, max_error: 1.0e-07}
    - {api: [paddle.deg2rad, paddle.rad2deg, paddle.multigammaln], dtype: float64, mode: static, max_error: 1.0e-07}
    - {api: paddle.nan_to_num, case: decimal-replacements, dtype: float64, mode: static, max_error: 1.0e-07}

sinc-static-pi-is-float32:
  severity: imprecise
  reason: A static program makes the constant pi by way of float32.
  check: [values, gradient]
  where:
    - {api: paddle.sinc, dtype: float64, mode: static, max_error: 0.01}
    - {api: paddle.sinc, dtype: float64, mode: static, input: [kinks, nans, infinities, magnitudes], max_error: 1.0e+10}

nan-to-num-static-limits-overflow:
  severity: wrong
  reason: The limits of float64 pass through float32 in a static program, so infinities stay infinite.
  check: special
  match: 'got -?inf, wanted -?1\.797'
  where:
    - {api: paddle.nan_to_num, dtype: float64, mode: static}

float-attributes-are-float32:
  severity: imprecise
  reason: The kernel takes its scalar as float32, also for a float64 tensor.
  check: [values, gradient]
  where:
    - {api: paddle.increment, case: decimal, dtype: float64, max_error: 1.0e-07}
    - {api: paddle.stanh, case: defaults, dtype: float64, max_error: 1.0e-07}
    - {api: paddle.stanh, input: fine-scalars, max_error: 1.0e-07}
    - {api: paddle.pow, input: fine-scalars, max_error: 1.0e-07}
    - {api: paddle.Tensor.__pow__, case: decimal, dtype: float64, mode: dygraph, max_error: 2.0e-07}

where-scalar-passes-through-float32:
  severity: imprecise
  reason: A Python float becomes a float32 tensor before it is promoted to float64.
  check: values
  where:
    - {api: paddle.where, case: scalar-y, dtype: float64, max_error: 2.0e-08}

operator-integers-pass-through-floats:
  severity: wrong
  reason: A Python integer is converted to a float on its way to an int64 tensor, so one above 2**53 is rounded.
  check: values
  where:
    - {api: [paddle.Tensor.__add__, paddle.Tensor.__radd__, paddle.Tensor.__sub__, paddle.Tensor.__rsub__, paddle.Tensor.__mul__, paddle.Tensor.__rmul__], case: large-int, max_error: 1.0e-15}
    - {api: [paddle.Tensor.__mod__, paddle.Tensor.__rmod__, paddle.Tensor.__eq__, paddle.Tensor.__ne__, paddle.Tensor.__lt__, paddle.Tensor.__le__, paddle.Tensor.__gt__, paddle.Tensor.__ge__], case: large-int, mode: static, max_error: 1}

integer-kernels-compute-in-floats:
  severity: wrong
  reason: The kernel converts integers to floating point and back, which rounds large ones and overflows at the dtype's limit.
  check: values
  where:
    - {api: [paddle.trunc, paddle.frac, paddle.copysign], input: extremes, dtype: int64, max_error: 1.9e+19}
    - {api: [paddle.fmax, paddle.fmin], input: extremes, dtype: [int32, int64], max_error: 2.1}
    - {api: paddle.pow, case: large-integer-result, max_error: 1.0e-15}

atan2-of-integers-computes-in-float32:
  severity: imprecise
  reason: The result is float64, as documented, but has only the precision of float32.
  check: values
  where:
    - {api: paddle.atan2, dtype: [int32, int64], max_error: 2.0e-07}

complex-exp-computes-in-float32:
  severity: imprecise
  reason: exp of a complex128 tensor has only the precision of float32.
  check: [values, gradient]
  where:
    - {api: paddle.exp, dtype: complex128, max_error: 1.0e-06}

complex-expm1-and-log1p-cancel:
  severity: imprecise
  reason: Complex numbers take the plain formulas exp(x) - 1 and log(1 + x), which cancel near zero.
  check: values
  where:
    - {api: [paddle.expm1, paddle.log1p], case: complex-near-zero, max_error: 0.1}

expm1-gradient-cancels:
  severity: imprecise
  reason: The gradient is computed as the output plus one, which is zero for very negative x.
  link: https://github.com/PaddlePaddle/Paddle/issues/79627
  check: gradient
  where:
    - {api: paddle.expm1, input: magnitudes, max_error: 1}

erfinv-cancels-near-zero:
  severity: imprecise
  reason: Near zero the error is absolute, not relative, so tiny inputs lose most of their digits.
  check: values
  where:
    - {api: paddle.erfinv, input: [large, extremes, magnitudes], max_error: 1}

digamma-gradient-of-negative-float32:
  severity: imprecise
  reason: In float32 the gradient at -7.25 has only two correct digits.
  check: gradient
  where:
    - {api: paddle.digamma, case: negative, dtype: float32, max_error: 0.004}

sinc-gradient-cancels-near-zero:
  severity: imprecise
  reason: sinc is a plain quotient, whose gradient is the difference of two terms that grow as 1 / x.
  check: gradient
  where:
    - {api: paddle.sinc, input: [large, magnitudes], max_error: 1.0e+10}

gammainc-cancels:
  severity: imprecise
  reason: gammainc is computed as 1 - gammaincc, so a small result keeps only its absolute precision.
  check: values
  where:
    - {api: paddle.gammainc, max_error: 1.0e+10}

gammaincc-loses-digits:
  severity: imprecise
  reason: Small results are taken as one minus a series, and large arguments cancel in its leading factor.
  check: values
  where:
    - {api: paddle.gammaincc, max_error: 0.001}
    - {api: paddle.gammaincc, input: [extremes, magnitudes], max_error: 1.0e+300}
