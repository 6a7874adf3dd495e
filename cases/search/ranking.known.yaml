kept-axis-of-a-scalar-is-added:
  severity: strict
  reason: With keepdim the result has the rank of x, as in PyTorch, but for a 0-D tensor it has one axis. The documented
    range of axes is empty for such a tensor.
  check: shape
  match: got \[1\], wanted \[\]
  where:
    - {api: [paddle.argmax, paddle.argmin], case: scalar-kept, input: given, dtype: float32}

mode-cannot-keep-the-axis-of-a-scalar:
  severity: strict
  reason: A 0-D tensor is accepted, but not with keepdim, which PyTorch allows. The documented range of axes is
    empty for such a tensor.
  check: raised
  match: If keepdim is True
  where:
    - {api: paddle.mode, case: scalar-kept, input: given, dtype: float32, paddle: '>=3.1'}

mode-crashes-on-an-empty-axis:
  severity: crash
  reason: An empty axis has no mode. The kernel divides by zero where PyTorch raises.
  check: crash
  where:
    - {api: paddle.mode, case: empty-first-axis, input: given, dtype: float32, paddle: '>=3.1'}

argmax-skips-nan:
  severity: strict
  reason: max and min return the NaN in a row, but argmax and argmin point at another element. NumPy and PyTorch
    point at the NaN, but the documentation is silent on it.
  check: values
  where:
    - {api: paddle.argmax, case: one-axis, input: nan-in-x, min_error: 0.95, max_error: 2.1, max_wrong: 1}
    - {api: paddle.argmin, case: one-axis, input: nan-in-x, min_error: 1.9, max_error: 3.2, max_wrong: 1}

argmax-of-nothing-is-accepted:
  severity: unchecked
  reason: An empty axis has no index to return, and the result is unwritten memory. NumPy and PyTorch raise.
  check: not-raised
  where:
    - {api: [paddle.argmax, paddle.argmin], case: nothing-to-search, input: given, dtype: float32, paddle: '>=3.1'}

kthvalue-gradient-of-a-scalar-is-one:
  severity: wrong
  reason: For a 0-D tensor the gradient is filled with 1. It should be the incoming gradient, as in PyTorch.
  check: gradient
  match: got 1\.0,
  where:
    - {api: paddle.kthvalue, case: scalar, input: given, dtype: float32, min_error: 1.1, max_error: 2.1}

topk-static-result-has-a-negative-size:
  severity: raises
  reason: For an empty tensor, a static program leaves the size of the searched axis at -1, so the result cannot
    be read.
  check: raised
  match: negative dimensions
  where:
    - {api: paddle.topk, forms: false, case: one-axis, input: [empty-dim0, empty-dim2], dtype: float64, mode: static, paddle: '>=3.3'}

selected-indices-are-declared-like-x:
  severity: wrong
  reason: A static program declares the indices with the dtype of x, though they are int64.
  check: declared
  match: output\.1 is declared .* and is int64
  where:
    - {api: paddle.kthvalue, forms: false, case: one-axis, dtype: [float32, int32], mode: static, paddle: <3.0}
    - {api: paddle.kthvalue, case: one-axis, input: given, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.kthvalue, forms: false, case: one-axis, input: [axis-1, axis-2, axis-3, extremes, large, no-grad, single-dim0, single-dim2], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.kthvalue, forms: false, case: one-axis, input: [all-nan, inf-in-x, nan-in-x, neginf-in-x, ties], mode: static, paddle: <3.0}
    - {api: [paddle.kthvalue, paddle.mode], case: defaults, input: given, mode: static, paddle: <3.0}
    - {api: paddle.kthvalue, case: scalar, input: given, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.mode, forms: false, case: one-axis, input: given, dtype: [float32, int32], mode: static, paddle: <3.0}
    - {api: paddle.mode, input: given, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.mode, forms: false, case: one-axis, input: [axis-1, axis-2, axis-3, large, single-dim0, single-dim1, single-dim2], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.mode, case: [all-different, kept, last-axis-kept, scalar], input: given, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.mode, case: scalar-kept, input: given, dtype: float32, mode: static, paddle: <3.0}

kthvalue-static-ignores-keepdim:
  severity: wrong
  reason: The legacy static program drops the searched axis even with keepdim.
  check: shape
  match: got \[(4, 5|2)\]
  where:
    - {api: paddle.kthvalue, case: last-kept, input: given, mode: static, paddle: <3.0}
    - {api: paddle.kthvalue, case: few-of-many, input: given, dtype: float32, mode: static, paddle: <3.0}
