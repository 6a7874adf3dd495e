solve-takes-no-vectors-for-a-matrix:
  severity: wrong
  reason: An empty batch of vectors is taken for one matrix, so the result gains an axis. PyTorch keeps the shape
    of y.
  check: shape
  match: got \[0, 0, 4\]

static-hermitian-pinv-refuses-no-rows:
  severity: strict
  reason: The cutoff is taken from the largest eigenvalue, of which an empty matrix has none. PyTorch accepts the
    call, but the documentation asks for positive sizes.
  check: raised
  match: Cannot perform reduction along an axis

cholesky-solve-leaves-a-broadcast-gradient-unwritten:
  severity: wrong
  reason: When broadcasting adds only dimensions of size one to the factor, its gradient is unwritten memory.
  check: [gradient, gradient-special]
  match: gradient of y
  unstable: true

det-declares-the-shape-of-its-input:
  severity: wrong
  reason: A static program declares the input's shape for the result, and the backward pass then raises.
  check: [declared, gradient-raised]
  match: output is declared|The grad tensor of det

lstsq-static-gives-unfed-placeholders:
  severity: wrong
  reason: The outputs that a driver does not compute are inputs that nothing feeds, not empty tensors.
  check: shape
  match: got \[\], wanted \[0\]

lstsq-gives-residuals-without-full-rank:
  severity: wrong
  reason: The residuals are documented to be empty unless the matrix has full rank.
  link: https://github.com/PaddlePaddle/Paddle/pull/74160
  check: shape
  match: 'output\.1: got \[2(, 2)?\], wanted \[0\]'

solvers-need-both-gradients:
  severity: crash
  reason: The gradient of the matrix is computed from that of the right-hand side, which is not there unless it
    was asked for.
  link: https://github.com/PaddlePaddle/Paddle/issues/57863
  check: [crash, gradient, gradient-special, gradient-raised]
  match: gradient of x|SIGSEGV|SIGABRT|batch_size
  unstable: true

solvers-crash-with-one-gradient:
  severity: crash
  reason: The backward pass writes to a gradient that was not asked for.
  check: crash

solve-declares-a-wrong-shape:
  severity: wrong
  reason: A static program neither broadcasts the batches nor recognises a batch of vectors, whose backward pass
    then raises.
  check: [declared, gradient-raised]
  match: output is declared|dim_a\.batch_size should be equal

lower-unit-triangle-gradient-is-unmasked:
  severity: wrong
  reason: For a lower unit triangle the gradient is masked one diagonal too high, so elements that are never read
    get one.
  check: gradient

det-gradient-is-zero-near-singular:
  severity: wrong
  reason: The gradient is the matrix of cofactors, but a whole batch gets zeros if one determinant is zero or merely
    small. PyTorch gives zeros only to a matrix that is exactly singular.
  link: https://github.com/PaddlePaddle/Paddle/pull/74179
  check: gradient

slogdet-declares-a-wrong-shape:
  severity: wrong
  reason: A static program declares the input's shape for the result, and the backward pass of a batch then raises.
  link: https://github.com/PaddlePaddle/Paddle/issues/79236
  check: [declared, gradient-raised]
  match: output is declared|The grad tensor of (slogdet|SlogDet)

slogdet-ignores-the-gradient-of-the-sign:
  severity: wrong
  reason: The sign of a complex determinant varies smoothly, but the gradient that reaches it is not passed on.
    PyTorch passes it on.
  check: gradient

slogdet-of-singular-complex-has-nan-sign:
  severity: wrong
  reason: The documentation gives the sign 0 for a zero determinant, and Paddle divides it by its modulus.
  check: special
  match: got nan, wanted 0

slogdet-forms-the-determinant:
  severity: wrong
  reason: The logarithm is taken of the finished determinant, which overflows or underflows. Summing the logarithms
    of the pivots gives a finite result, as PyTorch does.
  check: [special, values]
  match: got (-?inf|0\.0), wanted

matrix-exp-refuses-zero-size:
  severity: raises
  reason: The largest norm of no matrices, or of no columns, is asked for. PyTorch gives an empty result.
  check: raised
  match: Cannot perform reduction along an axis
  in_python: true

matrix-exp-squares-once-too-few:
  severity: imprecise
  reason: The number of squarings is rounded down, so the approximation is used at up to twice the norm that it
    is good for.
  check: [values, gradient]
  in_python: true

matrix-exp-squaring-breaks-the-gradient:
  severity: raises
  reason: The loop that squares overwrites a tensor that the backward pass needs.
  check: gradient-raised
  match: modified by an inplace operation

matrix-rank-declares-a-float:
  severity: wrong
  reason: A static program declares the input's dtype for an integer result, so the next operator fails.
  link: https://github.com/PaddlePaddle/Paddle/issues/79235
  check: declared
  match: output is declared float32 .* and is int

lstsq-declares-wrong-outputs:
  severity: wrong
  reason: A static program declares the rank as a float, and the residuals of a batch as a vector. The rank of an
    empty batch is int64, and otherwise int32.
  check: [declared, dtype]
  match: 'output\.1 is declared float\d+ \[-1\]|output\.2 is declared float32|output\.2: got int64'

lstsq-default-driver-gives-no-residuals:
  severity: wrong
  reason: Residuals are documented for every tall matrix of full rank, and gelsy gives none. PyTorch gives none
    either, so the documentation may be what is wrong.
  check: shape
  match: 'output\.1: got \[0\]'

lstsq-loses-batch-dimensions:
  severity: wrong
  reason: A batch of one is returned as a single solution, and a zero-size input gets flat, empty outputs. The documentation
    and PyTorch keep the batch.
  check: shape
  match: 'output\.[123]: got \[0\]|output\.0: got \[3, 4\]|output\.1: got \[4\]|got \[3, 2\], wanted \[1, 3, 2\]'

lstsq-default-driver-does-not-pivot:
  severity: wrong
  reason: The pivots that gelsy reads are not cleared, but come from unwritten memory or the previous matrix of
    the batch. Columns then stay in place, and a matrix without full rank gets too low a rank and a wrong solution.
    gelsd is right.
  check: values
  match: output\.0 at \[1, .*got 0\.0,|output\.2 at \[1\]

lstsq-default-rcond-is-not-epsilon:
  severity: wrong
  reason: The default rcond is documented as max(M, N) times the machine precision, but float64 uses 1e-15, which
    is 4.5 times that.
  check: values
  in_python: true

converted-matrix-exp-aborts:
  severity: crash
  reason: The converted or exported program of matrix_exp, which holds conditionals and a while loop, damages memory,
    and may end the process.
  check: crash
  unstable: true
