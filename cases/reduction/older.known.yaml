# Faults that the newest release no longer has.
amax-gradient-over-a-single-element-is-unwritten:
  severity: wrong
  reason: When the reduced axis has one element, the gradient holds whatever was in memory.
  link: https://github.com/PaddlePaddle/Paddle/pull/73229
  check: [gradient, gradient-special]
  match: gradient of
  unstable: true
  where:
    - {api: [paddle.amax, paddle.amin], input: single-dim1, paddle: <3.1, max_error: 1.0e+300}

max-skips-nan:
  severity: wrong
  reason: The comparison drops NaN, so a row that holds one gives a number.
  check: special
  match: wanted nan
  where:
    - {api: [paddle.amax, paddle.amin, paddle.max, paddle.min], case: one-axis, input: nan-in-x, paddle: <3.0, max_wrong: 1}
    - {api: [paddle.amax, paddle.amin, paddle.max, paddle.min], case: nan-anywhere, input: given, dtype: float32, paddle: <3.0, max_wrong: 2}

reductions-refuse-empty-tensors:
  severity: raises
  reason: The sum of nothing is 0, and an empty result needs no elements, but the kernels refuse any empty tensor.
  link: https://github.com/PaddlePaddle/Paddle/issues/71826
  check: raised
  match: Tensor need be reduced must not empty
  where:
    - {api: paddle.mean, case: empty-result, dtype: float32, paddle: <3.1}
    - {api: paddle.sum, case: empty-rows, dtype: float32, paddle: <3.0}
    - {api: paddle.trapezoid, case: points-like-y, input: single-dim1, paddle: <3.0}

sum-accumulates-in-half-precision:
  severity: wrong
  reason: The total is kept in the dtype of x, where adding 1 stops having an effect.
  check: values
  where:
    - {api: paddle.sum, case: many-halves, input: given, mode: dygraph, paddle: <3.1, min_error: 0.47, max_error: 0.99}
    - {api: paddle.sum, case: many-halves, input: given, dtype: bfloat16, paddle: <3.1, min_error: 0.89, max_error: 0.99}
    - {api: paddle.sum, case: many-halves, input: given, dtype: float16, mode: static, paddle: '>=3.0,<3.1', min_error: 0.47, max_error: 0.53}

sum-static-refuses-a-scalar-tensor-among-axes:
  severity: raises
  reason: A static program stacks the axes, and gives integers another shape than 0-D tensors.
  check: raised
  match: The shape of input\[0\] and input\[1\] is expected to be equal
  where:
    - {api: paddle.sum, case: tensor-among-axes, input: given, dtype: float32, mode: static, paddle: '>=3.0,<3.3'}

variance-of-one-element-is-zero:
  severity: wrong
  reason: The documented divisor N - 1 is zero, so the result is 0 / 0.
  check: special
  match: got 0\.0, wanted nan
  where:
    - {api: [paddle.std, paddle.var], case: one-axis, input: single-dim1, paddle: <3.1, max_wrong: 15}

median-of-a-row-with-infinity-is-nan:
  severity: wrong
  reason: One infinite element turns the median into NaN, though it lies far from the middle.
  check: special
  match: got nan
  where:
    - {api: paddle.median, case: one-axis, input: [inf-in-x, neginf-in-x], paddle: <3.2, max_wrong: 1}
    - {api: paddle.median, case: lower-with-index, input: [inf-in-x, neginf-in-x], dtype: float64, paddle: '>=3.0,<3.2', max_wrong: 1}

trace-is-wrong-for-descending-axes:
  severity: wrong
  reason: With axis1 after axis2, the offset selects another diagonal than the documented one.
  check: [values, special, gradient]
  match: (output|gradient of \w+) at
  where:
    - {api: paddle.trace, case: other-plane, input: given, dtype: [float32, float64], paddle: <3.1, min_error: 0.62, max_error: 2.7}
    - {api: paddle.trace, case: other-plane, input: [inf-in-x, large, nan-in-x, neginf-in-x, offset, single-dim0, single-dim1, single-dim2, ties, tiny, wide, zeros], paddle: <3.1, min_error: 0.19, max_error: 6.8}
    - {api: paddle.trace, forms: false, case: other-plane, input: no-grad, dtype: float64, paddle: <3.1, min_error: 0.62, max_error: 0.69}
    - {api: paddle.trace, case: other-plane, dtype: [int32, int64], paddle: <3.1, min_error: 0.31, max_error: 18.0, max_wrong: 3}
    - {api: paddle.trace, case: negative-axes, dtype: float32, paddle: <3.1, min_error: 0.95, max_error: 1.7}
    - {api: paddle.trace, forms: false, case: other-plane, input: long, dtype: float32, mode: dygraph, paddle: <3.1, min_error: 0.095, max_error: 0.11}
    - {api: paddle.trace, case: other-plane, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.62, max_error: 2.2}
    - {api: paddle.trace, forms: false, case: other-plane, input: [positional, strided-upstream], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.62, max_error: 2.7}
    - {api: paddle.trace, case: other-plane, input: given, mode: dygraph, paddle: <3.1, min_error: 0.62, max_error: 18.0}
    - {api: paddle.trace, forms: false, case: other-plane, input: given, dtype: [complex128, complex64], mode: static, paddle: '>=3.0,<3.1', min_error: 1.0, max_error: 2.7}

