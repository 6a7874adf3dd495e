kept-axis-of-a-scalar-is-added:
  severity: strict
  reason: With keepdim the result has the rank of x, as in PyTorch, but for a 0-D tensor it has one axis. The documented
    range of axes is empty for such a tensor.
  check: shape
  match: got \[1\], wanted \[\]

mode-cannot-keep-the-axis-of-a-scalar:
  severity: strict
  reason: A 0-D tensor is accepted, but not with keepdim, which PyTorch allows. The documented range of axes is
    empty for such a tensor.
  check: raised
  match: If keepdim is True

mode-crashes-on-an-empty-axis:
  severity: crash
  reason: An empty axis has no mode. The kernel divides by zero where PyTorch raises.
  check: crash

argmax-skips-nan:
  severity: strict
  reason: max and min return the NaN in a row, but argmax and argmin point at another element. NumPy and PyTorch
    point at the NaN, but the documentation is silent on it.
  check: values

argmax-of-nothing-is-accepted:
  severity: unchecked
  reason: An empty axis has no index to return, and the result is unwritten memory. NumPy and PyTorch raise.
  check: not-raised

kthvalue-gradient-of-a-scalar-is-one:
  severity: wrong
  reason: For a 0-D tensor the gradient is filled with 1. It should be the incoming gradient, as in PyTorch.
  check: gradient
  match: got 1\.0,

topk-static-result-has-a-negative-size:
  severity: raises
  reason: For an empty tensor, a static program leaves the size of the searched axis at -1, so the result cannot
    be read.
  check: raised
  match: negative dimensions

selected-indices-are-declared-like-x:
  severity: wrong
  reason: A static program declares the indices with the dtype of x, though they are int64.
  check: declared
  match: output\.1 is declared .* and is int64

kthvalue-static-ignores-keepdim:
  severity: wrong
  reason: The legacy static program drops the searched axis even with keepdim.
  check: shape
  match: got \[(4, 5|2)\]
