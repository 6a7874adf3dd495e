setitem-value-gradient-assumes-four-bytes:
  severity: crash
  reason: With an index list, tensor or mask, dygraph copies the value's gradient as if every element took four
    bytes. In other dtypes it is garbage, and the heap may be corrupted.
  link: https://github.com/PaddlePaddle/Paddle/pull/75912
  check: [crash, gradient, gradient-special, gradient-raised]
  unstable: true

setitem-list-on-view-writes-elsewhere:
  severity: wrong
  reason: An index list on a non-contiguous view writes with the wrong strides, so other elements change than those
    that it names.
  check: values

setitem-new-axis-gradient-is-summed:
  severity: wrong
  reason: With None in the index, the value's gradient is summed over an axis along which it was not broadcast.
    PyTorch gives each element its own.
  check: gradient
  match: gradient of 2

setitem-refuses-no-indices:
  severity: raises
  reason: Writing at no indices leaves x as it is, as in NumPy and PyTorch, but an index without elements is refused.
  link: https://github.com/PaddlePaddle/Paddle/pull/79658
  check: raised
  match: p_index is nullptr|The expanded size cannot be zero

index-put-in-place-crashes-on-keywords:
  severity: crash
  reason: The function reads x from its positional arguments, also when x is given by keyword.
  check: crash

setitem-at-no-columns-garbles-gradient:
  severity: wrong
  reason: Writing at no indices leaves x as it is, but after a slice the gradient of x comes back with its elements
    in transposed order.
  check: gradient
  match: gradient of 0

setitem-broadcasts-values-to-whole-tensor:
  severity: raises
  reason: The values for a mask of the full shape are broadcast to x, not to the elements that it selects.
  link: https://github.com/PaddlePaddle/Paddle/issues/69391
  check: raised
  match: of the non-singleton dimension does not match

setitem-transposes-value-of-lower-rank:
  severity: raises
  reason: With index tensors after a slice, the value is transposed as if it had the rank of x. It need only broadcast
    to the selection.
  link: https://github.com/PaddlePaddle/Paddle/pull/60447
  check: raised
  match: dimension should be equal to or greater than the axis's size|Input\(perm\) is the permutation

static-setitem-accepts-a-wider-mask:
  severity: unchecked
  reason: A mask that is wider than x must raise, as in dygraph, but a static program checks only its first axis
    and can write beyond x.
  check: [not-raised, crash]
  unstable: true

setitem-by-list-reads-what-it-wrote:
  severity: strict
  reason: With a list for an index, a value that is a view of the target is read while it is being overwritten.
    NumPy copies it first and PyTorch raises; the documentation is silent on overlap.
  check: assertion
  match: got \[0\.0, 0\.0, 0\.0, 0\.0, 4\.0,

traced-views-are-copies:
  severity: strict
  reason: In a traced function a view and its base do not see each other's writes, so it differs from dygraph. The
    indexing guide warns that a static program returns copies.
  link: https://github.com/PaddlePaddle/Paddle/issues/79146
  check: assertion
  match: got \[\[1\.0, 2\.0\], \[3\.0, 4\.0\]\]

setitem-on-an-empty-tensor-takes-any-value:
  severity: unchecked
  reason: The value is documented to broadcast to the selection, but for a tensor without elements the kernel returns
    before it checks. PyTorch raises.
  link: https://github.com/PaddlePaddle/Paddle/pull/79586
  check: not-raised

setitem-accepts-no-values-for-a-mask:
  severity: unchecked
  reason: A tensor without elements cannot fill the places that the mask selects, but the call returns. PyTorch
    raises.
  link: https://github.com/PaddlePaddle/Paddle/pull/79658
  check: not-raised

setitem-refuses-start-after-end:
  severity: raises
  reason: A slice that starts after its end is empty, as in Python, so nothing is to be written.
  link: https://github.com/PaddlePaddle/Paddle/issues/62385
  check: raised
  match: end should be greater than start

setitem-refuses-a-scalar-target:
  severity: raises
  reason: Writing a tensor into a 0-D tensor is valid, as in NumPy and PyTorch, but the kernel has no branch for
    rank 0.
  check: raised
  match: The rank of input should be less than 7, but received 0

static-setitem-ignores-an-integer-before-the-start:
  severity: unchecked
  reason: An integer before the start must raise, as in dygraph, but a static program checks only the upper bound.
  check: not-raised

predictor-leaves-index-put-unwritten:
  severity: wrong
  reason: With an open size, a predictor returns the written elements, and stray memory for the others.
  check: [values, special]
  unstable: true
