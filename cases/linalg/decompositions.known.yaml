svd-leaves-the-full-basis-unwritten:
  severity: wrong
  reason: For a matrix without columns, the full U is any orthogonal matrix, and PyTorch gives the identity. It
    is returned as unwritten memory.
  check: [values, special]
  match: U\^H U
  unstable: true
  where:
    - {api: paddle.linalg.svd, case: full-basis-without-columns, max_error: 1.0e+300}

empty-eigenvalues-are-complex:
  severity: wrong
  reason: The eigenvalues of a Hermitian matrix are real, but for an empty one they get the dtype of x. PyTorch
    keeps them real.
  check: [dtype, declared]
  match: got complex128, wanted float64|declared float64 \[0\] and is complex128
  where:
    - {api: paddle.linalg.eigh, case: complex-without-rows, input: given, dtype: complex128, paddle: '>=3.0'}

pca-gradient-of-a-constant-is-nan:
  severity: strict
  reason: One centred element is 0 whatever its value, so the gradient is 0, and a static program gives NaN. The
    input is degenerate, and PyTorch gives NaN too.
  check: gradient-special
  match: got nan, wanted 0
  where:
    - {api: paddle.linalg.pca_lowrank, case: one-centred-element, input: given, dtype: float32, mode: static}

lu-unpack-accepts-pivots-that-do-not-fit:
  severity: unchecked
  reason: The pivots' batch is not compared with that of the matrices, and the call can crash. PyTorch accepts it
    too.
  check: [not-raised, crash]
  where:
    - {api: paddle.linalg.lu_unpack, case: square, input: misfit-first, dtype: float64}

lu-solve-refuses-zero-size:
  severity: raises
  reason: A system without elements has an empty solution, as in PyTorch, but is refused.
  check: raised
  match: should be greater than 0
  where:
    - {api: paddle.linalg.lu_solve, case: batch, input: [empty-dim0, empty-dim1, empty-dim2], paddle: '>=3.0'}

lu-solve-takes-any-trans-for-t:
  severity: wrong
  reason: Every `trans` but N is replaced by T, so C does not conjugate and a misspelt one is accepted.
  check: [values, gradient, not-raised]
  in_python: true
  where:
    - {api: paddle.linalg.lu_solve, case: unknown-trans, input: given, dtype: float32, paddle: '>=3.0', max_error: 0.0}
    - {api: paddle.linalg.lu_solve, case: adjoint, dtype: complex128, paddle: '>=3.1', min_error: 0.4, max_error: 0.78}

lu-solve-gradient-of-the-factors:
  severity: wrong
  reason: The gradient of lu is right only for a real system that is not transposed. PyTorch's agrees with finite
    differences for a complex adjoint too.
  check: gradient
  where:
    - {api: paddle.linalg.lu_solve, case: transposed, input: given, dtype: [float32, float64], paddle: '>=3.0', min_error: 0.031, max_error: 0.26}
    - {api: paddle.linalg.lu_solve, case: transposed, input: grad-of-lu, dtype: float64, mode: dygraph, paddle: '>=3.0', min_error: 0.054, max_error: 0.061}
    - {api: paddle.linalg.lu_solve, input: given, dtype: complex64, paddle: '>=3.1', min_error: 0.1, max_error: 0.69}
    - {api: paddle.linalg.lu_solve, case: [batch, transposed], input: given, dtype: complex128, paddle: '>=3.1', min_error: 0.22, max_error: 0.56}

qr-gradient-refuses-zero-size:
  severity: raises
  reason: The backward pass reads tensors that have no elements. PyTorch gives an empty gradient.
  check: gradient-raised
  match: Tensor holds no memory
  where:
    - {api: paddle.linalg.qr, case: tall, input: [empty-dim0, empty-dim1, empty-dim2], paddle: '>=3.1'}

reflections-overwrite-their-input:
  severity: wrong
  reason: Ones are written on the diagonal of x itself. That changes the caller's tensor and breaks the backward
    pass.
  check: [mutation, gradient-raised]
  match: (x|input0) was changed by the call|modified by an inplace operation
  in_python: true
  where:
    - {api: paddle.linalg.householder_product, case: [batch, fewer-reflections], mode: dygraph, min_error: 1.0, max_error: 1.5}
    - {api: paddle.linalg.householder_product, case: one-matrix, input: [given, large, single-dim1], mode: dygraph, min_error: 0.83, max_error: 1.2}
    - {api: paddle.linalg.householder_product, forms: false, input: [grad-of-tau, grad-of-x, no-grad], dtype: float64, mode: dygraph, min_error: 0.98, max_error: 1.5}
    - {api: paddle.linalg.householder_product, case: one-matrix, input: [strided, transposed], dtype: float64, mode: dygraph, min_error: 0.98, max_error: 1.1}
    - {api: paddle.linalg.householder_product, forms: false, case: one-matrix, input: [positional, strided-upstream], dtype: float64, mode: dygraph, min_error: 0.98, max_error: 1.1}
    - {api: paddle.linalg.ormqr, case: [left, left-transposed, right, right-transposed], mode: dygraph, paddle: '>=3.0', min_error: 0.92, max_error: 1.6}

