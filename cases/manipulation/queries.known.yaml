item-misreads-views:
  severity: wrong
  reason: A position in a non-contiguous view is taken as one in the buffer under it, or checked against the view's
    size.
  check: [values, raised]
  match: 'output: got|The offset exceeds the size of tensor'
