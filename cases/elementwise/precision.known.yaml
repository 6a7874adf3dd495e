static-scalars-pass-through-float32:
  severity: imprecise
  reason: A static program stores the scalars of scale and full_like as float32, whatever the dtype of x. Operators
    and several functions are built from them.
  check: [values, gradient]
  where:
    - {api: paddle.Tensor.__setitem__, case: list-without-gradient, input: fine-scalars, dtype: float64, mode: static, paddle: <3.0, max_error: 1.0e-08, max_wrong: 6}
    - {api: paddle.Tensor.__setitem__, case: [mask-and-fine-number, tensor-and-fine-number], input: given, dtype: float64, mode: static, paddle: <3.0, max_error: 2.3e-09, max_wrong: 6}
    - {api: [paddle.add, paddle.subtract], case: int-that-float32-cannot-hold, input: given, mode: static, max_error: 1.2e-07, max_wrong: 12}
    - {api: paddle.add, case: decimal, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 2.2e-09}
    - {api: paddle.add, case: decimal-alpha, input: given, dtype: float64, mode: static, paddle: '>=3.3', max_error: 1.9e-08}
    - {api: paddle.deg2rad, case: tensor, input: given, dtype: float64, mode: static, max_error: 1.6e-08}
    - {api: paddle.deg2rad, forms: false, case: tensor, input: [0-d, extremes, infinities, kinks, large, magnitudes, nans, no-grad, rank-6], dtype: float64, mode: static, max_error: 1.6e-08}
    - {api: paddle.Tensor.__truediv__, case: [float, int], input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 6.0e-08}
    - {api: paddle.Tensor.__truediv__, case: int, input: [0-d, extremes, infinities, kinks, large, magnitudes, nans, no-grad, rank-6], dtype: float64, mode: static, paddle: '>=3.0', max_error: 6.0e-08}
    - {api: paddle.full_like, case: integer-that-float32-cannot-hold, input: given, mode: static, max_error: 1.2e-07, max_wrong: 12}
    - {api: paddle.multigammaln, case: three-dimensions, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 5.4e-08}
    - {api: paddle.multigammaln, forms: false, case: three-dimensions, input: [0-d, extremes, kinks, large, magnitudes, no-grad, rank-6], dtype: float64, mode: static, paddle: '>=3.0', max_error: 6.2e-08}
    - {api: paddle.multiply, case: decimal, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 3.0e-08}
    - {api: paddle.multiply, case: int-that-float32-cannot-hold, input: given, mode: static, paddle: '>=3.0', max_error: 1.2e-07, max_wrong: 12}
    - {api: paddle.nan_to_num, case: decimal-replacements, input: given, dtype: float64, mode: static, max_error: 8.0e-08, max_wrong: 3}
    - {api: paddle.rad2deg, case: tensor, input: given, dtype: float64, mode: static, max_error: 2.4e-08}
    - {api: paddle.rad2deg, forms: false, case: tensor, input: [0-d, extremes, infinities, kinks, large, magnitudes, nans, no-grad, rank-6], dtype: float64, mode: static, max_error: 2.4e-08}
    - {api: paddle.scale, case: decimals, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 5.8e-08}
    - {api: paddle.subtract, case: decimal, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 1.3e-09}
    - {api: paddle.subtract, case: decimal-alpha, input: given, dtype: float64, mode: static, paddle: '>=3.3', max_error: 1.2e-08}

sinc-static-pi-is-float32:
  severity: imprecise
  reason: A static program makes the constant pi by way of float32.
  check: [values, gradient]
  where:
    - {api: paddle.sinc, case: tensor, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 1.8e-06}
    - {api: paddle.sinc, forms: false, case: tensor, input: [0-d, no-grad, rank-6], dtype: float64, mode: static, paddle: '>=3.0', max_error: 1.3e-05}
    - {api: paddle.sinc, forms: false, case: tensor, input: large, dtype: float64, mode: static, paddle: '>=3.0', max_error: 0.002}
    - {api: paddle.sinc, forms: false, case: tensor, input: [infinities, kinks, magnitudes, nans], dtype: float64, mode: static, paddle: '>=3.0', max_error: 750000000.0}

