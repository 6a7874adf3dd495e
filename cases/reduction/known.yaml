float32-totals-are-accumulated-one-by-one:
  severity: imprecise
  reason: The CPU kernels add each element to one float32 total, so millions of elements lose 3% of their sum.
    PyTorch's sum and cumsum keep six digits.
  check: values
  where:
    - {api: [paddle.cumsum, paddle.mean, paddle.nanmean, paddle.nansum, paddle.sum], forms: false, case: one-axis, input: long, dtype: float32, mode: dygraph, min_error: 0.029, max_error: 0.033}
    - {api: paddle.logcumsumexp, forms: false, case: one-axis, input: long, dtype: float32, mode: dygraph, min_error: 0.022, max_error: 0.026}
    - {api: paddle.std, forms: false, case: one-axis, input: long, dtype: float32, mode: dygraph, min_error: 0.0029, max_error: 0.0033}
    - {api: paddle.var, forms: false, case: one-axis, input: long, dtype: float32, mode: dygraph, max_error: 2.0e-05}
    - {api: paddle.trapezoid, forms: false, case: even-spacing, input: long, dtype: float32, mode: dygraph, min_error: 0.025, max_error: 0.029}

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
