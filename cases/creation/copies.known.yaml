static-python-complex-is-complex128:
  severity: wrong
  reason: Python complex numbers become complex64 in dygraph, and complex128 in a static program.
  check: dtype
  match: got complex128, wanted complex64
  in_python: true
  where:
    - {api: paddle.as_tensor, case: complex, input: given, mode: static, paddle: '>=3.2'}
    - {api: paddle.asarray, case: complex, input: given, mode: static, paddle: '>=3.3'}
    - {api: paddle.to_tensor, case: complex, input: given, mode: static, paddle: '>=3.0'}

static-assign-to-output-drops-gradient:
  severity: wrong
  reason: With an output tensor, a static program passes no gradient back to x.
  check: gradient
  match: got 0\.0,
  where:
    - {api: paddle.assign, case: into-output, input: given, dtype: [float32, float64], mode: static, paddle: <3.0, min_error: 0.72, max_error: 0.99}
    - {api: paddle.assign, case: into-output, input: given, dtype: [float32, float64], mode: static, paddle: '>=3.3', min_error: 0.72, max_error: 0.99}

list-of-float64-tensors-becomes-float32:
  severity: wrong
  reason: The tensors in a list are treated as Python floats.
  check: dtype
  match: got float32, wanted float64
  where:
    - {api: paddle.to_tensor, case: list-of-tensors, input: given, dtype: float64, mode: dygraph, paddle: <3.2}

predictor-loses-an-assigned-output:
  severity: raises
  reason: A model that assigns into one of its inputs and returns it cannot be run by a predictor.
  check: raised
  match: Variable output is not found
  where:
    - {api: [paddle.assign], mode: inference, max_error: 1.0e+305}
