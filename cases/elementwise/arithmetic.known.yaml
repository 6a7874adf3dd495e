promoted-product-is-not-written-to-out:
  severity: wrong
  reason: When the operands differ in dtype, the tensor given as out keeps its old values.
  check: mutation
  where:
    - {api: paddle.multiply, forms: false, case: promoted-into-out, input: given, dtype: float32, mode: dygraph, paddle: '>=3.2', min_error: 3.8, max_error: 4.3, max_wrong: 3}

lerp-weight-has-no-gradient:
  severity: wrong
  reason: A tensor weight silently gets no gradient. Its slope is y - x, as in PyTorch.
  check: gradient
  match: of weight.*got 0\.0,
  where:
    - {api: paddle.lerp, case: gradient-of-weight, input: given, dtype: float64, min_error: 0.95, max_error: 1.1}
    - {api: paddle.lerp, forms: false, case: gradient-of-weight, input: grad-of-weight, dtype: float64, mode: dygraph, min_error: 0.95, max_error: 1.1}

rounded-division-in-place-has-a-gradient:
  severity: wrong
  reason: A rounded quotient is a step function, but divide_ passes the upstream gradient on to x. The gradient is
    zero, as in PyTorch.
  check: gradient
  match: wanted -?0\.0;
  where:
    - {api: [paddle.Tensor.div_, paddle.Tensor.divide_, paddle.div_, paddle.divide_], case: [floor, trunc], input: given, dtype: [float32, float64], mode: dygraph, paddle: '>=3.3', min_error: 1.3, max_error: 1.6}

scale-in-place-ignores-act:
  severity: wrong
  reason: scale_ takes an activation and does not apply it.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.Tensor.scale_, case: [relu, sigmoid, tanh], input: given, dtype: float32, mode: dygraph, min_error: 0.4, max_error: 4.8}

floor-divide-by-scalar-widens:
  severity: wrong
  reason: A Python integer is made an int64 tensor, which turns an int32 x into int64. The // operator and PyTorch
    keep int32.
  check: dtype
  match: got int64, wanted int32
  in_python: true
  where:
    - {api: [paddle.Tensor.floor_divide, paddle.floor_divide], forms: false, case: scalar, input: given, dtype: int32, mode: dygraph, paddle: '>=3.3'}

floor-divide-in-place-refuses-scalars:
  severity: raises
  reason: floor_divide takes a number as y, but floor_divide_ asks for its shape.
  check: raised
  match: '''int'' object has no attribute ''shape'''
  in_python: true
  where:
    - {api: [paddle.Tensor.floor_divide_, paddle.floor_divide_], case: scalar, input: given, mode: dygraph, paddle: '>=3.3'}

scaling-a-complex-infinity-gives-nan:
  severity: strict
  reason: Negation and adding a number multiply by a complex factor, and infinity times its zero part is NaN. PyTorch
    keeps the imaginary part, but the docs are silent on complex infinities.
  check: special
  match: imaginary part.*got nan, wanted -?0\.0
  where:
    - {api: [paddle.add, paddle.subtract], case: int, input: infinities, dtype: complex64, mode: dygraph, max_wrong: 8}
    - {api: paddle.neg, forms: false, case: tensor, input: infinities, dtype: [complex128, complex64], mode: dygraph, max_wrong: 8}

rounded-division-is-cut-off-from-autograd:
  severity: strict
  reason: A rounded quotient is detached, so paddle.grad refuses it. floor, trunc and PyTorch give the gradient zero,
    but the docs promise none.
  check: attachment
  where:
    - {api: [paddle.Tensor.div, paddle.Tensor.divide, paddle.div, paddle.divide], forms: false, case: [floor, trunc], input: given, dtype: [float32, float64], mode: dygraph, paddle: '>=3.3'}
    - {api: paddle.divide, forms: false, case: [floor, trunc], input: grad-of-x, dtype: float64, mode: dygraph, paddle: '>=3.3'}

lerp-difference-overflows:
  severity: strict
  reason: y - x overflows although the result lies near x. That is the documented formula, and PyTorch overflows too.
  check: special
  match: got -?inf, wanted
  where:
    - {api: paddle.lerp, case: tensor-weight, input: extremes, dtype: float32, max_wrong: 13}

lcm-multiplies-before-dividing:
  severity: wrong
  reason: x * y overflows although the least common multiple fits the dtype. PyTorch gets it right.
  check: values
  in_python: true
  where:
    - {api: paddle.lcm, case: product-overflows, input: given, dtype: int32, min_error: 0.95, max_error: 1.1, max_wrong: 2}

remainder-of-least-integer-crashes:
  severity: crash
  reason: The least integer modulo -1 is 0, as in PyTorch, but the machine's division traps.
  check: crash
  match: SIGFPE
  where:
    - {api: paddle.remainder, forms: false, case: least-integer-by-minus-one, input: given, dtype: int32}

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

divide-second-gradient-is-wrong-when-broadcast:
  severity: wrong
  reason: When both operands are broadcast, the second gradients that involve y are wrong.
  check: assertion
  match: ': gradient 0 by 1 is 0\.03103,'
  where:
    - {api: paddle.divide, forms: false, case: 'test_second_gradient[divide-broadcast]', paddle: <3.0}

scale-truncates-its-factor-for-integers:
  severity: wrong
  reason: The factor is cast to the dtype of x before it is applied, so half of 64 is 0.
  link: https://github.com/PaddlePaddle/Paddle/pull/51148
  check: values
  match: got 0, wanted 32
  where:
    - {api: paddle.scale, forms: false, case: half-of-even-integers, input: given, dtype: int64, min_error: 0.95, max_error: 1.1, max_wrong: 2}

lerp-misses-its-end:
  severity: imprecise
  reason: A weight of 1 should give y, but y - x is rounded, which loses a y that is much smaller than x. PyTorch
    gives y.
  check: values
  match: '=100000000, y=1: got 0\.0,'
  where:
    - {api: paddle.lerp, case: all-the-way-to-a-small-end, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}
