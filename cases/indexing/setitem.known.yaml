setitem-value-gradient-assumes-four-bytes:
  severity: crash
  reason: With an index list, tensor or mask, dygraph copies the value's gradient as if every element took four
    bytes. In other dtypes it is garbage, and the heap may be corrupted.
  link: https://github.com/PaddlePaddle/Paddle/pull/75912
  check: [crash, gradient, gradient-special, gradient-raised]
  unstable: true
  where:
    - {api: paddle.Tensor.__setitem__, case: [list, tensor, columns, separated-tensors], input: [given, single-*, ties, large, grad-of-2, transposed, strided, strided-upstream], dtype: [float64, complex64, complex128, float16, bfloat16], mode: dygraph}
    - {api: paddle.Tensor.__setitem__, case: mask-and-values, input: [given, single-dim0, single-dim1, ties, large, grad-of-2, transposed, strided, strided-upstream], dtype: float64, mode: dygraph}

setitem-list-on-view-writes-elsewhere:
  severity: wrong
  reason: An index list on a non-contiguous view writes with the wrong strides, so other elements change than those
    that it names.
  check: values
  where:
    - {api: paddle.Tensor.__setitem__, case: list-without-gradient, input: [transposed, strided], mode: dygraph, max_error: 1.6}

setitem-new-axis-gradient-is-summed:
  severity: wrong
  reason: With None in the index, the value's gradient is summed over an axis along which it was not broadcast.
    PyTorch gives each element its own.
  check: gradient
  match: gradient of 2
  where:
    - {api: paddle.Tensor.__setitem__, case: new-axes, input: given, dtype: float32, min_error: 0.14, max_error: 0.17}
    - {api: paddle.Tensor.__setitem__, case: new-axes, input: grad-of-2, dtype: float32, mode: dygraph, min_error: 0.82, max_error: 0.91}

setitem-refuses-no-indices:
  severity: raises
  reason: Writing at no indices leaves x as it is, as in NumPy and PyTorch, but an index without elements is refused.
  link: https://github.com/PaddlePaddle/Paddle/pull/79658
  check: raised
  match: p_index is nullptr|The expanded size cannot be zero
  where:
    - {api: paddle.Tensor.__setitem__, case: no-indices, dtype: float32, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: no-indices, dtype: float32, mode: dygraph, paddle: '>=3.1'}
    - {api: paddle.Tensor.__setitem__, case: mask-and-values, input: 0-d, dtype: float32, mode: dygraph, paddle: '>=3.1'}

index-put-in-place-crashes-on-keywords:
  severity: crash
  reason: The function reads x from its positional arguments, also when x is given by keyword.
  check: crash
  where:
    - {api: paddle.index_put_, case: [accumulate, two-axes], input: given, mode: dygraph, paddle: '>=3.3'}
    - {api: paddle.index_put_, case: two-axes, input: extremes, mode: dygraph, paddle: '>=3.3'}
    - {api: paddle.index_put_, input: [all-nan, empty-dim2, given, inf-in-value, inf-in-x, large, nan-in-value, nan-in-x, neginf-in-value, neginf-in-x, single-dim0, single-dim1, single-dim2, strided, ties, transposed], dtype: float64, mode: dygraph, paddle: '>=3.3'}
    - {api: paddle.index_put_, case: accumulate, input: empty-dim1, dtype: float64, mode: dygraph, paddle: '>=3.3'}
    - {api: paddle.index_put_, dtype: int64, mode: dygraph, paddle: '>=3.3'}
    - {api: paddle.index_put_, case: [broadcast-indices, broadcast-value, mask, mask-and-index, one-value], input: given, dtype: float32, mode: dygraph, paddle: '>=3.3'}

setitem-at-no-columns-garbles-gradient:
  severity: wrong
  reason: Writing at no indices leaves x as it is, but after a slice the gradient of x comes back with its elements
    in transposed order.
  check: gradient
  match: gradient of 0
  where:
    - {api: paddle.Tensor.__setitem__, case: columns, input: empty-dim2, mode: dygraph, paddle: '>=3.1', min_error: 0.13, max_error: 2.4}

setitem-broadcasts-values-to-whole-tensor:
  severity: raises
  reason: The values for a mask of the full shape are broadcast to x, not to the elements that it selects.
  link: https://github.com/PaddlePaddle/Paddle/issues/69391
  check: raised
  match: of the non-singleton dimension does not match
  where:
    - {api: paddle.Tensor.__setitem__, case: nested-list-of-bools, dtype: float32, mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: mask-and-values, input: [all-nan, extremes, given, inf-in-value, inf-in-x, large, nan-in-value, nan-in-x, neginf-in-value, neginf-in-x, ties], mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: mask-and-values, input: [grad-of-0, grad-of-2, no-grad, strided, strided-upstream, transposed], dtype: float64, mode: dygraph, paddle: <3.0}

