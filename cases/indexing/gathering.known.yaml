multiplex-gradient-has-the-shape-of-the-output:
  severity: wrong
  reason: With fewer indices than rows, the gradients of the inputs have only as many rows as the output.
  check: gradient
  match: is float32 \[2, 3\], wanted float32 \[5, 3\]

gather-static-tensor-axis-gradient:
  severity: crash
  reason: With the axis in a tensor, the static backward pass reaches outside its buffers.
  check: [crash, gradient, gradient-special, gradient-raised]
  unstable: true

take-wraps-twice:
  severity: unchecked
  reason: An index before the start is counted from the end twice, though the default mode is documented to raise,
    as PyTorch does.
  check: [not-raised, crash]
  in_python: true

multiplex-needs-int32-index:
  severity: raises
  reason: The index is documented as int32 or int64, but the kernel reads int32 only.
  check: raised
  match: retrieve \(int32\) does not match the type of data \(int64\)

multiplex-gradient-divides-by-rows:
  severity: crash
  reason: The backward kernel divides by the number of rows, which may be zero.
  check: crash

index-sample-static-accepts-taller-index:
  severity: crash
  reason: A static program does not check that the index has as many rows as x, and reaches beyond x.
  check: [crash, not-raised]
  unstable: true

gather-scalar-index-gradient-skips-an-axis:
  severity: wrong
  reason: A 0-D index removes the axis from the result, but the backward kernel counts the later axes as if it were
    still there.
  link: https://github.com/PaddlePaddle/Paddle/pull/79754
  check: gradient

index-select-accepts-index-into-nothing:
  severity: strict
  reason: An axis without elements has no valid index, and PyTorch raises. The result is empty, so nothing is read,
    and the documentation promises no error.
  link: https://github.com/PaddlePaddle/Paddle/pull/79509
  check: not-raised
