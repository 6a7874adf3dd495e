# Deviations that the newest release no longer has.
scalar-type-promotion-added-later:
  severity: absent
  reason: This release does not promote beside a Python scalar yet. Complex scalars are refused or truncated, and
    booleans stay booleans.
  check: [raised, dtype, values, gradient]
  match: not 'complex'|got (float32|bool), wanted|; error
  where:
    - {api: paddle.add, case: complex, dtype: float32, mode: dygraph, paddle: <3.0, min_error: 0.69, max_error: 0.78}
    - {api: paddle.add, case: bool-tensor, input: given, dtype: bool, paddle: <3.0, min_error: 0.63, max_error: 0.7}
    - {api: [paddle.add, paddle.divide, paddle.multiply, paddle.subtract], case: complex, input: given, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: paddle.Tensor.__truediv__, case: [float, int], input: given, dtype: float64, mode: static, paddle: <3.0, max_error: 6.0e-08}
    - {api: paddle.Tensor.__truediv__, case: int, input: [0-d, extremes, infinities, kinks, large, magnitudes, nans, no-grad, rank-6], dtype: float64, mode: static, paddle: <3.0, max_error: 6.0e-08}
    - {api: [paddle.Tensor.__rtruediv__, paddle.multiply], case: decimal, input: given, dtype: float64, mode: static, paddle: <3.0, max_error: 3.0e-08}
    - {api: paddle.Tensor.__rtruediv__, case: complex-number-over-a-scalar, input: given, dtype: float32, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: paddle.multiply, case: int-that-float32-cannot-hold, input: given, mode: static, paddle: <3.0, max_error: 1.2e-07, max_wrong: 12}
    - {api: paddle.multiply, case: large-int, input: given, dtype: int64, paddle: <3.0, max_error: 2.3e-16, max_wrong: 12}
    - {api: paddle.multiply, case: bool-tensor, input: given, dtype: bool, paddle: <3.0, min_error: 0.47, max_error: 0.53}
    - {api: paddle.subtract, case: complex, dtype: float32, mode: dygraph, paddle: <3.0, min_error: 0.76, max_error: 1.0}
    - {api: paddle.subtract, case: bool-tensor, input: given, dtype: bool, paddle: <3.0, min_error: 0.47, max_error: 2.1}

true-division-of-integers-added-later:
  severity: absent
  reason: This release divides integers to an integer.
  check: [dtype, values, raised]
  match: got int\d+, wanted float32|got -?\d+, wanted|Integer division by zero
  where:
    - {api: paddle.divide, forms: false, case: tensors, dtype: [int32, int64], paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.Tensor.divide, case: tensors, dtype: [int32, int64], mode: dygraph, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.divide, forms: false, case: tensors, input: one-big-integer, dtype: int64, paddle: <3.0, max_error: 0.0}
    - {api: [paddle.Tensor.divide, paddle.divide], forms: false, case: integers-by-zero, input: given, dtype: int32, paddle: <3.0, max_error: 0.0}

rounding-halves-to-even-added-later:
  severity: absent
  reason: This release rounds halves away from zero.
  check: values
  match: '=-?\d+\.\d?5: got'
  where:
    - {api: paddle.round, case: tensor, input: kinks, paddle: <3.1, min_error: 0.95, max_error: 1.1}
    - {api: paddle.round, case: halves-of-decimals, input: given, paddle: '>=3.0,<3.1', min_error: 0.47, max_error: 0.53}

where-scalars-promoted-later:
  severity: absent
  reason: This release makes a float64 or int64 tensor of a Python scalar, whatever the other operand is.
  check: [dtype, values, raised]
  match: got float64, wanted float32|got 0\.1, wanted|Type promotion only support|trying to retrieve
  where:
    - {api: paddle.where, case: scalar-y, input: given, dtype: float32, paddle: <3.2, max_error: 3.0e-08}
    - {api: paddle.where, case: scalar-x, input: given, dtype: float32, paddle: <3.2, max_error: 0.0}
    - {api: paddle.where, forms: false, case: integer-scalar, input: given, dtype: [float32, int32], mode: static, paddle: <3.2, max_error: 0.0}
    - {api: paddle.where, case: integer-scalar, input: given, dtype: float64, mode: static, paddle: <3.2, max_error: 0.0}
    - {api: paddle.where, case: two-float-scalars, input: given, dtype: bool, paddle: <3.2, max_error: 0.0}
    - {api: paddle.where, case: integer-scalar, input: given, dtype: [float32, int32], mode: dygraph, paddle: <3.0, max_error: 0.0}
    - {api: paddle.where, case: integer-scalar, dtype: float64, mode: dygraph, paddle: <3.0, max_error: 0.0}

