lu-unpack-accepts-pivots-that-do-not-fit:
  severity: unchecked
  reason: The pivots' batch is not compared with that of the matrices.
  check: [not-raised, crash]
  where:
    - {api: paddle.linalg.lu_unpack, input: misfit-first}

lu-solve-refuses-zero-size:
  severity: raises
  reason: A tensor without elements is valid.
  check: raised
  match: should be greater than 0
  where:
    - {api: paddle.linalg.lu_solve, input: empty-*}

lu-solve-takes-any-trans-for-t:
  severity: wrong
  reason: Every `trans` but N is replaced by T, so C does not conjugate and a misspelt one is accepted.
  check: [values, gradient, not-raised]
  where:
    - {api: paddle.linalg.lu_solve, case: [adjoint, unknown-trans], max_error: 0.8}

lu-solve-gradient-of-the-factors:
  severity: wrong
  reason: The gradient is right only for a real system that is not transposed.
  check: gradient
  where:
    - {api: paddle.linalg.lu_solve, case: transposed, max_error: 0.7}
    - {api: paddle.linalg.lu_solve, dtype: complex*, max_error: 0.7}

qr-gradient-refuses-zero-size:
  severity: raises
  reason: The backward pass reads tensors that have no elements.
  check: gradient-raised
  match: Tensor holds no memory
  where:
    - {api: paddle.linalg.qr, input: empty-*}

qr-gradient-crashes-when-r-is-unused:
  severity: crash
  reason: The backward pass of qr reads the gradients of both factors, and the low-rank methods use Q alone.
  check: crash
  where:
    - {api: [paddle.linalg.svd_lowrank, paddle.linalg.pca_lowrank], input: [given, grad-of-*], mode: dygraph}

reflections-overwrite-their-input:
  severity: wrong
  reason: Ones are written on the diagonal of x itself. That changes the caller's tensor and breaks the backward pass.
  check: [mutation, gradient-raised]
  match: (x|input0) was changed by the call|modified by an inplace operation
  where:
    - {api: [paddle.linalg.householder_product, paddle.linalg.ormqr], mode: dygraph}

reflections-static-gradient-reaches-the-diagonal:
  severity: wrong
  reason: The diagonal of x is replaced by ones and has no effect, yet it gets a gradient.
  check: gradient
  match: gradient of (x|0)
  where:
    - {api: [paddle.linalg.householder_product, paddle.linalg.ormqr], mode: static, max_error: 2.7}

reflections-static-do-not-conjugate:
  severity: wrong
  reason: In static mode a complex reflection is built with the transposed vector, not its conjugate.
  check: [values, gradient]
  where:
    - {api: [paddle.linalg.householder_product, paddle.linalg.ormqr], dtype: complex*, mode: static, max_error: 2.7}

ormqr-transposes-without-conjugating:
  severity: wrong
  reason: The documentation says that Q is conjugated and transposed.
  check: [values, gradient]
  where:
    - {api: paddle.linalg.ormqr, case: left-transposed, dtype: complex*, max_error: 1.3}

ormqr-uses-a-thin-q:
  severity: wrong
  reason: The result is documented to have the shape of y, but Q is cut to the columns of x.
  check: [raised, shape]
  match: The column dimension of x and the row dimension of y|got \[2, 3\], wanted \[4, 3\]
  where:
    - {api: paddle.linalg.ormqr, case: tall*}

svd-gradient-fails-for-complex-batches:
  severity: raises
  reason: The backward pass of complex matrices combines tensors whose shapes do not broadcast.
  check: gradient-raised
  match: Broadcast dimension mismatch
  where:
    - {api: paddle.linalg.svd, dtype: complex*}

svd-static-gradient-of-complex-is-wrong:
  severity: wrong
  reason: The singular values are declared complex, and the gradient that comes back through them is misread.
  check: gradient
  where:
    - {api: paddle.linalg.svd, dtype: complex*, mode: static, max_error: 0.5}

svd-declares-complex-singular-values:
  severity: wrong
  reason: A static program declares the input's dtype for the singular values, which are real.
  check: declared
  match: output\.1 is declared complex
  where:
    - {api: paddle.linalg.svd, dtype: complex*, mode: static}

svdvals-gradient-fails-for-a-batch-of-one:
  severity: raises
  reason: The backward pass takes a batch of one matrix for no batch.
  check: gradient-raised
  match: In operator matmul|Input\(X\) has error dim
  where:
    - {api: paddle.linalg.svdvals, input: single-dim0}

eigh-gradient-is-wrong-for-batches:
  severity: wrong
  reason: The gradient of the eigenvalues is right for one matrix, and wrong in some rows for a batch of several.
  check: gradient
  where:
    - {api: [paddle.linalg.eigh, paddle.linalg.eigvalsh], case: batch, max_error: 3.0}
    - {api: paddle.linalg.pinv, case: hermitian-batch, max_error: 3.1}

eigvalsh-accepts-any-triangle:
  severity: unchecked
  reason: UPLO is checked in static mode only.
  check: not-raised
  where:
    - {api: paddle.linalg.eigvalsh, case: unknown-triangle, mode: dygraph}

eig-static-gradient-is-complex:
  severity: wrong
  reason: The gradient of a real matrix is real, but a static program returns it as complex.
  check: gradient
  match: gradient of \w is complex
  where:
    - {api: paddle.linalg.eig, dtype: float*, mode: static, max_error: 1.0}
