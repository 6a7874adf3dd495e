solve-takes-no-vectors-for-a-matrix:
  severity: wrong
  reason: An empty batch of vectors is taken for one matrix, so the result gains an axis. PyTorch keeps the shape
    of y.
  check: shape
  match: got \[0, 0, 4\]
  where:
    - {api: paddle.linalg.solve, case: no-batch-of-vectors, input: given, dtype: float64, paddle: '>=3.0'}
    - {api: paddle.linalg.solve, forms: false, case: no-batch-of-vectors, input: [grad-of-y, no-grad], dtype: float64, mode: dygraph, paddle: '>=3.0'}
    - {api: paddle.linalg.solve, forms: false, case: no-batch-of-vectors, input: grad-of-x, dtype: float64, mode: dygraph, paddle: '>=3.1'}

static-hermitian-pinv-refuses-no-rows:
  severity: strict
  reason: The cutoff is taken from the largest eigenvalue, of which an empty matrix has none. PyTorch accepts the
    call, but the documentation asks for positive sizes.
  check: raised
  match: Cannot perform reduction along an axis
  where:
    - {api: paddle.linalg.pinv, case: hermitian-without-rows, input: given, dtype: float64, mode: static, paddle: '>=3.1'}

cholesky-solve-leaves-a-broadcast-gradient-unwritten:
  severity: wrong
  reason: When broadcasting adds only dimensions of size one to the factor, its gradient is unwritten memory.
  check: [gradient, gradient-special]
  match: gradient of y
  unstable: true
  where:
    - {api: paddle.linalg.cholesky_solve, case: factor-shared-by-a-batch-of-one, input: given, max_error: 1.0e+300}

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
    - {api: [paddle.linalg.lstsq], case: [tall-beside-zeros, first-column-of-zeros], mode: static, paddle: <3.0, max_error: 1.0e+305}

lstsq-gives-residuals-without-full-rank:
  severity: wrong
  reason: The residuals are documented to be empty unless the matrix has full rank.
  link: https://github.com/PaddlePaddle/Paddle/pull/74160
  check: shape
  match: 'output\.1: got \[2(, 2)?\], wanted \[0\]'
  where:
    - {api: paddle.linalg.lstsq, case: deficient, input: given, paddle: <3.1}
    - {api: paddle.linalg.lstsq, case: tall-beside-zeros, paddle: <3.1}

solvers-need-both-gradients:
  severity: crash
  reason: The gradient of the matrix is computed from that of the right-hand side, which is not there unless it
    was asked for.
  link: https://github.com/PaddlePaddle/Paddle/issues/57863
  check: [crash, gradient, gradient-special, gradient-raised]
  match: gradient of x|SIGSEGV|SIGABRT|batch_size
  unstable: true
  where:
    - {api: paddle.linalg.solve, forms: false, case: [batch, batch-of-vectors, broadcast, from-the-right, needs-pivoting, one-vector-for-all, vector], input: grad-of-x, max_error: 1.0e+308}
    - {api: paddle.linalg.solve, forms: false, case: no-batch-of-vectors, input: grad-of-x, paddle: <3.1, max_error: 1.0e+308}
    - {api: paddle.linalg.triangular_solve, case: [broadcast, lower, lower-transpose-batch, lower-transposed, lower-unit-diagonal, transpose-unitriangular-batch, transposed, unit-diagonal, upper], input: grad-of-x, max_error: 1.0e+308}
    - {api: paddle.linalg.triangular_solve, case: one-equation, input: given, max_error: 1.0e+308}

solvers-crash-with-one-gradient:
  severity: crash
  reason: The backward pass writes to a gradient that was not asked for.
  check: crash
  where:
    - {api: paddle.linalg.cholesky_solve, forms: false, input: [grad-of-x, grad-of-y]}
    - {api: paddle.linalg.cholesky_solve, case: reads-one-triangle, input: given}
    - {api: paddle.linalg.solve, forms: false, case: batch, input: grad-of-y, dtype: float64}
    - {api: paddle.linalg.solve, forms: false, case: [batch-of-vectors, needs-pivoting, one-vector-for-all, vector], input: grad-of-y, dtype: float64, mode: dygraph}
    - {api: paddle.linalg.solve, forms: false, case: from-the-right, input: grad-of-y, dtype: float64, mode: dygraph, paddle: '>=3.0'}

