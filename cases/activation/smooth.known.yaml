log-sigmoid-of-minus-infinity-is-nan:
  severity: wrong
  reason: The kernel shifts its exponents by max(-x, 0), which subtracts infinity from itself. The result is -inf,
    as in PyTorch.
  link: https://github.com/PaddlePaddle/Paddle/issues/79350
  check: special
  match: (x|input0)=-inf\S* got nan
  where:
    - {api: paddle.nn.functional.log_sigmoid, case: plain, input: infinities, max_wrong: 4}
    - {api: paddle.nn.functional.logsigmoid, case: plain, input: infinities, dtype: float64, mode: dygraph, paddle: '>=3.3', max_wrong: 4}

celu-gradient-overflows-to-nan:
  severity: wrong
  reason: For a large positive x the backward formula masks an overflowed exp(x / alpha) by multiplying it by zero.
    The gradient is 1, as in PyTorch.
  check: gradient-special
  match: (x|input0)=-?((101|803)\.\S*|2048:) got nan
  where:
    - {api: paddle.nn.functional.celu, case: own-alpha, input: magnitudes, max_wrong: 2}
    - {api: paddle.nn.functional.celu, case: far-above-zero, input: given, dtype: float32, max_wrong: 1}

activation-tail-rounds-to-zero:
  severity: imprecise
  reason: log(1 + exp(x)) is computed without log1p, so a small result loses its digits and then becomes zero. PyTorch
    keeps them.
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

complex-softsign-gradient-is-wrong:
  severity: wrong
  reason: x / (1 + |x|) is not holomorphic, but the backward kernel multiplies by one complex slope, which is right
    only for a real incoming gradient. PyTorch agrees with the reference.
  check: gradient
  where:
    - {api: paddle.nn.functional.softsign, case: plain, input: given, dtype: [complex128, complex64], mode: dygraph, min_error: 0.069, max_error: 0.57}
    - {api: paddle.nn.functional.softsign, forms: false, case: plain, input: given, dtype: [complex128, complex64], mode: static, paddle: '>=3.0', min_error: 0.069, max_error: 0.57}

softsign-of-infinity-is-nan:
  severity: strict
  reason: Infinity is divided by infinity, where the limit is 1 or -1. That is the documented formula, and PyTorch
    does the same.
  check: special
  match: got nan, wanted -?1\.0
  where:
    - {api: paddle.nn.functional.softsign, case: plain, input: infinities, dtype: [float32, float64], max_wrong: 8}

elu-in-place-refuses-negative-alpha:
  severity: strict
  reason: elu_ takes no negative alpha, which its docs leave out. The refusal is deliberate and points to elu, since
    the gradient would need the overwritten input.
  check: raised
  match: elu_ only support alpha >= 0
  in_python: true
  where:
    - {api: paddle.nn.functional.elu_, case: negative-alpha, input: given, mode: dygraph}

elu-tail-gradient-cancels:
  severity: imprecise
  reason: The gradient is computed as the output plus alpha, which cancels, so for negative x it loses its digits
    and then is 0. PyTorch keeps them.
  link: https://github.com/PaddlePaddle/Paddle/issues/79628
  check: gradient
  where:
    - {api: paddle.nn.functional.elu, forms: false, case: own-alpha, input: magnitudes, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.elu_, case: own-alpha, input: magnitudes, dtype: float64, mode: dygraph, min_error: 0.95, max_error: 1.1}

