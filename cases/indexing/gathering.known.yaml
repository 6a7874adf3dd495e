multiplex-gradient-has-the-shape-of-the-output:
  severity: wrong
  reason: With fewer indices than rows, the gradients of the inputs have only as many rows as the output.
  check: gradient
  match: is float32 \[2, 3\], wanted float32 \[5, 3\]
  where:
    - {api: paddle.multiplex, case: more-rows-than-inputs, input: given, dtype: float32, max_error: 0.0}
    - {api: paddle.multiplex, case: more-rows-than-inputs, input: [grad-of-inputs.0, grad-of-inputs.1], dtype: float32, mode: dygraph, max_error: 0.0}

gather-static-tensor-axis-gradient:
  severity: crash
  reason: With the axis in a tensor, the static backward pass reaches outside its buffers.
  check: [crash, gradient, gradient-special, gradient-raised]
  unstable: true
  where:
    - {api: paddle.gather, case: tensor-axis, input: given, mode: static}

take-wraps-twice:
  severity: unchecked
  reason: An index before the start is counted from the end twice, though the default mode is documented to raise,
    as PyTorch does.
  check: [not-raised, crash]
  in_python: true
  where:
    - {api: paddle.take, case: before-start, input: given, dtype: float32, paddle: '>=3.0'}

multiplex-needs-int32-index:
  severity: raises
  reason: The index is documented as int32 or int64, but the kernel reads int32 only.
  check: raised
  match: retrieve \(int32\) does not match the type of data \(int64\)
  where:
    - {api: paddle.multiplex, case: int64-index, dtype: float32}

multiplex-gradient-divides-by-rows:
  severity: crash
  reason: The backward kernel divides by the number of rows, which may be zero.
  check: crash
  where:
    - {api: paddle.multiplex, case: three, input: empty-dim0, paddle: '>=3.1'}

index-sample-static-accepts-taller-index:
  severity: crash
  reason: A static program does not check that the index has as many rows as x, and reaches beyond x.
  check: [crash, not-raised]
  unstable: true
  where:
    - {api: paddle.index_sample, case: with-repeats, input: misfit-first, mode: static}

gather-scalar-index-gradient-skips-an-axis:
  severity: wrong
  reason: A 0-D index removes the axis from the result, but the backward kernel counts the later axes as if it were
    still there.
  link: https://github.com/PaddlePaddle/Paddle/pull/79754
  check: gradient
  where:
    - {api: paddle.gather, case: scalar-index-of-middle-axis, input: given, dtype: float64, min_error: 1.5, max_error: 1.8}

index-select-accepts-index-into-nothing:
  severity: strict
  reason: An axis without elements has no valid index, and PyTorch raises. The result is empty, so nothing is read,
    and the documentation promises no error.
  link: https://github.com/PaddlePaddle/Paddle/pull/79509
  check: not-raised
  where:
    - {api: paddle.index_select, case: row-of-no-rows, input: given, dtype: float32, paddle: '>=3.1'}
