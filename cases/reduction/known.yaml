float32-totals-are-accumulated-one-by-one:
  severity: imprecise
  reason: The CPU kernels add each element to one float32 total, so millions of elements lose 3% of their sum.
  check: values
  where:
    - {api: [paddle.sum, paddle.nansum, paddle.mean, paddle.nanmean, paddle.cumsum], input: long, max_error: 0.032}
    - {api: paddle.logcumsumexp, input: long, max_error: 0.025}
    - {api: paddle.std, input: long, max_error: 0.0032}
    - {api: paddle.var, input: long, max_error: 1.0e-05}

prod-gradient-divides-by-zero:
  severity: wrong
  reason: The gradient is the product divided by each element, which is NaN where the element is zero.
  link: https://github.com/PaddlePaddle/Paddle/pull/64127
  check: gradient-special
  match: got nan
  where:
    - {api: paddle.prod, input: [ties, zeros]}
    - {api: paddle.prod, case: one-zero}

prod-complex-gradient-is-not-conjugated:
  severity: wrong
  reason: The gradient of a complex product is the product of the other elements, without the conjugate that autograd needs.
  check: gradient
  where:
    - {api: paddle.prod, dtype: complex*, max_error: 3}

max-shares-its-gradient-among-ties:
  severity: wrong
  reason: The documentation says that max and min, unlike amax and amin, pass the whole gradient to each tied element.
  check: assertion
  match: got 0\.7?5, wanted 1\.5
  where:
    - {api: [paddle.max, paddle.min], case: test_amax_shares*, paddle: ">=3.1"}

extreme-of-nothing-is-accepted:
  severity: unchecked
  reason: An empty axis has no largest or smallest element. max and min refuse it; these return unwritten memory.
  check: not-raised
  where:
    - {api: [paddle.amax, paddle.amin], case: nothing-to-reduce}

all-and-any-declare-the-dtype-of-x:
  severity: wrong
  reason: A static program declares the result with the dtype of x, though it is bool.
  check: declared
  match: is declared (float|int|complex).* and is bool
  where:
    - {api: [paddle.all, paddle.any], mode: static}

logsumexp-subtracts-an-infinite-maximum:
  severity: wrong
  reason: The kernel shifts each row by its maximum, which gives NaN for a row that holds inf, or only -inf.
  check: special
  match: got nan, wanted -?inf
  where:
    - {api: paddle.logsumexp, input: inf-in-x}
    - {api: paddle.logsumexp, case: masked-row}

logcumsumexp-starts-from-the-lowest-finite-number:
  severity: wrong
  reason: The running total starts at the lowest finite number instead of -inf, and its comparisons drop NaN.
  link: https://github.com/PaddlePaddle/Paddle/issues/79349
  check: special
  match: got -(3\.40|1\.79).*, wanted (-inf|nan)|got .*, wanted nan
  where:
    - {api: paddle.logcumsumexp, input: [nan-in-x, neginf-in-x]}
    - {api: paddle.logcumsumexp, case: [masked-start, nan-first]}

std-gradient-of-equal-values-is-nan:
  severity: wrong
  reason: The gradient divides by the deviation, which is zero for equal values, though every slope there is finite.
  link: https://github.com/PaddlePaddle/Paddle/pull/74488
  check: gradient-special
  match: got nan
  where:
    - {api: paddle.std, input: zeros}

median-adds-before-halving:
  severity: wrong
  reason: The two middle values are added first, which overflows though their mean is finite.
  check: special
  match: got inf
  where:
    - {api: [paddle.median, paddle.nanmedian], case: near-overflow}

nanmedian-truncates-the-mean-of-integers:
  severity: wrong
  reason: The documented mean of the two middle integers is cut to an integer. median returns it as float32.
  check: [dtype, values]
  match: got int\d+, wanted float32|wanted -?\d+\.5;
  where:
    - {api: paddle.nanmedian, dtype: int*, max_error: 0.2}

