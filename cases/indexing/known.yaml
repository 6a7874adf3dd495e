getitem-misplaces-new-axes:
  severity: wrong
  reason: With several None and an integer in one index, the new axes are put in the wrong places.
  check: shape
  match: got \[1, 1, 3, 1\]
  where:
    - {api: paddle.Tensor.__getitem__, case: new-axes, dtype: float32}

advanced-index-ignores-new-axis:
  severity: crash
  reason: A None before an index tensor is not counted, so the tensor indexes the wrong axis and can reach beyond
    it.
  link: https://github.com/PaddlePaddle/Paddle/pull/79716
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special,
    gradient-raised]
  unstable: true
  where:
    - {api: paddle.Tensor.__getitem__, case: [tensor-after-new-axis, separated-by-new-axis]}
    - {api: paddle.Tensor.__setitem__, case: tensor-after-new-axis}

mask-of-several-axes-counts-as-one:
  severity: wrong
  reason: A mask of several dimensions is counted as one axis, so an ellipsis or a later index lands on the wrong
    one.
  check: [shape, raised]
  match: got \[3, 4\], wanted \[3\]|The shape of boolean index 2 did not match|has wrong value
  where:
    - {api: paddle.Tensor.__getitem__, case: [mask-of-trailing-axes, mask-then-tensor-on-third-axis], dtype: float32, mode: dygraph}
    - {api: paddle.Tensor.__getitem__, case: mask-then-tensor-on-third-axis, input: given, dtype: float32, mode: static, paddle: '>=3.0'}
    - {api: paddle.Tensor.__getitem__, case: mask-of-trailing-axes, input: given, dtype: float32, mode: static, paddle: '>=3.3'}

getitem-on-view-indexes-wrong-axis:
  severity: raises
  reason: For a non-contiguous x, a matrix of indices after a slice is applied to the first axis.
  check: raised
  match: has wrong value
  where:
    - {api: paddle.Tensor.__getitem__, case: matrix-of-indices, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.3'}

advanced-index-with-backwards-step:
  severity: crash
  reason: A slice with a negative step beside an index tensor reaches outside the buffer.
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special,
    gradient-raised]
  unstable: true
  where:
    - {api: [paddle.Tensor.__getitem__, paddle.Tensor.__setitem__], case: tensor-*-backwards-step, mode: dygraph}

subscript-tensors-are-not-bounds-checked:
  severity: crash
  reason: An index list or tensor beyond its axis must raise, but it reads or writes whatever lies there.
  link: https://github.com/PaddlePaddle/Paddle/pull/78453
  check: [crash, timeout, not-raised]
  unstable: true
  where:
    - {api: paddle.Tensor.__getitem__, case: [list-beyond-end, tensor-beyond-end, tensor-before-start, second-tensor-beyond-end], mode: dygraph}
    - {api: paddle.Tensor.__getitem__, case: indices-into-nothing}
    - {api: paddle.Tensor.__setitem__, case: [tensor-beyond-end, second-tensor-beyond-end]}

getitem-static-lacks-dtypes:
  severity: raises
  reason: Dygraph indexes every dtype by a tensor or a mask, but a static program refuses some.
  check: raised
  match: 'Check data type error for op: gather_nd|in paddle\.tensor\.search\.mask_select must be'
  where:
    - {api: paddle.Tensor.__getitem__, case: tensor, input: given, dtype: [bfloat16, float16], mode: static, paddle: '>=3.0'}
    - {api: paddle.Tensor.__getitem__, case: mask, input: given, dtype: [bool, complex128, complex64, int16, int8, uint8], mode: static, paddle: '>=3.0'}

getitem-static-compares-tensor-with-ellipsis:
  severity: raises
  reason: The search for the ellipsis compares each index tensor with it.
  check: raised
  match: must be double, but got (ellipsis|NoneType)
  where:
    - {api: paddle.Tensor.__getitem__, case: separated-by-ellipsis, input: given, dtype: float32, mode: static, paddle: '>=3.0'}
    - {api: paddle.Tensor.__getitem__, case: [mask-of-trailing-axes, tensor-after-ellipsis], input: given, dtype: float32, mode: static, paddle: '>=3.0,<3.3'}

