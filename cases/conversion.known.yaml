# Faults of `paddle.jit.to_static` that span families.
conversion-under-no-grad-is-kept:
  severity: wrong
  reason: A converted layer that is first called under no_grad keeps that program, so later calls give no gradient
    at all.
  link: https://github.com/PaddlePaddle/Paddle/issues/77354
  check: gradient
  in_python: true

converted-in-place-function-refuses-x-by-keyword:
  severity: raises
  reason: Under conversion an in-place function looks at its first positional argument, and raises if its tensor
    came by keyword, as dygraph allows.
  check: raised
  match: 'IndexError: tuple index out of range'
  in_python: true

converted-in-place-form-has-no-twin:
  severity: raises
  reason: Under conversion most in-place forms fall back to the plain function. These have no such path, and raise
    or return None.
  check: [raised, structure]
  match: has no attribute '(fill_diagonal_tensor_|less)'|x must be tensor type|got NoneType
  in_python: true

converted-loop-has-no-backward-pass:
  severity: raises
  reason: These APIs build a while loop, and the backward pass of a converted function with such a loop raises.
    Dygraph gives the gradient.
  check: gradient-raised
  match: Only support DenseTensorType|middle_\d+ should exist

partial-graph-raises-instead-of-falling-back:
  severity: raises
  reason: The converter for partial graphs is to run in dygraph what it cannot trace. For these APIs it raises an
    InnerError instead.
  check: raised
  match: InnerError
  in_python: true
