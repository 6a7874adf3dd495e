std-gradient-of-equal-values-is-nan:
  severity: strict
  reason: The gradient divides by the deviation, which is zero for equal values. No derivative exists there, so
    nothing is promised, but PyTorch gives the subgradient 0.
  link: https://github.com/PaddlePaddle/Paddle/pull/74488
  check: gradient-special
  match: got nan

median-adds-before-halving:
  severity: strict
  reason: The two middle values are added first, which overflows though their mean is finite. NumPy does the same.
  check: special
  match: got inf

nanmedian-truncates-the-mean-of-integers:
  severity: wrong
  reason: The documented mean of the two middle integers is cut to an integer. median returns it as float32.
  check: [dtype, values]
  match: got int\d+, wanted float32|wanted -?\d+\.5;

quantile-refuses-integers:
  severity: raises
  reason: int32 and int64 are documented, but are passed to lerp, which has no kernel for them.
  check: raised
  match: lerp
  in_python: true

quantile-of-integers-truncates-q:
  severity: wrong
  reason: q is converted to the dtype of x, so for integers every q below 1 selects the minimum.
  check: values
  in_python: true

quantile-drops-the-axis-of-a-single-q:
  severity: wrong
  reason: A list of q is documented to give a first axis of its length, as in PyTorch. A list of one gives none.
  check: shape
  match: got \[4, 5\], wanted \[1, 4, 5\]
  in_python: true

variance-of-one-element-is-zero:
  severity: wrong
  reason: The documented divisor N - 1 is zero, so the result is 0 / 0.
  check: special
  match: got 0\.0, wanted nan

var-refuses-unbiased-beside-correction:
  severity: raises
  reason: The documentation says that correction is ignored when unbiased is given, but the two together are refused.
  check: raised
  match: Only one of unbiased and correction
  in_python: true

median-of-a-row-with-infinity-is-nan:
  severity: wrong
  reason: One infinite element turns the median into NaN, though it lies far from the middle.
  check: special
  match: got nan

static-quantile-picks-the-neighbour:
  severity: wrong
  reason: A static program rounds q to float32, which moves a whole position, so the next element is returned.
  check: values
  match: got 6\.0, wanted 7\.0|got 4\.0, wanted 3\.0

variance-is-taken-about-a-rounded-mean:
  severity: imprecise
  reason: The float32 sum is rounded before it is divided, and the error of the mean is counted as spread. PyTorch and
    NumPy give the same variance.
  check: values
  match: got (2\.5|1\.58113\d*), wanted 1\.0;
