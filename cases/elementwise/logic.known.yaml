bitwise-out-is-not-written:
  severity: wrong
  reason: The tensor given as out keeps its old values.
  check: mutation
  match: out does not hold the result
  in_python: true
  where:
    - {api: paddle.bitwise_and, forms: false, case: tensors, input: out, dtype: int32, mode: dygraph, min_error: 1.4, max_error: 1.6, max_wrong: 17}
    - {api: paddle.bitwise_left_shift, forms: false, case: arithmetic, input: out, dtype: int32, mode: dygraph, paddle: '>=3.0', min_error: 1.0, max_error: 1.2, max_wrong: 20}
    - {api: paddle.bitwise_not, forms: false, case: tensor, input: out, dtype: int32, mode: dygraph, min_error: 1.9, max_error: 2.1, max_wrong: 20}
    - {api: paddle.bitwise_or, forms: false, case: tensors, input: out, dtype: int32, mode: dygraph, min_error: 1.9, max_error: 2.1, max_wrong: 19}
    - {api: paddle.bitwise_right_shift, forms: false, case: arithmetic, input: out, dtype: int32, mode: dygraph, paddle: '>=3.0', min_error: 1.9, max_error: 2.1, max_wrong: 19}
    - {api: paddle.bitwise_xor, forms: false, case: tensors, input: out, dtype: int32, mode: dygraph, min_error: 1.4, max_error: 1.6, max_wrong: 19}

logical-out-is-not-written:
  severity: wrong
  reason: The tensor given as out keeps its old values.
  check: mutation
  match: out does not hold the result
  where:
    - {api: paddle.logical_not, forms: false, case: tensor, input: out, dtype: float64, mode: dygraph, paddle: <3.2, min_error: 0.95, max_error: 1.1, max_wrong: 20}
    - {api: paddle.logical_xor, forms: false, case: tensors, input: out, dtype: float64, mode: dygraph, paddle: <3.2, min_error: 0.95, max_error: 1.1, max_wrong: 20}
