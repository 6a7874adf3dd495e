view-refuses-an-empty-last-axis:
  severity: raises
  reason: A tensor without elements is contiguous, but its last stride is 0, which a view in another dtype refuses.
    PyTorch accepts it.
  check: raised
  match: strides\[-1\] must be 1

as-strided-reaches-beyond-the-buffer:
  severity: unchecked
  reason: The view is not checked against the size of the buffer, so it reads memory that is not that of x. PyTorch
    raises.
  link: https://github.com/PaddlePaddle/Paddle/pull/79748
  check: [not-raised, crash]

view-as-refuses-empty:
  severity: raises
  reason: A tensor without elements can be viewed in any shape without elements, as in PyTorch, but the call raises.
  check: raised
  match: cannot reshape tensor of 0 elements

overlapping-view-gradient-is-not-summed:
  severity: wrong
  reason: An element that appears several times in the view gets the gradient of one appearance, not their sum as
    in PyTorch.
  link: https://github.com/PaddlePaddle/Paddle/pull/79748
  check: gradient

as-strided-accepts-too-few-strides:
  severity: unchecked
  reason: Fewer strides than sizes are used without a check. PyTorch raises.
  link: https://github.com/PaddlePaddle/Paddle/pull/79748
  check: [not-raised, crash]

as-complex-refuses-views:
  severity: strict
  reason: A tensor with gaps in its last axis is refused, though the documentation names no such limit. The result
    is a view, and PyTorch's view_as_complex refuses it too.
  check: raised
  match: Expected the stride of last dimension

detach-static-refuses-complex:
  severity: raises
  reason: A static program has no kernel to detach a complex tensor.
  check: raised
  match: share_data_\] kernel output args

view-as-wider-dtype-divides-by-zero:
  severity: crash
  reason: The ratio of the two widths is rounded down to zero and then divided by.
  check: crash

unfold-gradient-refuses-views:
  severity: raises
  reason: A non-contiguous x is valid, but it is resized as if it were contiguous.
  check: [raised, gradient-raised]
  match: Resize is only supported for contiguous

complex-views-ignore-strides:
  severity: wrong
  reason: The buffer under a non-contiguous x is read as if x were contiguous.
  link: https://github.com/PaddlePaddle/Paddle/pull/61391
  check: values
  match: output at
