norm-along-the-axis-of-a-scalar:
  severity: crash
  reason: With an infinite p, the axis 0 or -1 of a 0-D tensor gives an infinity and a garbage gradient, or a crash.
    The norm is the magnitude, as in PyTorch.
  check: [crash, values, special, gradient, gradient-special, gradient-raised]
  unstable: true
  where:
    - {api: paddle.linalg.norm, case: axis-of-a-scalar, paddle: '>=3.0'}
    - {api: paddle.linalg.vector_norm, case: least-of-a-scalar, paddle: '>=3.0'}

static-nuclear-norm-of-zeros-has-nan-gradient:
  severity: strict
  reason: The norm has no derivative at zero, so nothing is promised. A static program gives NaN, where dygraph and
    PyTorch give a finite subgradient.
  check: gradient-special
  match: got nan
  where:
    - {api: paddle.linalg.norm, case: nuclear-of-zeros, input: given, dtype: float64, mode: static, paddle: '>=3.2'}

norm-sums-naively:
  severity: imprecise
  reason: The powers are accumulated in float32 without pairing, so millions of equal ones lose 1 to 2%. PyTorch loses
    0.8%, and NumPy 0.04%.
  link: https://github.com/PaddlePaddle/Paddle/issues/75212
  check: values
  where:
    - {api: paddle.linalg.norm, forms: false, case: along-an-axis, input: long, dtype: float32, mode: dygraph, min_error: 0.0096, max_error: 0.011}
    - {api: paddle.linalg.norm, forms: false, case: ten-million, input: given, dtype: float32, paddle: '>=3.0', min_error: 0.02, max_error: 0.023}
    - {api: paddle.linalg.vector_norm, case: quartic, input: long, dtype: float32, mode: dygraph, paddle: '>=3.0', min_error: 0.0023, max_error: 0.0026}

norm-of-matrices-defaults-to-spectral:
  severity: wrong
  reason: Without p the documentation gives the Frobenius norm of a matrix, and Paddle the largest singular value.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.linalg.norm, case: default-of-matrices, dtype: float64, paddle: '>=3.2', min_error: 0.24, max_error: 0.29}

norm-root-passes-through-float32:
  severity: imprecise
  reason: The exponent 1 / p is computed in float32, also for float64 tensors.
  check: [values, gradient]
  where:
    - {api: paddle.cdist, case: cubic, dtype: float64, max_error: 1.5e-07}
    - {api: paddle.dist, case: fractional, dtype: float64, max_error: 7.2e-08}
    - {api: paddle.linalg.norm, case: fractional, dtype: float64, max_error: 2.8e-08}
    - {api: paddle.linalg.vector_norm, case: cubic, dtype: float64, paddle: '>=3.0', max_error: 7.9e-08}
    - {api: paddle.linalg.vector_norm, case: cubic, input: given, dtype: complex128, paddle: '>=3.0', max_error: 9.2e-08}
    - {api: paddle.pdist, case: fractional, dtype: float64, paddle: '>=3.0', max_error: 1.3e-07}

norm-gradient-adds-an-epsilon:
  severity: imprecise
  reason: The backward pass adds 1e-12 to the norm's power p - 1 before it divides, which counts for a small tensor.
    PyTorch adds nothing.
  check: gradient
  where:
    - {api: paddle.cdist, case: default, input: tiny, dtype: float64, max_error: 1.1e-08}
    - {api: paddle.linalg.matrix_norm, case: defaults, input: tiny, dtype: float64, paddle: '>=3.0', max_error: 1.2e-08}
    - {api: paddle.linalg.norm, case: along-an-axis, input: tiny, dtype: float64, max_error: 2.0e-08}
    - {api: paddle.linalg.vector_norm, case: quartic, input: tiny, dtype: float32, paddle: '>=3.0', min_error: 0.15, max_error: 0.17}
    - {api: paddle.linalg.vector_norm, case: quartic, input: tiny, dtype: float64, paddle: '>=3.0', min_error: 0.0011, max_error: 0.0013}

