setitem-value-gradient-assumes-four-bytes:
  severity: crash
  reason: 'With index tensors, the value''s gradient is read as if every element took four bytes: garbage in other
    dtypes, and a corrupt heap.'
  link: https://github.com/PaddlePaddle/Paddle/pull/75912
  check: [crash, timeout, gradient, gradient-special, gradient-raised]
  unstable: true
  where:
    - {api: paddle.Tensor.__setitem__, case: [list, tensor, columns, separated-tensors], input: [given, single-*, ties, large, grad-of-2, transposed, strided], dtype: [float64, complex64, complex128, float16, bfloat16]}

setitem-list-on-view-writes-elsewhere:
  severity: crash
  reason: An index list on a non-contiguous view writes at offsets that lie outside the view.
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special,
    gradient-raised]
  unstable: true
  where:
    - {api: paddle.Tensor.__setitem__, case: list-without-gradient, input: [transposed, strided]}

setitem-new-axis-gradient-is-summed:
  severity: wrong
  reason: With None in the index, the value's gradient is summed over an axis along which it was not broadcast.
  check: gradient
  match: gradient of 2
  where:
    - {api: paddle.Tensor.__setitem__, case: new-axes, input: given, dtype: float32, min_error: 0.14, max_error: 0.17}
    - {api: paddle.Tensor.__setitem__, case: new-axes, input: grad-of-2, dtype: float32, mode: dygraph, min_error: 0.82, max_error: 0.91}

setitem-refuses-degenerate-targets:
  severity: raises
  reason: Writing a tensor into a 0-D tensor, and writing at no indices at all, are valid.
  link: https://github.com/PaddlePaddle/Paddle/pull/79658
  check: raised
  match: The rank of input should be less than 7, but received 0|p_index is nullptr|The expanded size cannot be
    zero
  where:
    - {api: paddle.Tensor.__setitem__, case: scalar, dtype: float32}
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
  reason: Writing at no indices leaves x as it is, but after a slice the gradient of x is not the one that came
    in.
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
  reason: With index tensors after a slice, the value is transposed as if it had the rank of x.
  link: https://github.com/PaddlePaddle/Paddle/pull/60447
  check: raised
  match: dimension should be equal to or greater than the axis's size
  where:
    - {api: paddle.Tensor.__setitem__, case: adjacent-tensors, dtype: float32, mode: dygraph, paddle: <3.1}

static-setitem-of-a-number-keeps-the-gradient:
  severity: wrong
  reason: Elements that a number overwrites get no gradient, but a static program passes them the incoming one.
  check: gradient
  match: gradient of 0 .*wanted 0\.0
  where:
    - {api: paddle.Tensor.__setitem__, case: number, input: given, dtype: [bfloat16, complex128, complex64, float16, float32, float64], mode: static, paddle: '>=3.0', min_error: 0.45, max_error: 1.4}
    - {api: paddle.Tensor.__setitem__, case: [backwards-short-of-first, element-of-vector, infinite-number], input: given, dtype: float32, mode: static, paddle: '>=3.0', min_error: 0.62, max_error: 1.1}
    - {api: paddle.Tensor.__setitem__, case: fine-number, input: given, dtype: float64, mode: static, paddle: '>=3.0', min_error: 0.57, max_error: 0.64}
    - {api: paddle.Tensor.__setitem__, case: complex-number, input: given, mode: static, paddle: '>=3.0', min_error: 0.56, max_error: 0.67}

setitem-gradient-misreads-a-strided-upstream:
  severity: wrong
  reason: When the incoming gradient is not contiguous, that of an indexed value is read from unwritten memory.
  check: [gradient, gradient-special]
  unstable: true
  where:
    - {api: paddle.Tensor.__setitem__, case: [list, columns, mask-and-values], input: strided-upstream}

static-setitem-refuses-valid-tensor-indices:
  severity: raises
  reason: A 0-D mask, and index tensors that follow a slice, are taken in dygraph and refused in a static program.
  check: raised
  match: list assignment index out of range|dimension should be equal to or greater than the axis's size|Input\(perm\)
    is the permutation
  where:
    - {api: paddle.Tensor.__setitem__, case: adjacent-tensors, input: given, dtype: float32, mode: static}
    - {api: paddle.Tensor.__setitem__, input: 0-d, dtype: float64, mode: static}

static-setitem-is-not-bounds-checked:
  severity: unchecked
  reason: An integer before the start, or a mask of another shape, must raise, as it does in dygraph.
  check: [not-raised, crash]
  unstable: true
  where:
    - {api: paddle.Tensor.__setitem__, case: integer-before-start, mode: static}
    - {api: paddle.Tensor.__setitem__, case: [mask-and-number, mask-and-values], input: misfit-*, mode: static}
    - {api: paddle.Tensor.__setitem__, case: misfit-value-for-an-empty-tensor, mode: static}

static-setitem-refuses-a-mask-after-other-subscripts:
  severity: raises
  reason: With a mask after an ellipsis or a full slice, the number to assign is lost on its way to the kernel.
  check: raised
  match: must be double, but got NoneType|not 'NoneType'
  where:
    - {api: paddle.Tensor.__setitem__, case: [ellipsis-integer-and-mask, mask-after-selection-of-everything], input: given, dtype: float32, mode: static, paddle: <3.3}

legacy-setitem-refuses-an-empty-slice:
  severity: raises
  reason: A slice whose start lies after its end selects nothing, but the legacy static graph refuses it.
  check: raised
  match: When step > 0, end should be greater than start
  where:
    - {api: paddle.Tensor.__setitem__, case: [empty-slice, start-after-end-on-one-axis], input: given, dtype: float32, mode: static, paddle: <3.0}

written-int32-passes-through-float32:
  severity: wrong
  reason: An integer that is assigned into an int32 tensor passes through float32, so one above 2**24 is rounded.
  check: values
  match: got 16777216, wanted 16777217
  where:
    - {api: paddle.Tensor.__setitem__, case: number-that-float32-cannot-hold, input: given, dtype: int32, mode: dygraph, max_error: 1.2e-07, max_wrong: 4}

setitem-by-list-reads-what-it-wrote:
  severity: wrong
  reason: With a list for an index, a value that is a view of the target is read while it is being overwritten.
  check: assertion
  match: got \[0\.0, 0\.0, 0\.0, 0\.0, 4\.0,
  where:
    - {api: paddle.Tensor.__setitem__, case: 'test_an_overlapping_value_is_read_before_it_is_written[listed]', paddle: '>=3.1'}

traced-views-are-copies:
  severity: wrong
  reason: In a traced function a view and its base do not see each other's writes, so it differs from dygraph.
  link: https://github.com/PaddlePaddle/Paddle/issues/79146
  check: assertion
  match: got \[\[1\.0, 2\.0\], \[3\.0, 4\.0\]\]
  where:
    - {api: paddle.Tensor.__setitem__, case: [test_a_traced_base_sees_a_write_to_its_view, test_a_traced_view_sees_a_write_to_its_base]}

setitem-on-an-empty-tensor-takes-any-value:
  severity: unchecked
  reason: The kernel returns for a tensor without elements before it checks the shape of the value.
  link: https://github.com/PaddlePaddle/Paddle/pull/79586
  check: not-raised
  where:
    - {api: paddle.Tensor.__setitem__, case: misfit-value-for-an-empty-tensor, input: given, dtype: float32, mode: dygraph, paddle: '>=3.1'}

setitem-accepts-no-values-for-a-mask:
  severity: unchecked
  reason: A tensor without elements cannot fill the places that the mask selects, but the call returns.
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
