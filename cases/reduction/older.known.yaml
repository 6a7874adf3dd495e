# Faults that the newest release no longer has.
amax-gradient-over-a-single-element-is-unwritten:
  severity: wrong
  reason: When the reduced axis has one element, the gradient holds whatever was in memory.
  unstable: true
  link: https://github.com/PaddlePaddle/Paddle/pull/73229
  check: [gradient, gradient-special]
  match: gradient of
  where:
    - {api: [paddle.amax, paddle.amin], input: single-dim1, paddle: <3.1, max_error: 1.0e+300}

max-skips-nan:
  severity: wrong
  reason: The comparison drops NaN, so a row that holds one gives a number.
  check: special
  match: wanted nan
  where:
    - {api: [paddle.max, paddle.min, paddle.amax, paddle.amin], input: nan-in-x, paddle: <3.0}
    - {api: [paddle.max, paddle.min, paddle.amax, paddle.amin], case: nan-anywhere, paddle: <3.0}

reductions-refuse-empty-tensors:
  severity: raises
  reason: The sum of nothing is 0, and an empty result needs no elements, but the kernels refuse any empty tensor.
  link: https://github.com/PaddlePaddle/Paddle/issues/71826
  check: raised
  match: Tensor need be reduced must not empty
  where:
    - {api: paddle.mean, case: empty-result, paddle: <3.1}
    - {api: paddle.sum, case: empty-rows, paddle: <3.0}
    - {api: paddle.trapezoid, input: single-dim1, paddle: <3.0}

sum-accumulates-in-half-precision:
  severity: wrong
  reason: The total is kept in the dtype of x, where adding 1 stops having an effect.
  check: values
  where:
    - {api: paddle.sum, case: many-halves, paddle: <3.1, max_error: 0.94}

sum-static-refuses-a-scalar-tensor-among-axes:
  severity: raises
  reason: A static program stacks the axes, and gives integers another shape than 0-D tensors.
  check: raised
  match: The shape of input\[0\] and input\[1\] is expected to be equal
  where:
    - {api: paddle.sum, case: tensor-among-axes, mode: static, paddle: '>=3.0,<3.3'}

variance-of-one-element-is-zero:
  severity: wrong
  reason: The documented divisor N - 1 is zero, so the result is 0 / 0.
  check: special
  match: got 0\.0, wanted nan
  where:
    - {api: [paddle.var, paddle.std], input: single-dim1, paddle: <3.1}

median-of-a-row-with-infinity-is-nan:
  severity: wrong
  reason: One infinite element turns the median into NaN, though it lies far from the middle.
  check: special
  match: got nan
  where:
    - {api: paddle.median, input: [inf-in-x, neginf-in-x], paddle: <3.2}

trace-is-wrong-for-descending-axes:
  severity: wrong
  reason: With axis1 after axis2, the offset selects another diagonal than the documented one.
  check: [values, special, gradient]
  match: (output|gradient of \w+) at
  where:
    - {api: paddle.trace, case: [other-plane, negative-axes], paddle: <3.1, max_error: 17}

trapezoid-gradient-is-wrong-beyond-the-first-axis:
  severity: wrong
  reason: Along any axis but the first, the gradient of y is not the derivative of the result.
  check: gradient
  match: gradient of (y|0)
  where:
    - {api: [paddle.trapezoid, paddle.cumulative_trapezoid], case: [points-like-y, defaults, shared-points], paddle: <3.1, max_error: 3.9}

cumulative-trapezoid-gradient-fails-for-a-single-point:
  severity: crash
  reason: A single point gives an empty result, whose backward pass kills the process, or cannot be built.
  check: [crash, gradient-raised]
  match: SIGSEGV|Sum operator should have at least one tensor
  where:
    - {api: paddle.cumulative_trapezoid, input: single-dim1, paddle: <3.0}

cumprod-complex-gradient-is-wrong:
  severity: wrong
  reason: The gradient of a complex running product is not its derivative.
  link: https://github.com/PaddlePaddle/Paddle/pull/60821
  check: gradient
  where:
    - {api: paddle.cumprod, dtype: complex*, paddle: <3.0, max_error: 4.2}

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
    - {api: paddle.histogram, case: infinite-range, paddle: <3.0}

bincount-declares-the-dtype-of-x:
  severity: wrong
  reason: A static program declares the counts of an int32 tensor as int32, though they are int64.
  check: declared
  match: declared int32 .* is int64
  where:
    - {api: paddle.bincount, case: int32, mode: static, paddle: <3.0}

quantile-in-the-input-dtype-added-later:
  severity: absent
  reason: This release documents a float64 result for every input.
  check: dtype
  match: got float64, wanted float32
  where:
    - {api: [paddle.quantile, paddle.nanquantile], paddle: <3.0}

reduction-arguments-added-later:
  severity: absent
  reason: This release has no median mode, no tensor for q, and no float16 sum in a static program on the CPU.
  check: [raised, structure]
  match: Type of q should be|got 1 outputs|float16 can only be used on GPU
  where:
    - {api: [paddle.quantile, paddle.nanquantile], case: [q-tensor, q-scalar-tensor], paddle: <3.0}
    - {api: [paddle.median, paddle.nanmedian], case: lower-with-index, input: positional, paddle: <3.0}
    - {api: paddle.sum, dtype: float16, mode: static, paddle: <3.0}
