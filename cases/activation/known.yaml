relu-turns-nan-into-zero:
  severity: wrong
  reason: The kernel takes a maximum that prefers zero to NaN, so a diverged value vanishes.
  link: https://github.com/PaddlePaddle/Paddle/issues/79351
  check: special
  match: got 0\.0, wanted nan
  where:
    - {api: paddle.nn.functional.relu, case: plain, input: nans, max_wrong: 4}

maxout-skips-nan:
  severity: wrong
  reason: The maximum of a group is found by comparisons, which a NaN loses.
  check: special
  match: got -?\d\S*, wanted nan
  where:
    - {api: paddle.nn.functional.maxout, case: channels-first, input: nan-in-x, max_wrong: 1}

activation-multiplies-infinity-by-zero:
  severity: wrong
  reason: A branch or a gate is applied by multiplying, so an infinite input gives NaN, not the function's limit.
  link: https://github.com/PaddlePaddle/Paddle/issues/79347
  check: special
  match: got nan, wanted (-?0\.0|-?inf)
  where:
    - {api: paddle.nn.functional.gelu, input: infinities, max_wrong: 4}
    - {api: [paddle.nn.functional.hardswish, paddle.nn.functional.mish, paddle.nn.functional.swish], case: plain, input: infinities, max_wrong: 4}
    - {api: paddle.nn.functional.silu, case: plain, input: infinities, max_wrong: 8}
    - {api: paddle.nn.SiLU, case: plain, input: infinities, dtype: float64, mode: dygraph, paddle: '>=3.3', max_wrong: 4}
    - {api: [paddle.nn.functional.softshrink, paddle.nn.functional.thresholded_relu], case: own-threshold, input: infinities, max_wrong: 4}

log-sigmoid-of-minus-infinity-is-nan:
  severity: wrong
  reason: The kernel shifts its exponents by max(-x, 0), which subtracts infinity from itself.
  link: https://github.com/PaddlePaddle/Paddle/issues/79350
  check: special
  match: (x|input0)=-inf\S* got nan
  where:
    - {api: paddle.nn.functional.log_sigmoid, case: plain, input: infinities, max_wrong: 4}
    - {api: paddle.nn.functional.logsigmoid, case: plain, input: infinities, dtype: float64, mode: dygraph, paddle: '>=3.3', max_wrong: 4}

complex-activation-of-infinity-is-nan:
  severity: wrong
  reason: The complex exponential multiplies an infinite modulus by a zero sine.
  link: https://github.com/PaddlePaddle/Paddle/issues/79463
  check: special
  match: (x|input0)=-inf\S* got nan
  where:
    - {api: [paddle.nn.functional.sigmoid, paddle.nn.functional.softplus], forms: false, case: plain, input: infinities, dtype: [complex128, complex64], mode: dygraph, max_wrong: 8}

activation-overflows-before-it-divides:
  severity: wrong
  reason: x is multiplied by up to 6 (hardswish) or 2 (gelu) and divided afterwards, so the largest values become
    inf.
  link: https://github.com/PaddlePaddle/Paddle/issues/79461
  check: special
  match: got inf, wanted (3\.4028|1\.7976)
  where:
    - {api: [paddle.nn.functional.gelu, paddle.nn.functional.hardswish], case: plain, input: extremes, max_wrong: 2}

activation-gradient-overflows-to-nan:
  severity: wrong
  reason: The backward formula evaluates an exponential that overflows, then divides by it (silu) or masks it by
    a product (celu).
  check: gradient-special
  match: (x|input0)=-?((101|803)\.\S*|2048:) got nan
  where:
    - {api: paddle.nn.functional.celu, case: own-alpha, input: magnitudes, max_wrong: 2}
    - {api: paddle.nn.functional.celu, case: far-above-zero, input: given, dtype: float32, max_wrong: 1}
    - {api: paddle.nn.functional.silu, case: plain, input: magnitudes, max_wrong: 2}
    - {api: paddle.nn.functional.silu, case: far-below-zero, input: given, dtype: float32, max_wrong: 1}
    - {api: paddle.nn.SiLU, case: plain, input: magnitudes, dtype: float64, mode: dygraph, paddle: '>=3.3', max_wrong: 1}
    - {api: paddle.nn.SiLU, case: far-below-zero, input: given, dtype: float32, paddle: '>=3.3', max_wrong: 1}

