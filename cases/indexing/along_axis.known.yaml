scatter-extremes-skip-nan:
  severity: strict
  reason: The largest or smallest value is found by comparisons that pass over NaN. PyTorch and NumPy return the
    NaN, but the documentation is silent on it.
  check: special
  match: got 1\.0, wanted nan
  where:
    - {api: paddle.put_along_axis, case: amax-with-nan, dtype: float32, max_wrong: 1}
    - {api: paddle.scatter_reduce, case: amin-with-nan, dtype: float32, paddle: '>=3.2', max_wrong: 1}

put-along-axis-number-keeps-own-dtype:
  severity: raises
  reason: A Python number becomes an int64 or float32 tensor, not one of the dtype of arr. So the call raises, or
    without broadcast writes a rounded value.
  check: [raised, values]
  match: does not match the type of data \(int64\)|got 0\.10000000149\d*,
  in_python: true
  where:
    - {api: paddle.put_along_axis, case: number-into-other-dtypes, mode: dygraph, max_error: 0.0}
    - {api: paddle.put_along_axis, case: number-into-other-dtypes, input: given, mode: static, paddle: '>=3.0', max_error: 0.0}
    - {api: paddle.put_along_axis, forms: false, case: fine-number, dtype: float64, max_error: 2.2e-09}
    - {api: paddle.Tensor.put_along_axis, case: fine-number, input: given, dtype: float64, max_error: 2.2e-09}
    - {api: paddle.Tensor.put_along_axis_, case: fine-number, input: given, dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 2.2e-09}

put-along-axis-gradient-has-index-shape:
  severity: wrong
  reason: Values that are larger than the indices are accepted, but their gradient has the shape of the indices,
    not their own. PyTorch's backward pass raises instead.
  check: gradient
  match: is float32 \[2, 2\], wanted float32 \[3, 4\]
  where:
    - {api: paddle.put_along_axis, case: spare-values, input: given, dtype: float32, mode: dygraph, max_error: 0.0}
    - {api: paddle.put_along_axis, forms: false, case: spare-values, input: grad-of-values, dtype: float32, mode: dygraph, max_error: 0.0}
    - {api: paddle.put_along_axis, case: spare-values, input: given, dtype: float32, paddle: '>=3.0', max_error: 0.0}

put-along-axis-product-gradient-divides:
  severity: wrong
  reason: The gradient of a factor is taken as the product divided by that factor, which is NaN for a zero. It is
    the product of the other factors, as in PyTorch.
  link: https://github.com/PaddlePaddle/Paddle/pull/79717
  check: gradient-special
  match: got nan
  where:
    - {api: paddle.put_along_axis, case: mul-with-zeros, input: given, dtype: float32}
    - {api: paddle.put_along_axis, forms: false, case: mul-with-zeros, input: [grad-of-arr, grad-of-values], dtype: float32, mode: dygraph}
    - {api: paddle.scatter_reduce, case: product-with-a-zero, input: given, dtype: float32, paddle: '>=3.2'}
    - {api: paddle.scatter_reduce, forms: false, case: product-with-a-zero, input: grad-of-input, dtype: float32, mode: dygraph, paddle: '>=3.2'}

excluded-self-shares-the-extreme-gradient:
  severity: wrong
  reason: With include_self=False an element of arr that equals the result takes no part, but it is counted among
    the ties, so the value that wins gets half of its gradient. PyTorch has the same fault.
  check: gradient
  match: gradient of (values|2)
  where:
    - {api: paddle.put_along_axis, case: amax-without-self-equal-to-self, input: given, dtype: float64, min_error: 0.11, max_error: 0.14}
    - {api: paddle.put_along_axis, forms: false, case: amax-without-self-equal-to-self, input: grad-of-values, dtype: float64, mode: dygraph, min_error: 0.26, max_error: 0.29}

legacy-put-along-axis-checks-no-shapes:
  severity: crash
  reason: Indices that do not fit arr or the values must raise, but the legacy static graph hands them to the kernel.
  link: https://github.com/PaddlePaddle/Paddle/pull/79717
  check: [crash, not-raised]
  unstable: true
  where:
    - {api: paddle.put_along_axis, case: [index-taller-than-arr, fewer-values-than-indices], mode: static, paddle: <3.0}

put-along-axis-refuses-no-indices:
  severity: raises
  reason: Writing at no indices leaves arr as it is, but the values cannot be broadcast to an empty shape.
  check: raised
  match: must be positive or -1|must be greater than 0
  where:
    - {api: paddle.put_along_axis, case: no-indices, dtype: float64, paddle: <3.0}
