arange-bounds-pass-through-float64:
  severity: wrong
  reason: Integer bounds above 2**53 are rounded, which changes the length or the elements. PyTorch keeps them exact.
  link: https://github.com/PaddlePaddle/Paddle/pull/70188
  check: [shape, values]
  match: got \[4\], wanted \[3\]|got \[5\], wanted \[4\]|got 9007199254740992,

arange-casts-end-before-counting:
  severity: wrong
  reason: end is cast to the dtype of the result before the length is worked out, so the last element of the
    documented interval is lost. NumPy keeps it, though PyTorch also drops a fractional end.
  link: https://github.com/PaddlePaddle/Paddle/pull/78747
  check: shape
  match: got \[3\], wanted \[4\]|got \[4\], wanted \[5\]|got \[5\], wanted \[6\]

arange-accumulates-its-step:
  severity: imprecise
  reason: Each element is the previous one plus step, so rounding errors add up to a whole step.
  check: values

triangle-indices-take-negative-sizes:
  severity: unchecked
  reason: Dygraph does not check the sizes. The call returns, or fails later when it allocates.
  check: [not-raised, wrong-error]
  match: the call returned|meta data must be valid

arange-refuses-an-empty-range:
  severity: strict
  reason: A step that leads away from the end gives no elements. The kernel refuses it. So does PyTorch, and the
    documentation is silent.
  link: https://github.com/PaddlePaddle/Paddle/pull/71394
  check: raised
  match: step should be greater than 0

arange-declares-a-negative-length:
  severity: wrong
  reason: A static program divides the distance by the step, and declares the quotient even if it is negative.
  check: declared
  match: declared int64 \[-5\]

linspace-span-overflows:
  severity: strict
  reason: stop - start overflows, so every point is NaN or infinite, the two ends too. PyTorch and NumPy overflow too.
  check: special
  match: got (nan|-?inf), wanted (-3\.0\d*e\+38|-1\.5\d*e\+38|0\.0);
