complex-decompositions-added-later:
  severity: absent
  reason: This release decomposes real matrices only.
  check: raised
  match: Check data type error for op
  where:
    - {api: [paddle.linalg.lu, paddle.linalg.lu_solve, paddle.linalg.lu_unpack, paddle.linalg.matrix_rank, paddle.linalg.svd], forms: false, dtype: [complex128, complex64], paddle: '>=3.0,<3.1'}

ranks-widened-later:
  severity: absent
  reason: This release gives a rank as int32.
  link: https://github.com/PaddlePaddle/Paddle/pull/73295
  check: dtype
  match: got int32, wanted int64
  where:
    - {api: [paddle.Tensor.lstsq, paddle.linalg.lstsq], forms: false, paddle: <3.2}
    - {api: paddle.linalg.matrix_rank, forms: false, dtype: [float32, float64], paddle: <3.1}

nuclear-norm-added-later:
  severity: absent
  reason: This release's `norm` has no nuclear norm, or none without `axis`.
  check: raised
  match: only valid (string values are|p type is)
  where:
    - {api: [paddle.Tensor.norm, paddle.linalg.norm, paddle.norm], forms: false, paddle: <3.2}

einsum-broadcasting-added-later:
  severity: absent
  reason: This release does not broadcast a label of size 1.
  check: raised
  match: Same label have different shapes
  where:
    - {api: paddle.einsum, forms: false, paddle: <3.0}

lu-info-of-one-matrix-is-a-vector:
  severity: wrong
  reason: The infos are documented to have the batch's shape, which for one matrix is 0-D.
  check: shape
  match: 'output\.2: got \[1\], wanted \[\]'
  where:
    - {api: paddle.linalg.lu, case: singular, input: given, paddle: <3.0}

lu-unpack-declares-the-shape-of-its-input:
  severity: wrong
  reason: A static program declares the outputs for a square matrix, and the backward pass of any other raises.
  check: [declared, gradient-raised]
  match: output\.\d is declared|The shape of tensor assigned value must match
  where:
    - {api: paddle.linalg.lu_unpack, case: [tall, wide], input: given, mode: static, paddle: <3.1}

eigh-accepts-any-triangle:
  severity: unchecked
  reason: UPLO is checked in static mode only.
  check: not-raised
  where:
    - {api: paddle.linalg.eigh, case: unknown-triangle, input: given, dtype: float32, mode: dygraph, paddle: <3.1}

eig-gradient-needs-the-vectors:
  severity: crash
  reason: The backward pass reads the gradient of the eigenvectors, also when only the values are used.
  check: [crash, gradient-raised]
  match: SIGSEGV|MetaTensor is not initialized
  where:
    - {api: paddle.linalg.eig, case: [conjugate-pair, real-values], input: given, mode: dygraph, paddle: <3.3}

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

dot-leaves-empty-sums-unwritten:
  severity: wrong
  reason: Rows without elements have a product of zero, but the result is allocated and never written.
  check: [values, special]
  match: output at
  unstable: true
  where:
    - {api: paddle.dot, case: empty-rows, paddle: <3.3, max_error: 1.0e+308}

einsum-gradient-of-broadcasts:
  severity: wrong
  reason: The backward pass does not repeat the forward one's broadcast of a label or an ellipsis.
  link: https://github.com/PaddlePaddle/Paddle/pull/74303
  check: [gradient, gradient-special, gradient-raised]
  match: gradient of|Input dimension size should be equal
  where:
    - {api: paddle.einsum, case: implicit-ellipsis, input: given, dtype: float64, paddle: <3.0, max_error: 0.0}
    - {api: paddle.einsum, case: implicit-ellipsis, input: [grad-of-1, grad-of-2], dtype: float64, mode: dygraph, paddle: <3.0, max_error: 0.0}

det-declares-the-shape-of-its-input:
  severity: wrong
  reason: A static program declares the input's shape for the result, and the backward pass then raises.
  check: [declared, gradient-raised]
  match: output is declared|The grad tensor of det
  where:
    - {api: paddle.linalg.det, case: batch, mode: static, paddle: <3.0}
    - {api: paddle.linalg.det, case: [both-signs-of-three-rows, both-signs-of-two-rows, needs-pivoting, singular, tiny], input: given, mode: static, paddle: <3.0}
    - {api: paddle.linalg.det, dtype: float64, mode: static, paddle: <3.0}

lstsq-static-gives-unfed-placeholders:
  severity: wrong
  reason: The outputs that a driver does not compute are inputs that nothing feeds, not empty tensors.
  check: shape
  match: got \[\], wanted \[0\]
  where:
    - {api: paddle.linalg.lstsq, case: [default, gels, square, underdetermined], input: given, mode: static, paddle: <3.0}

lstsq-gives-residuals-without-full-rank:
  severity: wrong
  reason: The residuals are documented to be empty unless the matrix has full rank.
  link: https://github.com/PaddlePaddle/Paddle/pull/74160
  check: shape
  match: 'output\.1: got \[2\], wanted \[0\]'
  where:
    - {api: paddle.linalg.lstsq, case: deficient, input: given, paddle: <3.1}

static-matmul-crashes-on-a-misfit:
  severity: crash
  reason: Matrices whose inner sizes differ are multiplied all the same in a static program, which corrupts memory.
  check: [crash, not-raised]
  unstable: true
  where:
    - {api: paddle.matmul, case: matrices, input: misfit-first, mode: static, paddle: '>=3.0,<3.3'}

einsum-gradient-reads-beyond-a-broadcast-label:
  severity: wrong
  reason: The backward pass reads an operand of size 1 along a label as if it had the full size, so what it gives
    varies.
  check: [gradient, gradient-special]
  unstable: true
  where:
    - {api: paddle.einsum, case: broadcast-label, mode: dygraph, paddle: '>=3.0,<3.1'}
