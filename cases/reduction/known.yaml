float32-totals-are-accumulated-one-by-one:
  severity: imprecise
  reason: The CPU kernels add each element to one float32 total, so millions of elements lose 3% of their sum.
  check: values
  where:
    - {api: [paddle.cumsum, paddle.mean, paddle.nanmean, paddle.nansum, paddle.sum], forms: false, case: one-axis, input: long, dtype: float32, mode: dygraph, min_error: 0.029, max_error: 0.033}
    - {api: paddle.logcumsumexp, forms: false, case: one-axis, input: long, dtype: float32, mode: dygraph, min_error: 0.022, max_error: 0.026}
    - {api: paddle.std, forms: false, case: one-axis, input: long, dtype: float32, mode: dygraph, min_error: 0.0029, max_error: 0.0033}
    - {api: paddle.var, forms: false, case: one-axis, input: long, dtype: float32, mode: dygraph, max_error: 2.0e-05}
    - {api: paddle.trapezoid, forms: false, case: even-spacing, input: long, dtype: float32, mode: dygraph, min_error: 0.025, max_error: 0.029}

prod-gradient-divides-by-zero:
  severity: wrong
  reason: The gradient is the product divided by each element, which is NaN where the element is zero.
  link: https://github.com/PaddlePaddle/Paddle/pull/64127
  check: gradient-special
  match: got nan
  where:
    - {api: paddle.prod, case: one-axis, input: [ties, zeros]}
    - {api: paddle.prod, case: one-zero, input: given}

prod-complex-gradient-is-not-conjugated:
  severity: wrong
  reason: The gradient of a complex product is the product of the other elements, without the conjugate that autograd
    needs.
  check: gradient
  where:
    - {api: paddle.prod, input: given, dtype: [complex128, complex64], paddle: '>=3.0', min_error: 0.076, max_error: 1.1}

max-shares-its-gradient-among-ties:
  severity: wrong
  reason: The documentation says that max and min, unlike amax and amin, pass the whole gradient to each tied element.
  check: assertion
  match: got 0\.7?5, wanted 1\.5
  where:
    - {api: paddle.max, forms: false, case: 'test_amax_shares_the_gradient_and_max_repeats_it[max]', paddle: '>=3.1'}
    - {api: paddle.min, forms: false, case: 'test_amax_shares_the_gradient_and_max_repeats_it[min]', paddle: '>=3.1'}

extreme-of-nothing-is-accepted:
  severity: unchecked
  reason: An empty axis has no largest or smallest element. max and min refuse it; these return unwritten memory.
  link: https://github.com/PaddlePaddle/Paddle/pull/79586
  check: not-raised
  where:
    - {api: [paddle.amax, paddle.amin], case: nothing-to-reduce, input: given, dtype: float32, paddle: '>=3.1'}

