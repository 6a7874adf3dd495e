where-scalar-ignores-the-other-dtype:
  severity: raises
  reason: A Python number becomes an int64 or float32 tensor whatever the other operand is, so an integer is refused
    beside other dtypes and a float is rounded beside float64. PyTorch gives it the tensor's dtype.
  check: [raised, values]
  match: Type promotion only support|got 0\.10000000149
  in_python: true
  where:
    - {api: paddle.where, case: integer-scalar, input: given, dtype: [float32, int32], mode: dygraph, paddle: '>=3.0', max_error: 0.0}
    - {api: paddle.where, case: integer-scalar, dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 0.0}
    - {api: paddle.where, case: scalar-y, dtype: float64, paddle: '>=3.2', max_error: 3.0e-08, max_wrong: 3}

maximum-drops-nan-in-x:
  severity: wrong
  reason: A NaN in x is lost, though one in y is kept.
  link: https://github.com/PaddlePaddle/Paddle/issues/73693
  check: special
  match: wanted nan
  where:
    - {api: [paddle.maximum, paddle.minimum], case: tensors, input: nans, paddle: <3.1, max_wrong: 4}
