svd-leaves-the-full-basis-unwritten:
  severity: wrong
  reason: For a matrix without columns, the full U is any orthogonal matrix, and PyTorch gives the identity. It
    is returned as unwritten memory.
  check: [values, special]
  match: U\^H U
  unstable: true

empty-eigenvalues-are-complex:
  severity: wrong
  reason: The eigenvalues of a Hermitian matrix are real, but for an empty one they get the dtype of x. PyTorch
    keeps them real.
  check: [dtype, declared]
  match: got complex128, wanted float64|declared float64 \[0\] and is complex128

pca-gradient-of-a-constant-is-nan:
  severity: strict
  reason: One centred element is 0 whatever its value, so the gradient is 0, and a static program gives NaN. The
    input is degenerate, and PyTorch gives NaN too.
  check: gradient-special
  match: got nan, wanted 0

lu-unpack-accepts-pivots-that-do-not-fit:
  severity: unchecked
  reason: The pivots' batch is not compared with that of the matrices, and the call can crash. PyTorch accepts it
    too.
  check: [not-raised, crash]

lu-solve-refuses-zero-size:
  severity: raises
  reason: A system without elements has an empty solution, as in PyTorch, but is refused.
  check: raised
  match: should be greater than 0

lu-solve-takes-any-trans-for-t:
  severity: wrong
  reason: Every `trans` but N is replaced by T, so C does not conjugate and a misspelt one is accepted.
  check: [values, gradient, not-raised]
  in_python: true

lu-solve-gradient-of-the-factors:
  severity: wrong
  reason: The gradient of lu is right only for a real system that is not transposed. PyTorch's agrees with finite
    differences for a complex adjoint too.
  check: gradient

qr-gradient-refuses-zero-size:
  severity: raises
  reason: The backward pass reads tensors that have no elements. PyTorch gives an empty gradient.
  check: gradient-raised
  match: Tensor holds no memory

reflections-overwrite-their-input:
  severity: wrong
  reason: Ones are written on the diagonal of x itself. That changes the caller's tensor and breaks the backward
    pass.
  check: [mutation, gradient-raised]
  match: (x|input0) was changed by the call|modified by an inplace operation
  in_python: true

reflections-static-do-not-conjugate:
  severity: wrong
  reason: In static mode a complex reflection is built with the transposed vector, not its conjugate.
  check: [values, gradient]
  in_python: true

ormqr-transposes-without-conjugating:
  severity: wrong
  reason: With transpose=True the documentation says that Q is conjugated and transposed, but it is only transposed.
  check: [values, gradient]
  in_python: true

ormqr-uses-a-thin-q:
  severity: wrong
  reason: The result is documented to have the shape of y, as in PyTorch, but Q is cut to the columns of x.
  check: [raised, shape]
  match: The column dimension of x and the row dimension of y|got \[2, 3\], wanted \[4, 3\]
  in_python: true

svd-gradient-fails-for-complex-batches:
  severity: raises
  reason: The backward pass of complex matrices combines tensors whose shapes do not broadcast.
  check: gradient-raised
  match: Broadcast dimension mismatch

svd-declares-complex-singular-values:
  severity: wrong
  reason: A static program declares the input's dtype for the singular values, which are real, and so misreads the
    gradient that comes back through them.
  check: [declared, gradient]
  match: output\.1 is declared complex|gradient of

svdvals-gradient-fails-for-a-batch-of-one:
  severity: raises
  reason: The backward pass takes a batch of one matrix for no batch.
  check: gradient-raised
  match: In operator matmul|Input\(X\) has error dim

eigvalsh-accepts-any-triangle:
  severity: unchecked
  reason: UPLO must be L or U, but is checked in static mode only. PyTorch refuses any other.
  check: not-raised
  in_python: true

eig-static-gradient-is-complex:
  severity: wrong
  reason: The gradient of a real matrix is real, but a static program returns it as complex.
  check: gradient
  match: gradient of \w is complex

lu-info-of-one-matrix-is-a-vector:
  severity: wrong
  reason: The infos are documented to have the batch's shape, which for one matrix is 0-D.
  check: shape
  match: 'output\.2: got \[1\], wanted \[\]'

lu-unpack-declares-the-shape-of-its-input:
  severity: wrong
  reason: A static program declares the outputs for a square matrix, and the backward pass of any other raises.
  check: [declared, gradient-raised]
  match: output\.\d is declared|The shape of tensor assigned value must match

eig-gradient-needs-the-vectors:
  severity: crash
  reason: The backward pass reads the gradient of the eigenvectors, also when only the values are used.
  check: [crash, gradient-raised]
  match: SIGSEGV|MetaTensor is not initialized
