norm-sums-naively:
  severity: imprecise
  reason: The powers are accumulated in float32 without pairing, so millions of equal ones lose 1 to 2%.
  link: https://github.com/PaddlePaddle/Paddle/issues/75212
  check: values
  where:
    - {api: paddle.linalg.norm, case: ten-million, max_error: 0.023}
    - {api: [paddle.linalg.norm, paddle.linalg.vector_norm], input: long, max_error: 0.012}

norm-of-matrices-defaults-to-spectral:
  severity: wrong
  reason: Without p the documentation gives the Frobenius norm of a matrix, and Paddle the largest singular value.
  check: [values, gradient]
  where:
    - {api: paddle.linalg.norm, case: default-of-matrices, paddle: '>=3.0', max_error: 0.3}

norm-root-passes-through-float32:
  severity: imprecise
  reason: The exponent 1 / p is computed in float32, also for float64 tensors.
  check: [values, gradient]
  where:
    - api: [paddle.linalg.norm, paddle.linalg.vector_norm, paddle.dist, paddle.cdist, paddle.pdist]
      case: [cubic, fractional]
      dtype: [float64, complex128]
      max_error: 2.0e-07

norm-gradient-adds-an-epsilon:
  severity: imprecise
  reason: The backward pass adds 1e-12 to the norm's power p - 1 before it divides, which counts for a small tensor.
  check: gradient
  where:
    - {api: [paddle.linalg.norm, paddle.linalg.matrix_norm, paddle.cdist], input: tiny, max_error: 2.0e-08}
    - {api: paddle.linalg.vector_norm, case: quartic, input: tiny, max_error: 1.0}

infinity-norm-drops-nan:
  severity: wrong
  reason: The largest magnitude is found by comparisons that pass over NaN.
  check: special
  match: wanted nan
  where:
    - {api: paddle.linalg.vector_norm, case: largest, input: nan-in-x}

cond-static-refuses-zero-size:
  severity: raises
  reason: An empty batch has an empty result in dygraph, and is refused in static mode.
  check: raised
  match: only support x is nonempty tensor
  where:
    - {api: paddle.linalg.cond, input: empty-*, mode: static}

cdist-drops-the-batch-of-no-points:
  severity: wrong
  reason: When either side has no points, the result loses its batch dimensions.
  check: shape
  match: got \[\d, \d\], wanted \[2,
  where:
    - {api: paddle.cdist, input: [empty-dim1, empty-dim2]}

cdist-by-product-has-nan-gradients:
  severity: wrong
  reason: The root of a zero distance is differentiated, so one coinciding pair makes the gradient of its points NaN.
  check: gradient-special
  match: got nan
  where:
    - {api: paddle.cdist, case: coinciding-points}

cov-static-refuses-weights:
  severity: raises
  reason: The weights are checked with a Python `if` on their values, which a static program does not have.
  check: raised
  match: bool\(Tensor\) is not supported|weights\) cannot be negtive
  where:
    - {api: paddle.linalg.cov, case: [both-weights*, frequencies, importances], mode: static}

cov-centres-one-factor-only:
  severity: imprecise
  reason: The mean is taken from only one factor of the product, so a large mean cancels most digits.
  check: values
  where:
    - {api: paddle.linalg.cov, case: far-from-the-origin, dtype: float32, max_error: 0.12}
    - {api: paddle.linalg.cov, case: far-from-the-origin, dtype: float64, max_error: 2.3e-10}
