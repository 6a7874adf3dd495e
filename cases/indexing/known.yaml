advanced-index-ignores-new-axis:
  severity: crash
  reason: A None before an index tensor is not counted, so the tensor indexes the wrong axis and can reach beyond
    it. NumPy and PyTorch count it.
  link: https://github.com/PaddlePaddle/Paddle/pull/79716
  check: [crash, values, shape, declared, raised, gradient, gradient-raised]
  unstable: true
  where:
    - {api: paddle.Tensor.__getitem__, case: [tensor-after-new-axis, separated-by-new-axis]}
    - {api: paddle.Tensor.__setitem__, case: tensor-after-new-axis}

advanced-index-with-backwards-step:
  severity: crash
  reason: A slice with a negative step beside an index tensor is valid, as in NumPy, but the kernel reaches far
    outside the buffer.
  check: crash
  where:
    - {api: [paddle.Tensor.__getitem__, paddle.Tensor.__setitem__], case: tensor-*-backwards-step, mode: dygraph}

subscript-tensors-are-not-bounds-checked:
  severity: crash
  reason: An index list or tensor beyond its axis must raise, as in NumPy and PyTorch, but it reads or writes whatever
    lies there.
  link: https://github.com/PaddlePaddle/Paddle/pull/78453
  check: [crash, not-raised]
  unstable: true
  where:
    - {api: paddle.Tensor.__getitem__, case: [list-beyond-end, tensor-beyond-end, tensor-before-start, second-tensor-beyond-end], mode: dygraph}
    - {api: paddle.Tensor.__getitem__, case: indices-into-nothing}
    - {api: paddle.Tensor.__setitem__, case: [tensor-beyond-end, second-tensor-beyond-end], mode: dygraph}
    - {api: [paddle.Tensor.__getitem__], case: scalar-tensor-beyond-end, mode: to_static, max_error: 1.0e+305}

gradient-of-unused-values-is-unwritten:
  severity: wrong
  reason: Values that reach no element of the result have a zero gradient, but it is left as it was allocated.
  link: https://github.com/PaddlePaddle/Paddle/pull/79586
  check: [gradient, gradient-special]
  unstable: true
  where:
    - {api: paddle.Tensor.__setitem__, case: broadcast-value, input: empty-dim1}
    - {api: paddle.scatter, case: spare-updates, input: [given, grad-of-updates]}
    - {api: paddle.slice_scatter, case: value-broadcast-to-nothing, input: given, dtype: float32, paddle: '>=3.1'}
    - {api: paddle.slice_scatter, forms: false, case: value-broadcast-to-nothing, input: grad-of-value, dtype: float32, mode: dygraph, paddle: '>=3.1'}