hardshrink-keeps-the-threshold:
  severity: wrong
  reason: The documented result is 0 where |x| equals the threshold. The kernel returns x.
  check: values
  match: got -?0\.75, wanted 0\.0
  where:
    - {api: paddle.nn.functional.hardshrink, case: own-threshold, input: [extremes, infinities, kinks, magnitudes, nans], paddle: '>=3.1', min_error: 0.71, max_error: 0.79, max_wrong: 4}

log-softmax-stops-at-minus-64:
  severity: wrong
  reason: The CPU kernel raises each logit to at least 64 below the largest, so no log-probability is much below
    -64.
  link: https://github.com/PaddlePaddle/Paddle/issues/69859
  check: [values, special]
  match: got -6[4-7]\.\d+, wanted -
  where:
    - {api: paddle.nn.functional.log_softmax, input: neginf-in-x, max_error: 0.0, max_wrong: 1}
    - {api: paddle.nn.functional.log_softmax, input: wide, min_error: 0.68, max_error: 0.79}
    - {api: paddle.nn.functional.log_softmax, case: far-apart, min_error: 0.34, max_error: 0.38}

log-softmax-stalls-on-a-long-axis:
  severity: crash
  reason: An axis of three million elements, which softmax handles at once, gets no answer in a minute.
  check: timeout
  where:
    - {api: paddle.nn.functional.log_softmax, forms: false, input: long, dtype: float32, mode: dygraph}

softmax-of-infinity-is-uniform:
  severity: wrong
  reason: The vectorised float32 kernel clamps away the NaN of inf - inf, and gives every class the same probability.
  check: special
  match: got 0\.0526\S*, wanted nan
  where:
    - {api: paddle.nn.functional.softmax, forms: false, case: last-axis, input: inf-in-x, dtype: float32, max_wrong: 19}

activation-tail-rounds-to-zero:
  severity: imprecise
  reason: log(1 + exp(x)) is computed without log1p, so a small result loses its digits and then becomes zero.
  link: https://github.com/PaddlePaddle/Paddle/pull/75363
  check: values
  match: (x|input0)=-?(6|9\.3\d*|21\.7\d*|50\.[23]\d*|101\.[67]\d*):? got
  where:
    - {api: paddle.nn.functional.log_sigmoid, forms: false, case: plain, input: kinks, dtype: float32, max_error: 2.7e-05}
    - {api: paddle.nn.functional.log_sigmoid, forms: false, case: plain, input: magnitudes, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.LogSigmoid, case: plain, input: magnitudes, dtype: float64, mode: dygraph, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.log_sigmoid, forms: false, case: plain, input: kinks, dtype: float64, max_error: 7.5e-14}
    - {api: paddle.nn.LogSigmoid, case: plain, input: kinks, dtype: float64, mode: dygraph, max_error: 7.5e-14}
    - {api: paddle.nn.functional.logsigmoid, case: plain, input: kinks, dtype: float64, mode: dygraph, paddle: '>=3.3', max_error: 7.5e-14}
    - {api: paddle.nn.functional.logsigmoid, case: plain, input: magnitudes, dtype: float64, mode: dygraph, paddle: '>=3.3', min_error: 0.95, max_error: 1.1}
    - {api: [paddle.nn.functional.mish, paddle.nn.functional.softplus], case: plain, input: magnitudes, min_error: 0.95, max_error: 1.1}

activation-scalars-pass-through-float32:
  severity: imprecise
  reason: Slopes, bounds and other constants are stored as float32, whatever the dtype of x.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.celu, forms: false, case: own-alpha, input: fine-scalars, dtype: float64, max_error: 5.4e-09}
    - {api: paddle.nn.functional.elu, forms: false, case: own-alpha, input: fine-scalars, dtype: float64, max_error: 1.0e-08}
    - {api: paddle.nn.functional.hardsigmoid, forms: false, case: own-line, input: fine-scalars, dtype: float64, max_error: 1.0e-08}
    - {api: paddle.nn.functional.hardsigmoid, case: defaults, dtype: float64, max_error: 6.6e-08}
    - {api: paddle.nn.functional.hardtanh, forms: false, case: own-bounds, input: fine-scalars, dtype: float64, max_error: 1.0e-08, max_wrong: 1}
    - {api: paddle.nn.functional.leaky_relu, forms: false, case: own-slope, input: fine-scalars, dtype: float64, paddle: <3.3, max_error: 1.0e-08}
    - {api: paddle.nn.functional.leaky_relu, case: default-slope, dtype: float64, paddle: <3.3, max_error: 4.5e-08}
    - {api: paddle.nn.functional.selu, forms: false, case: own-constants, input: fine-scalars, dtype: float64, max_error: 2.0e-08}
    - {api: paddle.nn.functional.selu, case: defaults, dtype: float64, max_error: 2.1e-07}
    - {api: paddle.nn.functional.softshrink, forms: false, case: own-threshold, input: fine-scalars, dtype: float64, max_error: 2.7e-08}
    - {api: paddle.nn.functional.rrelu, case: decimal-bounds-in-evaluation, dtype: float64, max_error: 5.8e-09}

