matrices-of-huge-numbers-give-nan:
  severity: wrong
  reason: The squared lengths of columns (qr) or rows (corrcoef) overflow, and one infinity is divided by another.
  check: special
  match: got nan, wanted (1\.0|3\.0\d*e\+20);
  where:
    - {api: [paddle.linalg.corrcoef, paddle.linalg.qr], case: squares-overflow, input: given, dtype: float32, max_wrong: 4}

inverse-hyperbolic-gradient-of-huge-float32-is-nan:
  severity: wrong
  reason: The backward formula squares x, which overflows, and the vectorised float32 root of infinity is NaN.
  check: gradient-special
  match: '=9\.99999956e\+24: got nan'
  where:
    - {api: [paddle.acosh, paddle.asinh], case: square-overflows-in-the-vector-loop, input: given, dtype: float32, max_wrong: 16}

complex-sigmoid-overflows-far-below-zero:
  severity: wrong
  reason: exp(-x) overflows for a finite x whose result is ordinary, and the result is NaN or infinite.
  check: [values, special]
  match: '=-120\+1j: got (nan|-inf|0\.785\d*),'
  where:
    - {api: paddle.nn.functional.log_sigmoid, case: complex-far-below-zero, input: given, dtype: complex64, paddle: '>=3.3', min_error: 0.0017, max_error: 0.0019}
    - {api: [paddle.nn.functional.sigmoid, paddle.nn.functional.silu], case: complex-far-below-zero, input: given, dtype: complex64, max_error: 0.0, max_wrong: 2}
    - {api: paddle.sigmoid, case: complex-far-below-zero, input: given, dtype: complex64, paddle: '>=3.2', max_error: 0.0, max_wrong: 2}
    - {api: paddle.nn.SiLU, case: complex-far-below-zero, input: given, dtype: complex64, paddle: '>=3.3', max_error: 0.0, max_wrong: 2}

linspace-span-overflows:
  severity: wrong
  reason: stop - start overflows, so every point is NaN or infinite, the two ends too.
  check: special
  match: got (nan|-?inf), wanted (-3\.0\d*e\+38|-1\.5\d*e\+38|0\.0);
  where:
    - {api: paddle.linspace, case: span-overflows, input: given, dtype: float32, max_wrong: 2}

lerp-misses-its-end:
  severity: imprecise
  reason: A weight of 1 should give y, but y - x is rounded, which loses a y that is much smaller than x.
  check: values
  match: '=100000000, y=1: got 0\.0,'
  where:
    - {api: paddle.lerp, case: all-the-way-to-a-small-end, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}

variance-is-taken-about-a-rounded-mean:
  severity: imprecise
  reason: The float32 sum is rounded before it is divided, and the error of the mean is counted as spread.
  check: values
  match: got (2\.5|1\.58113\d*), wanted 1\.0;
  where:
    - {api: paddle.std, case: spread-of-one-ulp, input: given, dtype: float32, min_error: 0.55, max_error: 0.62}
    - {api: paddle.var, case: spread-of-one-ulp, input: given, dtype: float32, min_error: 1.4, max_error: 1.6}

focal-loss-gradient-of-a-confident-logit-is-nan:
  severity: wrong
  reason: 1 - sigmoid(x) is rounded to 0, and for a gamma below 1 the infinite slope of its power meets a zero.
  check: gradient-special
  match: 'gradient of logit at \[0, 0\]: got nan, wanted 0\.0'
  where:
    - {api: paddle.nn.functional.sigmoid_focal_loss, case: confident-with-a-small-gamma, input: given, dtype: float32}
