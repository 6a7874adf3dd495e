legacy-slice-misreads-bounds-in-views:
  severity: crash
  reason: The bounds are read as if they were contiguous, and before 3.0 the process may then die.
  check: [crash, shape]
  unstable: true

slice-clamps-axis-beyond-rank:
  severity: unchecked
  reason: An axis that the input does not have is clamped to the last one, which is then sliced in silence.
  check: [not-raised, crash]
  in_python: true

narrow-needs-dygraph:
  severity: raises
  reason: narrow reads strides and the value of start, which a static program does not have. The documentation names
    no such limit.
  check: raised
  match: no attribute 'strides'|bool\(Tensor\) is not supported
  in_python: true

narrow-misreads-views:
  severity: crash
  reason: narrow passes a view's strides to as_strided without its offset, so it returns other elements, and the
    backward pass can write beyond its buffer.
  check: [crash, values, special, gradient, gradient-special, gradient-raised]
  unstable: true
  in_python: true

narrow-gradient-assumes-contiguous-input:
  severity: wrong
  reason: For a transposed input the gradient is laid out by the view's strides in a contiguous buffer, so it reaches
    the wrong elements. PyTorch's reaches those that were selected.
  check: gradient