exponential-units-cancel-near-zero:
  severity: imprecise
  reason: elu, celu and selu take the plain exp(x) - 1, so a small negative x loses its digits and then gives 0.
    PyTorch keeps them.
  check: values
  where:
    - {api: paddle.nn.functional.elu, forms: false, case: own-alpha, input: large, dtype: float32, mode: dygraph, max_error: 3.9e-05}
    - {api: paddle.nn.functional.elu, forms: false, case: own-alpha, input: magnitudes, dtype: float32, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.elu, case: own-alpha, input: large, dtype: float64, max_error: 1.1e-14}
    - {api: paddle.nn.functional.elu, case: own-alpha, input: magnitudes, dtype: float64, max_error: 5.6e-08}
    - {api: paddle.nn.functional.celu, forms: false, case: own-alpha, input: large, dtype: float32, mode: dygraph, max_error: 0.00022}
    - {api: paddle.nn.functional.celu, forms: false, case: own-alpha, input: magnitudes, dtype: float32, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.celu, case: own-alpha, input: large, dtype: float64, max_error: 4.1e-14}
    - {api: paddle.nn.functional.celu, case: own-alpha, input: magnitudes, dtype: float64, max_error: 2.9e-10}
    - {api: paddle.nn.functional.selu, forms: false, case: own-constants, input: large, dtype: float32, mode: dygraph, max_error: 8.7e-05}
    - {api: paddle.nn.functional.selu, forms: false, case: own-constants, input: magnitudes, dtype: float32, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.selu, case: own-constants, input: large, dtype: float64, max_error: 1.7e-13}
    - {api: paddle.nn.functional.selu, case: own-constants, input: magnitudes, dtype: float64, max_error: 1.3e-07}
    - {api: paddle.nn.functional.selu, case: own-constants, input: extremes, min_error: 0.95, max_error: 1.1}

silu-gradient-overflows:
  severity: wrong
  reason: The backward formula multiplies x by exp(-x), which overflows for very negative x and gives an infinity
    or NaN. The gradient is almost zero there, as in PyTorch.
  link: https://github.com/PaddlePaddle/Paddle/issues/79630
  check: gradient-special
  match: got -?inf, wanted|(x|input0)=-((101|803)\.\S*|2048:) got nan
  where:
    - {api: paddle.nn.functional.silu, case: exponent-limit-float32, input: given, dtype: float32, max_wrong: 3}
    - {api: paddle.nn.functional.silu, case: exponent-limit-float64, input: given, dtype: float64, max_wrong: 4}
    - {api: paddle.nn.SiLU, case: exponent-limit-float32, input: given, dtype: float32, paddle: '>=3.3', max_wrong: 3}
    - {api: paddle.nn.SiLU, case: exponent-limit-float64, input: given, dtype: float64, paddle: '>=3.3', max_wrong: 4}
    - {api: paddle.nn.functional.silu, case: plain, input: magnitudes, max_wrong: 2}
    - {api: paddle.nn.functional.silu, case: far-below-zero, input: given, dtype: float32, max_wrong: 1}
    - {api: paddle.nn.SiLU, case: plain, input: magnitudes, dtype: float64, mode: dygraph, paddle: '>=3.3', max_wrong: 1}
    - {api: paddle.nn.SiLU, case: far-below-zero, input: given, dtype: float32, paddle: '>=3.3', max_wrong: 1}

selu-saturates-at-rounded-constants:
  severity: imprecise
  reason: The constants are float32, and the gradient is the output plus their product, so a rounding error remains
    where it should vanish.
  link: https://github.com/PaddlePaddle/Paddle/issues/79629
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.selu, case: saturated, dtype: float64, max_error: 7.7e-08}

complex-sigmoid-overflows-far-below-zero:
  severity: strict
  reason: exp(-x) overflows for a complex x far below zero, so a finite result becomes NaN or infinite. The documented
    formulas overflow alike, and so do sigmoid and silu in PyTorch.
  check: [values, special]
  match: '=-120\+1j: got (nan|-inf|0\.785\d*),'
  where:
    - {api: paddle.nn.functional.log_sigmoid, case: complex-far-below-zero, input: given, dtype: complex64, paddle: '>=3.3', min_error: 0.0017, max_error: 0.0019}
    - {api: [paddle.nn.functional.sigmoid, paddle.nn.functional.silu], case: complex-far-below-zero, input: given, dtype: complex64, max_error: 0.0, max_wrong: 2}
    - {api: paddle.sigmoid, case: complex-far-below-zero, input: given, dtype: complex64, paddle: '>=3.2', max_error: 0.0, max_wrong: 2}
    - {api: paddle.nn.SiLU, case: complex-far-below-zero, input: given, dtype: complex64, paddle: '>=3.3', max_error: 0.0, max_wrong: 2}

onednn-softplus-ignores-its-threshold:
  severity: wrong
  reason: The oneDNN kernel never switches to the identity, whatever the threshold.
  check: values
  match: .
  where:
    - {api: [paddle.nn.functional.softplus], case: low-threshold, mode: inference, max_error: 1.0e+305}
