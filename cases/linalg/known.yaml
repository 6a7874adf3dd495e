eigh-gradient-is-wrong-for-batches:
  severity: wrong
  reason: The gradient of the eigenvalues is right for one matrix, and wrong for a batch of several. PyTorch's agrees
    with finite differences.
  check: gradient
  where:
    - {api: paddle.linalg.eigh, case: batch, input: given, min_error: 0.076, max_error: 2.0}
    - {api: paddle.linalg.eigvalsh, case: batch, input: given, min_error: 0.35, max_error: 0.89}
    - {api: paddle.linalg.pinv, case: hermitian-batch, input: given, min_error: 0.83, max_error: 0.97}

qr-of-huge-numbers-gives-nan:
  severity: wrong
  reason: The squared lengths of the columns overflow, although Q and R fit the dtype. PyTorch gives finite factors.
  check: special
  match: got nan, wanted (1\.0|3\.0\d*e\+20);
  where:
    - {api: paddle.linalg.qr, case: squares-overflow, input: given, dtype: float32, max_wrong: 4}

corrcoef-of-huge-numbers-gives-nan:
  severity: strict
  reason: The covariances overflow, and one infinity is divided by another. PyTorch and NumPy do the same.
  check: special
  match: got nan, wanted 1\.0;
  where:
    - {api: paddle.linalg.corrcoef, case: squares-overflow, input: given, dtype: float32, max_wrong: 4}
