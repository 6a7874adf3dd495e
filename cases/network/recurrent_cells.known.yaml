lstm-cell-projection-swaps-zero-states:
  severity: raises
  reason: With proj_size, state_shape lists the sizes of h and c in the wrong order, so the default states do not
    fit the weights.
  check: raised
  match: matmul|has error dim|Broadcast dimension mismatch
  in_python: true
