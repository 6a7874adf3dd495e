shift-loses-the-axis-minus-one:
  severity: raises
  reason: The length of a listed axis is taken as `shape[axis:axis + 1]`, which is empty for -1. PyTorch takes the
    call.
  check: raised
  match: dims\.size\(\) should be equal to shifts\.size\(\)|end should be greater than start|returned a result with
    an exception set
  in_python: true

frequencies-ignore-dtype:
  severity: wrong
  reason: The result has the default dtype, whatever `dtype` says.
  check: dtype
  match: got float32, wanted float64