where-flat-indices-added-later:
  severity: absent
  reason: This release returns each index tensor as a column.
  check: shape
  match: got \[\d+, 1\]
  where:
    - {api: [paddle.Tensor.where, paddle.where], forms: false, paddle: <3.1}

remainder-gradient-added-later:
  severity: absent
  reason: This release has no gradient for remainder.
  check: [gradient, gradient-raised]
  match: got -?0\.0,|zip\(\) argument
  where:
    - {api: paddle.remainder, case: tensors, input: given, dtype: [float32, float64], paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.remainder, forms: false, case: tensors, input: kinks, dtype: float32, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.remainder, forms: false, case: tensors, input: [grad-of-x, grad-of-y], dtype: float64, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.remainder, case: tensors, input: [0-d, broadcast-0-d, broadcast-both, broadcast-first, broadcast-rest, large, rank-6], paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.remainder, case: tensors, input: kinks, dtype: float64, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.Tensor.__mod__, case: [float, int, negative-int], input: given, dtype: [float32, float64], paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.Tensor.__mod__, case: decimal, input: given, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.remainder, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.remainder, forms: false, case: tensors, input: [positional, strided-upstream], dtype: float64, mode: dygraph, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.Tensor.__mod__, case: int, input: strided-upstream, dtype: float64, mode: dygraph, paddle: <3.0, min_error: 0.95, max_error: 1.1}

elementwise-broadcasting-added-later:
  severity: absent
  reason: This release wants two tensors of one shape.
  check: raised
  match: must have same shape|shall be same as rank
  where:
    - {api: [paddle.Tensor.atan2, paddle.atan2], forms: false, paddle: <3.0}
    - {api: [paddle.Tensor.nextafter, paddle.nextafter], forms: false, paddle: <3.1}

elementwise-static-dtypes-added-later:
  severity: absent
  reason: A static program of this release does not take the dtype yet.
  check: raised
  match: Check data type error for op
  where:
    - {api: [paddle.Tensor.__pow__, paddle.pow], forms: false, dtype: [complex128, complex64], paddle: '>=3.0,<3.1'}
    - {api: paddle.Tensor.__rpow__, forms: false, dtype: complex64, paddle: '>=3.0,<3.1'}
    - {api: [paddle.ceil, paddle.floor], forms: false, dtype: [bfloat16, float16], paddle: '>=3.0,<3.2'}
    - {api: paddle.round, forms: false, dtype: [complex128, complex64, int32, int64], paddle: '>=3.0,<3.1'}

nextafter-reads-beyond-0-d-y:
  severity: wrong
  reason: A 0-D y is accepted, and read as if it had the shape of x.
  check: [values, special]
  match: .
  unstable: true
  where:
    - {api: paddle.nextafter, input: broadcast-0-d, paddle: <3.1, max_error: 1.0e-06}

atan2-accepts-misfit:
  severity: unchecked
  reason: Tensors of one rank but of different shapes are accepted.
  check: not-raised
  where:
    - {api: paddle.atan2, case: tensors, input: [misfit-first, misfit-last], dtype: float64, paddle: <3.0}

maximum-drops-nan-in-x:
  severity: wrong
  reason: A NaN in x is lost, though one in y is kept.
  link: https://github.com/PaddlePaddle/Paddle/issues/73693
  check: special
  match: wanted nan
  where:
    - {api: [paddle.maximum, paddle.minimum], case: tensors, input: nans, paddle: <3.1, max_wrong: 4}

