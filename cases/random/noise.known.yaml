dropout1d-shares-its-mask-across-the-batch:
  severity: wrong
  reason: The same channels are dropped from every sample, where dropout2d, dropout3d and PyTorch draw each feature
    map on its own.
  check: distribution
  match: 'p = '
  in_python: true
  where:
    - {api: paddle.nn.functional.dropout1d, case: batch, input: [given, no-grad], dtype: float32, paddle: '>=3.2'}
    - {api: paddle.nn.functional.dropout1d, case: batch, input: [positional, strided, transposed], dtype: float32, mode: dygraph, paddle: '>=3.2'}

dropout-scale-passes-through-float32:
  severity: imprecise
  reason: The probability, or the scale that follows from it, is stored as float32 for float64 tensors too.
  check: distribution
  match: the scale has the precision of the dtype
  where:
    - {api: paddle.nn.functional.alpha_dropout, case: training, input: given, dtype: float64, mode: static}
    - {api: paddle.nn.functional.dropout, case: decimal-p, dtype: float64}
    - {api: paddle.nn.functional.dropout1d, case: single-sample, input: given, dtype: float64, mode: static, paddle: '>=3.2'}
    - {api: paddle.nn.functional.dropout2d, case: channels-first, input: given, dtype: float64, mode: static}
    - {api: paddle.nn.functional.dropout3d, case: channels-last, input: given, dtype: float64, mode: static}
    - {api: paddle.nn.functional.feature_alpha_dropout, case: training, input: given, dtype: float64, mode: static, paddle: '>=3.0'}

gumbel-softmax-gradient-ignores-the-temperature:
  severity: wrong
  reason: The gradient is that of a plain softmax, and so is too large by the factor of the temperature.
  check: assertion
  match: is 2\.5 times the derivative
  where:
    - {api: paddle.nn.functional.gumbel_softmax, case: 'test_gumbel_softmax_has_the_gradient_of_its_soft_sample[2.5]'}

hard-gumbel-softmax-has-no-gradient:
  severity: wrong
  reason: It is documented to be differentiated as the soft sample, but the one-hot result is used, which gives zero.
    PyTorch passes a gradient.
  check: assertion
  match: the gradient is zero
  where:
    - {api: paddle.nn.functional.gumbel_softmax, case: test_hard_gumbel_softmax_is_differentiated_as_the_soft_one}

dropout-of-every-channel-divides-by-zero:
  severity: raises
  reason: p = 1 is allowed, but the legacy static program computes the scale 1 / (1 - p) first.
  check: raised
  match: ZeroDivisionError
  where:
    - {api: paddle.nn.functional.dropout2d, case: always, input: given, dtype: float32, mode: static, paddle: <3.0}

downscaled-dropout-refuses-a-vector:
  severity: raises
  reason: In evaluation with downscale_in_infer, the CPU kernel views its input as a matrix, which fails for one
    dimension.
  check: raised
  match: num_col_dims
  where:
    - {api: paddle.nn.functional.dropout, case: downscaled-vector, dtype: float32}
