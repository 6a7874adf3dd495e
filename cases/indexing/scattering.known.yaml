slice-scatter-misreads-negative-axis:
  severity: crash
  reason: A negative axis is used as it is, so it indexes before the list of dimensions.
  link: https://github.com/PaddlePaddle/Paddle/issues/78304
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special,
    gradient-raised]
  unstable: true
  where:
    - {api: paddle.slice_scatter, case: negative-axis}

scatter-nd-empty-index-adds-elementwise:
  severity: wrong
  reason: For an index without elements dygraph returns x + updates, which has the wrong shape or does not broadcast.
  check: [shape, raised]
  match: got \[4, 2, 3\], wanted \[2, 3\]|Broadcast dimension mismatch
  where:
    - {api: paddle.scatter_nd, case: slices, input: empty-dim0, mode: dygraph, paddle: '>=3.1'}
    - {api: paddle.scatter_nd_add, case: no-coordinates, dtype: float32, mode: dygraph, paddle: '>=3.1'}

index-add-gradient-needs-every-input:
  severity: crash
  reason: The backward kernel writes both gradients, also when only one is wanted.
  link: https://github.com/PaddlePaddle/Paddle/pull/70353
  check: [crash, gradient-raised]
  match: SIGSEGV|Required tensor shall not be nullptr
  where:
    - {api: paddle.index_add, forms: false, case: with-repeats, input: [grad-of-value, grad-of-x], dtype: float64, paddle: <3.0}
    - {api: paddle.index_add, forms: false, input: [grad-of-value, grad-of-x], mode: dygraph, paddle: <3.0}

index-fill-in-place-on-inner-axis:
  severity: crash
  reason: Along any axis but the first, the in-place form leaves x with its elements reordered, and can corrupt
    the heap.
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special,
    gradient-raised]
  unstable: true
  where:
    - {api: [paddle.index_fill_, paddle.Tensor.index_fill_], case: [middle-axis, last-of-four-axes], paddle: <3.0}