reflections-static-do-not-conjugate:
  severity: wrong
  reason: In static mode a complex reflection is built with the transposed vector, not its conjugate.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.linalg.householder_product, forms: false, case: batch, input: given, dtype: [complex128, complex64], mode: static, min_error: 0.084, max_error: 1.2}
    - {api: paddle.linalg.ormqr, forms: false, input: given, dtype: [complex128, complex64], mode: static, paddle: '>=3.0', min_error: 0.26, max_error: 2.7}

ormqr-transposes-without-conjugating:
  severity: wrong
  reason: With transpose=True the documentation says that Q is conjugated and transposed, but it is only transposed.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.linalg.ormqr, case: left-transposed, input: given, dtype: [complex128, complex64], mode: dygraph, paddle: '>=3.0', min_error: 0.67, max_error: 1.3}

ormqr-uses-a-thin-q:
  severity: wrong
  reason: The result is documented to have the shape of y, as in PyTorch, but Q is cut to the columns of x.
  check: [raised, shape]
  match: The column dimension of x and the row dimension of y|got \[2, 3\], wanted \[4, 3\]
  in_python: true
  where:
    - {api: paddle.linalg.ormqr, case: tall, input: [empty-dim1, empty-dim2, given, large, nan-in-y, single-dim1, single-dim2, tiny, wide], dtype: float64, paddle: '>=3.0'}
    - {api: paddle.linalg.ormqr, forms: false, case: tall, input: [grad-of-tau, grad-of-x, grad-of-y, no-grad], dtype: float64, paddle: '>=3.0'}
    - {api: paddle.linalg.ormqr, case: tall, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0'}
    - {api: paddle.linalg.ormqr, forms: false, case: tall, input: [positional, strided-upstream], dtype: float64, mode: dygraph, paddle: '>=3.0'}
    - {api: paddle.linalg.ormqr, case: tall-transposed, dtype: float64, paddle: '>=3.0'}

svd-gradient-fails-for-complex-batches:
  severity: raises
  reason: The backward pass of complex matrices combines tensors whose shapes do not broadcast.
  check: gradient-raised
  match: Broadcast dimension mismatch
  where:
    - {api: paddle.linalg.svd, case: [full-tall, tall], input: given, dtype: [complex128, complex64], paddle: '>=3.1'}

svd-declares-complex-singular-values:
  severity: wrong
  reason: A static program declares the input's dtype for the singular values, which are real, and so misreads the
    gradient that comes back through them.
  check: [declared, gradient]
  match: output\.1 is declared complex|gradient of
  where:
    - {api: paddle.linalg.svd, input: given, dtype: [complex128, complex64], mode: static, paddle: '>=3.1', max_error: 0.0}
    - {api: paddle.linalg.svd, case: wide, input: given, dtype: [complex128, complex64], mode: static, paddle: '>=3.1', min_error: 0.35, max_error: 0.47}

svdvals-gradient-fails-for-a-batch-of-one:
  severity: raises
  reason: The backward pass takes a batch of one matrix for no batch.
  check: gradient-raised
  match: In operator matmul|Input\(X\) has error dim
  where:
    - {api: paddle.linalg.svdvals, case: tall, input: single-dim0, paddle: '>=3.0'}

eigvalsh-accepts-any-triangle:
  severity: unchecked
  reason: UPLO must be L or U, but is checked in static mode only. PyTorch refuses any other.
  check: not-raised
  in_python: true
  where:
    - {api: paddle.linalg.eigvalsh, case: unknown-triangle, input: given, dtype: float32, mode: dygraph}
    - {api: paddle.linalg.eigh, case: unknown-triangle, input: given, dtype: float32, mode: dygraph, paddle: <3.1}

eig-static-gradient-is-complex:
  severity: wrong
  reason: The gradient of a real matrix is real, but a static program returns it as complex.
  check: gradient
  match: gradient of \w is complex
  where:
    - {api: paddle.linalg.eig, forms: false, case: real-values, input: given, dtype: float32, mode: static, paddle: '>=3.0', max_error: 0.0}
    - {api: paddle.linalg.eig, case: real-values, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 0.0}
    - {api: paddle.linalg.eig, case: conjugate-pair, input: given, mode: static, paddle: '>=3.0', max_error: 0.0}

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

eig-gradient-needs-the-vectors:
  severity: crash
  reason: The backward pass reads the gradient of the eigenvectors, also when only the values are used.
  check: [crash, gradient-raised]
  match: SIGSEGV|MetaTensor is not initialized
  where:
    - {api: paddle.linalg.eig, case: [conjugate-pair, real-values], input: given, mode: dygraph, paddle: <3.3}
