randint-bounds-are-int32:
  severity: raises
  reason: The default dtype is int64, but a bound beyond int32 is refused. PyTorch accepts it.
  check: raised
  match: exceeds int32 range|low = 0, high = 0|_set_int32_attr

binomial-count-passes-through-the-dtype-of-prob:
  severity: imprecise
  reason: The count is cast to the dtype of the probability, so 16777217 certain trials do not all succeed.
  check: distribution
  match: whole numbers in the support
  in_python: true

geometric-is-not-rounded-up:
  severity: wrong
  reason: A geometric variable counts trials, but the result is the exponential variable from which it would be
    rounded. PyTorch gives whole numbers.
  check: distribution
  match: '^values are whole numbers:'
  in_python: true

class-center-sample-ignores-the-seed:
  severity: wrong
  reason: paddle.seed does not make the sampled classes repeat.
  check: assertion
  match: the same seed gives other samples

bernoulli-in-place-inverts-p:
  severity: wrong
  reason: p is used as the probability of a zero.
  check: distribution
  match: 'p = '

class-center-sample-declares-too-few-centers:
  severity: wrong
  reason: The legacy static program declares num_samples centers, though every positive class is kept.
  check: declared
  match: is declared int64 \[3\]