getitem-static-refuses-scalar-mask:
  severity: raises
  reason: A 0-D mask adds an axis, as in dygraph, but a static program refuses it.
  check: raised
  match: list assignment index out of range|Input\(Condition\) should have number of dimension
  where:
    - {api: paddle.Tensor.__getitem__, input: 0-d, dtype: float64, mode: static}
    - {api: paddle.Tensor.__getitem__, case: [scalar-mask, scalar-with-scalar-mask], input: given, dtype: float32, mode: static}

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

gradient-of-unused-values-is-unwritten:
  severity: wrong
  reason: Values that reach no element of the result have a zero gradient, but it is left as it was allocated.
  link: https://github.com/PaddlePaddle/Paddle/pull/79586
  check: [gradient, gradient-special]
  unstable: true
  where:
    - {api: paddle.Tensor.__setitem__, case: broadcast-value, input: empty-*}
    - {api: paddle.scatter, case: spare-updates, input: [given, grad-of-updates]}
    - {api: paddle.slice_scatter, case: value-broadcast-to-nothing, input: given, dtype: float32, paddle: '>=3.1'}
    - {api: paddle.slice_scatter, forms: false, case: value-broadcast-to-nothing, input: grad-of-value, dtype: float32, mode: dygraph, paddle: '>=3.1'}

setitem-new-axis-gradient-is-summed:
  severity: wrong
  reason: With None in the index, the value's gradient is summed over an axis along which it was not broadcast.
  check: gradient
  match: gradient of 2
  where:
    - {api: paddle.Tensor.__setitem__, case: new-axes, input: given, dtype: float32, min_error: 0.14, max_error: 0.17}
    - {api: paddle.Tensor.__setitem__, case: new-axes, input: grad-of-2, dtype: float32, mode: dygraph, min_error: 0.82, max_error: 0.91}

