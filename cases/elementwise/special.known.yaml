incomplete-gamma-does-not-broadcast:
  severity: wrong
  reason: The output gets the broadcast shape, but the kernel reads both inputs as if they had it.
  check: [values, special, gradient, gradient-special, crash]
  unstable: true

incomplete-gamma-in-place-accepts-negatives:
  severity: unchecked
  reason: The functions refuse a negative argument, but their in-place forms skip the check and return 0 or 1.
  check: not-raised
  in_python: true

erfinv-beyond-one-is-infinite:
  severity: wrong
  reason: An argument beyond [-1, 1] gives an infinity. erf never gets there, so the result is NaN, as in PyTorch and
    SciPy.
  link: https://github.com/PaddlePaddle/Paddle/issues/79460
  check: special
  match: got -?inf, wanted nan

polygamma-of-infinity-is-nan:
  severity: strict
  reason: Every derivative of digamma tends to zero, which SciPy returns. The docs are silent on infinity, and PyTorch
    gives NaN too for n = 2.
  check: special
  match: '=inf: got nan, wanted 0\.0'

incomplete-gamma-overflows:
  severity: wrong
  reason: Powers of large arguments overflow before they are divided by the gamma function. PyTorch gives a finite
    gradient at x = y = 803.
  check: [special, gradient-special]
  match: got (nan|-?inf), wanted

incomplete-gamma-of-large-float32-is-far-off:
  severity: wrong
  reason: In float32, gammaincc(1e6, 1e6) is 0.88. PyTorch and SciPy give 0.4999.
  check: values

incomplete-gamma-of-zero-shape-is-reversed:
  severity: wrong
  reason: For x = 0, which the docs allow, and a positive y, gammainc is 0 and gammaincc is 1. The limits are the
    other way round, as in PyTorch and SciPy.
  check: values

gammaln-gradient-of-negative-is-zero:
  severity: wrong
  reason: The gradient is digamma for negative numbers too.
  check: gradient
  match: got -?0\.0,

digamma-of-zero-is-nan:
  severity: wrong
  reason: digamma tends to -inf as x falls to zero.
  link: https://github.com/PaddlePaddle/Paddle/pull/73565
  check: special
  match: got nan, wanted -inf

multigammaln-refuses-rank-6:
  severity: raises
  reason: It adds a dimension, which takes the tensor beyond the kernels' limit.
  check: raised
  match: rank should be less than 6

erfinv-cancels-near-zero:
  severity: imprecise
  reason: Near zero the error is absolute, not relative, so tiny inputs lose most of their digits. PyTorch keeps them.
  check: values

digamma-gradient-of-negative-float32:
  severity: imprecise
  reason: In float32 the gradient at -7.25 is 19.55, where PyTorch gives the right 19.61.
  check: gradient

gammainc-cancels:
  severity: imprecise
  reason: gammainc is computed as 1 - gammaincc, so a small result keeps only its absolute precision. PyTorch keeps
    its digits.
  check: values
  in_python: true

gammaincc-loses-digits:
  severity: imprecise
  reason: Small results are taken as one minus a series, and large arguments cancel in its leading factor.
  check: values

bessel-overflows-before-it-divides:
  severity: strict
  reason: exp(|x|) is formed before it is divided by sqrt(|x|), so the last finite results become infinite. PyTorch
    does the same.
  link: https://github.com/PaddlePaddle/Paddle/issues/79618
  check: special
  match: got -?inf, wanted -?\d

bessel-of-infinity-is-nan:
  severity: strict
  reason: i0 and i1 grow without bound, but an infinity gives NaN. PyTorch does the same, and the docs are silent on
    infinities.
  check: special
  match: got nan, wanted -?inf
