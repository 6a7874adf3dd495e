eigh-gradient-is-wrong-for-batches:
  severity: wrong
  reason: The gradient of the eigenvalues is right for one matrix, and wrong in some rows for a batch of several.
  check: gradient
  where:
    - {api: paddle.linalg.eigh, case: batch, input: given, min_error: 0.076, max_error: 2.0}
    - {api: paddle.linalg.eigvalsh, case: batch, input: given, min_error: 0.35, max_error: 0.89}
    - {api: paddle.linalg.pinv, case: hermitian-batch, input: given, min_error: 0.83, max_error: 0.97}

matrices-of-huge-numbers-give-nan:
  severity: wrong
  reason: The squared lengths of columns (qr) or rows (corrcoef) overflow, and one infinity is divided by another.
  check: special
  match: got nan, wanted (1\.0|3\.0\d*e\+20);
  where:
    - {api: [paddle.linalg.corrcoef, paddle.linalg.qr], case: squares-overflow, input: given, dtype: float32, max_wrong: 4}
