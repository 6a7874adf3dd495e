complex-pow-gradient:
  severity: wrong
  reason: With a tensor exponent the backward pass conjugates the incoming gradient too, so it is right only where
    that is real. A scalar exponent and PyTorch conjugate just the derivative.
  check: gradient
  where:
    - {api: paddle.Tensor.__rpow__, input: given, dtype: complex64, paddle: '>=3.1', min_error: 0.029, max_error: 0.96}
    - {api: paddle.Tensor.__pow__, case: tensors, input: given, dtype: complex64, paddle: '>=3.1', min_error: 0.029, max_error: 0.055}
    - {api: paddle.Tensor.__pow__, input: given, dtype: complex64, mode: static, paddle: '>=3.1', min_error: 0.029, max_error: 0.96}
    - {api: paddle.Tensor.__pow__, case: tensors, input: given, dtype: complex128, paddle: '>=3.1', min_error: 0.0018, max_error: 0.0052}
    - {api: paddle.pow, forms: false, case: tensors, input: given, dtype: [complex128, complex64], paddle: '>=3.1', min_error: 0.086, max_error: 0.22}
    - {api: paddle.Tensor.pow, case: tensors, input: given, dtype: [complex128, complex64], mode: dygraph, paddle: '>=3.1', min_error: 0.086, max_error: 0.22}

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
    that follow. logaddexp of integers is built from such results.
  check: [declared, raised, dtype]
  match: is declared \w+ \[.*\] and is (float32|bool)|trying to retrieve|got int64, wanted float32
  where:
    - {api: paddle.equal_all, mode: static, paddle: '>=3.0'}
    - {api: [paddle.exp, paddle.expm1, paddle.log, paddle.log10, paddle.log1p, paddle.log2], forms: false, case: tensor, dtype: [int32, int64], mode: static}
    - {api: paddle.logaddexp, forms: false, case: tensors, dtype: [int32, int64], mode: static, paddle: '>=3.0'}
    - {api: paddle.logaddexp, case: no-integers, input: given, dtype: int64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.logaddexp, case: no-integers, input: given, dtype: int64, mode: static, paddle: '>=3.1'}
    - {api: paddle.logaddexp, forms: false, case: tensors, dtype: int32, mode: static, paddle: <3.0}
    - {api: paddle.logaddexp, dtype: int64, mode: static, paddle: <3.0}