solve-declares-a-wrong-shape:
  severity: wrong
  reason: A static program neither broadcasts the batches nor recognises a batch of vectors, whose backward pass
    then raises.
  check: [declared, gradient-raised]
  match: output is declared|dim_a\.batch_size should be equal
  where:
    - {api: paddle.linalg.solve, case: [batch-of-vectors, broadcast], input: given, mode: static}

lower-unit-triangle-gradient-is-unmasked:
  severity: wrong
  reason: For a lower unit triangle the gradient is masked one diagonal too high, so elements that are never read
    get one.
  check: gradient
  where:
    - {api: paddle.linalg.triangular_solve, case: lower-unit-diagonal, input: given, dtype: float64, min_error: 2.0, max_error: 2.3}

det-gradient-is-zero-near-singular:
  severity: wrong
  reason: The gradient is the matrix of cofactors, but a whole batch gets zeros if one determinant is zero or merely
    small. PyTorch gives zeros only to a matrix that is exactly singular.
  link: https://github.com/PaddlePaddle/Paddle/pull/74179
  check: gradient
  where:
    - {api: paddle.linalg.det, case: singular, input: given, mode: dygraph, min_error: 0.95, max_error: 1.1}
    - {api: paddle.linalg.det, case: singular, input: given, mode: static, paddle: '>=3.0', min_error: 0.95, max_error: 1.1}
    - {api: paddle.linalg.det, case: tiny, input: given, paddle: '>=3.1', min_error: 0.95, max_error: 1.1}
    - {api: paddle.linalg.det, case: one-singular-in-a-batch, input: given, dtype: float64, mode: dygraph, min_error: 0.95, max_error: 1.1}
    - {api: paddle.linalg.det, case: one-singular-in-a-batch, input: given, dtype: float64, mode: static, paddle: '>=3.0', min_error: 0.95, max_error: 1.1}

slogdet-declares-a-wrong-shape:
  severity: wrong
  reason: A static program declares the input's shape for the result, and the backward pass of a batch then raises.
  link: https://github.com/PaddlePaddle/Paddle/issues/79236
  check: [declared, gradient-raised]
  match: output is declared|The grad tensor of (slogdet|SlogDet)
  where:
    - {api: paddle.linalg.slogdet, forms: false, case: batch, mode: static}
    - {api: paddle.linalg.slogdet, forms: false, case: [negative, singular], input: given, mode: static}
    - {api: paddle.linalg.slogdet, forms: false, case: [determinant-overflows, determinant-underflows], input: given, dtype: float32, mode: static}
    - {api: paddle.linalg.slogdet, forms: false, case: [batch, negative, singular], input: given, mode: static, paddle: '>=3.0'}
    - {api: paddle.Tensor.slogdet, input: given, dtype: float64, mode: static, paddle: '>=3.3'}
    - {api: paddle.Tensor.slogdet, case: [determinant-overflows, determinant-underflows], input: given, dtype: float32, mode: static, paddle: '>=3.3'}

slogdet-ignores-the-gradient-of-the-sign:
  severity: wrong
  reason: The sign of a complex determinant varies smoothly, but the gradient that reaches it is not passed on.
    PyTorch passes it on.
  check: gradient
  where:
    - {api: paddle.linalg.slogdet, forms: false, case: batch, input: given, dtype: [complex128, complex64], mode: dygraph, paddle: '>=3.0', min_error: 0.53, max_error: 0.91}
    - {api: paddle.linalg.slogdet, forms: false, case: negative, input: given, dtype: [complex128, complex64], paddle: '>=3.0', min_error: 0.18, max_error: 1.7}
    - {api: paddle.Tensor.slogdet, case: [batch, negative], input: given, dtype: [complex128, complex64], mode: dygraph, paddle: '>=3.3', min_error: 0.23, max_error: 0.91}

