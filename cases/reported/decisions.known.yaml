scale-truncates-its-factor-for-integers:
  severity: wrong
  reason: The factor is cast to the dtype of x before it is applied, so half of 64 is 0.
  link: https://github.com/PaddlePaddle/Paddle/pull/51148
  check: values
  match: got 0, wanted 32
  where:
    - {api: paddle.scale, forms: false, case: half-of-even-integers, input: given, dtype: int64, min_error: 0.95, max_error: 1.1, max_wrong: 2}

pad-rounds-a-large-integer:
  severity: imprecise
  reason: The value passes through floating point, also for an int64 tensor.
  check: values
  match: got 9007199254740992,
  where:
    - {api: paddle.nn.functional.pad, case: integer-that-float64-cannot-hold, input: given, dtype: int64, max_error: 2.3e-16, max_wrong: 2}

static-quantile-picks-the-neighbour:
  severity: wrong
  reason: A static program rounds q to float32, which moves a whole position, so the next element is returned.
  check: values
  match: got 6\.0, wanted 7\.0|got 4\.0, wanted 3\.0
  where:
    - {api: [paddle.nanquantile, paddle.quantile], case: [higher-at-a-decile, lower-at-a-decile], input: given, dtype: float64, mode: static, paddle: '>=3.0', min_error: 0.13, max_error: 0.35}

comparison-wraps-a-large-number:
  severity: wrong
  reason: A Python integer that the dtype cannot hold is wrapped into it, so 44 equals 300 in uint8.
  check: values
  match: 'input0=(0|44): got'
  where:
    - {api: paddle.Tensor.__eq__, case: number-beyond-uint8, input: given, dtype: uint8, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.Tensor.__eq__, case: number-beyond-int32, input: given, dtype: int32, mode: dygraph, paddle: '>=3.0', min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: [paddle.Tensor.__ge__, paddle.Tensor.__lt__], case: number-beyond-int32, input: given, dtype: int32, min_error: 0.95, max_error: 1.1, max_wrong: 3}
    - {api: [paddle.Tensor.__ge__, paddle.Tensor.__lt__], case: number-beyond-uint8, input: given, dtype: uint8, min_error: 0.95, max_error: 1.1, max_wrong: 2}

tiny-numbers-count-as-the-same:
  severity: wrong
  reason: As in equal, numbers that differ by very little match, even where both tolerances are given as 0.
  check: values
  match: got True, wanted False
  where:
    - {api: [paddle.allclose, paddle.isclose], case: no-tolerance, input: given, dtype: float64, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.equal_all, case: distinct-tiny-numbers, input: given, dtype: float64, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.isin, case: distinct-tiny-numbers, input: given, dtype: float64, paddle: '>=3.0', min_error: 0.95, max_error: 1.1, max_wrong: 1}

setitem-on-an-empty-tensor-takes-any-value:
  severity: unchecked
  reason: The kernel returns for a tensor without elements before it checks the shape of the value.
  link: https://github.com/PaddlePaddle/Paddle/pull/79586
  check: not-raised
  where:
    - {api: paddle.Tensor.__setitem__, case: misfit-value-for-an-empty-tensor, input: given, dtype: float32, mode: dygraph, paddle: '>=3.1'}
