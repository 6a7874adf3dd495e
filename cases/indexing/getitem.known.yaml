getitem-misplaces-new-axes:
  severity: wrong
  reason: With several None and an integer in one index, the new axes are put in the wrong places. NumPy and PyTorch
    put each where it is written.
  check: shape
  match: got \[1, 1, 3, 1\]

mask-of-several-axes-counts-as-one:
  severity: wrong
  reason: A mask of several dimensions is counted as one axis, so an ellipsis or a later index lands on the wrong
    one. NumPy and PyTorch count each of its dimensions.
  check: [shape, raised]
  match: got \[3, 4\], wanted \[3\]|The shape of boolean index 2 did not match|has wrong value

getitem-on-view-indexes-wrong-axis:
  severity: wrong
  reason: For a non-contiguous x, a matrix of indices after a slice is applied to the first axis. The call raises,
    or returns other elements if the indices fit that axis.
  check: raised
  match: has wrong value

getitem-static-lacks-dtypes:
  severity: raises
  reason: Dygraph indexes every dtype by a tensor or a mask, but a static program refuses some.
  check: raised
  match: 'Check data type error for op: gather_nd|in paddle\.tensor\.search\.mask_select must be'

static-subscript-compares-tensor-with-ellipsis:
  severity: raises
  reason: To expand an ellipsis, a static program compares each item of the subscript with Ellipsis and None by
    ==, which raises for a tensor.
  check: raised
  match: must be double, but got (ellipsis|NoneType)|not 'NoneType'
  in_python: true

static-subscript-refuses-scalar-mask:
  severity: raises
  reason: A 0-D mask adds an axis, as in dygraph, NumPy and PyTorch, but a static program refuses it.
  check: raised
  match: list assignment index out of range|Input\(Condition\) should have number of dimension

getitem-crashes-after-empty-slice:
  severity: crash
  reason: Index tensors beside a slice that selects nothing read from a tensor without elements.
  check: crash

advanced-index-ignores-strides:
  severity: crash
  reason: An index list, tensor or mask reads a non-contiguous view as if it were contiguous, and so beyond its
    buffer.
  link: https://github.com/PaddlePaddle/Paddle/issues/75574
  check: [crash, values, special, shape, raised, gradient, gradient-special, gradient-raised]
  unstable: true

list-index-applies-the-step-twice:
  severity: wrong
  reason: A list index into a slice with a step reads the wrong elements, and beyond the buffer.
  link: https://github.com/PaddlePaddle/Paddle/issues/75574
  check: [assertion, crash]
  match: assert \[9, |SIGSEGV
