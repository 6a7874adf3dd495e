eigh-gradient-is-wrong-for-batches:
  severity: wrong
  reason: The gradient of the eigenvalues is right for one matrix, and wrong for a batch of several. PyTorch's agrees
    with finite differences.
  check: gradient

qr-of-huge-numbers-gives-nan:
  severity: wrong
  reason: The squared lengths of the columns overflow, although Q and R fit the dtype. PyTorch gives finite factors.
  check: special
  match: got nan, wanted (1\.0|3\.0\d*e\+20);

corrcoef-of-huge-numbers-gives-nan:
  severity: strict
  reason: The covariances overflow, and one infinity is divided by another. PyTorch and NumPy do the same.
  check: special
  match: got nan, wanted 1\.0;
