bessel-overflows-before-it-divides:
  severity: wrong
  reason: exp(|x|) is formed before it is divided by sqrt(|x|), so the last finite results become infinite.
  link: https://github.com/PaddlePaddle/Paddle/issues/79618
  check: special
  match: got -?inf, wanted -?\d
  where:
    - {api: paddle.i0, case: last-finite-float32, dtype: float32, max_wrong: 3}
    - {api: paddle.i0, case: last-finite-float64, dtype: float64, max_wrong: 3}
    - {api: paddle.i1, case: last-finite-float32, dtype: float32, max_wrong: 2}
    - {api: paddle.i1, case: last-finite-float64, dtype: float64, max_wrong: 2}

silu-gradient-overflows-to-infinity:
  severity: wrong
  reason: The backward formula multiplies x by exp(-x), which overflows where the gradient is almost zero.
  link: https://github.com/PaddlePaddle/Paddle/issues/79630
  check: gradient-special
  match: got -?inf, wanted
  where:
    - {api: paddle.nn.functional.silu, case: exponent-limit-float32, input: given, dtype: float32, max_wrong: 3}
    - {api: paddle.nn.functional.silu, case: exponent-limit-float64, input: given, dtype: float64, max_wrong: 4}
    - {api: paddle.nn.SiLU, case: exponent-limit-float32, input: given, dtype: float32, paddle: '>=3.3', max_wrong: 3}
    - {api: paddle.nn.SiLU, case: exponent-limit-float64, input: given, dtype: float64, paddle: '>=3.3', max_wrong: 4}

selu-saturates-at-rounded-constants:
  severity: imprecise
  reason: The constants are float32, and the gradient is the output plus their product, so a rounding error remains
    where it should vanish.
  link: https://github.com/PaddlePaddle/Paddle/issues/79629
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.selu, case: saturated, dtype: float64, max_error: 7.7e-08}

atan2-gradient-squares-its-arguments:
  severity: wrong
  reason: The gradient divides by x**2 + y**2, which underflows where the quotient is finite.
  check: gradient-special
  match: got -?inf, wanted
  where:
    - {api: paddle.atan2, case: square-underflows, input: given, dtype: float32, max_wrong: 2}
    - {api: paddle.atan2, forms: false, case: square-underflows, input: [grad-of-x, grad-of-y], dtype: float32, mode: dygraph, max_wrong: 2}

sum-of-squares-overflows:
  severity: wrong
  reason: As in hypot, the squares are summed unscaled and overflow or underflow, although their root fits the dtype.
  link: https://github.com/PaddlePaddle/Paddle/issues/79620
  check: [values, special]
  match: got (inf|-?0\.0), wanted
  where:
    - {api: paddle.cdist, case: squares-overflow, input: given, dtype: float32, max_error: 0.0, max_wrong: 4}
    - {api: paddle.dist, case: squares-overflow, input: given, dtype: float32, max_error: 0.0, max_wrong: 1}
    - {api: [paddle.linalg.matrix_norm, paddle.pdist], case: squares-overflow, input: given, dtype: float32, paddle: '>=3.0', max_error: 0.0, max_wrong: 1}
    - {api: [paddle.linalg.matrix_norm, paddle.linalg.vector_norm], case: squares-underflow, input: given, dtype: float32, paddle: '>=3.0', min_error: 0.95, max_error: 1.1}
    - {api: paddle.linalg.norm, case: [high-powers-overflow, squares-overflow], input: given, dtype: float32, max_error: 0.0, max_wrong: 1}
    - {api: paddle.linalg.norm, case: squares-underflow, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}
    - {api: paddle.linalg.qr, case: squares-underflow, input: given, dtype: float32, min_error: 0.23, max_error: 0.27}
    - {api: paddle.linalg.vector_norm, case: [high-powers-overflow, squares-overflow], input: given, dtype: float32, paddle: '>=3.0', max_error: 0.0, max_wrong: 1}
    - {api: paddle.nn.functional.layer_norm, forms: false, case: squares-overflow, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}
    - {api: paddle.layer_norm, case: squares-overflow, input: given, dtype: float32, paddle: '>=3.3', min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.normalize, case: square-overflows, dtype: float32, min_error: 0.95, max_error: 1.1}
    - {api: [paddle.nn.functional.pairwise_distance, paddle.std], case: square-overflows, dtype: float32, max_error: 0.0, max_wrong: 1}
    - {api: paddle.renorm, case: squares-overflow, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}

