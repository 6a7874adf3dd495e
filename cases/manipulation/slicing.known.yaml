legacy-slice-misreads-bounds-in-views:
  severity: crash
  reason: The bounds are read as if they were contiguous, and before 3.0 the process may then die.
  check: [crash, shape]
  unstable: true
  where:
    - {api: paddle.strided_slice, case: bounds-in-views, input: strided, paddle: <3.0}

slice-ignores-axis-beyond-rank:
  severity: unchecked
  reason: An axis that the input does not have is dropped in silence.
  check: [not-raised, crash]
  where:
    - {api: paddle.slice, case: axis-beyond-rank, input: given, dtype: float32}

narrow-needs-dygraph:
  severity: raises
  reason: narrow reads strides and the value of start, which a static program does not have. The documentation names
    no such limit.
  check: raised
  match: no attribute 'strides'|bool\(Tensor\) is not supported
  where:
    - {api: paddle.narrow, case: middle-axis, mode: static, paddle: '>=3.2'}
    - {api: paddle.narrow, case: [from-the-end, tensor-start], input: given, dtype: float32, mode: static, paddle: '>=3.2'}

narrow-misreads-views:
  severity: wrong
  reason: narrow drops the offset of a view, and its gradient assumes that the input is contiguous.
  check: [values, special, gradient, gradient-special, crash]
  unstable: true
  where:
    - {api: paddle.narrow, input: [transposed, strided], max_error: 50.0}

narrow-leaves-its-buffer:
  severity: crash
  reason: For a view with gaps, narrow applies the view's strides to a smaller buffer.
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special,
    gradient-raised]
  unstable: true
  where:
    - {api: paddle.narrow, input: strided, mode: dygraph, paddle: '>=3.2,<3.3'}
