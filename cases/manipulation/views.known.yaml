view-refuses-an-empty-last-axis:
  severity: raises
  reason: A tensor without elements is contiguous, but its last stride is 0, which a view in another dtype refuses.
    PyTorch accepts it.
  check: raised
  match: strides\[-1\] must be 1
  where:
    - {api: paddle.view, case: no-columns-as-bytes, input: given, dtype: float32, mode: dygraph}

as-strided-reaches-beyond-the-buffer:
  severity: unchecked
  reason: The view is not checked against the size of the buffer, so it reads memory that is not that of x. PyTorch
    raises.
  link: https://github.com/PaddlePaddle/Paddle/pull/79748
  check: [not-raised, crash]
  where:
    - {api: paddle.as_strided, case: [beyond-the-buffer, past-the-last-element]}

view-as-refuses-empty:
  severity: raises
  reason: A tensor without elements can be viewed in any shape without elements, as in PyTorch, but the call raises.
  check: raised
  match: cannot reshape tensor of 0 elements
  where:
    - {api: paddle.view_as, case: matrix, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: '>=3.0'}

overlapping-view-gradient-is-not-summed:
  severity: wrong
  reason: An element that appears several times in the view gets the gradient of one appearance, not their sum as
    in PyTorch.
  link: https://github.com/PaddlePaddle/Paddle/pull/79748
  check: gradient
  where:
    - {api: paddle.as_strided, case: [overlapping, repeating], input: given, dtype: float32, mode: dygraph, min_error: 0.57, max_error: 0.83}
    - {api: paddle.unfold, case: overlapping, input: given, dtype: [float32, float64], mode: dygraph, min_error: 0.37, max_error: 1.2}
    - {api: paddle.unfold, case: overlapping, input: [large, single-dim0, single-dim2, ties], mode: dygraph, min_error: 0.27, max_error: 0.87}
    - {api: paddle.unfold, forms: false, case: overlapping, input: [axis+2, axis-1, axis-2, positional, strided-upstream], dtype: float64, mode: dygraph, min_error: 0.45, max_error: 1.2}
    - {api: paddle.unfold, case: overlapping, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0', min_error: 0.5, max_error: 1.3}
    - {api: paddle.unfold, forms: false, case: overlapping, input: aliases, dtype: float64, mode: dygraph, paddle: '>=3.3', min_error: 0.47, max_error: 0.53}

as-strided-accepts-too-few-strides:
  severity: unchecked
  reason: Fewer strides than sizes are used without a check. PyTorch raises.
  link: https://github.com/PaddlePaddle/Paddle/pull/79748
  check: [not-raised, crash]
  where:
    - {api: paddle.as_strided, case: unequal-lengths, input: given, dtype: float32, mode: dygraph}

as-complex-refuses-views:
  severity: strict
  reason: A tensor with gaps in its last axis is refused, though the documentation names no such limit. The result
    is a view, and PyTorch's view_as_complex refuses it too.
  check: raised
  match: Expected the stride of last dimension
  where:
    - {api: paddle.as_complex, case: batch, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0'}
    - {api: paddle.as_complex, case: batch, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.2'}

detach-static-refuses-complex:
  severity: raises
  reason: A static program has no kernel to detach a complex tensor.
  check: raised
  match: share_data_\] kernel output args
  where:
    - {api: paddle.Tensor.detach, case: matrix, input: given, dtype: [complex128, complex64], mode: static, paddle: '>=3.0'}

view-as-wider-dtype-divides-by-zero:
  severity: crash
  reason: The ratio of the two widths is rounded down to zero and then divided by.
  check: crash
  where:
    - {api: paddle.view, case: wider, input: given, dtype: int32, mode: dygraph, paddle: <3.1}
    - {api: paddle.view, case: odd-row, input: given, dtype: float32, mode: dygraph, paddle: <3.1}

unfold-gradient-refuses-views:
  severity: raises
  reason: A non-contiguous x is valid, but it is resized as if it were contiguous.
  check: [raised, gradient-raised]
  match: Resize is only supported for contiguous
  where:
    - {api: paddle.unfold, case: overlapping, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: <3.0}

complex-views-ignore-strides:
  severity: wrong
  reason: The buffer under a non-contiguous x is read as if x were contiguous.
  link: https://github.com/PaddlePaddle/Paddle/pull/61391
  check: values
  match: output at
  where:
    - {api: paddle.as_complex, case: batch, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: <3.0, min_error: 1.3, max_error: 37.0, max_wrong: 23}
    - {api: paddle.as_real, case: matrix, input: [strided, transposed], dtype: complex64, mode: dygraph, paddle: <3.0, min_error: 1.7, max_error: 43.0, max_wrong: 22}
