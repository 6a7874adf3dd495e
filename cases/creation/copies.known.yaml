static-python-complex-is-complex128:
  severity: wrong
  reason: Python complex numbers become complex64 in dygraph, and complex128 in a static program.
  check: dtype
  match: got complex128, wanted complex64
  in_python: true

static-assign-to-output-drops-gradient:
  severity: wrong
  reason: With an output tensor, a static program passes no gradient back to x.
  check: gradient
  match: got 0\.0,

list-of-float64-tensors-becomes-float32:
  severity: wrong
  reason: The tensors in a list are treated as Python floats.
  check: dtype
  match: got float32, wanted float64

predictor-loses-an-assigned-output:
  severity: raises
  reason: A model that assigns into one of its inputs and returns it cannot be run by a predictor.
  check: raised
  match: Variable output is not found
