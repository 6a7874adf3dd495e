std-gradient-of-equal-values-is-nan:
  severity: strict
  reason: The gradient divides by the deviation, which is zero for equal values. No derivative exists there, so
    nothing is promised, but PyTorch gives the subgradient 0.
  link: https://github.com/PaddlePaddle/Paddle/pull/74488
  check: gradient-special
  match: got nan
  where:
    - {api: paddle.std, case: one-axis, input: zeros}

median-adds-before-halving:
  severity: strict
  reason: The two middle values are added first, which overflows though their mean is finite. NumPy does the same.
  check: special
  match: got inf
  where:
    - {api: [paddle.median, paddle.nanmedian], case: near-overflow, input: given, dtype: float32, max_wrong: 1}

nanmedian-truncates-the-mean-of-integers:
  severity: wrong
  reason: The documented mean of the two middle integers is cut to an integer. median returns it as float32.
  check: [dtype, values]
  match: got int\d+, wanted float32|wanted -?\d+\.5;
  where:
    - {api: paddle.nanmedian, case: one-axis, input: given, dtype: [int32, int64], min_error: 0.079, max_error: 0.096}
    - {api: paddle.nanmedian, forms: false, case: one-axis, input: big-integers, max_error: 0.0}
    - {api: paddle.nanmedian, forms: false, case: one-axis, dtype: int64, max_error: 0.0}

quantile-refuses-integers:
  severity: raises
  reason: int32 and int64 are documented, but are passed to lerp, which has no kernel for them.
  check: raised
  match: lerp
  in_python: true
  where:
    - {api: [paddle.nanquantile, paddle.quantile], case: integers, input: given, paddle: '>=3.3'}

quantile-of-integers-truncates-q:
  severity: wrong
  reason: q is converted to the dtype of x, so for integers every q below 1 selects the minimum.
  check: values
  in_python: true
  where:
    - {api: [paddle.nanquantile, paddle.quantile], case: lower-of-integers, input: given, dtype: int64, paddle: '>=3.3', min_error: 0.71, max_error: 0.79, max_wrong: 1}

quantile-drops-the-axis-of-a-single-q:
  severity: wrong
  reason: A list of q is documented to give a first axis of its length, as in PyTorch. A list of one gives none.
  check: shape
  match: got \[4, 5\], wanted \[1, 4, 5\]
  in_python: true
  where:
    - {api: [paddle.nanquantile, paddle.quantile], case: list-of-one-q, dtype: float32}

variance-of-one-element-is-zero:
  severity: wrong
  reason: The documented divisor N - 1 is zero, so the result is 0 / 0.
  check: special
  match: got 0\.0, wanted nan
  where:
    - {api: [paddle.std, paddle.var], case: one-axis, input: single-dim1, paddle: <3.1, max_wrong: 15}

var-refuses-unbiased-beside-correction:
  severity: raises
  reason: The documentation says that correction is ignored when unbiased is given, but the two together are refused.
  check: raised
  match: Only one of unbiased and correction
  in_python: true
  where:
    - {api: paddle.var, case: unbiased-overrides-correction, dtype: float32, paddle: '>=3.2'}

median-of-a-row-with-infinity-is-nan:
  severity: wrong
  reason: One infinite element turns the median into NaN, though it lies far from the middle.
  check: special
  match: got nan
  where:
    - {api: paddle.median, case: one-axis, input: [inf-in-x, neginf-in-x], paddle: <3.2, max_wrong: 1}
    - {api: paddle.median, case: lower-with-index, input: [inf-in-x, neginf-in-x], dtype: float64, paddle: '>=3.0,<3.2', max_wrong: 1}

static-quantile-picks-the-neighbour:
  severity: wrong
  reason: A static program rounds q to float32, which moves a whole position, so the next element is returned.
  check: values
  match: got 6\.0, wanted 7\.0|got 4\.0, wanted 3\.0
  where:
    - {api: [paddle.nanquantile, paddle.quantile], case: [higher-at-a-decile, lower-at-a-decile], input: given, dtype: float64, mode: static, paddle: '>=3.0', min_error: 0.13, max_error: 0.35}

variance-is-taken-about-a-rounded-mean:
  severity: imprecise
  reason: The float32 sum is rounded before it is divided, and the error of the mean is counted as spread. PyTorch and
    NumPy give the same variance.
  check: values
  match: got (2\.5|1\.58113\d*), wanted 1\.0;
  where:
    - {api: paddle.std, case: spread-of-one-ulp, input: given, dtype: float32, min_error: 0.55, max_error: 0.62}
    - {api: paddle.var, case: spread-of-one-ulp, input: given, dtype: float32, min_error: 1.4, max_error: 1.6}
