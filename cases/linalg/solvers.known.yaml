solvers-need-both-gradients:
  severity: crash
  reason: The gradient of the matrix is computed from that of the right-hand side, which is not there unless it was asked for.
  link: https://github.com/PaddlePaddle/Paddle/issues/57863
  check: [crash, gradient, gradient-special, gradient-raised]
  match: gradient of x|SIGSEGV|SIGABRT|batch_size
  unstable: true
  where:
    - {api: [paddle.linalg.solve, paddle.linalg.triangular_solve], input: grad-of-x, max_error: 1.0e+308}
    - {api: paddle.linalg.triangular_solve, case: one-equation, max_error: 1.0e+308}

solvers-crash-with-one-gradient:
  severity: crash
  reason: The backward pass writes to a gradient that was not asked for.
  check: crash
  where:
    - {api: paddle.linalg.solve, input: grad-of-y}
    - {api: paddle.linalg.cholesky_solve, input: grad-of-*}
    - {api: paddle.linalg.cholesky_solve, case: reads-one-triangle}

solve-declares-a-wrong-shape:
  severity: wrong
  reason: A static program neither broadcasts the batches nor recognises a batch of vectors, whose backward pass then raises.
  check: [declared, gradient-raised]
  match: output is declared|dim_a\.batch_size should be equal
  where:
    - {api: paddle.linalg.solve, case: [batch-of-vectors, broadcast], mode: static}

lower-unit-triangle-gradient-is-unmasked:
  severity: wrong
  reason: For a lower unit triangle the gradient is masked one diagonal too high, so elements that are never read get one.
  check: gradient
  where:
    - {api: paddle.linalg.triangular_solve, case: lower-unit-diagonal, max_error: 3.0}

det-gradient-is-zero-near-singular:
  severity: wrong
  reason: The gradient is the matrix of cofactors, but Paddle gives zeros when the determinant is zero or merely small.
  link: https://github.com/PaddlePaddle/Paddle/pull/74179
  check: gradient
  where:
    - {api: paddle.linalg.det, case: [singular, tiny], max_error: 1.1}

slogdet-declares-a-wrong-shape:
  severity: wrong
  reason: A static program declares the input's shape for the result, and the backward pass of a batch then raises.
  link: https://github.com/PaddlePaddle/Paddle/issues/79236
  check: [declared, gradient-raised]
  match: output is declared|The grad tensor of (slogdet|SlogDet)
  where:
    - {api: paddle.linalg.slogdet, mode: static}

slogdet-ignores-the-gradient-of-the-sign:
  severity: wrong
  reason: The sign of a complex determinant varies smoothly, but the gradient that reaches it is not passed on.
  check: gradient
  where:
    - {api: paddle.linalg.slogdet, dtype: complex*, max_error: 1.7}

slogdet-of-singular-complex-has-nan-sign:
  severity: wrong
  reason: The documentation gives the sign 0 for a zero determinant, and Paddle divides it by its modulus.
  check: special
  match: got nan, wanted 0
  where:
    - {api: paddle.linalg.slogdet, case: singular, dtype: complex*}

slogdet-forms-the-determinant:
  severity: wrong
  reason: The logarithm is taken of the finished determinant, so it overflows and underflows where slogdet exists not to.
  check: [special, values]
  match: got (-?inf|0\.0), wanted
  where:
    - {api: paddle.linalg.slogdet, case: determinant-*, max_error: 0.01}

matrix-exp-refuses-zero-size:
  severity: raises
  reason: The largest norm of no matrices, or of no columns, is asked for.
  check: raised
  match: Cannot perform reduction along an axis
  where:
    - {api: paddle.linalg.matrix_exp, input: empty-*}

matrix-exp-squares-once-too-few:
  severity: imprecise
  reason: The number of squarings is rounded down, so the approximation is used at up to twice the norm that it is good for.
  check: [values, gradient]
  where:
    - {api: paddle.linalg.matrix_exp, case: norms-far-apart, dtype: float32, max_error: 2.1e-05}
    - {api: paddle.linalg.matrix_exp, case: norms-far-apart, dtype: float64, max_error: 1.0e-08}

matrix-exp-squaring-breaks-the-gradient:
  severity: raises
  reason: The loop that squares overwrites a tensor that the backward pass needs.
  check: gradient-raised
  match: modified by an inplace operation
  where:
    - {api: paddle.linalg.matrix_exp, case: norms-far-apart, mode: dygraph}

matrix-rank-declares-a-float:
  severity: wrong
  reason: A static program declares the input's dtype for an integer result, so the next operator fails.
  link: https://github.com/PaddlePaddle/Paddle/issues/79235
  check: declared
  match: output is declared float32 .* and is int
  where:
    - {api: paddle.linalg.matrix_rank, mode: static}

lstsq-declares-wrong-outputs:
  severity: wrong
  reason: A static program declares the rank as a float, and the residuals of a batch as a vector.
  check: declared
  match: output\.1 is declared float\d+ \[-1\]|output\.2 is declared float32
  where:
    - {api: paddle.linalg.lstsq, mode: static}

lstsq-default-driver-gives-no-residuals:
  severity: wrong
  reason: Residuals are documented for every tall matrix of full rank, and gelsy gives none.
  check: shape
  match: 'output\.1: got \[0\]'
  where:
    - {api: paddle.linalg.lstsq, case: default}

lstsq-loses-batch-dimensions:
  severity: wrong
  reason: A batch of one is returned as a single solution, and a zero-size input gets flat, empty outputs.
  check: shape
  match: 'output\.[123]: got \[0\]|output\.0: got \[3, 4\]|output\.1: got \[4\]'
  where:
    - {api: paddle.linalg.lstsq, input: [empty-*, single-dim0]}