masked-value-gets-no-gradient:
  severity: wrong
  reason: A tensor of one element that is written by a mask or an index is part of the result, but its gradient
    is zero.
  link: https://github.com/PaddlePaddle/Paddle/pull/75988
  check: gradient
  match: gradient of (value|2) .*got 0\.0,
  where:
    - {api: paddle.Tensor.__setitem__, case: mask-and-scalar-tensor, input: [given, grad-of-2], dtype: float32, mode: dygraph, paddle: '>=3.1', min_error: 0.41, max_error: 0.58}
    - {api: paddle.Tensor.__setitem__, case: mask-and-values, input: single-dim2, mode: dygraph, paddle: '>=3.1', min_error: 0.059, max_error: 1.0}
    - {api: paddle.index_fill, case: tensor-value, input: given, dtype: float32, mode: static, paddle: '>=3.0', min_error: 0.69, max_error: 0.77}
    - {api: paddle.masked_fill, case: tensor-value, input: [given, large, single-dim0, single-dim1, single-dim2, ties], mode: dygraph, paddle: '>=3.1', min_error: 0.076, max_error: 1.1}
    - {api: paddle.masked_fill, case: tensor-value, input: [0-d, strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.1', min_error: 0.23, max_error: 1.1}
    - {api: paddle.masked_fill, forms: false, case: tensor-value, input: [positional, strided-upstream], dtype: float64, mode: dygraph, paddle: '>=3.1', min_error: 0.47, max_error: 1.1}

written-scalar-is-rounded:
  severity: imprecise
  reason: The scalar passes through a float that cannot hold it before it takes the dtype of x.
  check: values
  match: got (0\.10000000149\d*|9007199254740992),
  where:
    - {api: paddle.Tensor.__setitem__, case: [big-number, tensor-and-big-number], input: given, dtype: int64, mode: dygraph, max_error: 2.3e-16, max_wrong: 6}
    - {api: paddle.Tensor.__setitem__, case: [big-number, tensor-and-big-number], input: given, dtype: int64, mode: static, paddle: '>=3.0', max_error: 2.3e-16, max_wrong: 6}
    - {api: paddle.index_fill, case: fine-value, input: given, dtype: float64, mode: static, max_error: 1.7e-09, max_wrong: 4}
    - {api: paddle.masked_fill, case: big-value, input: given, dtype: int64, mode: dygraph, paddle: <3.0, max_error: 2.3e-16, max_wrong: 2}
    - {api: paddle.masked_fill, case: big-value, input: given, dtype: int64, mode: static, max_error: 2.3e-16, max_wrong: 2}
    - {api: paddle.put_along_axis, forms: false, case: fine-number, dtype: float64, max_error: 2.2e-09}
    - {api: paddle.Tensor.put_along_axis, case: fine-number, input: given, dtype: float64, max_error: 2.2e-09}
    - {api: paddle.Tensor.put_along_axis_, case: fine-number, input: given, dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 2.2e-09}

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

writes-accept-bad-places:
  severity: unchecked
  reason: The index or the value does not fit x, but the call returns.
  check: [not-raised, crash]
  where:
    - {api: paddle.Tensor.__setitem__, case: mask-and-values, input: misfit-last, dtype: float64, mode: dygraph, paddle: '>=3.0,<3.2'}
    - {api: paddle.index_fill, case: matrix-index, input: given, dtype: float32}
    - {api: paddle.select_scatter, case: beyond-end, input: given, dtype: float32}

write-kernels-are-not-bounds-checked:
  severity: crash
  reason: An index, axis or value that does not fit x must raise, but the kernel reaches outside its buffers.
  check: [crash, timeout, not-raised]
  unstable: true
  where:
    - {api: [paddle.index_put, paddle.index_fill], case: [beyond-end, too-many-indices]}
    - {api: paddle.index_add, case: value-does-not-fit}
    - {api: paddle.select_scatter, input: bad-axis-5}
    - {api: paddle.masked_scatter, case: one-value-short, mode: dygraph}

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

negative-index-corrupts-gradient:
  severity: crash
  reason: The forward kernel counts a negative index from the end, but the backward kernel uses it as it is.
  check: [crash, timeout, gradient, gradient-special, gradient-raised]
  unstable: true
  where:
    - {api: [paddle.put_along_axis, paddle.index_select], case: negative-index, input: [given, grad-of-*]}
    - {api: paddle.gather, case: negative-index-of-columns, input: given, paddle: '>=3.0,<3.2'}

slice-scatter-misreads-negative-axis:
  severity: crash
  reason: A negative axis is used as it is, so it indexes before the list of dimensions.
  link: https://github.com/PaddlePaddle/Paddle/issues/78304
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special,
    gradient-raised]
  unstable: true
  where:
    - {api: paddle.slice_scatter, case: negative-axis}

put-along-axis-number-keeps-own-dtype:
  severity: raises
  reason: A Python integer becomes an int64 tensor, not one of the dtype of arr.
  check: raised
  match: does not match the type of data \(int64\)
  where:
    - {api: paddle.put_along_axis, case: number-into-other-dtypes, mode: dygraph}
    - {api: paddle.put_along_axis, case: number-into-other-dtypes, input: given, mode: static, paddle: '>=3.0'}

put-along-axis-gradient-has-index-shape:
  severity: wrong
  reason: The gradient of values that are larger than the indices has the shape of the indices.
  check: gradient
  match: is float32 \[2, 2\], wanted float32 \[3, 4\]
  where:
    - {api: paddle.put_along_axis, case: spare-values, input: given, dtype: float32, mode: dygraph, max_error: 0.0}
    - {api: paddle.put_along_axis, forms: false, case: spare-values, input: grad-of-values, dtype: float32, mode: dygraph, max_error: 0.0}
    - {api: paddle.put_along_axis, case: spare-values, input: given, dtype: float32, paddle: '>=3.0', max_error: 0.0}

put-along-axis-product-gradient-divides:
  severity: wrong
  reason: The gradient of a factor is the product divided by that factor, which is NaN for a zero.
  link: https://github.com/PaddlePaddle/Paddle/pull/79717
  check: gradient-special
  match: got nan
  where:
    - {api: paddle.put_along_axis, case: mul-with-zeros, input: given, dtype: float32}
    - {api: paddle.put_along_axis, forms: false, case: mul-with-zeros, input: [grad-of-arr, grad-of-values], dtype: float32, mode: dygraph}
    - {api: paddle.scatter_reduce, case: product-with-a-zero, input: given, dtype: float32, paddle: '>=3.2'}
    - {api: paddle.scatter_reduce, forms: false, case: product-with-a-zero, input: grad-of-input, dtype: float32, mode: dygraph, paddle: '>=3.2'}

gather-static-empty-shape:
  severity: wrong
  reason: For an empty x, a static program does not shape the result by the axis that was asked for.
  check: shape
  match: got (\[\]|\[6, 4, 0\]),
  where:
    - {api: paddle.gather, forms: false, case: middle-axis, input: [empty-dim0, empty-dim2], dtype: float64, mode: static}

gather-static-tensor-axis-gradient:
  severity: crash
  reason: With the axis in a tensor, the static backward pass reaches outside its buffers.
  check: [crash, timeout, gradient, gradient-special, gradient-raised]
  unstable: true
  where:
    - {api: paddle.gather, case: tensor-axis, input: given, mode: static}

take-wraps-twice:
  severity: unchecked
  reason: An index before the start is counted from the end twice, instead of raising.
  check: [not-raised, crash]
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

masked-scatter-indexes-empty-tensors:
  severity: raises
  reason: When nothing is selected nothing needs reading, but an element of an empty tensor is asked for.
  check: [raised, gradient-raised]
  match: \(OutOfRange\)
  where:
    - {api: paddle.masked_scatter, case: same-shape, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.masked_scatter, case: same-shape, input: empty-dim2, mode: dygraph, paddle: '>=3.3'}
    - {api: [paddle.Tensor.masked_scatter_, paddle.masked_scatter_], case: same-shape, input: [empty-dim0, empty-dim1], dtype: float64, mode: dygraph, paddle: '>=3.0'}
    - {api: paddle.masked_scatter, forms: false, case: same-shape, input: empty-dim2, dtype: float64, mode: static, paddle: '>=3.0'}

gradient-reaches-overwritten-updates:
  severity: wrong
  reason: Of the updates to one row only one reaches the result, but all get its gradient.
  check: gradient
  match: gradient of (updates|2) .*wanted 0\.0
  where:
    - {api: paddle.Tensor.__setitem__, case: tensor, input: single-dim0, dtype: float32, mode: dygraph, min_error: 0.88, max_error: 1.7}
    - {api: paddle.Tensor.__setitem__, case: columns, input: single-dim1, dtype: float32, mode: dygraph, min_error: 0.48, max_error: 0.77}
    - {api: paddle.scatter, case: overwrite, input: single-dim0, min_error: 0.92, max_error: 1.3}

scatter-nd-empty-index-adds-elementwise:
  severity: wrong
  reason: For an index without elements dygraph returns x + updates, which has the wrong shape or does not broadcast.
  check: [shape, raised]
  match: got \[4, 2, 3\], wanted \[2, 3\]|Broadcast dimension mismatch
  where:
    - {api: paddle.scatter_nd, case: slices, input: empty-dim0, mode: dygraph, paddle: '>=3.1'}
    - {api: paddle.scatter_nd_add, case: no-coordinates, dtype: float32, mode: dygraph, paddle: '>=3.1'}

setitem-at-no-columns-garbles-gradient:
  severity: wrong
  reason: Writing at no indices leaves x as it is, but after a slice the gradient of x is not the one that came
    in.
  check: gradient
  match: gradient of 0
  where:
    - {api: paddle.Tensor.__setitem__, case: columns, input: empty-dim2, mode: dygraph, paddle: '>=3.1', min_error: 0.13, max_error: 2.4}

gather-gradient-misplaced-on-inner-axis:
  severity: wrong
  reason: Along any axis but the first, the backward kernel reads the incoming gradient at the wrong offsets.
  link: https://github.com/PaddlePaddle/Paddle/pull/73317
  check: gradient
  match: gradient of (x|0)
  where:
    - {api: paddle.gather, case: middle-axis, input: given, dtype: [float32, float64], paddle: <3.1, min_error: 0.89, max_error: 2.1}
    - {api: paddle.gather, case: middle-axis, input: [single-dim1, single-dim2, ties], paddle: <3.1, min_error: 0.21, max_error: 2.0}
    - {api: paddle.gather, case: middle-axis, input: large, dtype: float64, paddle: <3.1, min_error: 0.012, max_error: 0.015}
    - {api: paddle.gather, case: scalar-index-of-columns, input: given, dtype: float32, paddle: <3.1, min_error: 2.5, max_error: 2.9}
    - {api: paddle.gather, case: tensor-axis, input: given, dtype: float32, mode: dygraph, paddle: <3.1, min_error: 0.016, max_error: 0.018}
    - {api: paddle.gather, case: middle-axis, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.065, max_error: 0.4}
    - {api: paddle.gather, forms: false, case: middle-axis, input: [axis+2, positional, strided-upstream], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.092, max_error: 0.57}
    - {api: paddle.gather, forms: false, case: middle-axis, input: large, dtype: float32, mode: dygraph, paddle: <3.1, min_error: 0.0052, max_error: 0.0058}
    - {api: paddle.gather, forms: false, case: middle-axis, input: [axis-1, axis-2], dtype: float64, paddle: '>=3.0,<3.1', min_error: 0.42, max_error: 1.8}
    - {api: paddle.gather, case: middle-axis, input: given, dtype: [complex128, complex64], paddle: '>=3.0,<3.1', min_error: 0.19, max_error: 1.8}

gathers-are-not-bounds-checked:
  severity: crash
  reason: An index beyond its axis must raise, but the kernel reaches outside its buffer.
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special,
    gradient-raised]
  unstable: true
  where:
    - {api: [paddle.gather, paddle.take_along_axis, paddle.put_along_axis], case: [beyond-end, before-start], paddle: <3.0}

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

