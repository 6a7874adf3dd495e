incomplete-gamma-does-not-broadcast:
  severity: wrong
  reason: The output gets the broadcast shape, but the kernel reads both inputs as if they had it.
  check: [values, special, gradient, gradient-special, crash]
  match: .
  unstable: true
  where:
    - {api: [paddle.gammainc, paddle.gammaincc], case: tensors, input: [broadcast-first, broadcast-rest, broadcast-both, broadcast-0-d, broadcast-empty], max_error: 1.0e+300}

incomplete-gamma-in-place-accepts-negatives:
  severity: unchecked
  reason: The functions refuse a negative argument, but their in-place forms skip the check and return 0 or 1.
  check: not-raised
  in_python: true
  where:
    - {api: [paddle.Tensor.gammainc_, paddle.Tensor.gammaincc_, paddle.gammainc_, paddle.gammaincc_], case: negative, input: given, dtype: float32, mode: dygraph, paddle: '>=3.0'}

erfinv-beyond-one-is-infinite:
  severity: wrong
  reason: An argument beyond [-1, 1] gives an infinity. erf never gets there, so the result is NaN, as in PyTorch and
    SciPy.
  link: https://github.com/PaddlePaddle/Paddle/issues/79460
  check: special
  match: got -?inf, wanted nan
  where:
    - {api: paddle.erfinv, case: tensor, input: [infinities, out-of-domain], max_wrong: 4}

polygamma-of-infinity-is-nan:
  severity: strict
  reason: Every derivative of digamma tends to zero, which SciPy returns. The docs are silent on infinity, and PyTorch
    gives NaN too for n = 2.
  check: special
  match: '=inf: got nan, wanted 0\.0'
  where:
    - {api: paddle.polygamma, case: first, input: infinities, max_wrong: 4}

incomplete-gamma-overflows:
  severity: wrong
  reason: Powers of large arguments overflow before they are divided by the gamma function. PyTorch gives a finite
    gradient at x = y = 803.
  check: [special, gradient-special]
  match: got (nan|-?inf), wanted
  where:
    - {api: [paddle.gammainc, paddle.gammaincc], case: tensors, input: [extremes, magnitudes], paddle: '>=3.0', max_wrong: 19}

incomplete-gamma-of-large-float32-is-far-off:
  severity: wrong
  reason: In float32, gammaincc(1e6, 1e6) is 0.88. PyTorch and SciPy give 0.4999.
  check: values
  where:
    - {api: [paddle.gammainc, paddle.gammaincc], case: a-million, input: given, paddle: '>=3.0', min_error: 0.7, max_error: 0.8}

incomplete-gamma-of-zero-shape-is-reversed:
  severity: wrong
  reason: For x = 0, which the docs allow, and a positive y, gammainc is 0 and gammaincc is 1. The limits are the
    other way round, as in PyTorch and SciPy.
  check: values
  where:
    - {api: [paddle.gammainc, paddle.gammaincc], case: zero-shape, input: given, paddle: '>=3.0', min_error: 0.95, max_error: 1.1}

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

erfinv-cancels-near-zero:
  severity: imprecise
  reason: Near zero the error is absolute, not relative, so tiny inputs lose most of their digits. PyTorch keeps them.
  check: values
  where:
    - {api: paddle.erfinv, case: tensor, input: extremes, min_error: 0.95, max_error: 1.1}
    - {api: paddle.erfinv, forms: false, case: tensor, input: magnitudes, dtype: float32, min_error: 0.95, max_error: 1.1}
    - {api: paddle.erfinv, case: tensor, input: large, dtype: float64, max_error: 1.6e-11}
    - {api: paddle.erfinv, case: tensor, input: magnitudes, dtype: float64, max_error: 1.7e-07}
    - {api: paddle.erfinv, forms: false, case: tensor, input: large, dtype: float32, mode: dygraph, min_error: 0.0032, max_error: 0.0036}

digamma-gradient-of-negative-float32:
  severity: imprecise
  reason: In float32 the gradient at -7.25 is 19.55, where PyTorch gives the right 19.61.
  check: gradient
  where:
    - {api: paddle.digamma, case: negative, input: given, dtype: float32, min_error: 0.0029, max_error: 0.0033}

gammainc-cancels:
  severity: imprecise
  reason: gammainc is computed as 1 - gammaincc, so a small result keeps only its absolute precision. PyTorch keeps
    its digits.
  check: values
  in_python: true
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

bessel-overflows-before-it-divides:
  severity: strict
  reason: exp(|x|) is formed before it is divided by sqrt(|x|), so the last finite results become infinite. PyTorch
    does the same.
  link: https://github.com/PaddlePaddle/Paddle/issues/79618
  check: special
  match: got -?inf, wanted -?\d
  where:
    - {api: paddle.i0, case: last-finite-float32, dtype: float32, max_wrong: 3}
    - {api: paddle.i0, case: last-finite-float64, dtype: float64, max_wrong: 3}
    - {api: paddle.i1, case: last-finite-float32, dtype: float32, max_wrong: 2}
    - {api: paddle.i1, case: last-finite-float64, dtype: float64, max_wrong: 2}

bessel-of-infinity-is-nan:
  severity: strict
  reason: i0 and i1 grow without bound, but an infinity gives NaN. PyTorch does the same, and the docs are silent on
    infinities.
  check: special
  match: got nan, wanted -?inf
  where:
    - {api: [paddle.i0, paddle.i1], case: tensor, input: infinities, max_wrong: 8}
