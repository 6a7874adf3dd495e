text-is-taken-for-a-tensor:
  severity: strict
  reason: Text in place of a tensor is not refused by a call that has nothing to compute. No error is documented,
    though PyTorch raises one.
  check: not-raised

backward-of-an-empty-product-crashes:
  severity: crash
  reason: In 3.0 the backward pass of a matrix product without elements may kill the process.
  check: [crash, gradient-raised]
  unstable: true

options-in-views-are-read-as-contiguous:
  severity: wrong
  reason: Sizes, axes, shifts and bounds that are given as a non-contiguous tensor are read without its strides.
  check: [values, gradient, shape, raised]
  match: output at|gradient of|got \[2, 0\]|\b77\b

weight-gradient-of-an-empty-batch-raises:
  severity: raises
  reason: The gradient of a weight is zero for an empty batch, but the backward pass reads a tensor that was never
    allocated.
  check: gradient-raised
  match: Required tensor shall not be nullptr

static-helper-operators-lack-dtypes:
  severity: raises
  reason: The call works in dygraph, but a static program needs an operator for it that has no kernel for the dtype.
  check: [raised, gradient-raised]
  match: op \[pd_op\.(flatten|strided_slice_grad)\] kernel output args

infinity-norm-drops-nan:
  severity: wrong
  reason: The largest magnitude is found by comparisons that pass over NaN. PyTorch gives NaN, except in cdist.
  check: special
  match: wanted nan

infinity-norm-gives-each-tie-the-whole-gradient:
  severity: wrong
  reason: Elements of equal size share the gradient of their maximum. Each gets all of it, which is no subgradient.
    PyTorch shares it evenly.
  link: https://github.com/PaddlePaddle/Paddle/pull/74197
  check: gradient
  match: along (x|0) itself

slice-refuses-start-after-end:
  severity: raises
  reason: A slice that starts after its end is empty, as in Python.
  check: raised
  match: end should be greater than start

backwards-slice-misreads-its-end:
  severity: wrong
  reason: With a negative step, an end of -1 is read as before the first element, and an end before the first as
    0.
  check: [shape, values, gradient, gradient-raised]
  match: got \[[\d, ]+\], wanted|output at|gradient of 0|can not be accumulated

legacy-program-loses-gradient:
  severity: wrong
  reason: The legacy static graph passes no gradient through these operators, to an empty input, or to an input
    that is also an output.
  check: gradient
  match: got 0\.0,|is object

layer-norm-input-gradient-needs-the-weights:
  severity: wrong
  reason: When the weight needs no gradient, the input's gradient is not the derivative of the output. Everything
    before a frozen layer norm is then trained on wrong gradients.
  check: gradient

zero-size-tensors-refused:
  severity: raises
  reason: A tensor without elements is valid, but before 3.3 many kernels, or their gradients, refuse it.
  check: [raised, gradient-raised]

zero-size-tensors-mishandled:
  severity: wrong
  reason: Before 3.3 many kernels give a tensor without elements the wrong shape, or leave their result unwritten.
  check: [values, special, shape, dtype, declared, gradient, gradient-special, mutation, structure, gradient-raised]

zero-size-tensors-crash:
  severity: crash
  reason: Before 3.3 many kernels divide by the size of a tensor without elements, or read from it.
  check: crash

gradient-misses-a-write-to-shared-memory:
  severity: wrong
  reason: A write in place changes the values of a view and of its base, but only the written tensor's gradient
    takes it into account. PyTorch's gradients follow the write.
  link: https://github.com/PaddlePaddle/Paddle/pull/57737
  check: assertion
  match: got \[\[1\.0, 1\.0\], \[(1\.0, 1\.0|0\.0, 0\.0)\]\]

complex-second-gradients-are-wrong:
  severity: wrong
  reason: The second gradients of complex functions are not the derivatives of the first ones, which hold conjugates.
    PyTorch's for sin agree with finite differences.
  link: https://github.com/PaddlePaddle/Paddle/issues/75393
  check: assertion
  match: ': gradient 0 by [01] is (-1\.412|-0\.6184|0\.6588|1\.534|-1\.188|-0\.1216|0\.2544|0\.1564),'

saturated-slope-cancels:
  severity: imprecise
  reason: The slope is computed from a result that was already rounded to its limit, so it is 0. PyTorch's tanh
    and sigmoid lose it too.
  link: https://github.com/PaddlePaddle/Paddle/issues/79627
  check: assertion
  match: the slope is 0\.0

broadcast-gradient-is-summed-one-by-one:
  severity: imprecise
  reason: The gradient of a broadcast operand is added to one float32 total, so a million rows are 1% off. PyTorch's
    sum does not drift.
  link: https://github.com/PaddlePaddle/Paddle/pull/79750
  check: assertion
  match: the sum is off by 1\.0%

categorical-probs-takes-logits-for-weights:
  severity: wrong
  reason: Samples and the entropy follow the softmax of the logits, but probs divides the logits by their sum, and
    can be negative. PyTorch gives the softmax.
  link: https://github.com/PaddlePaddle/Paddle/issues/54733
  check: assertion
  match: got \[0\.5, 0\.375, 0\.25, -0\.125\]
  in_python: true

