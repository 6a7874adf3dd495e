squeeze-static-trusts-a-tensor-of-axes:
  severity: strict
  reason: A static program declares one axis fewer for each that a tensor names, though an axis whose size is not
    1 stays. It cannot know the rank, and a tensor of axes is not documented.
  check: [declared, gradient-raised]
  match: is declared float32 \[-1, -1\]|shapes? of (grad_output|target)

flatten-in-place-refuses-a-scalar:
  severity: raises
  reason: flatten takes a 0-D tensor, but flatten_ refuses the default axes for it.
  check: raised
  match: The start_axis should be
  in_python: true

unsqueeze-inserts-axes-in-turn:
  severity: wrong
  reason: Axes are documented as those of the output, as in NumPy's expand_dims, but each is inserted in turn and
    shifts those before it.
  check: shape
  match: got \[1, 2, 3, 1\], wanted \[1, 2, 1, 3\]|got \[2, 1, 3, 1\], wanted \[2, 3, 1, 1\]

flatten-method-frees-its-data:
  severity: crash
  reason: The in-place method leaves the tensor reading memory that has been released.
  check: [crash, values, special, mutation, gradient, gradient-special, gradient-raised]
  unstable: true

reshape-of-nothing-copies-no-size:
  severity: wrong
  reason: A 0 in the shape is documented to copy the size of x, but for a tensor without elements it is taken as
    a size of 0.
  check: [shape, declared]
  match: \[0, 0, 2, 2\]
