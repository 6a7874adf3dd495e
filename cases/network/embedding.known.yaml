embedding-accepts-minus-one:
  severity: unchecked
  reason: Ids must not be negative, but -1 is also the kernel's mark for no padding_idx, so it is looked up as
    padding. PyTorch refuses the call.
  check: [not-raised, crash]

embedding-checks-padding-after-wrapping:
  severity: unchecked
  reason: A negative padding_idx has the table's length added before its range is checked, so one below the range
    passes. PyTorch refuses the call.
  check: not-raised
  in_python: true

embedding-sparse-gradient-reaches-padding:
  severity: wrong
  reason: The row of padding_idx is not to be updated, but a sparse gradient includes it. PyTorch leaves it out.
  check: gradient
  match: gradient of weight at \[2, .*wanted 0\.0

embedding-max-norm-fails-in-static-mode:
  severity: raises
  reason: max_norm branches on the weight's size, which in a static program is a tensor without a value.
  check: raised
  match: bool\(Tensor\) is not supported in static graph mode
  in_python: true

embedding-max-norm-falls-short:
  severity: imprecise
  reason: Rows are divided by their norm plus an undocumented 1e-7, also in float64. PyTorch does the same.
  check: [values, mutation]
  in_python: true

embedding-static-max-norm-is-ignored:
  severity: wrong
  reason: A static program looks the ids up in the table as it was before max_norm rescaled it.
  check: values
