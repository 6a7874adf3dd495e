# Deviations that the newest release no longer has.
scalar-type-promotion-added-later:
  severity: absent
  reason: This release does not promote beside a Python scalar yet. Complex scalars are refused or truncated, and booleans stay booleans.
  check: [raised, dtype, values, gradient]
  match: 'not ''complex''|got (float32|bool), wanted|; error'
  where:
    - {api: [paddle.Tensor.__add__, paddle.Tensor.__radd__, paddle.Tensor.__sub__, paddle.Tensor.__rsub__, paddle.Tensor.__mul__, paddle.Tensor.__rmul__, paddle.Tensor.__truediv__, paddle.Tensor.__rtruediv__], case: [complex, bool-tensor], paddle: <3.0, max_error: 100}

true-division-of-integers-added-later:
  severity: absent
  reason: This release divides integers to an integer.
  check: [dtype, values, raised]
  match: 'got int\d+, wanted float32|got -?\d+, wanted|Integer division by zero'
  where:
    - {api: paddle.divide, dtype: [int32, int64], paddle: <3.0, max_error: 1.1}

rounding-halves-to-even-added-later:
  severity: absent
  reason: This release rounds halves away from zero.
  check: values
  match: '=-?\d+\.\d?5: got'
  where:
    - {api: paddle.round, input: kinks, paddle: <3.1, max_error: 1}
    - {api: paddle.round, case: halves-of-decimals, paddle: <3.1, max_error: 0.6}

where-scalars-promoted-later:
  severity: absent
  reason: This release makes a float64 or int64 tensor of a Python scalar, whatever the other operand is.
  check: [dtype, values, raised]
  match: 'got float64, wanted float32|got 0\.1, wanted|Type promotion only support|trying to retrieve'
  where:
    - {api: paddle.where, case: [scalar-x, scalar-y, two-float-scalars, integer-scalar], paddle: <3.2, max_error: 1.0e-07}

where-flat-indices-added-later:
  severity: absent
  reason: This release returns each index tensor as a column.
  check: shape
  match: 'got \[\d+, 1\]'
  where:
    - {api: paddle.where, case: condition-alone, paddle: <3.1}

remainder-gradient-added-later:
  severity: absent
  reason: This release has no gradient for remainder.
  check: [gradient, gradient-raised]
  match: 'got -?0\.0,|zip\(\) argument'
  where:
    - {api: paddle.remainder, paddle: <3.0, max_error: 1.1}

elementwise-broadcasting-added-later:
  severity: absent
  reason: This release wants two tensors of one shape.
  check: raised
  match: 'must have same shape|shall be same as rank'
  where:
    - {api: paddle.nextafter, input: 'broadcast-*', paddle: <3.1}
    - {api: paddle.atan2, input: 'broadcast-*', paddle: <3.0}

elementwise-static-dtypes-added-later:
  severity: absent
  reason: A static program of this release does not take the dtype yet.
  check: raised
  match: 'Check data type error for op'
  where:
    - {api: [paddle.ceil, paddle.floor], dtype: [float16, bfloat16], mode: static, paddle: <3.2}
    - {api: [paddle.pow, paddle.Tensor.__pow__, paddle.round], dtype: [complex64, complex128], mode: static, paddle: <3.1}
    - {api: paddle.round, dtype: [int32, int64], mode: static, paddle: <3.1}

nextafter-reads-beyond-0-d-y:
  severity: wrong
  reason: A 0-D y is accepted, and read as if it had the shape of x.
  unstable: true
  check: [values, special]
  match: '.'
  where:
    - {api: paddle.nextafter, input: broadcast-0-d, paddle: <3.1, max_error: 1.0e-06}

atan2-accepts-misfit:
  severity: unchecked
  reason: Tensors of one rank but of different shapes are accepted.
  check: not-raised
  where:
    - {api: paddle.atan2, input: 'misfit-*', paddle: <3.0}

maximum-drops-nan-in-x:
  severity: wrong
  reason: A NaN in x is lost, though one in y is kept.
  link: https://github.com/PaddlePaddle/Paddle/issues/73693
  check: special
  match: 'wanted nan'
  where:
    - {api: [paddle.maximum, paddle.minimum], input: nans, paddle: <3.1}

heaviside-swaps-operands-when-y-is-larger:
  severity: wrong
  reason: Where y has the higher rank, x and y change places.
  link: https://github.com/PaddlePaddle/Paddle/pull/72894
  check: values
  where:
    - {api: paddle.heaviside, case: zeros-against-a-larger-y, paddle: <3.1, max_error: 1}
    - {api: paddle.heaviside, input: broadcast-first, paddle: <3.1, max_error: 1}

equal-has-a-wide-tolerance:
  severity: wrong
  reason: Floats that differ by less than 1e-8 count as equal.
  link: https://github.com/PaddlePaddle/Paddle/issues/60489
  check: values
  where:
    - {api: [paddle.equal, paddle.not_equal, paddle.equal_all], case: [neighbours, decimal], paddle: <3.1, max_error: 1}
    - {api: [paddle.equal, paddle.not_equal], input: magnitudes, paddle: <3.1, max_error: 1, max_wrong: 2}

bfloat16-nan-is-infinite:
  severity: wrong
  reason: isinf is true for a bfloat16 NaN.
  check: values
  match: '=nan: got True'
  where:
    - {api: paddle.isinf, input: nans, dtype: bfloat16, paddle: <3.3, max_error: 1}

cast-to-half-truncates:
  severity: imprecise
  reason: The bits that a half cannot hold are cut off, not rounded.
  check: [values, special]
  match: '; error|got inf, wanted 65504'
  where:
    - {api: paddle.cast, case: [to-float16, limits-of-float16], paddle: <3.2, max_error: 0.001}
    - {api: paddle.cast, case: to-bfloat16, paddle: <3.0, max_error: 0.008}