trapezoid-gradient-is-wrong-beyond-the-first-axis:
  severity: wrong
  reason: Along any axis but the first, the gradient of y is not the derivative of the result.
  check: gradient
  match: gradient of (y|0)
  where:
    - {api: paddle.cumulative_trapezoid, case: [defaults, points-like-y, shared-points], input: given, paddle: <3.1, min_error: 0.19, max_error: 2.1}
    - {api: paddle.cumulative_trapezoid, case: points-like-y, input: [large, single-dim2, ties, tiny, wide], paddle: <3.1, min_error: 0.022, max_error: 4.0}
    - {api: paddle.cumulative_trapezoid, forms: false, input: grad-of-y, dtype: float64, paddle: <3.1, min_error: 0.81, max_error: 1.1}
    - {api: paddle.cumulative_trapezoid, forms: false, case: points-like-y, input: [axis-1, axis-2], dtype: float64, paddle: <3.1, min_error: 0.55, max_error: 0.83}
    - {api: paddle.cumulative_trapezoid, case: points-like-y, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.16, max_error: 0.57}
    - {api: paddle.cumulative_trapezoid, forms: false, case: points-like-y, input: [axis+2, positional, strided-upstream], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.84, max_error: 2.2}
    - {api: paddle.trapezoid, case: [defaults, points-like-y, shared-points], input: given, paddle: <3.1, min_error: 0.071, max_error: 2.8}
    - {api: paddle.trapezoid, case: points-like-y, input: [large, single-dim2, ties, tiny, wide], paddle: <3.1, min_error: 0.11, max_error: 3.0}
    - {api: paddle.trapezoid, forms: false, input: grad-of-y, dtype: float64, paddle: <3.1, min_error: 0.55, max_error: 1.4}
    - {api: paddle.trapezoid, forms: false, case: points-like-y, input: [axis-1, axis-2], dtype: float64, paddle: <3.1, min_error: 0.089, max_error: 1.9}
    - {api: paddle.trapezoid, case: points-like-y, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 1.4, max_error: 2.2}
    - {api: paddle.trapezoid, forms: false, case: points-like-y, input: [axis+2, positional, strided-upstream], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.26, max_error: 1.5}
    - {api: paddle.trapezoid, forms: false, case: even-spacing, input: axis-1, dtype: float32, paddle: <3.1, min_error: 0.16, max_error: 0.18}
    - {api: paddle.trapezoid, forms: false, case: even-spacing, input: axis+1, dtype: float32, mode: dygraph, paddle: <3.1, min_error: 1.6, max_error: 1.8}

cumulative-trapezoid-gradient-fails-for-a-single-point:
  severity: crash
  reason: A single point gives an empty result, whose backward pass kills the process, or cannot be built.
  check: [crash, gradient-raised]
  match: SIGSEGV|Sum operator should have at least one tensor
  where:
    - {api: paddle.cumulative_trapezoid, case: points-like-y, input: single-dim1, paddle: <3.0}

cumprod-complex-gradient-is-wrong:
  severity: wrong
  reason: The gradient of a complex running product is not its derivative.
  link: https://github.com/PaddlePaddle/Paddle/pull/60821
  check: gradient
  where:
    - {api: paddle.cumprod, case: one-axis, input: given, dtype: [complex128, complex64], paddle: <3.0, min_error: 0.42, max_error: 4.3}

diff-attaches-its-ends-at-every-order:
  severity: wrong
  reason: prepend and append are attached before each of the n differences, not once.
  check: shape
  match: got \[3, 18, 5\]
  where:
    - {api: paddle.diff, case: second-order-with-ends, paddle: <3.0}

histogram-accepts-an-infinite-range:
  severity: unchecked
  reason: An infinite range cannot be cut into bins of equal width.
  check: not-raised
  where:
    - {api: paddle.histogram, case: infinite-range, input: given, dtype: float32, paddle: <3.0}

bincount-declares-the-dtype-of-x:
  severity: wrong
  reason: A static program declares the counts of an int32 tensor as int32, though they are int64.
  check: declared
  match: declared int32 .* is int64
  where:
    - {api: paddle.bincount, case: int32, input: given, dtype: int32, mode: static, paddle: <3.0}

quantile-in-the-input-dtype-added-later:
  severity: absent
  reason: This release documents a float64 result for every input.
  check: dtype
  match: got float64, wanted float32
  where:
    - {api: [paddle.Tensor.nanquantile, paddle.Tensor.quantile, paddle.nanquantile, paddle.quantile], forms: false, dtype: [float32, int32, int64], paddle: <3.0}

reduction-arguments-added-later:
  severity: absent
  reason: This release has no median mode, no tensor for q, and no float16 sum in a static program on the CPU.
  check: [raised, structure]
  match: Type of q should be|got 1 outputs|float16 can only be used on GPU
  where:
    - {api: [paddle.Tensor.nanquantile, paddle.Tensor.quantile, paddle.Tensor.sum, paddle.median, paddle.nanmedian, paddle.nanquantile, paddle.quantile], forms: false, paddle: <3.0}
    - {api: paddle.sum, forms: false, dtype: float16, paddle: <3.0}

sharing-among-ties-added-later:
  severity: absent
  reason: This release documents that each of several equal extremes gets the whole gradient.
  check: gradient
  match: along \w+ itself
  where:
    - {api: paddle.max, case: one-axis, input: ties, paddle: <3.1, min_error: 0.96, max_error: 1.3}
    - {api: paddle.min, forms: false, case: one-axis, input: ties, dtype: float32, paddle: <3.1, min_error: 0.0094, max_error: 0.011}
    - {api: paddle.min, case: one-axis, input: ties, dtype: float64, paddle: <3.1, min_error: 1.0, max_error: 1.2}
