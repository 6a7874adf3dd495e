squeeze-static-trusts-a-tensor-of-axes:
  severity: wrong
  reason: An axis whose size is not 1 is documented to stay, but a static program declares one axis fewer for each
    that a tensor names.
  check: [declared, gradient-raised]
  match: is declared float32 \[-1, -1\]|shapes? of (grad_output|target)
  where:
    - {api: paddle.squeeze, case: axes-in-a-tensor, input: given, dtype: float32, mode: static}

flatten-in-place-refuses-a-scalar:
  severity: raises
  reason: flatten takes a 0-D tensor, but flatten_ refuses the default axes for it.
  check: raised
  match: The start_axis should be
  where:
    - {api: paddle.Tensor.flatten_, case: all-of-a-scalar, input: given, dtype: float32, mode: dygraph}
    - {api: paddle.flatten_, case: all-of-a-scalar, input: given, dtype: float32, mode: dygraph, paddle: '>=3.0'}

unsqueeze-inserts-axes-in-turn:
  severity: wrong
  reason: Axes are documented as those of the output, but each is inserted in turn, so a later, lower one shifts
    the others.
  check: shape
  match: got \[1, 2, 3, 1\], wanted \[1, 2, 1, 3\]
  where:
    - {api: paddle.unsqueeze, case: descending-axes, dtype: float32}

flatten-method-frees-its-data:
  severity: crash
  reason: The in-place method leaves the tensor reading memory that has been released.
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special,
    gradient-raised]
  unstable: true
  where:
    - {api: paddle.Tensor.flatten_, case: [middle-axes, negative-axes], paddle: <3.0}
