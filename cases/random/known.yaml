uniform-reaches-its-upper-end:
  severity: wrong
  reason: The upper end is documented to be excluded, but samples just below it are rounded up to it.
  check: distribution
  match: the upper end is excluded
  where:
    - {api: paddle.rand_like, case: many, input: given, dtype: [bfloat16, float16], paddle: '>=3.2'}
    - {api: paddle.uniform, case: narrow-range, input: given, dtype: float32}

uniform-bounds-pass-through-float32:
  severity: imprecise
  reason: The bounds are rounded to float32, so float64 samples fall outside the range that was asked for.
  check: distribution
  where:
    - {api: paddle.uniform, case: range-beyond-float32, input: given, dtype: float64}

randint-bounds-are-int32:
  severity: raises
  reason: The default dtype is int64, but a bound beyond int32 is refused.
  check: raised
  match: exceeds int32 range|low = 0, high = 0|_set_int32_attr
  where:
    - {api: paddle.randint, case: beyond-int32, input: given}

binomial-count-passes-through-the-dtype-of-prob:
  severity: imprecise
  reason: The count is cast to the dtype of the probability, so 16777217 certain trials do not all succeed.
  check: distribution
  match: whole numbers in the support
  where:
    - {api: paddle.binomial, case: count-beyond-float32, input: given, dtype: float32, paddle: '>=3.0'}

geometric-is-not-rounded-up:
  severity: wrong
  reason: A geometric variable counts trials, but the result is the exponential variable from which it would be
    rounded.
  check: distribution
  match: '^values are whole numbers:'
  where:
    - {api: paddle.geometric_, input: given, mode: dygraph}
    - {api: paddle.geometric_, case: one-probability, input: [strided, transposed], dtype: float64, mode: dygraph}
    - {api: paddle.geometric_, forms: false, case: one-probability, input: positional, dtype: float64, mode: dygraph}

dropout1d-shares-its-mask-across-the-batch:
  severity: wrong
  reason: The same channels are dropped from every sample, where dropout2d and dropout3d draw each feature map on
    its own.
  check: distribution
  match: 'p = '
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
  reason: It is documented to be differentiated as the soft sample, but the one-hot result is used, which gives
    zero.
  check: assertion
  match: the gradient is zero
  where:
    - {api: paddle.nn.functional.gumbel_softmax, case: test_hard_gumbel_softmax_is_differentiated_as_the_soft_one}

class-center-sample-ignores-the-seed:
  severity: wrong
  reason: paddle.seed does not make the sampled classes repeat.
  check: assertion
  match: the same seed gives other samples
  where:
    - {api: paddle.nn.functional.class_center_sample, case: 'test_the_seed_decides_the_sequence[nn.functional.class_center_sample]'}

bernoulli-in-place-inverts-p:
  severity: wrong
  reason: p is used as the probability of a zero.
  check: distribution
  match: 'p = '
  where:
    - {api: paddle.bernoulli_, case: [broadcast-probabilities, one-probability], input: given, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.bernoulli_, case: one-probability, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.bernoulli_, forms: false, case: one-probability, input: positional, dtype: float64, mode: dygraph, paddle: '>=3.0,<3.1'}

dropout-of-every-channel-divides-by-zero:
  severity: raises
  reason: p = 1 is allowed, but the legacy static program computes the scale 1 / (1 - p) first.
  check: raised
  match: ZeroDivisionError
  where:
    - {api: paddle.nn.functional.dropout2d, case: always, input: given, dtype: float32, mode: static, paddle: <3.0}

class-center-sample-declares-too-few-centers:
  severity: wrong
  reason: The legacy static program declares num_samples centers, though every positive class is kept.
  check: declared
  match: is declared int64 \[3\]
  where:
    - {api: paddle.nn.functional.class_center_sample, case: keeps-every-positive, input: given, dtype: int64, mode: static, paddle: <3.0}
