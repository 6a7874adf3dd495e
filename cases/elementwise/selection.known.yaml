where-refuses-integer-scalar:
  severity: raises
  reason: A Python integer becomes an int64 tensor, which cannot be promoted with any other dtype.
  check: raised
  match: Type promotion only support
  where:
    - {api: paddle.where, case: integer-scalar, input: given, dtype: [float32, int32], mode: dygraph, paddle: '>=3.0'}
    - {api: paddle.where, case: integer-scalar, dtype: float64, mode: dygraph, paddle: '>=3.0'}

maximum-drops-nan-in-x:
  severity: wrong
  reason: A NaN in x is lost, though one in y is kept.
  link: https://github.com/PaddlePaddle/Paddle/issues/73693
  check: special
  match: wanted nan
  where:
    - {api: [paddle.maximum, paddle.minimum], case: tensors, input: nans, paddle: <3.1, max_wrong: 4}

where-scalar-passes-through-float32:
  severity: imprecise
  reason: A Python float becomes a float32 tensor before it is promoted to float64.
  check: values
  where:
    - {api: paddle.where, case: scalar-y, dtype: float64, paddle: '>=3.2', max_error: 3.0e-08, max_wrong: 3}
