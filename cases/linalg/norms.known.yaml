norm-along-the-axis-of-a-scalar:
  severity: crash
  reason: With an infinite p, the axis 0 or -1 of a 0-D tensor gives an infinity and a garbage gradient, or a crash.
    The norm is the magnitude, as in PyTorch.
  check: [crash, values, special, gradient, gradient-special, gradient-raised]
  unstable: true

static-nuclear-norm-of-zeros-has-nan-gradient:
  severity: strict
  reason: The norm has no derivative at zero, so nothing is promised. A static program gives NaN, where dygraph and
    PyTorch give a finite subgradient.
  check: gradient-special
  match: got nan

norm-sums-naively:
  severity: imprecise
  reason: The powers are accumulated in float32 without pairing, so millions of equal ones lose 1 to 2%. PyTorch loses
    0.8%, and NumPy 0.04%.
  link: https://github.com/PaddlePaddle/Paddle/issues/75212
  check: values

norm-of-matrices-defaults-to-spectral:
  severity: wrong
  reason: Without p the documentation gives the Frobenius norm of a matrix, and Paddle the largest singular value.
  check: [values, gradient]
  in_python: true

norm-root-passes-through-float32:
  severity: imprecise
  reason: The exponent 1 / p is computed in float32, also for float64 tensors.
  check: [values, gradient]

norm-gradient-adds-an-epsilon:
  severity: imprecise
  reason: The backward pass adds 1e-12 to the norm's power p - 1 before it divides, which counts for a small tensor.
    PyTorch adds nothing.
  check: gradient

cond-static-refuses-zero-size:
  severity: strict
  reason: An empty batch has an empty result in dygraph and in PyTorch. Static mode refuses it on purpose, and the
    documentation is silent.
  check: raised
  match: only support x is nonempty tensor
  in_python: true

cdist-drops-the-batch-of-no-points:
  severity: wrong
  reason: When either side has no points, or the points no coordinates, the result loses its batch dimensions. The
    documentation keeps them.
  check: shape
  match: got \[\d, \d\], wanted \[2,
  in_python: true

cdist-by-product-has-nan-gradients:
  severity: wrong
  reason: The root of a zero distance is differentiated, so one coinciding pair makes the gradient of its points NaN.
    PyTorch's is finite.
  check: gradient-special
  match: got nan
  in_python: true

cov-static-refuses-weights:
  severity: raises
  reason: The weights are checked with a Python `if` on their values, which a static program does not have.
  check: raised
  match: bool\(Tensor\) is not supported|weights\) cannot be negtive
  in_python: true

cov-centres-one-factor-only:
  severity: imprecise
  reason: The mean is taken from only one factor of the product, so a large mean cancels most digits. PyTorch keeps
    them.
  check: values
  in_python: true

cov-ignores-rowvar-for-one-row:
  severity: wrong
  reason: With rowvar=False each column is a variable, as in NumPy and PyTorch. A matrix of one row is taken for one
    variable all the same.
  check: shape
  match: got \[\], wanted \[3, 3\]
  in_python: true

matrix-norm-mixes-up-negative-axes:
  severity: wrong
  reason: The default axes are negative, and are used as positions without being wrapped.
  check: [raised, shape]
  match: should be equal to or greater than the axis's size|got \[5\], wanted \[3\]|got \[4\], wanted \[3\]

cov-static-divides-by-zero:
  severity: wrong
  reason: In static mode a Python `if` on the normalising factor is always true, and sets it to zero.
  check: [special, gradient-special]
  match: got (-?inf|nan)
