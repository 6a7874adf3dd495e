incomplete-gamma-does-not-broadcast:
  severity: wrong
  reason: The output gets the broadcast shape, but the kernel reads both inputs as if they had it.
  unstable: true
  check: [values, special, gradient, gradient-special, crash]
  match: '.'
  where:
    - {api: [paddle.gammainc, paddle.gammaincc], input: [broadcast-first, broadcast-rest, broadcast-both, broadcast-0-d, broadcast-empty], max_error: 1.0e+300}

complex-pow-gradient:
  severity: wrong
  reason: With a tensor exponent, the gradient of complex numbers is not the one that differences, or a scalar exponent, give.
  check: gradient
  where:
    - {api: [paddle.pow, paddle.Tensor.__pow__], dtype: [complex64, complex128], case: [tensors, square, int], max_error: 100}

complex-acosh-gradient-has-wrong-sign:
  severity: wrong
  reason: The gradient takes sqrt(x**2 - 1), which is on the wrong branch where the real part is negative.
  check: gradient
  where:
    - {api: paddle.acosh, case: complex-plane, max_error: 2.1}

complex-sign-has-zero-gradient:
  severity: wrong
  reason: x / |x| is smooth away from zero, and sgn has its gradient.
  check: gradient
  match: 'got -?0\.0,'
  where:
    - {api: paddle.sign, dtype: [complex64, complex128], max_error: 1.1}

lerp-weight-has-no-gradient:
  severity: wrong
  reason: A tensor weight silently gets no gradient.
  check: gradient
  match: 'of weight.*got 0\.0,'
  where:
    - {api: paddle.lerp, case: gradient-of-weight, max_error: 1}

rounded-division-in-place-has-a-gradient:
  severity: wrong
  reason: A rounded quotient is a step function, but divide_ passes the upstream gradient on to x.
  check: gradient
  match: 'wanted -?0\.0;'
  where:
    - {api: [paddle.divide_, paddle.Tensor.divide_, paddle.div_, paddle.Tensor.div_], case: [trunc, floor], max_error: 10}

scale-in-place-ignores-act:
  severity: wrong
  reason: scale_ takes an activation and does not apply it.
  check: [values, gradient]
  where:
    - {api: paddle.Tensor.scale_, case: [tanh, relu, sigmoid, softmax], max_error: 100}

round-ignores-decimals-for-integers:
  severity: wrong
  reason: Integers are returned as they are, also when negative decimals ask for tens or hundreds.
  check: values
  where:
    - {api: paddle.round, case: negative-decimals, dtype: [int32, int64], max_error: 50}

bitwise-out-is-not-written:
  severity: wrong
  reason: The tensor given as out keeps its old values.
  check: mutation
  match: 'out does not hold the result'
  where:
    - {api: 'paddle.bitwise_*', input: out, max_error: 1.0e+19}

floor-divide-by-scalar-widens:
  severity: wrong
  reason: A Python integer turns an int32 tensor into int64, which the // operator does not.
  check: dtype
  match: 'got int64, wanted int32'
  where:
    - {api: paddle.floor_divide, case: scalar, dtype: int32}

static-complex-scalar-widens:
  severity: wrong
  reason: A float32 tensor and a Python complex number give complex64 in dygraph, and complex128 in a static program.
  check: dtype
  match: 'got complex128, wanted complex64'
  where:
    - {api: [paddle.Tensor.__add__, paddle.Tensor.__radd__, paddle.Tensor.__sub__, paddle.Tensor.__rsub__, paddle.Tensor.__mul__, paddle.Tensor.__rmul__, paddle.Tensor.__truediv__, paddle.Tensor.__rtruediv__], case: complex, dtype: float32, mode: static}

static-result-declared-with-input-dtype:
  severity: wrong
  reason: The program declares the dtype of the input for a result that has another, which breaks the operators that follow.
  check: [declared, raised]
  match: 'is declared \w+ \[.*\] and is (float32|bool)|trying to retrieve \(int'
  where:
    - {api: [paddle.exp, paddle.expm1, paddle.log, paddle.log2, paddle.log10, paddle.log1p, paddle.logaddexp], dtype: [int32, int64], mode: static}
    - {api: paddle.equal_all, mode: static}

pow-in-place-refuses-tensors:
  severity: raises
  reason: pow_ is documented as the in-place pow, but takes only a scalar exponent.
  check: raised
  match: 'y must be scalar type'
  where:
    - {api: [paddle.pow_, paddle.Tensor.pow_]}

floor-divide-in-place-refuses-scalars:
  severity: raises
  reason: floor_divide takes a number as y, but floor_divide_ asks for its shape.
  check: raised
  match: '''int'' object has no attribute ''shape'''
  where:
    - {api: [paddle.floor_divide_, paddle.Tensor.floor_divide_], case: scalar}

in-place-predicate-refuses-views:
  severity: raises
  reason: The boolean result cannot be copied back into a non-contiguous tensor of another dtype.
  check: raised
  match: 'does not match the type of data \(bool\)'
  where:
    - {api: [paddle.equal, paddle.not_equal, paddle.less_than, paddle.less_equal, paddle.greater_than, paddle.greater_equal, paddle.logical_and, paddle.logical_or, paddle.logical_xor, paddle.logical_not], input: [transposed, strided]}

where-refuses-integer-scalar:
  severity: raises
  reason: A Python integer becomes an int64 tensor, which cannot be promoted with any other dtype.
  check: raised
  match: 'Type promotion only support'
  where:
    - {api: paddle.where, case: integer-scalar, dtype: [float32, float64, int32], mode: dygraph}

incomplete-gamma-in-place-accepts-negatives:
  severity: unchecked
  reason: The functions refuse a negative argument, but their in-place forms do not.
  check: not-raised
  where:
    - {api: [paddle.gammainc_, paddle.Tensor.gammainc_, paddle.gammaincc_, paddle.Tensor.gammaincc_], case: negative}