heaviside-swaps-operands-when-y-is-larger:
  severity: wrong
  reason: Where y has the higher rank, x and y change places.
  link: https://github.com/PaddlePaddle/Paddle/pull/72894
  check: values
  where:
    - {api: paddle.heaviside, case: tensors, input: broadcast-first, paddle: <3.1, min_error: 0.95, max_error: 1.1, max_wrong: 15}
    - {api: paddle.heaviside, case: zeros-against-a-larger-y, paddle: <3.1, min_error: 0.95, max_error: 1.1, max_wrong: 4}

equal-has-a-wide-tolerance:
  severity: wrong
  reason: Floats that differ by less than 1e-8 count as equal.
  link: https://github.com/PaddlePaddle/Paddle/issues/60489
  check: values
  where:
    - {api: [paddle.equal, paddle.not_equal], case: tensors, input: magnitudes, paddle: <3.1, min_error: 0.95, max_error: 1.1, max_wrong: 2}
    - {api: [paddle.equal, paddle.equal_all, paddle.not_equal], case: neighbours, input: given, paddle: <3.1, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: [paddle.Tensor.__eq__, paddle.Tensor.__ne__], case: decimal, input: given, dtype: float64, paddle: <3.1, min_error: 0.95, max_error: 1.1, max_wrong: 1}

bfloat16-nan-is-infinite:
  severity: wrong
  reason: isinf is true for a bfloat16 NaN.
  check: values
  match: '=nan: got True'
  where:
    - {api: paddle.isinf, forms: false, case: tensor, input: nans, dtype: bfloat16, mode: dygraph, paddle: <3.3, min_error: 0.95, max_error: 1.1, max_wrong: 4}

cast-to-half-truncates:
  severity: imprecise
  reason: The bits that a half cannot hold are cut off, not rounded.
  check: [values, special]
  match: ; error|got inf, wanted 65504
  where:
    - {api: paddle.cast, case: to-float16, input: given, dtype: float32, paddle: <3.2, max_error: 0.0019, max_wrong: 10}
    - {api: paddle.cast, case: to-float16, dtype: float64, paddle: <3.2, max_error: 0.0017, max_wrong: 4}
    - {api: paddle.cast, case: to-bfloat16, input: given, dtype: float32, paddle: <3.0, min_error: 0.0063, max_error: 0.007, max_wrong: 6}
    - {api: paddle.cast, case: to-bfloat16, dtype: float64, paddle: <3.0, min_error: 0.0056, max_error: 0.0063, max_wrong: 5}
    - {api: paddle.cast, case: limits-of-float16, input: given, dtype: float32, paddle: <3.2, max_error: 0.0, max_wrong: 1}

logical-out-is-not-written:
  severity: wrong
  reason: The tensor given as out keeps its old values.
  check: mutation
  match: out does not hold the result
  where:
    - {api: paddle.logical_not, forms: false, case: tensor, input: out, dtype: float64, mode: dygraph, paddle: <3.2, min_error: 0.95, max_error: 1.1, max_wrong: 20}
    - {api: paddle.logical_xor, forms: false, case: tensors, input: out, dtype: float64, mode: dygraph, paddle: <3.2, min_error: 0.95, max_error: 1.1, max_wrong: 20}

division-by-scalar-takes-its-reciprocal:
  severity: wrong
  reason: x is multiplied by 1 / y, which float32 cannot hold for a tiny y.
  check: special
  match: got (nan|inf), wanted
  where:
    - {api: paddle.Tensor.__truediv__, case: by-subnormal, input: given, dtype: float32, mode: dygraph, paddle: <3.3, max_wrong: 1}

