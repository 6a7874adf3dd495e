rprop-indexes-its-first-parameter:
  severity: raises
  reason: The dtype is taken from the parameter's first row, which a 0-D or empty parameter does not have.
  check: raised
  match: IndexError
  in_python: true