scalar-mask-crashes:
  severity: crash
  reason: A 0-D mask adds an axis, but the code that applies it reads the mask's first dimension.
  link: https://github.com/PaddlePaddle/Paddle/issues/69602
  check: crash
  where:
    - {api: paddle.Tensor.__getitem__, case: scalar-with-scalar-mask, dtype: float32, mode: dygraph, paddle: <3.1}
    - {api: [paddle.Tensor.__getitem__, paddle.Tensor.__setitem__], input: 0-d, mode: dygraph, paddle: <3.1}

getitem-crashes-after-empty-slice:
  severity: crash
  reason: Index tensors beside a slice that selects nothing read from a tensor without elements.
  check: crash
  where:
    - {api: paddle.Tensor.__getitem__, case: separated-tensors, input: single-dim1, mode: dygraph, paddle: <3.0}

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

legacy-program-refuses-subscripts:
  severity: raises
  reason: The legacy static graph mistakes sizes that it does not know yet, and an ellipsis beside tensors.
  check: [raised, gradient-raised]
  match: Input dimension size should be equal to 2|the size of decrease dimension should be 1|float\(\) argument
    must be|does not follow bcast semantics|Updates has wrong shape
  where:
    - {api: paddle.Tensor.__getitem__, case: [backwards-and-integer, mask-and-tensor, mask-of-trailing-axes, mask-then-tensor-on-third-axis, scalar-tensor-and-slice, separated-by-ellipsis, tensor-after-ellipsis], input: given, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.scatter_nd, case: tensor-shape, input: given, dtype: float32, mode: static, paddle: <3.0}

