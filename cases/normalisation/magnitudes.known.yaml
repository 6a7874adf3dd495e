local-response-norm-refuses-an-empty-image:
  severity: strict
  reason: An image without pixels has an empty result, as an empty batch has, but it is refused. PyTorch takes it, but
    the check is deliberate and the documentation is silent.
  check: raised
  match: size to be larger than 0
  in_python: true

normalize-takes-epsilon-for-a-nan-norm:
  severity: wrong
  reason: The maximum of a NaN norm and epsilon is epsilon, so the NaN's neighbours become huge finite values.
  link: https://github.com/PaddlePaddle/Paddle/issues/73693
  check: special
  match: got -?\d\S*, wanted nan

normalize-sums-squares-one-by-one:
  severity: imprecise
  reason: The norm of millions of float32 elements is summed in float32, and is off by one per cent.
  link: https://github.com/PaddlePaddle/Paddle/issues/75212
  check: values

normalize-epsilon-leaks-into-the-gradient:
  severity: wrong
  reason: epsilon is a lower bound on the norm, but it also changes the gradient of vectors whose norm is above
    it.
  link: https://github.com/PaddlePaddle/Paddle/pull/74448
  check: gradient

local-response-norm-divides-alpha-by-size:
  severity: wrong
  reason: The documented formula multiplies the sum of squares by alpha, and Paddle their mean. PyTorch computes the
    same as Paddle, so it is the formula that needs mending.
  check: values
  match: got 0\.5, wanted 0\.25
  in_python: true
