uniform-reaches-its-upper-end:
  severity: wrong
  reason: The upper end is documented to be excluded, but samples just below it are rounded up to it.
  check: distribution
  match: the upper end is excluded
  where:
    - {api: paddle.uniform, case: narrow-range}
    - {api: paddle.rand_like, dtype: [float16, bfloat16]}

uniform-bounds-pass-through-float32:
  severity: imprecise
  reason: The bounds are rounded to float32, so float64 samples fall outside the range that was asked for.
  check: distribution
  where:
    - {api: paddle.uniform, case: range-beyond-float32}

randint-bounds-are-int32:
  severity: raises
  reason: The default dtype is int64, but a bound beyond int32 is refused.
  check: raised
  match: exceeds int32 range|low = 0, high = 0|_set_int32_attr
  where:
    - {api: paddle.randint, case: beyond-int32}

binomial-count-passes-through-the-dtype-of-prob:
  severity: imprecise
  reason: The count is cast to the dtype of the probability, so 16777217 certain trials do not all succeed.
  check: distribution
  match: whole numbers in the support
  where:
    - {api: paddle.binomial, case: count-beyond-float32}

geometric-is-not-rounded-up:
  severity: wrong
  reason: A geometric variable counts trials, but the result is the exponential variable from which it would be rounded.
  check: distribution
  match: '^values are whole numbers:'
  where:
    - {api: paddle.geometric_}

dropout1d-shares-its-mask-across-the-batch:
  severity: wrong
  reason: The same channels are dropped from every sample, where dropout2d and dropout3d draw each feature map on its own.
  check: distribution
  match: 'p = '
  where:
    - {api: paddle.nn.functional.dropout1d, case: batch}

dropout-scale-passes-through-float32:
  severity: imprecise
  reason: The probability, or the scale that follows from it, is stored as float32 for float64 tensors too.
  check: distribution
  match: the scale has the precision of the dtype
  where:
    - {api: paddle.nn.functional.dropout, case: decimal-p}
    - api: [paddle.nn.functional.dropout1d, paddle.nn.functional.dropout2d, paddle.nn.functional.dropout3d,
        paddle.nn.functional.alpha_dropout, paddle.nn.functional.feature_alpha_dropout]
      dtype: float64
      mode: static

gumbel-softmax-gradient-ignores-the-temperature:
  severity: wrong
  reason: The gradient is that of a plain softmax, and so is too large by the factor of the temperature.
  check: assertion
  match: is 2\.5 times the derivative
  where:
    - {api: paddle.nn.functional.gumbel_softmax, case: test_gumbel_softmax_has*}

hard-gumbel-softmax-has-no-gradient:
  severity: wrong
  reason: It is documented to be differentiated as the soft sample, but the one-hot result is used, which gives zero.
  check: assertion
  match: the gradient is zero
  where:
    - {api: paddle.nn.functional.gumbel_softmax, case: test_hard_gumbel*}

class-center-sample-ignores-the-seed:
  severity: wrong
  reason: paddle.seed does not make the sampled classes repeat.
  check: assertion
  match: the same seed gives other samples
  where:
    - {api: paddle.nn.functional.class_center_sample, case: test_the_seed*}

bernoulli-in-place-inverts-p:
  severity: wrong
  reason: p is used as the probability of a zero.
  check: distribution
  match: 'p = '
  where:
    - {api: paddle.bernoulli_, case: [one-probability, broadcast-probabilities], paddle: <3.1}

dropout-of-every-channel-divides-by-zero:
  severity: raises
  reason: p = 1 is allowed, but the legacy static program computes the scale 1 / (1 - p) first.
  check: raised
  match: ZeroDivisionError
  where:
    - {api: paddle.nn.functional.dropout2d, case: always, mode: static, paddle: <3.0}

class-center-sample-declares-too-few-centers:
  severity: wrong
  reason: The legacy static program declares num_samples centers, though every positive class is kept.
  check: declared
  match: is declared int64 \[3\]
  where:
    - {api: paddle.nn.functional.class_center_sample, case: keeps-every-positive, mode: static, paddle: <3.0}
