static-constants-pass-through-float32:
  severity: imprecise
  reason: A static program stores Python floats as float32, also when float64 or int64 is asked for.
  check: [values, special]
  match: got inf, wanted 1e\+300|; error

created-integers-pass-through-floats:
  severity: wrong
  reason: Python integers are converted to floats on their way to an int64 tensor, so large ones are rounded. PyTorch
    keeps them exact.
  check: values

static-creation-misdeclared:
  severity: wrong
  reason: The program declares another dtype or shape than the result has.
  check: declared
  match: is declared