promoting-in-place-widens-the-gradient:
  severity: wrong
  reason: After an in-place form promotes x, the gradient of the original tensor has the promoted dtype.
  check: gradient
  match: is \w+(64|128) \[3, 4\], wanted
  where:
    - {api: [paddle.Tensor.add_, paddle.Tensor.divide_, paddle.Tensor.floor_mod_, paddle.Tensor.mod_, paddle.Tensor.multiply_, paddle.Tensor.remainder_, paddle.Tensor.subtract_, paddle.divide_, paddle.floor_mod_, paddle.mod_, paddle.multiply_, paddle.remainder_], case: float32-with-float64, input: given, dtype: float32, mode: dygraph, paddle: '>=3.0,<3.3', max_error: 0.0}
    - {api: [paddle.Tensor.add_, paddle.Tensor.divide_, paddle.Tensor.multiply_, paddle.Tensor.subtract_, paddle.divide_, paddle.multiply_], case: complex64-with-float64, input: given, dtype: complex64, mode: dygraph, paddle: '>=3.0,<3.3', max_error: 0.0}
    - {api: [paddle.Tensor.div_, paddle.Tensor.mul_, paddle.div_], case: float32-with-float64, input: given, dtype: float32, mode: dygraph, paddle: '>=3.2,<3.3', max_error: 0.0}
    - {api: [paddle.Tensor.div_, paddle.Tensor.mul_, paddle.div_], case: complex64-with-float64, input: given, dtype: complex64, mode: dygraph, paddle: '>=3.2,<3.3', max_error: 0.0}

logit-eps-is-float32:
  severity: imprecise
  reason: The kernel takes eps as float32, also for a float64 tensor.
  check: values
  where:
    - {api: paddle.logit, forms: false, case: eps, input: fine-scalars, dtype: float64, paddle: <3.3, max_error: 5.9e-09}
    - {api: paddle.logit, case: decimal-eps, dtype: float64, paddle: <3.3, max_error: 9.9e-09}

scalars-pass-through-float32-in-every-mode:
  severity: imprecise
  reason: Python scalars are rounded to float32, whatever the dtype of the tensor.
  check: [values, gradient]
  where:
    - {api: paddle.Tensor.__pow__, case: decimal, input: given, dtype: float64, mode: static, paddle: <3.0, max_error: 2.7e-07}
    - {api: paddle.Tensor.__pow__, forms: false, case: decimal, dtype: float64, paddle: <3.0, max_error: 2.6e-07}
    - {api: paddle.add, case: decimal, dtype: float64, paddle: <3.0, max_error: 2.2e-09}
    - {api: [paddle.add, paddle.subtract], case: int-that-float32-cannot-hold, input: given, mode: dygraph, paddle: <3.0, max_error: 1.2e-07, max_wrong: 12}
    - {api: [paddle.Tensor.__eq__, paddle.Tensor.__ne__], case: large-int, input: given, dtype: int64, paddle: <3.0, min_error: 0.95, max_error: 1.1, max_wrong: 2}
    - {api: [paddle.Tensor.__ge__, paddle.Tensor.__gt__], case: decimal, input: given, dtype: float64, mode: static, paddle: <3.0, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: [paddle.Tensor.__ge__, paddle.Tensor.__gt__, paddle.Tensor.__le__, paddle.Tensor.__lt__], case: large-int, input: given, dtype: int64, paddle: <3.0, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: [paddle.Tensor.__le__, paddle.Tensor.__lt__], case: decimal, input: given, dtype: float64, paddle: <3.0, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.multigammaln, case: three-dimensions, input: given, dtype: float64, mode: static, paddle: <3.0, max_error: 5.4e-08}
    - {api: paddle.multigammaln, forms: false, case: three-dimensions, input: [0-d, extremes, kinks, large, magnitudes, no-grad], dtype: float64, paddle: <3.0, max_error: 6.2e-08}
    - {api: [paddle.Tensor.multigammaln, paddle.multigammaln], forms: false, case: three-dimensions, input: given, dtype: float64, paddle: <3.0, max_error: 5.4e-08}
    - {api: [paddle.Tensor.multigammaln, paddle.multigammaln], forms: false, case: three-dimensions, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: <3.0, max_error: 5.4e-08}
    - {api: paddle.multigammaln, forms: false, case: three-dimensions, input: [positional, strided-upstream], dtype: float64, mode: dygraph, paddle: <3.0, max_error: 5.4e-08}
    - {api: paddle.Tensor.multigammaln, case: three-dimensions, input: [0-d, extremes, kinks, large, magnitudes], dtype: float64, mode: dygraph, paddle: <3.0, max_error: 6.2e-08}
    - {api: paddle.Tensor.__mod__, case: decimal, dtype: float64, paddle: <3.0, max_error: 2.9e-06}
    - {api: paddle.Tensor.__mod__, case: large-int, input: given, dtype: int64, paddle: <3.0, min_error: 0.15, max_error: 0.18, max_wrong: 2}
    - {api: paddle.scale, case: decimals, dtype: float64, paddle: <3.0, max_error: 5.8e-08}
    - {api: paddle.subtract, case: decimal, dtype: float64, paddle: <3.0, max_error: 1.3e-09}

