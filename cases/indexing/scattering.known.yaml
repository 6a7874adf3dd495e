slice-scatter-misreads-negative-axis:
  severity: crash
  reason: The kernel uses a negative axis as it is, so it indexes before its list of dimensions. It should count
    from the end, as in PyTorch, and raise if the axis is still negative.
  link: https://github.com/PaddlePaddle/Paddle/issues/78304
  check: [crash, raised, not-raised, values, gradient, gradient-raised]
  unstable: true

scatter-nd-empty-index-adds-elementwise:
  severity: wrong
  reason: For an index without elements dygraph returns x + updates, which has the wrong shape or does not broadcast.
    The documentation's own second example sums the updates into x.
  check: [shape, raised]
  match: got \[4, 2, 3\], wanted \[2, 3\]|Broadcast dimension mismatch
  in_python: true

index-add-gradient-needs-every-input:
  severity: crash
  reason: The backward kernel writes both gradients, also when only one is wanted.
  link: https://github.com/PaddlePaddle/Paddle/pull/70353
  check: [crash, gradient-raised]
  match: SIGSEGV|Required tensor shall not be nullptr

index-fill-in-place-on-inner-axis:
  severity: crash
  reason: Along any axis but the first, the in-place form leaves x with its elements reordered, and can corrupt
    the heap.
  check: [crash, values, special, shape, mutation, raised, gradient, gradient-special, gradient-raised]
  unstable: true

static-index-fill-detaches-its-value:
  severity: strict
  reason: A static program takes a 0-D tensor for a number and wraps it anew, so it gets no gradient. Dygraph and
    PyTorch give it one, but the value is documented only as a number.
  check: gradient
  match: gradient of (value|2) .*got 0\.0,
  in_python: true

index-fill-accepts-a-matrix-of-indices:
  severity: strict
  reason: The index is documented as 1-D, and PyTorch refuses any other. A matrix is accepted, which harms no valid
    call.
  check: [not-raised, crash]

select-scatter-ignores-an-index-beyond-the-end:
  severity: unchecked
  reason: The index becomes an empty slice, so the values are dropped in silence. PyTorch raises.
  check: [not-raised, crash]
