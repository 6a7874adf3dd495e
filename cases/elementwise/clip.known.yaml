clip-missing-bound-is-finite:
  severity: wrong
  reason: A missing bound is replaced by a finite one, which clips infinities and the integers nearest to the dtype's
    limit. Without a bound nothing is clipped, as in PyTorch.
  check: [values, special]
  match: got -?(3\.4028|1\.7976)\S*, wanted -?inf|wanted (214748364[67]|922337203685477580[67]);
  in_python: true
  where:
    - {api: paddle.clip, forms: false, case: [max-only, min-only, no-bounds], input: infinities, dtype: float32, max_error: 0.0, max_wrong: 4}
    - {api: paddle.clip, case: [max-only, min-only, no-bounds], input: infinities, mode: dygraph, max_error: 0.0, max_wrong: 4}
    - {api: paddle.clip, forms: false, case: [max-only, min-only, no-bounds], input: infinities, dtype: float64, mode: static, paddle: <3.1, max_error: 0.0, max_wrong: 4}
    - {api: paddle.clamp, case: [max-only, min-only, no-bounds], input: infinities, dtype: float64, mode: dygraph, paddle: '>=3.2', max_error: 0.0, max_wrong: 4}
    - {api: paddle.Tensor.clamp, case: [max-only, min-only, no-bounds], input: infinities, dtype: float64, mode: dygraph, paddle: '>=3.3', max_error: 0.0, max_wrong: 4}
    - {api: paddle.clip, forms: false, case: [min-only, no-bounds], input: extremes, dtype: [int32, int64], max_error: 1.2e-07, max_wrong: 6}
    - {api: paddle.Tensor.clip, case: [min-only, no-bounds], input: extremes, dtype: [int32, int64], mode: dygraph, max_error: 1.2e-07, max_wrong: 6}
    - {api: paddle.clamp, case: [min-only, no-bounds], input: extremes, dtype: [int32, int64], mode: dygraph, paddle: '>=3.2', max_error: 1.2e-07, max_wrong: 6}
    - {api: paddle.Tensor.clamp, case: [min-only, no-bounds], input: extremes, dtype: [int32, int64], mode: dygraph, paddle: '>=3.3', max_error: 1.2e-07, max_wrong: 6}

clip-missing-bound-is-float32s-limit:
  severity: wrong
  reason: A missing bound is replaced by float32's limit whatever the dtype. It clips large float64 values, and
    overflows for integers.
  link: https://github.com/PaddlePaddle/Paddle/pull/73492
  check: [values, raised]
  match: got -?(3\.4028\S*|2147483648|9223372036854775808),|max should be greater than or equal to min
  in_python: true
  where:
    - {api: paddle.clip, forms: false, case: [max-only, min-only, no-bounds], input: extremes, dtype: float64, paddle: <3.1, min_error: 0.95, max_error: 1.1, max_wrong: 8}
    - {api: paddle.Tensor.clip, case: [max-only, min-only, no-bounds], input: extremes, dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.95, max_error: 1.1, max_wrong: 8}
    - {api: paddle.Tensor.clip_, case: tensor-min, input: given, dtype: [int32, int64], mode: dygraph, max_error: 0.0}
    - {api: paddle.Tensor.clip_, case: min-only, dtype: [int32, int64], mode: dygraph, max_error: 0.0}
    - {api: paddle.Tensor.clip_, case: [max-only, min-only, no-bounds], input: extremes, dtype: float64, mode: dygraph, min_error: 0.95, max_error: 1.1, max_wrong: 8}
    - {api: paddle.Tensor.clip_, case: no-bounds, dtype: [int32, int64], mode: dygraph, min_error: 1000000000.0, max_error: 9.7e+18, max_wrong: 21}

clip-in-place-takes-first-element-of-bound:
  severity: unchecked
  reason: A bound must be one number. clip refuses more, but clip_ uses the first element and ignores the rest.
  check: not-raised
  in_python: true
  where:
    - {api: paddle.Tensor.clip_, case: bound-of-several-elements, input: given, dtype: float32, mode: dygraph, paddle: '>=3.3'}