slogdet-of-singular-complex-has-nan-sign:
  severity: wrong
  reason: The documentation gives the sign 0 for a zero determinant, and Paddle divides it by its modulus.
  check: special
  match: got nan, wanted 0
  where:
    - {api: paddle.linalg.slogdet, forms: false, case: singular, input: given, dtype: [complex128, complex64], paddle: '>=3.0', max_wrong: 2}
    - {api: paddle.Tensor.slogdet, case: singular, input: given, dtype: [complex128, complex64], mode: dygraph, paddle: '>=3.3', max_wrong: 2}

slogdet-forms-the-determinant:
  severity: wrong
  reason: The logarithm is taken of the finished determinant, which overflows or underflows. Summing the logarithms
    of the pivots gives a finite result, as PyTorch does.
  check: [special, values]
  match: got (-?inf|0\.0), wanted
  where:
    - {api: paddle.linalg.slogdet, forms: false, case: determinant-overflows, input: given, dtype: float32, max_error: 0.0, max_wrong: 1}
    - {api: paddle.linalg.slogdet, forms: false, case: determinant-underflows, input: given, dtype: float32, min_error: 0.0082, max_error: 0.0092}
    - {api: paddle.Tensor.slogdet, case: determinant-overflows, input: given, dtype: float32, paddle: '>=3.3', max_error: 0.0, max_wrong: 1}
    - {api: paddle.Tensor.slogdet, case: determinant-underflows, input: given, dtype: float32, paddle: '>=3.3', min_error: 0.0082, max_error: 0.0092}

matrix-exp-refuses-zero-size:
  severity: raises
  reason: The largest norm of no matrices, or of no columns, is asked for. PyTorch gives an empty result.
  check: raised
  match: Cannot perform reduction along an axis
  in_python: true
  where:
    - {api: paddle.linalg.matrix_exp, case: batch, input: [empty-dim0, empty-dim1], paddle: '>=3.1'}

matrix-exp-squares-once-too-few:
  severity: imprecise
  reason: The number of squarings is rounded down, so the approximation is used at up to twice the norm that it
    is good for.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.linalg.matrix_exp, case: norms-far-apart, mode: dygraph, paddle: '>=3.0', max_error: 2.0e-05}
    - {api: paddle.linalg.matrix_exp, case: norms-far-apart, dtype: float64, paddle: '>=3.0', max_error: 7.6e-09}
    - {api: paddle.linalg.matrix_exp, case: norms-far-apart, input: given, dtype: float32, mode: static, paddle: '>=3.0', max_error: 2.7e-05}

matrix-exp-squaring-breaks-the-gradient:
  severity: raises
  reason: The loop that squares overwrites a tensor that the backward pass needs.
  check: gradient-raised
  match: modified by an inplace operation
  where:
    - {api: paddle.linalg.matrix_exp, case: norms-far-apart, input: given, mode: dygraph, paddle: '>=3.0'}

matrix-rank-declares-a-float:
  severity: wrong
  reason: A static program declares the input's dtype for an integer result, so the next operator fails.
  link: https://github.com/PaddlePaddle/Paddle/issues/79235
  check: declared
  match: output is declared float32 .* and is int
  where:
    - {api: paddle.linalg.matrix_rank, case: [atol, deficient, full, hermitian, larger-of-both, lower-triangle, rtol, threshold-follows-the-dtype, tiny, tol, tol-for-each], input: given, mode: static, paddle: '>=3.0'}
    - {api: paddle.linalg.matrix_rank, case: full, input: [empty-dim0, large, single-dim0, single-dim1, single-dim2], dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: paddle.linalg.matrix_rank, case: [hermitian-largest-is-negative, identity], input: given, dtype: float32, mode: static, paddle: '>=3.0'}
    - {api: paddle.linalg.matrix_rank, case: full, mode: static, paddle: '>=3.1'}
    - {api: paddle.linalg.matrix_rank, case: [deficient, hermitian, threshold-follows-the-dtype], input: given, mode: static, paddle: '>=3.1'}