indexing-arguments-added-later:
  severity: absent
  reason: This release does not take negative index tensors, spare updates, or a number as static values yet.
  check: raised
  match: Input\(index\) must be no less than 0|should have same batch-size|The type of 'x' in broadcast_to must
    be
  where:
    - {api: [paddle.Tensor.__getitem__, paddle.Tensor.put_along_axis, paddle.Tensor.scatter, paddle.Tensor.scatter_, paddle.put_along_axis, paddle.scatter, paddle.scatter_], forms: false, paddle: <3.0}

advanced-index-ignores-strides:
  severity: crash
  reason: An index list, tensor or mask reads a non-contiguous view as if it were contiguous, and so beyond its
    buffer.
  link: https://github.com/PaddlePaddle/Paddle/issues/75574
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special,
    gradient-raised]
  unstable: true
  where:
    - {api: paddle.Tensor.__getitem__, case: [list, tensor, matrix-of-indices, broadcast-tensors, separated-tensors, mask-of-rows], input: [transposed, strided], paddle: '>=3.1,<3.3'}

index-sample-static-accepts-taller-index:
  severity: crash
  reason: A static program does not check that the index has as many rows as x, and reaches beyond x.
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special,
    gradient-raised]
  unstable: true
  where:
    - {api: paddle.index_sample, input: misfit-first, mode: static}

list-index-applies-the-step-twice:
  severity: wrong
  reason: A list index into a slice with a step reads the wrong elements, and beyond the buffer.
  link: https://github.com/PaddlePaddle/Paddle/issues/75574
  check: [assertion, crash]
  match: assert \[9, |SIGSEGV
  where:
    - {api: paddle.Tensor.__getitem__, case: test_list_index_follows_the_step_of_a_slice, paddle: '>=3.2,<3.3'}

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

static-setitem-dtypes-added-later:
  severity: absent
  reason: A static program of this release cannot assign in this dtype yet.
  check: raised
  match: is not in enum container
  where:
    - {api: paddle.Tensor.__setitem__, forms: false, dtype: [bfloat16, int16, int8, uint8], paddle: <3.0}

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