in-place-predicate-refuses-views:
  severity: raises
  reason: The boolean result cannot be copied back into a non-contiguous tensor of another dtype. PyTorch takes
    such views.
  check: raised
  match: does not match the type of data \(bool\)
  where:
    - {api: [paddle.Tensor.equal_, paddle.Tensor.greater_equal_, paddle.Tensor.greater_than_, paddle.Tensor.less_equal_, paddle.Tensor.less_than_, paddle.Tensor.logical_and_, paddle.Tensor.logical_or_, paddle.Tensor.logical_xor_, paddle.Tensor.not_equal_, paddle.equal_, paddle.greater_equal_, paddle.greater_than_, paddle.less_equal_, paddle.less_than_, paddle.logical_and_, paddle.logical_or_, paddle.logical_xor_, paddle.not_equal_], case: tensors, input: [strided, transposed], dtype: float64, mode: dygraph}
    - {api: [paddle.Tensor.less_, paddle.less_], case: tensors, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0'}
    - {api: [paddle.Tensor.logical_not_, paddle.logical_not_], case: tensor, input: [strided, transposed], dtype: float64, mode: dygraph}

scaling-loses-the-sign-of-zero:
  severity: strict
  reason: Negation, and a product or quotient with a number, add a bias of 0, which turns -0.0 into 0.0. PyTorch
    keeps the sign, but the docs do not promise it.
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

complex-exp-of-infinity-is-nan:
  severity: strict
  reason: The complex exponential multiplies an infinite modulus by a zero sine, and sigmoid and softplus are built
    on it. PyTorch gives exp(inf+0j) = inf+0j, but the docs are silent on complex infinities.
  link: https://github.com/PaddlePaddle/Paddle/issues/79463
  check: special
  match: imaginary part.*got nan, wanted -?0\.|(x|input0)=-inf\S* got nan
  where:
    - {api: paddle.exp, forms: false, case: tensor, input: infinities, dtype: [complex128, complex64], mode: dygraph, max_wrong: 4}
    - {api: [paddle.nn.functional.sigmoid, paddle.nn.functional.softplus], forms: false, case: plain, input: infinities, dtype: [complex128, complex64], mode: dygraph, max_wrong: 8}

complex-log2-of-infinity-has-a-nan:
  severity: strict
  reason: An infinite real part makes the imaginary part NaN. PyTorch keeps it finite, but the docs are silent on
    complex infinities.
  check: special
  match: imaginary part.*got nan, wanted -?[04]\.
  where:
    - {api: paddle.log2, forms: false, case: tensor, input: infinities, dtype: [complex128, complex64], mode: dygraph, paddle: '>=3.0', max_wrong: 8}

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
    - {api: paddle.logit, forms: false, case: eps, input: fine-scalars, dtype: float64, paddle: <3.3, max_error: 5.9e-09}
    - {api: paddle.logit, case: decimal-eps, dtype: float64, paddle: <3.3, max_error: 9.9e-09}

operator-integers-pass-through-floats:
  severity: wrong
  reason: A Python integer is converted to a float on its way to an int64 tensor, so one above 2**53 is rounded.
    PyTorch adds it exactly.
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
    dtype's limit. PyTorch is exact in pow, fmax and trunc.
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

number-beside-a-scalar-adds-an-axis:
  severity: wrong
  reason: A Python number is made a tensor of shape [1], so beside 0-D tensors the result is a vector. It should
    be 0-D, as in PyTorch.
  check: shape
  match: got \[1\], wanted \[\]
  where:
    - {api: paddle.Tensor.__rtruediv__, case: complex-number-over-a-scalar, input: given, dtype: float32, mode: dygraph}
    - {api: paddle.Tensor.lerp_, case: scalars-with-a-number, input: given, dtype: float64, mode: dygraph}
    - {api: paddle.Tensor.__floordiv__, case: scalar-by-a-number, input: given, dtype: int64, mode: dygraph, paddle: '>=3.0'}

recasting-a-view-garbles-its-base:
  severity: wrong
  reason: The result is written into the shared memory in its new dtype, and the base reads those bytes in the old
    one.
  link: https://github.com/PaddlePaddle/Paddle/issues/72654
  check: assertion
  match: got \[(1\.40\d*e-45, 2\.80\d*e-45|2\.35\d*e-38, 2\.0|0\.0, 2\.0),
  where:
    - {api: paddle.Tensor.cast_, case: 'test_a_new_dtype_for_a_view_does_not_garble_its_base[cast_]'}
    - {api: paddle.Tensor.equal_, case: 'test_a_new_dtype_for_a_view_does_not_garble_its_base[equal_]'}
    - {api: paddle.Tensor.less_than_, case: 'test_a_new_dtype_for_a_view_does_not_garble_its_base[less_than_]'}
    - {api: paddle.Tensor.logical_and_, case: 'test_a_new_dtype_for_a_view_does_not_garble_its_base[logical_and_]'}

in-place-predicate-refuses-its-own-tensor:
  severity: raises
  reason: x becomes boolean before the second operand is read, which fails when that is x too. PyTorch takes x as
    both operands.
  link: https://github.com/PaddlePaddle/Paddle/issues/79144
  check: assertion
  match: retrieve \(float32\) does not match the type of data \(bool\)
  where:
    - {api: paddle.Tensor.equal_, case: 'test_a_tensor_may_be_its_own_operand[equal_]'}
    - {api: paddle.Tensor.less_than_, case: 'test_a_tensor_may_be_its_own_operand[less_than_]'}
    - {api: paddle.Tensor.logical_and_, case: 'test_a_tensor_may_be_its_own_operand[logical_and_]'}

traced-in-place-method-writes-nothing:
  severity: strict
  reason: In a traced function an in-place method only returns its result, and its tensor keeps the old values,
    unlike in dygraph. This is deliberate, and a warning says so.
  link: https://github.com/PaddlePaddle/Paddle/issues/79145
  check: assertion
  match: got \[\[1\.0, 2\.0\], \[3\.0, 4\.0\]\]
  in_python: true
  where:
    - {api: paddle.Tensor.add_, case: 'test_a_traced_function_writes_in_place[add_]'}
    - {api: paddle.Tensor.clip_, case: 'test_a_traced_function_writes_in_place[clip_]'}
    - {api: paddle.Tensor.scale_, case: 'test_a_traced_function_writes_in_place[scale_]'}

complex-division-squares-the-divisor:
  severity: wrong
  reason: The quotient is divided by the squared modulus of the divisor, which overflows or underflows, and gives
    NaN for infinity. PyTorch gets these quotients right.
  link: https://github.com/PaddlePaddle/Paddle/issues/73219
  check: [values, special]
  match: got (nan|-?inf|-?0\.0), wanted
  where:
    - {api: paddle.divide, case: modulus-squared-overflows, input: given, dtype: complex64, paddle: <3.1, max_error: 0.0, max_wrong: 8}
    - {api: paddle.divide, case: complex-by-infinity, input: given, paddle: <3.1, max_error: 0.0, max_wrong: 4}
    - {api: paddle.Tensor.__rtruediv__, case: int, input: infinities, dtype: complex64, mode: dygraph, paddle: <3.1, max_error: 0.0, max_wrong: 16}
    - {api: paddle.reciprocal, case: modulus-squared-overflows, input: given, dtype: complex64, paddle: '>=3.0,<3.3', min_error: 0.76, max_error: 0.84}
    - {api: paddle.reciprocal, forms: false, case: tensor, input: infinities, dtype: [complex128, complex64], mode: dygraph, paddle: '>=3.0,<3.2', max_error: 0.0, max_wrong: 16}