quantile-refuses-integers:
  severity: raises
  reason: int32 and int64 are documented, but are passed to lerp, which has no kernel for them.
  check: raised
  match: lerp
  where:
    - {api: [paddle.quantile, paddle.nanquantile], case: integers}

quantile-drops-the-axis-of-a-single-q:
  severity: wrong
  reason: A list of q is documented to give a first axis of its length. A list of one gives none.
  check: shape
  match: got \[4, 5\], wanted \[1, 4, 5\]
  where:
    - {api: [paddle.quantile, paddle.nanquantile], case: list-of-one-q}

reduction-scalars-pass-through-float32:
  severity: imprecise
  reason: A scalar argument is stored as float32, whatever the dtype of the tensor.
  check: [values, gradient]
  where:
    - {api: [paddle.quantile, paddle.nanquantile, paddle.histogramdd], input: fine-scalars, mode: static, max_error: 1.0e-07}
    - {api: paddle.renorm, input: fine-scalars, max_error: 1.0e-07}
    - {api: [paddle.trapezoid, paddle.cumulative_trapezoid], case: decimal-spacing, max_error: 1.0e-07}

trapezoid-static-gradient-fails-without-intervals:
  severity: raises
  reason: With a single point, or an empty tensor, the slices that the rule is built from break a static program.
  check: [raised, gradient-raised]
  match: Broadcast dimension mismatch|Tensor holds no memory
  where:
    - {api: [paddle.trapezoid, paddle.cumulative_trapezoid], input: [empty-dim*, single-dim1], mode: static}

histogram-is-float32-for-float64:
  severity: imprecise
  reason: Weighted counts and densities are float32, even when the values and the weights are float64.
  check: dtype
  match: got float32, wanted float64
  where:
    - {api: paddle.histogram, case: [weighted, density], dtype: float64}

counts-of-nothing-have-another-dtype:
  severity: wrong
  reason: For an empty input, histogram returns floats instead of counts, and bincount counts instead of weights.
  check: [dtype, declared]
  match: got float\d+, wanted int64|got int64, wanted float|declared int64 .* is float|declared float.* is int64
  where:
    - {api: [paddle.histogram, paddle.bincount], input: empty-dim*}

bincount-declares-integer-weights-as-integers:
  severity: wrong
  reason: A static program declares the dtype of the weights, but the kernel sums integer weights as float64.
  check: declared
  match: declared int.* is float64
  where:
    - {api: paddle.bincount, dtype: int*, mode: static}

histogram-bin-edges-refuses-static-tensors:
  severity: raises
  reason: The argument check knows only the legacy program's Variable, so every static call is refused.
  link: https://github.com/PaddlePaddle/Paddle/issues/79237
  check: [raised, wrong-error]
  match: The type of 'input' in histogram_bin_edges must be
  where:
    - {api: paddle.histogram_bin_edges, mode: static}

histogramdd-refuses-a-list-of-edges:
  severity: raises
  reason: A list of tensors is the documented way to give the edges, but only a tuple is accepted.
  check: raised
  match: element in bins list must be int
  where:
    - {api: paddle.histogramdd, case: list-of-edges}

histogramdd-static-fails-without-points:
  severity: raises
  reason: It is built on bincount, whose result for an empty input has another dtype than the program declares.
  check: raised
  match: type of data we are trying to retrieve
  where:
    - {api: paddle.histogramdd, input: empty-dim*, mode: static}

axis-tensor-of-one-element-is-converted-by-numpy:
  severity: raises
  reason: A tensor of shape [1] is turned into an integer through NumPy, which since 2.4 allows that for 0-D arrays only.
  check: raised
  match: 'SystemError: <built-in function \w+> returned a result with an exception set'
  where:
    - {api: [paddle.sum, paddle.mean, paddle.prod, paddle.max, paddle.min], case: one-axis-tensor, mode: dygraph}