all-and-any-declare-the-dtype-of-x:
  severity: wrong
  reason: A static program declares the result with the dtype of x, though it is bool.
  check: declared
  match: is declared (float|int|complex).* and is bool
  where:
    - {api: [paddle.all, paddle.any], forms: false, input: given, dtype: float32, mode: static}
    - {api: [paddle.all, paddle.any], input: given, dtype: [float64, int64], mode: static}
    - {api: [paddle.all, paddle.any], forms: false, case: one-axis, input: [axis-1, axis-2, axis-3, large, single-dim0, single-dim1, single-dim2], dtype: float64, mode: static}
    - {api: [paddle.all, paddle.any], forms: false, case: one-axis, input: given, dtype: int32, mode: static}
    - {api: [paddle.all, paddle.any], input: given, dtype: complex64, mode: static, paddle: '>=3.0'}
    - {api: [paddle.all, paddle.any], forms: false, case: one-axis, input: given, dtype: complex128, mode: static, paddle: '>=3.0'}
    - {api: [paddle.all, paddle.any], forms: false, case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.3'}
    - {api: paddle.any, forms: false, case: one-axis, input: aliases, dtype: float64, mode: static, paddle: '>=3.2'}

logsumexp-subtracts-an-infinite-maximum:
  severity: wrong
  reason: The kernel shifts each row by its maximum, which gives NaN for a row that holds inf, or only -inf.
  check: special
  match: got nan, wanted -?inf
  where:
    - {api: paddle.logsumexp, case: one-axis, input: inf-in-x, max_wrong: 1}
    - {api: paddle.logsumexp, case: masked-row, input: given, max_wrong: 1}

logcumsumexp-starts-from-the-lowest-finite-number:
  severity: wrong
  reason: The running total starts at the lowest finite number instead of -inf, and its comparisons drop NaN.
  link: https://github.com/PaddlePaddle/Paddle/issues/79349
  check: special
  match: got -(3\.40|1\.79).*, wanted (-inf|nan)|got .*, wanted nan
  where:
    - {api: paddle.logcumsumexp, case: one-axis, input: [all-nan, nan-in-x, neginf-in-x], max_wrong: 60}
    - {api: paddle.logcumsumexp, case: masked-start, input: given, max_wrong: 2}
    - {api: paddle.logcumsumexp, case: nan-first, input: given, dtype: float32, max_wrong: 2}

std-gradient-of-equal-values-is-nan:
  severity: wrong
  reason: The gradient divides by the deviation, which is zero for equal values, though every slope there is finite.
  link: https://github.com/PaddlePaddle/Paddle/pull/74488
  check: gradient-special
  match: got nan
  where:
    - {api: paddle.std, case: one-axis, input: zeros}

median-adds-before-halving:
  severity: wrong
  reason: The two middle values are added first, which overflows though their mean is finite.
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
  where:
    - {api: [paddle.nanquantile, paddle.quantile], case: integers, input: given, paddle: '>=3.3'}

quantile-drops-the-axis-of-a-single-q:
  severity: wrong
  reason: A list of q is documented to give a first axis of its length. A list of one gives none.
  check: shape
  match: got \[4, 5\], wanted \[1, 4, 5\]
  where:
    - {api: [paddle.nanquantile, paddle.quantile], case: list-of-one-q, dtype: float32}

reduction-scalars-pass-through-float32:
  severity: imprecise
  reason: A scalar argument is stored as float32, whatever the dtype of the tensor.
  check: [values, gradient]
  where:
    - {api: [paddle.cumulative_trapezoid, paddle.trapezoid], case: decimal-spacing, dtype: float64, max_error: 3.0e-08}
    - {api: paddle.histogramdd, forms: false, case: weighted-in-ranges, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 1.0e-08}
    - {api: paddle.nanquantile, forms: false, case: one-axis, input: fine-scalars, dtype: float64, mode: static, max_error: 1.3e-08}
    - {api: paddle.quantile, forms: false, case: one-axis, input: fine-scalars, dtype: float64, mode: static, max_error: 2.0e-08}
    - {api: paddle.renorm, forms: false, case: some-slices-shrink, input: fine-scalars, dtype: float64, max_error: 9.3e-09}

trapezoid-static-gradient-fails-without-intervals:
  severity: raises
  reason: With a single point, or an empty tensor, the slices that the rule is built from break a static program.
  check: [raised, gradient-raised]
  match: Broadcast dimension mismatch|Tensor holds no memory
  where:
    - {api: [paddle.cumulative_trapezoid, paddle.trapezoid], forms: false, case: points-like-y, input: single-dim1, dtype: float64, mode: static, paddle: '>=3.1'}
    - {api: [paddle.cumulative_trapezoid, paddle.trapezoid], forms: false, case: points-like-y, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.3'}

histogram-is-float32-for-float64:
  severity: imprecise
  reason: Weighted counts and densities are float32, even when the values and the weights are float64.
  check: dtype
  match: got float32, wanted float64
  where:
    - {api: paddle.histogram, case: [density, weighted], input: given, dtype: float64, paddle: '>=3.0'}

counts-of-nothing-have-another-dtype:
  severity: wrong
  reason: For an empty input, histogram returns floats instead of counts, and bincount counts instead of weights.
  check: [dtype, declared]
  match: got float\d+, wanted int64|got int64, wanted float|declared int64 .* is float|declared float.* is int64
  where:
    - {api: paddle.bincount, case: weighted, input: empty-dim0, paddle: '>=3.3'}
    - {api: paddle.histogram, case: own-range, input: [empty-dim0, empty-dim1], paddle: '>=3.3'}

bincount-declares-integer-weights-as-integers:
  severity: wrong
  reason: A static program declares the dtype of the weights, but the kernel sums integer weights as float64.
  check: declared
  match: declared int.* is float64
  where:
    - {api: paddle.bincount, forms: false, case: weighted, dtype: [int32, int64], mode: static}

histogram-bin-edges-refuses-static-tensors:
  severity: raises
  reason: The argument check knows only the legacy program's Variable, so every static call is refused.
  link: https://github.com/PaddlePaddle/Paddle/issues/79237
  check: [raised, wrong-error]
  match: The type of 'input' in histogram_bin_edges must be
  where:
    - {api: paddle.histogram_bin_edges, forms: false, mode: static, paddle: '>=3.0'}
    - {api: paddle.histogram_bin_edges, case: range-of-data, mode: static, paddle: '>=3.0'}
    - {api: paddle.histogram_bin_edges, case: [constant, defaults], input: given, dtype: float32, mode: static, paddle: '>=3.0'}
    - {api: paddle.histogram_bin_edges, case: fractional-range, input: given, mode: static, paddle: '>=3.0'}

histogramdd-refuses-a-list-of-edges:
  severity: raises
  reason: A list of tensors is the documented way to give the edges, but only a tuple is accepted.
  check: raised
  match: element in bins list must be int
  where:
    - {api: paddle.histogramdd, case: list-of-edges, input: given, dtype: float32, paddle: '>=3.0'}

histogramdd-static-fails-without-points:
  severity: raises
  reason: It is built on bincount, whose result for an empty input has another dtype than the program declares.
  check: raised
  match: type of data we are trying to retrieve
  where:
    - {api: paddle.histogramdd, forms: false, case: weighted-in-ranges, input: [empty-dim0, empty-dim1], dtype: float64, mode: static, paddle: '>=3.3'}

axis-tensor-of-one-element-is-converted-by-numpy:
  severity: raises
  reason: A tensor of shape [1] is turned into a number through NumPy, which since 2.4 allows that for 0-D arrays
    only.
  check: raised
  match: 'SystemError: <built-in function \w+> returned a result with an exception set|only 0-dimensional arrays'
  where:
    - {api: [paddle.max, paddle.mean, paddle.min, paddle.prod, paddle.sum], case: one-axis-tensor, dtype: float32, mode: dygraph, paddle: '>=3.3'}
    - {api: paddle.nn.functional.pad, case: value-in-a-tensor, dtype: float32, mode: dygraph}
    - {api: paddle.roll, case: one-shift-in-a-tensor, dtype: float32, mode: dygraph, paddle: '>=3.3'}
    - {api: paddle.reshape, case: one-size-in-a-tensor, dtype: float32, mode: dygraph, paddle: '>=3.3'}
    - {api: paddle.squeeze, case: one-axis-in-a-tensor, dtype: float32, mode: dygraph, paddle: '>=3.3'}