sum-of-squares-overflows:
  severity: strict
  reason: The squares are summed unscaled and overflow or underflow, although their root fits the dtype. The norms
    of PyTorch and NumPy do the same.
  link: https://github.com/PaddlePaddle/Paddle/issues/79620
  check: [values, special]
  match: got (inf|-?0\.0), wanted

axis-below-the-range-is-not-checked:
  severity: crash
  reason: An axis below -rank must raise, as in PyTorch. It is used to index before the list of dimensions, so the
    call returns, raises or dies by chance.
  check: [crash, timeout, not-raised]
  unstable: true

qr-of-tiny-numbers-underflows:
  severity: wrong
  reason: The squares of a column's tiny elements underflow, so it is taken for zero and Q R is not the input. PyTorch
    factors the matrix correctly.
  check: values
  match: got -?0\.0, wanted

equal-has-a-tolerance:
  severity: wrong
  reason: The kernel counts floats that differ by less than 1e-15 (1e-8 before 3.1) as equal. Equality is exact,
    as in PyTorch and NumPy. So do equal_all and isin, and allclose and isclose even with both tolerances 0.
  link: https://github.com/PaddlePaddle/Paddle/issues/60489
  check: values

activation-scalars-pass-through-float32:
  severity: imprecise
  reason: Slopes, bounds and other constants are stored as float32, whatever the dtype of x.
  link: https://github.com/PaddlePaddle/Paddle/pull/75363
  check: [values, gradient]

static-scalars-pass-through-float32:
  severity: imprecise
  reason: A static program stores the scalars of operators such as scale and full_like as float32, whatever the
    dtype of x. Arithmetic with Python numbers is built from them, and so are several functions and losses.
  check: [values, gradient]

clip-static-bounds-pass-through-float32:
  severity: imprecise
  reason: A static program stores scalar bounds as float32, whatever the dtype of x. Large integer bounds are rounded,
    and float64 bounds beyond its range clip nothing. ClipGradByValue is built on it.
  check: values

surplus-elements-are-ignored:
  severity: unchecked
  reason: An operand that is longer than the others allow must raise, but the call returns. PyTorch's index_add
    and solve refuse it.
  check: not-raised

gather-static-empty-shape:
  severity: wrong
  reason: For an empty x, a static program does not shape the result by the axis that was asked for. The trapezoid
    rules are built from two gathers.
  check: shape
  match: got (\[\]|\[6, 4, 0\]),|got \[0, 3\], wanted \[2, 3\]|got \[2, 3, 0\], wanted \[2, 2, 0\]

gather-gradient-misplaced-on-inner-axis:
  severity: wrong
  reason: Along any axis but the first, the backward kernel reads the incoming gradient at the wrong offsets. The
    trapezoid rules are built from two gathers.
  link: https://github.com/PaddlePaddle/Paddle/pull/73317
  check: gradient
  match: gradient of (x|0)|gradient of (y|0)

static-setitem-of-a-number-keeps-the-gradient:
  severity: wrong
  reason: Elements that a number overwrites get no gradient, but a static program passes them the incoming one.
    householder_product and ormqr write their diagonal of ones in this way.
  check: gradient
  match: gradient of 0 .*wanted 0\.0|gradient of (x|0)

gradient-crashes-on-an-unused-output:
  severity: crash
  reason: An output that the loss does not use has no gradient, and the backward pass reads it all the same. The
    low-rank methods meet this in qr, of which they use Q alone.
  check: crash

relu-turns-nan-into-zero:
  severity: wrong
  reason: The kernel takes a maximum that prefers zero to NaN, so a diverged value vanishes. PyTorch keeps the NaN.
    Hinge losses are built on it, so a diverged model reports a finite loss.
  link: https://github.com/PaddlePaddle/Paddle/issues/79351
  check: special
  match: got 0\.0, wanted nan|got -?\d\S*, wanted nan

axis-tensor-of-one-element-is-converted-by-numpy:
  severity: raises
  reason: A size or an axis in a tensor of shape [1] is turned into a number through NumPy, which since 2.4 allows
    that for 0-D arrays only. The call raises, or reads the number as -1; PyTorch accepts such tensors.
  check: raised
  match: 'SystemError: <built-in function \w+> returned a result with an exception set|only 0-dimensional arrays|value
    received is -1|The offsets \(-1\)|received. shape\[0\] = -1|roll> returned a result with an exception set'

normalisation-scalars-pass-through-float32:
  severity: imprecise
  reason: epsilon, momentum and 1 / p are held in float32, whatever the dtype of x.
  check: [values, gradient]

negative-axis-is-not-normalised:
  severity: crash
  reason: A negative axis is used as it is, so it indexes before the list of dimensions.
  link: https://github.com/PaddlePaddle/Paddle/issues/50835
  check: [crash, timeout, values, special, shape, mutation, declared, raised, gradient, gradient-special, gradient-raised]
  unstable: true
