list-gradient-needs-every-input:
  severity: crash
  reason: The backward kernel writes the gradient of every input, also of those that want none.
  check: crash
  where:
    - {api: paddle.broadcast_tensors, case: three, input: [grad-of-input.0, grad-of-input.1, grad-of-input.2], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.broadcast_tensors, input: [grad-of-input.0, grad-of-input.1], mode: dygraph}
    - {api: paddle.broadcast_tensors, case: three, input: grad-of-input.2, dtype: float64, mode: dygraph}
    - {api: paddle.cartesian_prod, case: three, input: [grad-of-x.0, grad-of-x.1, grad-of-x.2], dtype: float64, mode: dygraph, paddle: '>=3.0'}
    - {api: paddle.meshgrid, case: three, input: [grad-of-0, grad-of-1, grad-of-2], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.meshgrid, case: list, input: [grad-of-0.0, grad-of-0.1], dtype: float32, mode: dygraph}
    - {api: paddle.meshgrid, case: with-scalar, input: [grad-of-0, grad-of-1], dtype: float32, mode: dygraph}
    - {api: paddle.meshgrid, case: three, input: [grad-of-0, grad-of-1, grad-of-2], dtype: float64, mode: dygraph}
    - {api: paddle.meshgrid, case: xy, input: [grad-of-0, grad-of-1, grad-of-2], dtype: float32, mode: dygraph, paddle: '>=3.3'}

repeat-interleave-refuses-valid-counts:
  severity: raises
  reason: The counts are documented to broadcast to the axis, as in NumPy and PyTorch, but a tensor of one count
    is refused.
  check: raised
  match: The length of Input\(RepeatsTensor\)
  where:
    - {api: paddle.repeat_interleave, case: broadcast-count, dtype: float32}

expand-declares-unexpanded-size:
  severity: wrong
  reason: When x gains axes, the legacy static graph declares sizes that it takes from the wrong axes of x, and
    then refuses a gradient of the real shape.
  check: [declared, gradient-raised]
  match: is declared \w+ \[(2, 1, 5|3, 1), -1\]|is declared float32 \[3, -1\]|The fed Variable '\w+' should have
    dimensions
  where:
    - {api: paddle.expand, case: new-and-single-axes, input: given, mode: static, paddle: <3.0}
    - {api: paddle.expand, forms: false, case: new-and-single-axes, input: [all-nan, extremes, inf-in-x, nan-in-x, neginf-in-x, ties], mode: static, paddle: <3.0}
    - {api: paddle.expand, forms: false, case: new-and-single-axes, input: [empty-dim0, empty-dim1, large, no-grad, single-dim1], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.expand, case: tensor-shape, input: given, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.expand, case: shape-in-a-view, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.expand, forms: false, case: new-and-single-axes, input: given, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.expand, forms: false, case: new-and-single-axes, input: ties, mode: static, paddle: <3.0}
    - {api: paddle.expand, case: new-and-single-axes, input: given, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.expand, forms: false, case: new-and-single-axes, input: [empty-dim0, empty-dim1, large, single-dim1], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.expand, case: tensor-shape, input: given, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.expand, case: shape-in-a-view, input: given, dtype: float32, mode: static, paddle: <3.0}

legacy-meshgrid-crashes-on-text:
  severity: crash
  reason: An argument that is not a tensor is read as one, where later releases raise an error.
  check: crash
  where:
    - {api: paddle.meshgrid, case: three, input: text-for-tensor, dtype: float64, mode: dygraph, paddle: <3.0}

repeat-interleave-refuses-no-counts:
  severity: raises
  reason: An empty axis has no counts and an empty result, as in NumPy and PyTorch, but a tensor of no counts is
    refused.
  check: raised
  match: The length of Input\(RepeatsTensor\)
  where:
    - {api: paddle.repeat_interleave, case: count-for-each, input: empty-dim1}