masked-value-gets-no-gradient:
  severity: wrong
  reason: A tensor of one element that is written through a mask is part of the result, but its gradient is zero.
    It should be the sum over the places that it fills, as in PyTorch.
  link: https://github.com/PaddlePaddle/Paddle/pull/75988
  check: gradient
  match: gradient of (value|2) .*got 0\.0,
  where:
    - {api: paddle.Tensor.__setitem__, case: mask-and-scalar-tensor, input: [given, grad-of-2], dtype: float32, mode: dygraph, paddle: '>=3.1', min_error: 0.41, max_error: 0.58}
    - {api: paddle.Tensor.__setitem__, case: mask-and-values, input: single-dim2, mode: dygraph, paddle: '>=3.1', min_error: 0.059, max_error: 1.0}
    - {api: paddle.masked_fill, case: tensor-value, input: [given, large, single-dim0, single-dim1, single-dim2, ties], mode: dygraph, paddle: '>=3.1', min_error: 0.076, max_error: 1.1}
    - {api: paddle.masked_fill, case: tensor-value, input: [0-d, strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.1', min_error: 0.23, max_error: 1.1}
    - {api: paddle.masked_fill, forms: false, case: tensor-value, input: [positional, strided-upstream], dtype: float64, mode: dygraph, paddle: '>=3.1', min_error: 0.47, max_error: 1.1}

written-scalar-is-rounded:
  severity: imprecise
  reason: The number passes through a float that cannot hold it before it takes the dtype of x. NumPy and PyTorch
    write it exactly.
  check: values
  match: got (0\.10000000149\d*|16777216|9007199254740992),
  where:
    - {api: paddle.Tensor.__setitem__, case: [big-number, tensor-and-big-number], input: given, dtype: int64, mode: dygraph, max_error: 2.3e-16, max_wrong: 6}
    - {api: paddle.Tensor.__setitem__, case: [big-number, tensor-and-big-number], input: given, dtype: int64, mode: static, paddle: '>=3.0', max_error: 2.3e-16, max_wrong: 6}
    - {api: paddle.index_fill, case: fine-value, input: given, dtype: float64, mode: static, max_error: 1.7e-09, max_wrong: 4}
    - {api: paddle.masked_fill, case: big-value, input: given, dtype: int64, mode: dygraph, paddle: <3.0, max_error: 2.3e-16, max_wrong: 2}
    - {api: paddle.masked_fill, case: big-value, input: given, dtype: int64, mode: static, max_error: 2.3e-16, max_wrong: 2}
    - {api: paddle.Tensor.__setitem__, case: number-that-float32-cannot-hold, input: given, dtype: int32, mode: dygraph, max_error: 1.2e-07, max_wrong: 4}

setitem-accepts-a-wider-mask:
  severity: unchecked
  reason: A mask that is wider than x must raise, as in NumPy, but the call returns.
  check: [not-raised, crash]
  where:
    - {api: paddle.Tensor.__setitem__, case: mask-and-values, input: misfit-last, dtype: float64, mode: dygraph, paddle: '>=3.0,<3.2'}

index-put-is-not-bounds-checked:
  severity: crash
  reason: An index beyond its axis, or more indices than axes, must raise, as in PyTorch, but the kernel writes
    outside x. index_fill and a static assignment use the same kernel.
  check: [crash, not-raised]
  unstable: true
  where:
    - {api: [paddle.index_put, paddle.index_fill], case: [beyond-end, too-many-indices]}
    - {api: paddle.Tensor.__setitem__, case: [tensor-beyond-end, second-tensor-beyond-end], mode: static}

negative-index-corrupts-gradient:
  severity: crash
  reason: The forward kernel counts a negative index from the end, but the backward kernel uses it as it is.
  check: [crash, gradient, gradient-special, gradient-raised]
  unstable: true
  where:
    - {api: [paddle.put_along_axis, paddle.index_select], case: negative-index, input: [given, grad-of-*]}
    - {api: paddle.gather, case: negative-index-of-columns, input: given, paddle: '>=3.0,<3.2'}

gradient-reaches-overwritten-updates:
  severity: strict
  reason: Of the updates to one row only one reaches the result, but all get its gradient. PyTorch does the same,
    and which update wins is not promised on every device.
  check: gradient
  match: gradient of (updates|2) .*wanted 0\.0
  where:
    - {api: paddle.Tensor.__setitem__, case: tensor, input: single-dim0, dtype: float32, mode: dygraph, min_error: 0.88, max_error: 1.7}
    - {api: paddle.Tensor.__setitem__, case: columns, input: single-dim1, dtype: float32, mode: dygraph, min_error: 0.48, max_error: 0.77}
    - {api: paddle.scatter, case: overwrite, input: single-dim0, min_error: 0.92, max_error: 1.3}
    - {api: paddle.Tensor.__setitem__, case: tensor, input: single-dim0, dtype: float64, mode: static, max_error: 3.0}
    - {api: paddle.Tensor.__setitem__, case: columns, input: single-dim1, dtype: float64, mode: static, max_error: 3.0}

gathers-are-not-bounds-checked:
  severity: crash
  reason: An index beyond its axis must raise, but the kernel reaches outside its buffer.
  check: [crash, not-raised]
  unstable: true
  where:
    - {api: [paddle.gather, paddle.take_along_axis, paddle.put_along_axis], case: [beyond-end, before-start], paddle: <3.0}

scalar-mask-crashes:
  severity: crash
  reason: A 0-D mask adds an axis, but the code that applies it reads the mask's first dimension.
  link: https://github.com/PaddlePaddle/Paddle/issues/69602
  check: crash
  where:
    - {api: paddle.Tensor.__getitem__, case: scalar-with-scalar-mask, dtype: float32, mode: dygraph, paddle: <3.1}
    - {api: [paddle.Tensor.__getitem__, paddle.Tensor.__setitem__], input: 0-d, mode: dygraph, paddle: <3.1}

legacy-program-refuses-subscripts:
  severity: raises
  reason: The legacy static graph mistakes sizes that it does not know yet, and an ellipsis beside tensors.
  check: [raised, gradient-raised]
  match: Input dimension size should be equal to 2|the size of decrease dimension should be 1|float\(\) argument
    must be|does not follow bcast semantics|Updates has wrong shape
  where:
    - {api: paddle.Tensor.__getitem__, case: [backwards-and-integer, mask-and-tensor, mask-of-trailing-axes, mask-then-tensor-on-third-axis, scalar-tensor-and-slice, separated-by-ellipsis, tensor-after-ellipsis], input: given, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.scatter_nd, case: tensor-shape, input: given, dtype: float32, mode: static, paddle: <3.0}

smaller-index-takes-wrong-strides:
  severity: wrong
  reason: Where the index is smaller than the tensor on an inner axis, places in the tensor are worked out from
    the shape of the index.
  link: https://github.com/PaddlePaddle/Paddle/issues/72163
  check: [values, gradient]
  where:
    - {api: paddle.put_along_axis, forms: false, case: [smaller-index-adding-without-self, smaller-index-amax, smaller-index-mean, smaller-index-mul], dtype: float64, paddle: <3.3, min_error: 0.17, max_error: 2.5}
    - {api: paddle.Tensor.put_along_axis, case: [smaller-index-adding-without-self, smaller-index-amax, smaller-index-mean, smaller-index-mul], input: given, dtype: float64, paddle: <3.3, min_error: 0.42, max_error: 2.5}
    - {api: paddle.Tensor.put_along_axis_, case: [smaller-index-adding-without-self, smaller-index-amax, smaller-index-mean, smaller-index-mul], input: given, dtype: float64, mode: dygraph, paddle: '>=3.0,<3.3', min_error: 0.42, max_error: 2.5}
    - {api: paddle.take_along_axis, forms: false, case: smaller-index-on-every-axis, dtype: float64, paddle: <3.3, min_error: 1.7, max_error: 2.7}
    - {api: paddle.Tensor.take_along_axis, case: smaller-index-on-every-axis, input: given, dtype: float64, paddle: <3.3, min_error: 1.7, max_error: 2.7}
    - {api: [paddle.Tensor.take_along_dim, paddle.take_along_dim], case: smaller-index-on-every-axis, input: given, dtype: float64, paddle: '>=3.2,<3.3', min_error: 1.7, max_error: 2.7}
