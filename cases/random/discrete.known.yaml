randint-bounds-are-int32:
  severity: raises
  reason: The default dtype is int64, but a bound beyond int32 is refused. PyTorch accepts it.
  check: raised
  match: exceeds int32 range|low = 0, high = 0|_set_int32_attr
  where:
    - {api: paddle.randint, case: beyond-int32, input: given}

binomial-count-passes-through-the-dtype-of-prob:
  severity: imprecise
  reason: The count is cast to the dtype of the probability, so 16777217 certain trials do not all succeed.
  check: distribution
  match: whole numbers in the support
  in_python: true
  where:
    - {api: paddle.binomial, case: count-beyond-float32, input: given, dtype: float32, paddle: '>=3.0'}

geometric-is-not-rounded-up:
  severity: wrong
  reason: A geometric variable counts trials, but the result is the exponential variable from which it would be
    rounded. PyTorch gives whole numbers.
  check: distribution
  match: '^values are whole numbers:'
  in_python: true
  where:
    - {api: paddle.geometric_, input: given, mode: dygraph}
    - {api: paddle.geometric_, case: one-probability, input: [strided, transposed], dtype: float64, mode: dygraph}
    - {api: paddle.geometric_, forms: false, case: one-probability, input: positional, dtype: float64, mode: dygraph}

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

class-center-sample-declares-too-few-centers:
  severity: wrong
  reason: The legacy static program declares num_samples centers, though every positive class is kept.
  check: declared
  match: is declared int64 \[3\]
  where:
    - {api: paddle.nn.functional.class_center_sample, case: keeps-every-positive, input: given, dtype: int64, mode: static, paddle: <3.0}
