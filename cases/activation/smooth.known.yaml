log-sigmoid-of-minus-infinity-is-nan:
  severity: wrong
  reason: The kernel shifts its exponents by max(-x, 0), which subtracts infinity from itself. The result is -inf,
    as in PyTorch.
  link: https://github.com/PaddlePaddle/Paddle/issues/79350
  check: special
  match: (x|input0)=-inf\S* got nan

celu-gradient-overflows-to-nan:
  severity: wrong
  reason: For a large positive x the backward formula masks an overflowed exp(x / alpha) by multiplying it by zero.
    The gradient is 1, as in PyTorch.
  check: gradient-special
  match: (x|input0)=-?((101|803)\.\S*|2048:) got nan

activation-tail-rounds-to-zero:
  severity: imprecise
  reason: log(1 + exp(x)) is computed without log1p, so a small result loses its digits and then becomes zero. PyTorch
    keeps them.
  link: https://github.com/PaddlePaddle/Paddle/pull/75363
  check: values
  match: (x|input0)=-?(6|9\.3\d*|21\.7\d*|50\.[23]\d*|101\.[67]\d*):? got

complex-softsign-gradient-is-wrong:
  severity: wrong
  reason: x / (1 + |x|) is not holomorphic, but the backward kernel multiplies by one complex slope, which is right
    only for a real incoming gradient. PyTorch agrees with the reference.
  check: gradient

softsign-of-infinity-is-nan:
  severity: strict
  reason: Infinity is divided by infinity, where the limit is 1 or -1. That is the documented formula, and PyTorch
    does the same.
  check: special
  match: got nan, wanted -?1\.0

elu-in-place-refuses-negative-alpha:
  severity: strict
  reason: elu_ takes no negative alpha, which its docs leave out. The refusal is deliberate and points to elu, since
    the gradient would need the overwritten input.
  check: raised
  match: elu_ only support alpha >= 0
  in_python: true

elu-tail-gradient-cancels:
  severity: imprecise
  reason: The gradient is computed as the output plus alpha, which cancels, so for negative x it loses its digits
    and then is 0. PyTorch keeps them.
  link: https://github.com/PaddlePaddle/Paddle/issues/79628
  check: gradient

exponential-units-cancel-near-zero:
  severity: imprecise
  reason: elu, celu and selu take the plain exp(x) - 1, so a small negative x loses its digits and then gives 0.
    PyTorch keeps them.
  check: values

silu-gradient-overflows:
  severity: wrong
  reason: The backward formula multiplies x by exp(-x), which overflows for very negative x and gives an infinity
    or NaN. The gradient is almost zero there, as in PyTorch.
  link: https://github.com/PaddlePaddle/Paddle/issues/79630
  check: gradient-special
  match: got -?inf, wanted|(x|input0)=-((101|803)\.\S*|2048:) got nan

selu-saturates-at-rounded-constants:
  severity: imprecise
  reason: The constants are float32, and the gradient is the output plus their product, so a rounding error remains
    where it should vanish.
  link: https://github.com/PaddlePaddle/Paddle/issues/79629
  check: [values, gradient]

complex-sigmoid-overflows-far-below-zero:
  severity: strict
  reason: exp(-x) overflows for a complex x far below zero, so a finite result becomes NaN or infinite. The documented
    formulas overflow alike, and so do sigmoid and silu in PyTorch.
  check: [values, special]
  match: '=-120\+1j: got (nan|-inf|0\.785\d*),'

onednn-softplus-ignores-its-threshold:
  severity: wrong
  reason: The oneDNN kernel never switches to the identity, whatever the threshold.
  check: values