complex-reciprocal-of-infinity-is-nan:
  severity: wrong
  reason: The reciprocal of an infinite complex number is zero.
  link: https://github.com/PaddlePaddle/Paddle/issues/73714
  check: special
  match: got nan, wanted -?0
  where:
    - {api: paddle.reciprocal, forms: false, case: tensor, input: infinities, dtype: [complex128, complex64], mode: dygraph, paddle: '>=3.0,<3.2', max_wrong: 16}

pow-gradient-at-zero-is-nan:
  severity: wrong
  reason: At x = 0 a zero factor is multiplied by an infinite one.
  check: gradient-special
  match: =-?0\b.*got nan
  where:
    - {api: paddle.Tensor.__pow__, case: tensors, input: kinks, paddle: <3.1, max_wrong: 20}
    - {api: paddle.Tensor.__pow__, forms: false, case: zeroth, input: given, dtype: [float32, float64], mode: static, paddle: <3.1, max_wrong: 1}
    - {api: paddle.Tensor.__pow__, forms: false, case: zeroth, input: given, dtype: [float32, float64], mode: dygraph, paddle: <3.0, max_wrong: 1}
    - {api: paddle.pow, forms: false, case: tensors, input: kinks, paddle: <3.1, max_wrong: 20}
    - {api: paddle.Tensor.pow, case: tensors, input: kinks, dtype: float64, mode: dygraph, paddle: <3.1, max_wrong: 20}
    - {api: paddle.pow, case: zeroth, input: given, dtype: [float32, float64], paddle: <3.0, max_wrong: 1}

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

gammaln-gradient-of-negative-is-zero:
  severity: wrong
  reason: The gradient is digamma for negative numbers too.
  check: gradient
  match: got -?0\.0,
  where:
    - {api: paddle.gammaln, case: tensor, input: [given, kinks, large, magnitudes, rank-6], paddle: '>=3.0,<3.1', min_error: 0.95, max_error: 1.1}
    - {api: paddle.gammaln, case: tensor, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0,<3.1', min_error: 0.95, max_error: 1.1}
    - {api: paddle.gammaln, forms: false, case: tensor, input: [positional, strided-upstream], dtype: float64, mode: dygraph, paddle: '>=3.0,<3.1', min_error: 0.95, max_error: 1.1}
    - {api: paddle.gammaln, case: tensor, input: 0-d, dtype: float64, paddle: '>=3.0,<3.1', min_error: 0.95, max_error: 1.1}

angle-of-nan-is-zero:
  severity: wrong
  reason: A NaN is lost.
  link: https://github.com/PaddlePaddle/Paddle/issues/73199
  check: special
  match: got 0\.0, wanted nan
  where:
    - {api: paddle.angle, case: tensor, input: nans, paddle: <3.1, max_wrong: 4}

digamma-of-zero-is-nan:
  severity: wrong
  reason: digamma tends to -inf as x falls to zero.
  link: https://github.com/PaddlePaddle/Paddle/pull/73565
  check: special
  match: got nan, wanted -inf
  where:
    - {api: paddle.digamma, case: tensor, input: out-of-domain, paddle: <3.1, max_wrong: 4}

multigammaln-refuses-rank-6:
  severity: raises
  reason: It adds a dimension, which takes the tensor beyond the kernels' limit.
  check: raised
  match: rank should be less than 6
  where:
    - {api: paddle.multigammaln, case: three-dimensions, input: rank-6, paddle: <3.0}