nan-to-num-static-limits-overflow:
  severity: wrong
  reason: The limits of float64 pass through float32 in a static program, so infinities stay infinite.
  check: special
  match: got -?inf, wanted -?1\.797
  where:
    - {api: paddle.nan_to_num, forms: false, case: defaults, input: infinities, dtype: float64, mode: static, max_wrong: 4}
    - {api: paddle.nan_to_num, case: [infinite-replacement, posinf-only], input: given, dtype: float64, mode: static, max_wrong: 1}

float-attributes-are-float32:
  severity: imprecise
  reason: The kernel takes its scalar as float32, also for a float64 tensor.
  check: [values, gradient]
  where:
    - {api: paddle.Tensor.__pow__, forms: false, case: decimal, dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 2.6e-07}
    - {api: paddle.increment, case: decimal, input: given, dtype: float64, max_error: 3.1e-09}
    - {api: paddle.pow, forms: false, case: root, input: fine-scalars, dtype: float64, max_error: 6.9e-09}
    - {api: paddle.stanh, forms: false, case: scales, input: fine-scalars, dtype: float64, max_error: 2.0e-08}
    - {api: paddle.stanh, case: defaults, dtype: float64, max_error: 1.4e-07}

where-scalar-passes-through-float32:
  severity: imprecise
  reason: A Python float becomes a float32 tensor before it is promoted to float64.
  check: values
  where:
    - {api: paddle.where, case: scalar-y, dtype: float64, paddle: '>=3.2', max_error: 3.0e-08, max_wrong: 3}

operator-integers-pass-through-floats:
  severity: wrong
  reason: A Python integer is converted to a float on its way to an int64 tensor, so one above 2**53 is rounded.
  check: values
  where:
    - {api: [paddle.add, paddle.subtract], case: large-int, input: given, dtype: int64, max_error: 2.3e-16, max_wrong: 12}
    - {api: [paddle.Tensor.__eq__, paddle.Tensor.__ne__], case: large-int, input: given, dtype: int64, mode: static, paddle: '>=3.0', min_error: 0.95, max_error: 1.1, max_wrong: 2}
    - {api: [paddle.Tensor.__ge__, paddle.Tensor.__gt__, paddle.Tensor.__le__, paddle.Tensor.__lt__], case: large-int, input: given, dtype: int64, mode: static, paddle: '>=3.0', min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.multiply, case: large-int, input: given, dtype: int64, paddle: '>=3.0', max_error: 2.3e-16, max_wrong: 12}
    - {api: paddle.remainder, case: large-int, input: given, dtype: int64, mode: static, paddle: '>=3.0', min_error: 0.15, max_error: 0.53, max_wrong: 2}

integer-kernels-compute-in-floats:
  severity: wrong
  reason: The kernel converts integers to floating point and back, which rounds large ones and overflows at the
    dtype's limit.
  check: values
  where:
    - {api: [paddle.Tensor.__pow__, paddle.fmax, paddle.pow], forms: false, case: tensors, input: one-big-integer, dtype: int64, max_error: 2.3e-16, max_wrong: 1}
    - {api: paddle.copysign, case: tensors, input: extremes, dtype: int64, paddle: '>=3.0', min_error: 1.9, max_error: 2.1, max_wrong: 50}
    - {api: paddle.copysign, forms: false, case: tensors, input: one-big-integer, dtype: int64, paddle: '>=3.0', max_error: 2.3e-16, max_wrong: 1}
    - {api: paddle.fmax, case: tensors, input: extremes, dtype: [int32, int64], min_error: 1.9, max_error: 2.2, max_wrong: 59}
    - {api: paddle.fmin, case: tensors, input: extremes, dtype: [int32, int64], min_error: 1.9, max_error: 2.2, max_wrong: 41}
    - {api: [paddle.frac, paddle.trunc], case: tensor, input: extremes, dtype: int64, min_error: 1.9, max_error: 2.1, max_wrong: 10}
    - {api: paddle.frac, forms: false, case: tensor, input: one-big-integer, dtype: int64, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: [paddle.Tensor.pow, paddle.pow], forms: false, case: large-integer-result, input: given, dtype: int64, max_error: 1.3e-16, max_wrong: 3}
    - {api: paddle.trunc, forms: false, case: tensor, input: one-big-integer, dtype: int64, max_error: 2.3e-16, max_wrong: 1}

atan2-of-integers-computes-in-float32:
  severity: imprecise
  reason: The result is float64, as documented, but has only the precision of float32.
  check: values
  where:
    - {api: paddle.atan2, case: tensors, dtype: [int32, int64], max_error: 1.9e-07}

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

