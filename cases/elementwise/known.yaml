incomplete-gamma-does-not-broadcast:
  severity: wrong
  reason: The output gets the broadcast shape, but the kernel reads both inputs as if they had it.
  check: [values, special, gradient, gradient-special, crash]
  match: .
  unstable: true
  where:
    - {api: [paddle.gammainc, paddle.gammaincc], input: [broadcast-first, broadcast-rest, broadcast-both, broadcast-0-d, broadcast-empty], max_error: 1.0e+300}

complex-pow-gradient:
  severity: wrong
  reason: With a tensor exponent, the gradient of complex numbers is not the one that differences, or a scalar exponent,
    give.
  check: gradient
  where:
    - {api: paddle.Tensor.__rpow__, input: given, dtype: complex64, paddle: '>=3.1', min_error: 0.029, max_error: 0.96}
    - {api: paddle.Tensor.__pow__, case: tensors, input: given, dtype: complex64, paddle: '>=3.1', min_error: 0.029, max_error: 0.055}
    - {api: paddle.Tensor.__pow__, input: given, dtype: complex64, mode: static, paddle: '>=3.1', min_error: 0.029, max_error: 0.96}
    - {api: paddle.Tensor.__pow__, case: tensors, input: given, dtype: complex128, paddle: '>=3.1', min_error: 0.0018, max_error: 0.0052}
    - {api: paddle.pow, forms: false, case: tensors, input: given, dtype: [complex128, complex64], paddle: '>=3.1', min_error: 0.086, max_error: 0.22}
    - {api: paddle.Tensor.pow, case: tensors, input: given, dtype: [complex128, complex64], mode: dygraph, paddle: '>=3.1', min_error: 0.086, max_error: 0.22}

complex-acosh-gradient-has-wrong-sign:
  severity: wrong
  reason: The gradient takes sqrt(x**2 - 1), which is on the wrong branch where the real part is negative.
  check: gradient
  where:
    - {api: paddle.acosh, case: complex-plane, input: given, min_error: 0.64, max_error: 1.6}

complex-sign-has-zero-gradient:
  severity: wrong
  reason: x / |x| is smooth away from zero, and sgn has its gradient.
  check: gradient
  match: got -?0\.0,
  where:
    - {api: paddle.sign, case: tensor, input: given, dtype: [complex128, complex64], paddle: '>=3.0', min_error: 0.83, max_error: 1.1}

lerp-weight-has-no-gradient:
  severity: wrong
  reason: A tensor weight silently gets no gradient.
  check: gradient
  match: of weight.*got 0\.0,
  where:
    - {api: paddle.lerp, case: gradient-of-weight, input: given, dtype: float64, min_error: 0.95, max_error: 1.1}
    - {api: paddle.lerp, forms: false, case: gradient-of-weight, input: grad-of-weight, dtype: float64, mode: dygraph, min_error: 0.95, max_error: 1.1}

rounded-division-in-place-has-a-gradient:
  severity: wrong
  reason: A rounded quotient is a step function, but divide_ passes the upstream gradient on to x.
  check: gradient
  match: wanted -?0\.0;
  where:
    - {api: [paddle.Tensor.div_, paddle.Tensor.divide_, paddle.div_, paddle.divide_], case: [floor, trunc], input: given, dtype: [float32, float64], mode: dygraph, paddle: '>=3.3', min_error: 1.3, max_error: 1.6}

scale-in-place-ignores-act:
  severity: wrong
  reason: scale_ takes an activation and does not apply it.
  check: [values, gradient]
  where:
    - {api: paddle.Tensor.scale_, case: [relu, sigmoid, tanh], input: given, dtype: float32, mode: dygraph, min_error: 0.4, max_error: 4.8}

round-ignores-decimals-for-integers:
  severity: wrong
  reason: Integers are returned as they are, also when negative decimals ask for tens or hundreds.
  check: values
  where:
    - {api: paddle.round, case: negative-decimals, input: given, dtype: [int32, int64], paddle: '>=3.1', min_error: 0.24, max_error: 45.0, max_wrong: 12}

