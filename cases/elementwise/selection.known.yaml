where-scalar-ignores-the-other-dtype:
  severity: raises
  reason: A Python number becomes an int64 or float32 tensor whatever the other operand is, so an integer is refused
    beside other dtypes and a float is rounded beside float64. PyTorch gives it the tensor's dtype.
  check: [raised, values]
  match: Type promotion only support|got 0\.10000000149
  in_python: true

maximum-drops-nan-in-x:
  severity: wrong
  reason: A NaN in x is lost, though one in y is kept.
  link: https://github.com/PaddlePaddle/Paddle/issues/73693
  check: special
  match: wanted nan
