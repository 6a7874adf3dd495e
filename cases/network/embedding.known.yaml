embedding-accepts-minus-one:
  severity: unchecked
  reason: Ids must not be negative, but -1 is also the kernel's mark for no padding_idx, so it is looked up as
    padding. PyTorch refuses the call.
  check: [not-raised, crash]
  where:
    - {api: paddle.nn.functional.embedding, case: id-of-minus-one, input: given, dtype: float32}

embedding-checks-padding-after-wrapping:
  severity: unchecked
  reason: A negative padding_idx has the table's length added before its range is checked, so one below the range
    passes. PyTorch refuses the call.
  check: not-raised
  in_python: true
  where:
    - {api: paddle.nn.functional.embedding, case: padding-before-table, input: given, dtype: float32}

embedding-sparse-gradient-reaches-padding:
  severity: wrong
  reason: The row of padding_idx is not to be updated, but a sparse gradient includes it. PyTorch leaves it out.
  check: gradient
  match: gradient of weight at \[2, .*wanted 0\.0
  where:
    - {api: paddle.nn.functional.embedding, case: sparse-with-padding, input: given, dtype: float32, mode: dygraph, min_error: 2.6, max_error: 3.0}

embedding-max-norm-fails-in-static-mode:
  severity: raises
  reason: max_norm branches on the weight's size, which in a static program is a tensor without a value.
  check: raised
  match: bool\(Tensor\) is not supported in static graph mode
  in_python: true
  where:
    - {api: paddle.nn.Embedding, case: max-norm, input: given, dtype: float32, mode: static, paddle: '>=3.1'}
    - {api: paddle.nn.functional.embedding, case: max-norm, input: given, mode: static, paddle: '>=3.1'}
    - {api: paddle.nn.functional.embedding, case: max-norm-of-order-1, input: given, dtype: float32, mode: static, paddle: '>=3.1'}

embedding-max-norm-falls-short:
  severity: imprecise
  reason: Rows are divided by their norm plus an undocumented 1e-7, also in float64. PyTorch does the same.
  check: [values, mutation]
  in_python: true
  where:
    - {api: paddle.nn.functional.embedding, case: max-norm, input: given, dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 7.6e-08}

embedding-static-max-norm-is-ignored:
  severity: wrong
  reason: A static program looks the ids up in the table as it was before max_norm rescaled it.
  check: values
  where:
    - {api: paddle.nn.Embedding, case: max-norm, input: given, dtype: float32, mode: static, paddle: '>=3.0,<3.1', min_error: 0.37, max_error: 0.52}
    - {api: paddle.nn.functional.embedding, case: max-norm, input: given, mode: static, paddle: '>=3.0,<3.1', min_error: 0.17, max_error: 0.25}
    - {api: paddle.nn.functional.embedding, case: max-norm-of-order-1, input: given, dtype: float32, mode: static, paddle: '>=3.0,<3.1', min_error: 0.41, max_error: 0.58}