bitwise-out-is-not-written:
  severity: wrong
  reason: The tensor given as out keeps its old values.
  check: mutation
  match: out does not hold the result
  where:
    - {api: paddle.bitwise_and, forms: false, case: tensors, input: out, dtype: int32, mode: dygraph, min_error: 1.4, max_error: 1.6, max_wrong: 17}
    - {api: paddle.bitwise_left_shift, forms: false, case: arithmetic, input: out, dtype: int32, mode: dygraph, paddle: '>=3.0', min_error: 1.0, max_error: 1.2, max_wrong: 20}
    - {api: paddle.bitwise_not, forms: false, case: tensor, input: out, dtype: int32, mode: dygraph, min_error: 1.9, max_error: 2.1, max_wrong: 20}
    - {api: paddle.bitwise_or, forms: false, case: tensors, input: out, dtype: int32, mode: dygraph, min_error: 1.9, max_error: 2.1, max_wrong: 19}
    - {api: paddle.bitwise_right_shift, forms: false, case: arithmetic, input: out, dtype: int32, mode: dygraph, paddle: '>=3.0', min_error: 1.9, max_error: 2.1, max_wrong: 19}
    - {api: paddle.bitwise_xor, forms: false, case: tensors, input: out, dtype: int32, mode: dygraph, min_error: 1.4, max_error: 1.6, max_wrong: 19}

floor-divide-by-scalar-widens:
  severity: wrong
  reason: A Python integer turns an int32 tensor into int64, which the // operator does not.
  check: dtype
  match: got int64, wanted int32
  where:
    - {api: [paddle.Tensor.floor_divide, paddle.floor_divide], forms: false, case: scalar, input: given, dtype: int32, mode: dygraph, paddle: '>=3.3'}

static-complex-scalar-widens:
  severity: wrong
  reason: A float32 tensor and a Python complex number give complex64 in dygraph, and complex128 in a static program.
  check: dtype
  match: got complex128, wanted complex64
  where:
    - {api: [paddle.add, paddle.divide, paddle.multiply, paddle.subtract], case: complex, input: given, dtype: float32, mode: static, paddle: '>=3.0'}
    - {api: paddle.Tensor.__rtruediv__, case: complex-number-over-a-scalar, input: given, dtype: float32, mode: static, paddle: '>=3.0'}

