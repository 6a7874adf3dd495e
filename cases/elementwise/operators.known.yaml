static-complex-zero-to-the-zeroth-is-nan:
  severity: wrong
  reason: Anything to the power 0 is 1, as dygraph has it, but a static program gives NaN for a complex zero.
  check: special
  match: got nan, wanted [01]\.0
  where:
    - {api: paddle.Tensor.__pow__, case: complex-zero-to-the-zeroth, input: given, dtype: complex64, mode: static, paddle: '>=3.1', max_wrong: 2}

static-division-by-scalar-takes-its-reciprocal:
  severity: wrong
  reason: A static program multiplies by 1 / y, which Python refuses for zero and float32 cannot hold for a tiny
    y.
  check: [raised, special]
  match: ZeroDivisionError|got (nan|inf), wanted
  in_python: true
  where:
    - {api: paddle.Tensor.__truediv__, case: [by-subnormal, zero], input: given, dtype: float32, mode: static}
    - {api: paddle.Tensor.__truediv__, case: by-zero, input: given, mode: static}

division-by-scalar-takes-its-reciprocal:
  severity: wrong
  reason: x is multiplied by 1 / y, which float32 cannot hold for a tiny y.
  check: special
  match: got (nan|inf), wanted
  where:
    - {api: paddle.Tensor.__truediv__, case: by-subnormal, input: given, dtype: float32, mode: dygraph, paddle: <3.3, max_wrong: 1}

comparison-wraps-a-large-number:
  severity: strict
  reason: A Python integer that the dtype cannot hold is wrapped into it, so 44 equals 300 in uint8. PyTorch does the
    same, and the docs are silent.
  check: values
  match: 'input0=(0|44): got'
  where:
    - {api: paddle.Tensor.__eq__, case: number-beyond-uint8, input: given, dtype: uint8, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.Tensor.__eq__, case: number-beyond-int32, input: given, dtype: int32, mode: dygraph, paddle: '>=3.0', min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: [paddle.Tensor.__ge__, paddle.Tensor.__lt__], case: number-beyond-int32, input: given, dtype: int32, min_error: 0.95, max_error: 1.1, max_wrong: 3}
    - {api: [paddle.Tensor.__ge__, paddle.Tensor.__lt__], case: number-beyond-uint8, input: given, dtype: uint8, min_error: 0.95, max_error: 1.1, max_wrong: 2}