logical-out-is-not-written:
  severity: wrong
  reason: The tensor given as out keeps its old values.
  check: mutation
  match: 'out does not hold the result'
  where:
    - {api: [paddle.logical_and, paddle.logical_or, paddle.logical_xor, paddle.logical_not], input: out, paddle: <3.2, max_error: 1}

division-by-scalar-takes-its-reciprocal:
  severity: wrong
  reason: x is multiplied by 1 / y, which float32 cannot hold for a tiny y.
  check: special
  match: 'got (nan|inf), wanted'
  where:
    - {api: paddle.Tensor.__truediv__, case: by-subnormal, mode: dygraph, paddle: <3.3}

promoting-in-place-widens-the-gradient:
  severity: wrong
  reason: After an in-place form promotes x, the gradient of the original tensor has the promoted dtype.
  check: gradient
  match: 'is \w+(64|128) \[3, 4\], wanted'
  where:
    - {api: [paddle.add, paddle.subtract, paddle.multiply, paddle.divide, paddle.remainder], case: [float32-with-float64, complex64-with-float64], paddle: <3.3, max_error: 1.0e-07}

logit-eps-is-float32:
  severity: imprecise
  reason: The kernel takes eps as float32, also for a float64 tensor.
  check: values
  where:
    - {api: paddle.logit, input: fine-scalars, paddle: <3.3, max_error: 1.0e-07}
    - {api: paddle.logit, case: decimal-eps, dtype: float64, paddle: <3.3, max_error: 1.0e-07}

scalars-pass-through-float32-in-every-mode:
  severity: imprecise
  reason: Python scalars are rounded to float32, whatever the dtype of the tensor.
  check: [values, gradient]
  where:
    - {api: paddle.scale, case: decimals, dtype: float64, paddle: <3.0, max_error: 1.0e-06}
    - {api: [paddle.Tensor.__add__, paddle.Tensor.__radd__, paddle.Tensor.__sub__, paddle.Tensor.__rsub__, paddle.Tensor.__mul__, paddle.Tensor.__rmul__, paddle.Tensor.__truediv__, paddle.Tensor.__rtruediv__, paddle.Tensor.__pow__, paddle.Tensor.__rpow__, paddle.Tensor.__mod__], case: decimal, dtype: float64, paddle: <3.0, max_error: 2.0e-06}
    - {api: paddle.multigammaln, dtype: float64, paddle: <3.0, max_error: 1.0e-07}
    - {api: [paddle.Tensor.__eq__, paddle.Tensor.__ne__, paddle.Tensor.__lt__, paddle.Tensor.__le__, paddle.Tensor.__gt__, paddle.Tensor.__ge__, paddle.Tensor.__mod__], case: large-int, paddle: <3.0, max_error: 1}
    - {api: [paddle.Tensor.__lt__, paddle.Tensor.__le__, paddle.Tensor.__gt__, paddle.Tensor.__ge__], case: decimal, dtype: float64, paddle: <3.0, max_error: 1}

complex-reciprocal-of-infinity-is-nan:
  severity: wrong
  reason: The reciprocal of an infinite complex number is zero.
  link: https://github.com/PaddlePaddle/Paddle/issues/73714
  check: special
  match: 'got nan, wanted -?0'
  where:
    - {api: paddle.reciprocal, input: infinities, dtype: [complex64, complex128], paddle: <3.2}

pow-gradient-at-zero-is-nan:
  severity: wrong
  reason: At x = 0 a zero factor is multiplied by an infinite one.
  check: gradient-special
  match: '=-?0\b.*got nan'
  where:
    - {api: [paddle.pow, paddle.Tensor.__pow__], input: kinks, paddle: <3.1}
    - {api: [paddle.pow, paddle.Tensor.__pow__], case: zeroth, paddle: <3.1}

logaddexp-gradient-at-ties:
  severity: wrong
  reason: Where x equals y the function is smooth, but y gets the whole gradient.
  check: gradient
  where:
    - {api: paddle.logaddexp, input: [kinks, magnitudes], paddle: <3.1, max_error: 1.1, max_wrong: 24}

logaddexp-of-static-integers-raises:
  severity: raises
  reason: The program mixes the integers with the float32 results of exp.
  check: raised
  match: 'trying to retrieve'
  where:
    - {api: paddle.logaddexp, dtype: [int32, int64], mode: static, paddle: <3.0}

gammaln-gradient-of-negative-is-zero:
  severity: wrong
  reason: The gradient is digamma for negative numbers too.
  check: gradient
  match: 'got -?0\.0,'
  where:
    - {api: paddle.gammaln, paddle: <3.1, max_error: 1.1}

angle-of-nan-is-zero:
  severity: wrong
  reason: A NaN is lost.
  link: https://github.com/PaddlePaddle/Paddle/issues/73199
  check: special
  match: 'got 0\.0, wanted nan'
  where:
    - {api: paddle.angle, input: nans, paddle: <3.1}

digamma-of-zero-is-nan:
  severity: wrong
  reason: digamma tends to -inf as x falls to zero.
  link: https://github.com/PaddlePaddle/Paddle/pull/73565
  check: special
  match: 'got nan, wanted -inf'
  where:
    - {api: paddle.digamma, input: out-of-domain, paddle: <3.1}

multigammaln-refuses-rank-6:
  severity: raises
  reason: It adds a dimension, which takes the tensor beyond the kernels' limit.
  check: raised
  match: 'rank should be less than 6'
  where:
    - {api: paddle.multigammaln, input: rank-6, paddle: <3.0}
