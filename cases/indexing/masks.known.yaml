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

masked-fill-broadcast-value-gradient-is-garbage:
  severity: strict
  reason: The forward pass broadcasts a value of several elements, but its gradient is left unwritten after the
    first. Only a 0-D value is documented, and PyTorch refuses any other.
  check: [gradient, gradient-special, crash]
  unstable: true
  where:
    - {api: paddle.masked_fill, case: value-for-each-column, input: [given, grad-of-value], paddle: '>=3.1'}

masked-scatter-accepts-one-value-too-few:
  severity: unchecked
  reason: The value is documented to have an element for each True, but the check compares the last position with
    the count, so one element is read from beyond it. PyTorch raises.
  check: not-raised
  where:
    - {api: paddle.masked_scatter, case: one-value-short, mode: dygraph}
