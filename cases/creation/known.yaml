static-constants-pass-through-float32:
  severity: imprecise
  reason: A static program stores Python floats as float32, also when float64 or int64 is asked for.
  check: [values, special]
  match: got inf, wanted 1e\+300|; error
  where:
    - {api: paddle.as_tensor, case: decimals-as-float64, input: given, mode: static, paddle: '>=3.2', max_error: 3.0e-309, max_wrong: 1}
    - {api: paddle.as_tensor, case: [decimal-scalar-as-float64, floats-as-integers], input: given, mode: static, paddle: '>=3.2', max_error: 1.2e-07, max_wrong: 1}
    - {api: paddle.asarray, case: decimals-as-float64, input: given, mode: static, paddle: '>=3.3', max_error: 3.0e-309, max_wrong: 1}
    - {api: paddle.asarray, case: [decimal-scalar-as-float64, floats-as-integers], input: given, mode: static, paddle: '>=3.3', max_error: 1.2e-07, max_wrong: 1}
    - {api: paddle.full, case: complex, input: given, dtype: complex128, mode: static, paddle: '>=3.0', max_error: 1.5e-09, max_wrong: 3}
    - {api: paddle.full_like, case: decimal, input: given, dtype: float64, mode: static, max_error: 3.0e-08, max_wrong: 12}
    - {api: paddle.to_tensor, case: decimals-as-float64, input: given, mode: static, max_error: 3.0e-309, max_wrong: 1}
    - {api: paddle.to_tensor, case: [decimal-scalar-as-float64, floats-as-integers], input: given, mode: static, max_error: 1.2e-07, max_wrong: 1}
    - {api: paddle.full_like, case: beyond-float32, input: given, dtype: float64, mode: static, max_error: 0.0, max_wrong: 2}

created-integers-pass-through-floats:
  severity: wrong
  reason: Python integers are converted to floats on their way to an int64 tensor, so large ones are rounded. PyTorch
    keeps them exact.
  check: values
  where:
    - {api: paddle.as_tensor, case: integers, input: given, mode: static, paddle: '>=3.2', max_error: 2.3e-16, max_wrong: 1}
    - {api: paddle.asarray, case: integers, input: given, mode: static, paddle: '>=3.3', max_error: 2.3e-16, max_wrong: 1}
    - {api: paddle.assign, case: large-integers, input: given, mode: dygraph, max_error: 2.3e-16, max_wrong: 1}
    - {api: paddle.assign, case: large-integers, input: given, mode: static, paddle: '>=3.0', max_error: 2.3e-16, max_wrong: 1}
    - {api: paddle.full, case: large-integer, input: given, mode: static, max_error: 2.3e-16, max_wrong: 3}
    - {api: paddle.full_like, case: large-integer, input: given, dtype: int64, max_error: 2.3e-16, max_wrong: 12}
    - {api: paddle.to_tensor, case: integers, input: given, mode: static, paddle: '>=3.0', max_error: 2.3e-16, max_wrong: 1}
    - {api: paddle.full, case: large-integer, input: given, mode: dygraph, paddle: <3.0, max_error: 2.3e-16, max_wrong: 3}

static-creation-misdeclared:
  severity: wrong
  reason: The program declares another dtype or shape than the result has.
  check: declared
  match: is declared
  where:
    - {api: paddle.empty_like, case: tensor, input: 0-d, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.linspace, case: integer-tensors-to-floats, input: given, dtype: int32, mode: static, paddle: <3.3}
