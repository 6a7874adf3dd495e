item-misreads-views:
  severity: wrong
  reason: A position in a non-contiguous view is taken as one in the buffer under it, or checked against the view's
    size.
  check: [values, raised]
  match: 'output: got|The offset exceeds the size of tensor'
  where:
    - {api: paddle.Tensor.item, case: flat-position, input: [strided, transposed], dtype: float64, mode: dygraph, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.Tensor.item, case: coordinates, input: strided, dtype: float64, mode: dygraph, max_error: 0.0}