setitem-transposes-value-of-lower-rank:
  severity: raises
  reason: With index tensors after a slice, the value is transposed as if it had the rank of x. It need only broadcast
    to the selection.
  link: https://github.com/PaddlePaddle/Paddle/pull/60447
  check: raised
  match: dimension should be equal to or greater than the axis's size|Input\(perm\) is the permutation
  where:
    - {api: paddle.Tensor.__setitem__, case: adjacent-tensors, dtype: float32, mode: dygraph, paddle: <3.1}
    - {api: paddle.Tensor.__setitem__, case: adjacent-tensors, input: given, dtype: float32, mode: static}

static-setitem-accepts-a-wider-mask:
  severity: unchecked
  reason: A mask that is wider than x must raise, as in dygraph, but a static program checks only its first axis
    and can write beyond x.
  check: [not-raised, crash]
  unstable: true
  where:
    - {api: paddle.Tensor.__setitem__, case: [mask-and-number, mask-and-values], input: misfit-last, mode: static}

setitem-by-list-reads-what-it-wrote:
  severity: strict
  reason: With a list for an index, a value that is a view of the target is read while it is being overwritten.
    NumPy copies it first and PyTorch raises; the documentation is silent on overlap.
  check: assertion
  match: got \[0\.0, 0\.0, 0\.0, 0\.0, 4\.0,
  where:
    - {api: paddle.Tensor.__setitem__, case: 'test_an_overlapping_value_is_read_before_it_is_written[listed]', paddle: '>=3.1'}

traced-views-are-copies:
  severity: strict
  reason: In a traced function a view and its base do not see each other's writes, so it differs from dygraph. The
    indexing guide warns that a static program returns copies.
  link: https://github.com/PaddlePaddle/Paddle/issues/79146
  check: assertion
  match: got \[\[1\.0, 2\.0\], \[3\.0, 4\.0\]\]
  where:
    - {api: paddle.Tensor.__setitem__, case: [test_a_traced_base_sees_a_write_to_its_view, test_a_traced_view_sees_a_write_to_its_base]}

setitem-on-an-empty-tensor-takes-any-value:
  severity: unchecked
  reason: The value is documented to broadcast to the selection, but for a tensor without elements the kernel returns
    before it checks. PyTorch raises.
  link: https://github.com/PaddlePaddle/Paddle/pull/79586
  check: not-raised
  where:
    - {api: paddle.Tensor.__setitem__, case: misfit-value-for-an-empty-tensor, input: given, dtype: float32, mode: dygraph, paddle: '>=3.1'}
    - {api: paddle.Tensor.__setitem__, case: misfit-value-for-an-empty-tensor, mode: static}

setitem-accepts-no-values-for-a-mask:
  severity: unchecked
  reason: A tensor without elements cannot fill the places that the mask selects, but the call returns. PyTorch
    raises.
  link: https://github.com/PaddlePaddle/Paddle/pull/79658
  check: not-raised
  where:
    - {api: paddle.Tensor.__setitem__, case: no-values-for-mask-of-something, input: given, dtype: float32, mode: dygraph}

setitem-refuses-start-after-end:
  severity: raises
  reason: A slice that starts after its end is empty, as in Python, so nothing is to be written.
  link: https://github.com/PaddlePaddle/Paddle/issues/62385
  check: raised
  match: end should be greater than start
  where:
    - {api: paddle.Tensor.__setitem__, case: start-after-end-on-one-axis, dtype: float32, mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: [empty-slice, start-after-end-on-one-axis], input: given, dtype: float32, mode: static, paddle: <3.0}

setitem-refuses-a-scalar-target:
  severity: raises
  reason: Writing a tensor into a 0-D tensor is valid, as in NumPy and PyTorch, but the kernel has no branch for
    rank 0.
  check: raised
  match: The rank of input should be less than 7, but received 0
  where:
    - {api: paddle.Tensor.__setitem__, case: scalar, dtype: float32}

static-setitem-ignores-an-integer-before-the-start:
  severity: unchecked
  reason: An integer before the start must raise, as in dygraph, but a static program checks only the upper bound.
  check: not-raised
  where:
    - {api: paddle.Tensor.__setitem__, case: integer-before-start, mode: static}

predictor-leaves-index-put-unwritten:
  severity: wrong
  reason: With an open size, a predictor returns the written elements, and stray memory for the others.
  check: [values, special]
  match: .
  unstable: true
  where:
    - {api: [paddle.index_put], input: open-*, mode: inference, max_error: 1.0e+305}
