dropout1d-shares-its-mask-across-the-batch:
  severity: wrong
  reason: The same channels are dropped from every sample, where dropout2d, dropout3d and PyTorch draw each feature
    map on its own.
  check: distribution
  match: 'p = '
  in_python: true

dropout-scale-passes-through-float32:
  severity: imprecise
  reason: The probability, or the scale that follows from it, is stored as float32 for float64 tensors too.
  check: distribution
  match: the scale has the precision of the dtype

gumbel-softmax-gradient-ignores-the-temperature:
  severity: wrong
  reason: The gradient is that of a plain softmax, and so is too large by the factor of the temperature.
  check: assertion
  match: is 2\.5 times the derivative

hard-gumbel-softmax-has-no-gradient:
  severity: wrong
  reason: It is documented to be differentiated as the soft sample, but the one-hot result is used, which gives zero.
    PyTorch passes a gradient.
  check: assertion
  match: the gradient is zero

dropout-of-every-channel-divides-by-zero:
  severity: raises
  reason: p = 1 is allowed, but the legacy static program computes the scale 1 / (1 - p) first.
  check: raised
  match: ZeroDivisionError

downscaled-dropout-refuses-a-vector:
  severity: raises
  reason: In evaluation with downscale_in_infer, the CPU kernel views its input as a matrix, which fails for one
    dimension.
  check: raised
  match: num_col_dims