erfinv-cancels-near-zero:
  severity: imprecise
  reason: Near zero the error is absolute, not relative, so tiny inputs lose most of their digits.
  check: values
  where:
    - {api: paddle.erfinv, case: tensor, input: extremes, min_error: 0.95, max_error: 1.1}
    - {api: paddle.erfinv, forms: false, case: tensor, input: magnitudes, dtype: float32, min_error: 0.95, max_error: 1.1}
    - {api: paddle.erfinv, case: tensor, input: large, dtype: float64, max_error: 1.6e-11}
    - {api: paddle.erfinv, case: tensor, input: magnitudes, dtype: float64, max_error: 1.7e-07}
    - {api: paddle.erfinv, forms: false, case: tensor, input: large, dtype: float32, mode: dygraph, min_error: 0.0032, max_error: 0.0036}

digamma-gradient-of-negative-float32:
  severity: imprecise
  reason: In float32 the gradient at -7.25 has only two correct digits.
  check: gradient
  where:
    - {api: paddle.digamma, case: negative, input: given, dtype: float32, min_error: 0.0029, max_error: 0.0033}

sinc-gradient-cancels-near-zero:
  severity: imprecise
  reason: sinc is a plain quotient, whose gradient is the difference of two terms that grow as 1 / x.
  check: gradient
  where:
    - {api: paddle.sinc, forms: false, case: tensor, input: large, dtype: float32, mode: dygraph, paddle: '>=3.0', min_error: 0.76, max_error: 1.1}
    - {api: paddle.sinc, forms: false, case: tensor, input: magnitudes, dtype: float32, paddle: '>=3.0', max_error: 0.00047}

gammainc-cancels:
  severity: imprecise
  reason: gammainc is computed as 1 - gammaincc, so a small result keeps only its absolute precision.
  check: values
  where:
    - {api: paddle.gammainc, case: tensors, input: given, dtype: float32, paddle: '>=3.0', max_error: 2.2e-05}
    - {api: paddle.gammainc, forms: false, case: tensors, input: [large, rank-6], dtype: float32, mode: dygraph, paddle: '>=3.0', max_error: 0.0019}
    - {api: paddle.gammainc, forms: false, case: tensors, input: kinks, dtype: float32, paddle: '>=3.0', min_error: 0.95, max_error: 1.1}
    - {api: paddle.gammainc, case: tensors, input: [extremes, magnitudes], paddle: '>=3.0', min_error: 0.95, max_error: 1.1}
    - {api: paddle.gammainc, case: tensors, input: [given, large, rank-6], dtype: float64, paddle: '>=3.0', max_error: 6.7e-12}
    - {api: paddle.gammainc, forms: false, case: tensors, input: no-grad, dtype: float64, paddle: '>=3.0', max_error: 8.3e-13}
    - {api: paddle.gammainc, case: tensors, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 8.3e-13}
    - {api: paddle.gammainc, forms: false, case: tensors, input: [positional, strided-upstream], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 8.3e-13}
    - {api: paddle.gammainc, case: tensors, input: kinks, dtype: float64, paddle: '>=3.0', max_error: 1.3e-08}

gammaincc-loses-digits:
  severity: imprecise
  reason: Small results are taken as one minus a series, and large arguments cancel in its leading factor.
  check: values
  where:
    - {api: paddle.gammaincc, forms: false, case: tensors, input: large, dtype: float32, mode: dygraph, paddle: '>=3.0', max_error: 1.2e-05}
    - {api: paddle.gammaincc, forms: false, case: tensors, input: kinks, dtype: float32, paddle: '>=3.0', max_error: 6.0e-06}
    - {api: paddle.gammaincc, case: tensors, input: magnitudes, dtype: float64, paddle: '>=3.0', max_error: 1.4e-05}
    - {api: paddle.gammaincc, case: tensors, input: extremes, paddle: '>=3.0', min_error: 7.3e+32, max_error: 3.9e+294}
    - {api: paddle.gammaincc, forms: false, case: tensors, input: magnitudes, dtype: float32, paddle: '>=3.0', min_error: 2100.0, max_error: 2400.0}
    - {api: paddle.gammaincc, case: tensors, input: [kinks, large], dtype: float64, paddle: '>=3.0', max_error: 1.3e-13}