lstsq-declares-wrong-outputs:
  severity: wrong
  reason: A static program declares the rank as a float, and the residuals of a batch as a vector. The rank of an
    empty batch is int64, and otherwise int32.
  check: [declared, dtype]
  match: 'output\.1 is declared float\d+ \[-1\]|output\.2 is declared float32|output\.2: got int64'
  where:
    - {api: paddle.linalg.lstsq, case: [by-svd, cut-off, gelss, square, underdetermined], input: given, mode: static, paddle: '>=3.0'}
    - {api: paddle.linalg.lstsq, forms: false, case: by-svd, input: [nan-in-y, tiny, wide], mode: static, paddle: '>=3.0'}
    - {api: paddle.linalg.lstsq, forms: false, case: by-svd, input: [large, single-dim1, single-dim2], dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: paddle.linalg.lstsq, forms: false, case: by-svd, input: empty-dim1, dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.lstsq, case: default, input: given, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.lstsq, case: deficient, input: given, mode: static, paddle: '>=3.1'}
    - {api: paddle.linalg.lstsq, case: [default-cut-off, first-column-of-zeros, tall-beside-zeros], input: given, mode: static, paddle: '>=3.0'}

lstsq-default-driver-gives-no-residuals:
  severity: wrong
  reason: Residuals are documented for every tall matrix of full rank, and gelsy gives none. PyTorch gives none
    either, so the documentation may be what is wrong.
  check: shape
  match: 'output\.1: got \[0\]'
  where:
    - {api: paddle.linalg.lstsq, case: default, input: given, paddle: '>=3.1'}
    - {api: [paddle.linalg.lstsq], case: underdetermined, input: open-*, max_error: 1.0e+305}

lstsq-loses-batch-dimensions:
  severity: wrong
  reason: A batch of one is returned as a single solution, and a zero-size input gets flat, empty outputs. The documentation
    and PyTorch keep the batch.
  check: shape
  match: 'output\.[123]: got \[0\]|output\.0: got \[3, 4\]|output\.1: got \[4\]|got \[3, 2\], wanted \[1, 3, 2\]'
  where:
    - {api: paddle.linalg.lstsq, case: one-square-system-in-a-batch, input: given, dtype: float32}
    - {api: paddle.linalg.lstsq, case: by-svd, input: single-dim0}
    - {api: paddle.linalg.lstsq, case: by-svd, input: [empty-dim0, empty-dim1, empty-dim2], paddle: '>=3.1'}

lstsq-default-driver-does-not-pivot:
  severity: wrong
  reason: The pivots that gelsy reads are not cleared, but come from unwritten memory or the previous matrix of
    the batch. Columns then stay in place, and a matrix without full rank gets too low a rank and a wrong solution.
    gelsd is right.
  check: values
  match: output\.0 at \[1, .*got 0\.0,|output\.2 at \[1\]
  where:
    - {api: paddle.linalg.lstsq, case: first-column-of-zeros, input: given, dtype: float64, min_error: 0.46, max_error: 1.1}

lstsq-default-rcond-is-not-epsilon:
  severity: wrong
  reason: The default rcond is documented as max(M, N) times the machine precision, but float64 uses 1e-15, which
    is 4.5 times that.
  check: values
  in_python: true
  where:
    - {api: paddle.linalg.lstsq, case: default-cut-off, input: given, dtype: float64, min_error: 0.46, max_error: 1.1}

converted-matrix-exp-aborts:
  severity: crash
  reason: The converted or exported program of matrix_exp, which holds conditionals and a while loop, ends the process
    when it runs.
  check: crash
  match: .
  where:
    - {api: [paddle.linalg.matrix_exp], mode: [to_static, inference], max_error: 1.0e+305}