static-result-declared-with-input-dtype:
  severity: wrong
  reason: The program declares the dtype of the input for a result that has another, which breaks the operators
    that follow.
  check: [declared, raised]
  match: is declared \w+ \[.*\] and is (float32|bool)|trying to retrieve \(int
  where:
    - {api: paddle.equal_all, mode: static, paddle: '>=3.0'}
    - {api: [paddle.exp, paddle.expm1, paddle.log, paddle.log10, paddle.log1p, paddle.log2], forms: false, case: tensor, dtype: [int32, int64], mode: static}
    - {api: paddle.logaddexp, forms: false, case: tensors, dtype: [int32, int64], mode: static, paddle: '>=3.0'}
    - {api: paddle.logaddexp, case: no-integers, input: given, dtype: int64, mode: static, paddle: '>=3.0,<3.1'}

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

floor-divide-in-place-refuses-scalars:
  severity: raises
  reason: floor_divide takes a number as y, but floor_divide_ asks for its shape.
  check: raised
  match: '''int'' object has no attribute ''shape'''
  where:
    - {api: [paddle.Tensor.floor_divide_, paddle.floor_divide_], case: scalar, input: given, mode: dygraph, paddle: '>=3.3'}

in-place-predicate-refuses-views:
  severity: raises
  reason: The boolean result cannot be copied back into a non-contiguous tensor of another dtype.
  check: raised
  match: does not match the type of data \(bool\)
  where:
    - {api: [paddle.Tensor.equal_, paddle.Tensor.greater_equal_, paddle.Tensor.greater_than_, paddle.Tensor.less_equal_, paddle.Tensor.less_than_, paddle.Tensor.logical_and_, paddle.Tensor.logical_or_, paddle.Tensor.logical_xor_, paddle.Tensor.not_equal_, paddle.equal_, paddle.greater_equal_, paddle.greater_than_, paddle.less_equal_, paddle.less_than_, paddle.logical_and_, paddle.logical_or_, paddle.logical_xor_, paddle.not_equal_], case: tensors, input: [strided, transposed], dtype: float64, mode: dygraph}
    - {api: [paddle.Tensor.less_, paddle.less_], case: tensors, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0'}
    - {api: [paddle.Tensor.logical_not_, paddle.logical_not_], case: tensor, input: [strided, transposed], dtype: float64, mode: dygraph}

where-refuses-integer-scalar:
  severity: raises
  reason: A Python integer becomes an int64 tensor, which cannot be promoted with any other dtype.
  check: raised
  match: Type promotion only support
  where:
    - {api: paddle.where, case: integer-scalar, input: given, dtype: [float32, int32], mode: dygraph, paddle: '>=3.0'}
    - {api: paddle.where, case: integer-scalar, dtype: float64, mode: dygraph, paddle: '>=3.0'}

incomplete-gamma-in-place-accepts-negatives:
  severity: unchecked
  reason: The functions refuse a negative argument, but their in-place forms do not.
  check: not-raised
  where:
    - {api: [paddle.Tensor.gammainc_, paddle.Tensor.gammaincc_, paddle.gammainc_, paddle.gammaincc_], case: negative, input: given, dtype: float32, mode: dygraph, paddle: '>=3.0'}

scaling-loses-the-sign-of-zero:
  severity: imprecise
  reason: Negation, and a product or quotient with a number, add a bias of 0, which turns -0.0 into 0.0.
  link: https://github.com/PaddlePaddle/Paddle/pull/60862
  check: special
  match: got 0\.0, wanted -0\.0
  where:
    - {api: paddle.Tensor.__truediv__, case: int, input: kinks, dtype: [float32, float64], mode: static, max_wrong: 1}
    - {api: paddle.Tensor.__truediv__, case: int, input: kinks, dtype: [float32, float64], mode: dygraph, paddle: <3.3, max_wrong: 1}
    - {api: paddle.multiply, case: int, input: kinks, dtype: [float32, float64], max_wrong: 1}
    - {api: paddle.multiply, case: zero, input: given, dtype: float32, max_wrong: 3}
    - {api: paddle.neg, forms: false, case: tensor, input: kinks, dtype: float32, max_wrong: 2}
    - {api: paddle.neg, case: tensor, input: kinks, dtype: float64, max_wrong: 2}
    - {api: paddle.neg, forms: false, case: tensor, input: kinks, dtype: [bfloat16, float16], mode: dygraph, max_wrong: 2}
    - {api: paddle.neg, case: tensor, input: kinks, dtype: float64, mode: dygraph, paddle: '>=3.0', max_wrong: 2}

adding-a-number-to-a-complex-infinity-gives-nan:
  severity: wrong
  reason: The tensor is first multiplied by 1+0j, and infinity times that zero is NaN.
  check: special
  match: imaginary part.*got nan, wanted 0\.0
  where:
    - {api: [paddle.add, paddle.subtract], case: int, input: infinities, dtype: complex64, mode: dygraph, max_wrong: 8}

sinc-in-place-returns-another-tensor:
  severity: wrong
  reason: An in-place form returns the tensor that it overwrote, but this one returns a copy.
  check: aliasing
  where:
    - {api: [paddle.Tensor.sinc_, paddle.sinc_], case: tensor, input: [extremes, given], mode: dygraph, paddle: '>=3.0'}
    - {api: [paddle.Tensor.sinc_, paddle.sinc_], case: tensor, input: [0-d, infinities, kinks, large, magnitudes, nans, rank-6, strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0'}

rounded-division-is-cut-off-from-autograd:
  severity: raises
  reason: A rounded quotient has the gradient zero, as floor and trunc have, but it is detached, so paddle.grad
    refuses it.
  check: attachment
  where:
    - {api: [paddle.Tensor.div, paddle.Tensor.divide, paddle.div, paddle.divide], forms: false, case: [floor, trunc], input: given, dtype: [float32, float64], mode: dygraph, paddle: '>=3.3'}
    - {api: paddle.divide, forms: false, case: [floor, trunc], input: grad-of-x, dtype: float64, mode: dygraph, paddle: '>=3.3'}