cond-static-refuses-zero-size:
  severity: strict
  reason: An empty batch has an empty result in dygraph and in PyTorch. Static mode refuses it on purpose, and the
    documentation is silent.
  check: raised
  match: only support x is nonempty tensor
  in_python: true
  where:
    - {api: paddle.linalg.cond, forms: false, case: default, input: empty-dim0, dtype: float64, mode: static}

cdist-drops-the-batch-of-no-points:
  severity: wrong
  reason: When either side has no points, or the points no coordinates, the result loses its batch dimensions. The
    documentation keeps them.
  check: shape
  match: got \[\d, \d\], wanted \[2,
  in_python: true
  where:
    - {api: paddle.cdist, case: default, input: [empty-dim1, empty-dim2]}

cdist-by-product-has-nan-gradients:
  severity: wrong
  reason: The root of a zero distance is differentiated, so one coinciding pair makes the gradient of its points NaN.
    PyTorch's is finite.
  check: gradient-special
  match: got nan
  in_python: true
  where:
    - {api: paddle.cdist, case: coinciding-points, input: given, paddle: '>=3.1'}
    - {api: paddle.cdist, forms: false, case: coinciding-points, input: [grad-of-x, grad-of-y], dtype: float64, mode: dygraph, paddle: '>=3.1'}

cov-static-refuses-weights:
  severity: raises
  reason: The weights are checked with a Python `if` on their values, which a static program does not have.
  check: raised
  match: bool\(Tensor\) is not supported|weights\) cannot be negtive
  in_python: true
  where:
    - {api: paddle.linalg.cov, case: [both-weights, both-weights-biased, frequencies, importances], input: given, mode: static}

cov-centres-one-factor-only:
  severity: imprecise
  reason: The mean is taken from only one factor of the product, so a large mean cancels most digits. PyTorch keeps
    them.
  check: values
  in_python: true
  where:
    - {api: paddle.linalg.cov, case: far-from-the-origin, input: given, dtype: float32, mode: dygraph, min_error: 0.1, max_error: 0.12}
    - {api: paddle.linalg.cov, case: far-from-the-origin, input: given, dtype: float64, mode: dygraph, max_error: 3.1e-10}
    - {api: paddle.linalg.cov, forms: false, case: far-from-the-origin, input: given, dtype: float32, mode: static, paddle: '>=3.0', min_error: 0.1, max_error: 0.12}
    - {api: paddle.linalg.cov, case: far-from-the-origin, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 3.1e-10}

cov-ignores-rowvar-for-one-row:
  severity: wrong
  reason: With rowvar=False each column is a variable, as in NumPy and PyTorch. A matrix of one row is taken for one
    variable all the same.
  check: shape
  match: got \[\], wanted \[3, 3\]
  in_python: true
  where:
    - {api: paddle.linalg.cov, case: one-observation, input: given, dtype: float64}

matrix-norm-mixes-up-negative-axes:
  severity: wrong
  reason: The default axes are negative, and are used as positions without being wrapped.
  check: [raised, shape]
  match: should be equal to or greater than the axis's size|got \[5\], wanted \[3\]|got \[4\], wanted \[3\]
  where:
    - {api: paddle.linalg.matrix_norm, case: [largest-column, nuclear, smallest-row, smallest-singular-value], paddle: '>=3.0,<3.1'}

cov-static-divides-by-zero:
  severity: wrong
  reason: In static mode a Python `if` on the normalising factor is always true, and sets it to zero.
  check: [special, gradient-special]
  match: got (-?inf|nan)
  where:
    - {api: paddle.linalg.corrcoef, case: [columns, default, one-variable], input: given, mode: static, paddle: <3.0}
    - {api: [paddle.linalg.corrcoef, paddle.linalg.cov], forms: false, case: default, input: [nan-in-x, tiny, wide], mode: static, paddle: <3.0}
    - {api: [paddle.linalg.corrcoef, paddle.linalg.cov], forms: false, case: default, input: [large, no-grad, single-dim0], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.linalg.cov, case: [columns-biased, default, far-from-the-origin, one-variable], input: given, mode: static, paddle: <3.0}