complex128-activation-has-single-precision:
  severity: imprecise
  reason: The activations built on the exponential give complex128 results that are only as exact as complex64.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.log_sigmoid, forms: false, case: plain, dtype: complex128, max_error: 2.0e-07}
    - {api: paddle.nn.LogSigmoid, case: plain, input: given, dtype: complex128, mode: dygraph, max_error: 2.0e-07}
    - {api: paddle.nn.functional.logsigmoid, case: plain, input: given, dtype: complex128, mode: dygraph, paddle: '>=3.3', max_error: 2.0e-07}
    - {api: paddle.nn.functional.sigmoid, forms: false, case: plain, dtype: complex128, max_error: 1.2e-07}
    - {api: [paddle.Tensor.sigmoid, paddle.Tensor.sigmoid_, paddle.nn.Sigmoid], case: plain, input: given, dtype: complex128, mode: dygraph, max_error: 1.2e-07}
    - {api: paddle.sigmoid, case: plain, input: given, dtype: complex128, mode: dygraph, paddle: '>=3.2', max_error: 1.2e-07}
    - {api: paddle.nn.functional.silu, forms: false, case: plain, dtype: complex128, max_error: 1.9e-07}
    - {api: paddle.nn.Silu, case: plain, input: given, dtype: complex128, mode: dygraph, max_error: 1.9e-07}
    - {api: [paddle.nn.Silu, paddle.nn.functional.silu], forms: false, case: in-place, input: given, dtype: complex128, mode: dygraph, paddle: '>=3.2', max_error: 6.9e-08}
    - {api: paddle.nn.SiLU, input: given, dtype: complex128, mode: dygraph, paddle: '>=3.3', max_error: 1.9e-07}
    - {api: paddle.nn.functional.softplus, dtype: complex128, max_error: 1.3e-07}

complex-softsign-gradient-is-wrong:
  severity: wrong
  reason: x / (1 + |x|) is not holomorphic, and the backward kernel does not give its gradient by the real and imaginary
    parts.
  check: gradient
  where:
    - {api: paddle.nn.functional.softsign, case: plain, input: given, dtype: [complex128, complex64], mode: dygraph, min_error: 0.069, max_error: 0.57}
    - {api: paddle.nn.functional.softsign, forms: false, case: plain, input: given, dtype: [complex128, complex64], mode: static, paddle: '>=3.0', min_error: 0.069, max_error: 0.57}

prelu-crashes-without-the-input-gradient:
  severity: crash
  reason: When only the weight needs a gradient, as after a frozen layer, the backward pass dies.
  check: crash
  match: SIGSEGV
  where:
    - {api: paddle.nn.PReLU, input: grad-of-state._weight, dtype: float64, paddle: '>=3.1'}
    - {api: paddle.nn.functional.prelu, input: grad-of-weight, dtype: float64, paddle: '>=3.1'}

elu-in-place-refuses-negative-alpha:
  severity: raises
  reason: elu_ is documented as elu in place, but takes no negative alpha.
  check: raised
  match: elu_ only support alpha >= 0
  where:
    - {api: paddle.nn.functional.elu_, case: negative-alpha, input: given, mode: dygraph}

elu-tail-gradient-cancels:
  severity: imprecise
  reason: The gradient is computed as the output plus alpha, which cancels, so for negative x it loses its digits
    and then is 0.
  link: https://github.com/PaddlePaddle/Paddle/issues/79628
  check: gradient
  where:
    - {api: paddle.nn.functional.elu, forms: false, case: own-alpha, input: magnitudes, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.elu_, case: own-alpha, input: magnitudes, dtype: float64, mode: dygraph, min_error: 0.95, max_error: 1.1}