float32-root-takes-subnormals-for-zero:
  severity: imprecise
  reason: The vectorised float32 kernels treat a subnormal input as zero, although its root is a normal number.
  check: [values, special]
  match: got (inf|0\.0), wanted
  where:
    - {api: paddle.rsqrt, case: subnormal-float32, input: given, dtype: float32, mode: dygraph, max_error: 0.0, max_wrong: 8}
    - {api: paddle.sqrt, case: subnormal-float32, input: given, dtype: float32, mode: dygraph, min_error: 0.95, max_error: 1.1}

heaviside-turns-nan-into-zero:
  severity: wrong
  reason: A NaN is neither zero nor positive, so the kernel takes it for a negative number and it vanishes.
  link: https://github.com/PaddlePaddle/Paddle/issues/79459
  check: special
  match: got 0\.0, wanted nan
  where:
    - {api: paddle.heaviside, forms: false, case: nan-is-kept, input: given, max_wrong: 1}

normalisation-mean-drifts-on-a-constant-map:
  severity: imprecise
  reason: The mean is accumulated in float32, and without any variance its error is normalised into a large part
    of a standard deviation.
  link: https://github.com/PaddlePaddle/Paddle/issues/30502
  check: values
  where:
    - {api: paddle.nn.functional.batch_norm, case: large-constant-map, input: given, dtype: float32, max_error: 0.36}
    - {api: paddle.nn.functional.group_norm, forms: false, case: large-constant-map, input: given, dtype: float32, paddle: '>=3.0', min_error: 0.0038, max_error: 0.0043}
    - {api: paddle.group_norm, case: large-constant-map, input: given, dtype: float32, paddle: '>=3.3', min_error: 0.0038, max_error: 0.0043}
    - {api: paddle.nn.functional.instance_norm, case: large-constant-map, input: given, dtype: float32, min_error: 0.47, max_error: 0.53}
    - {api: paddle.nn.functional.layer_norm, forms: false, case: large-constant-map, input: given, dtype: float32, min_error: 0.47, max_error: 0.53}
    - {api: paddle.layer_norm, case: large-constant-map, input: given, dtype: float32, paddle: '>=3.3', min_error: 0.47, max_error: 0.53}

logaddexp-gradient-beside-a-mask-is-nan:
  severity: wrong
  reason: Where one argument is -inf the result is the other, with slope 1, but its gradient is NaN.
  check: gradient-special
  match: =-inf.*got nan
  where:
    - {api: paddle.logaddexp, case: masked, input: given, max_wrong: 1}
    - {api: paddle.logaddexp, forms: false, case: masked, input: [grad-of-x, grad-of-y], dtype: float64, mode: dygraph, max_wrong: 1}

complex-division-squares-the-divisor:
  severity: wrong
  reason: The quotient is divided by the squared modulus of the divisor, which overflows or underflows, and gives
    NaN for infinity.
  link: https://github.com/PaddlePaddle/Paddle/issues/73219
  check: [values, special]
  match: got (nan|-?inf|-?0\.0), wanted
  where:
    - {api: paddle.divide, case: modulus-squared-overflows, input: given, dtype: complex64, paddle: <3.1, max_error: 0.0, max_wrong: 8}
    - {api: paddle.divide, case: complex-by-infinity, input: given, paddle: <3.1, max_error: 0.0, max_wrong: 4}
    - {api: paddle.Tensor.__rtruediv__, case: int, input: infinities, dtype: complex64, mode: dygraph, paddle: <3.1, max_error: 0.0, max_wrong: 16}
    - {api: paddle.reciprocal, case: modulus-squared-overflows, input: given, dtype: complex64, paddle: '>=3.0,<3.3', min_error: 0.76, max_error: 0.84}

softplus-beta-is-float32:
  severity: imprecise
  reason: beta is stored as float32, whatever the dtype of x.
  link: https://github.com/PaddlePaddle/Paddle/pull/75363
  check: values
  where:
    - {api: paddle.nn.functional.softplus, case: small-beta, dtype: float64, paddle: <3.3, max_error: 9.6e-08}

arange-refuses-an-empty-range:
  severity: raises
  reason: A step that leads away from the end gives no elements. The kernel refuses it.
  link: https://github.com/PaddlePaddle/Paddle/pull/71394
  check: raised
  match: step should be greater than 0
  where:
    - {api: paddle.arange, case: step-away-from-the-end, input: given, paddle: <3.0}

arange-declares-a-negative-length:
  severity: wrong
  reason: A static program divides the distance by the step, and declares the quotient even if it is negative.
  check: declared
  match: declared int64 \[-5\]
  where:
    - {api: paddle.arange, case: step-away-from-the-end, input: given, mode: static, paddle: '>=3.0,<3.1'}
