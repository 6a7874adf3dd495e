advanced-index-ignores-new-axis:
  severity: crash
  reason: A None before an index tensor is not counted, so the tensor indexes the wrong axis and can reach beyond
    it. NumPy and PyTorch count it.
  link: https://github.com/PaddlePaddle/Paddle/pull/79716
  check: [crash, values, shape, declared, raised, gradient, gradient-raised]
  unstable: true

advanced-index-with-backwards-step:
  severity: crash
  reason: A slice with a negative step beside an index tensor is valid, as in NumPy, but the kernel reaches far
    outside the buffer.
  check: crash

subscript-tensors-are-not-bounds-checked:
  severity: crash
  reason: An index list or tensor beyond its axis must raise, as in NumPy and PyTorch, but it reads or writes whatever
    lies there.
  link: https://github.com/PaddlePaddle/Paddle/pull/78453
  check: [crash, not-raised]
  unstable: true

gradient-of-unused-values-is-unwritten:
  severity: wrong
  reason: Values that reach no element of the result have a zero gradient, but it is left as it was allocated.
  link: https://github.com/PaddlePaddle/Paddle/pull/79586
  check: [gradient, gradient-special]
  unstable: true

masked-value-gets-no-gradient:
  severity: wrong
  reason: A tensor of one element that is written through a mask is part of the result, but its gradient is zero.
    It should be the sum over the places that it fills, as in PyTorch.
  link: https://github.com/PaddlePaddle/Paddle/pull/75988
  check: gradient
  match: gradient of (value|2) .*got 0\.0,

written-scalar-is-rounded:
  severity: imprecise
  reason: The number passes through a float that cannot hold it before it takes the dtype of x. NumPy and PyTorch
    write it exactly.
  check: values
  match: got (0\.10000000149\d*|16777216|9007199254740992),

setitem-accepts-a-wider-mask:
  severity: unchecked
  reason: A mask that is wider than x must raise, as in NumPy, but the call returns.
  check: [not-raised, crash]

index-put-is-not-bounds-checked:
  severity: crash
  reason: An index beyond its axis, or more indices than axes, must raise, as in PyTorch, but the kernel writes
    outside x. index_fill and a static assignment use the same kernel.
  check: [crash, not-raised]
  unstable: true

negative-index-corrupts-gradient:
  severity: crash
  reason: The forward kernel counts a negative index from the end, but the backward kernel uses it as it is.
  check: [crash, gradient, gradient-special, gradient-raised]
  unstable: true

gradient-reaches-overwritten-updates:
  severity: strict
  reason: Of the updates to one row only one reaches the result, but all get its gradient. PyTorch does the same,
    and which update wins is not promised on every device.
  check: gradient
  match: gradient of (updates|2) .*wanted 0\.0

gathers-are-not-bounds-checked:
  severity: crash
  reason: An index beyond its axis must raise, but the kernel reaches outside its buffer.
  check: [crash, not-raised]
  unstable: true

scalar-mask-crashes:
  severity: crash
  reason: A 0-D mask adds an axis, but the code that applies it reads the mask's first dimension.
  link: https://github.com/PaddlePaddle/Paddle/issues/69602
  check: crash

legacy-program-refuses-subscripts:
  severity: raises
  reason: The legacy static graph mistakes sizes that it does not know yet, and an ellipsis beside tensors.
  check: [raised, gradient-raised]
  match: Input dimension size should be equal to 2|the size of decrease dimension should be 1|float\(\) argument
    must be|does not follow bcast semantics|Updates has wrong shape

smaller-index-takes-wrong-strides:
  severity: wrong
  reason: Where the index is smaller than the tensor on an inner axis, places in the tensor are worked out from
    the shape of the index.
  link: https://github.com/PaddlePaddle/Paddle/issues/72163
  check: [values, gradient]
