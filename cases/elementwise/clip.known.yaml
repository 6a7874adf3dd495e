clip-missing-bound-is-finite:
  severity: wrong
  reason: A missing bound is replaced by the dtype's largest finite value, so infinities are clipped too.
  check: special
  match: got -?(3\.4028|1\.7976)\S*, wanted -?inf
  where:
    - {api: paddle.clip, case: [no-bounds, min-only, max-only], input: infinities}

clip-missing-integer-bound-is-short:
  severity: wrong
  reason: A missing max is replaced by a value a little below the integer dtype's limit, which clips the largest values.
  check: values
  match: wanted (214748364[67]|922337203685477580[67]);
  where:
    - {api: paddle.clip, case: [no-bounds, min-only], input: extremes, dtype: [int32, int64], max_error: 1.0e-07}

clip-missing-bound-is-float32s-limit:
  severity: wrong
  reason: A missing bound is replaced by float32's limit whatever the dtype. It clips large float64 values, and overflows for integers.
  link: https://github.com/PaddlePaddle/Paddle/pull/73492
  check: [values, raised]
  match: got -?(3\.4028\S*|2147483648|9223372036854775808),|max should be greater than or equal to min
  where:
    - {api: paddle.Tensor.clip_, case: [no-bounds, min-only, max-only, tensor-min], max_error: 1.0e+20}
    - {api: paddle.clip, case: [no-bounds, min-only, max-only], input: extremes, dtype: float64, paddle: <3.1, max_error: 1.1}

clip-static-bounds-pass-through-float32:
  severity: imprecise
  reason: A static program stores scalar bounds as float32, whatever the dtype of x.
  check: values
  where:
    - {api: paddle.clip, mode: static, case: [decimal-bounds, 'bounds-that-*'], max_error: 1.0e-07}
    - {api: paddle.clip, mode: static, input: fine-scalars, max_error: 1.0e-07}
    - {api: paddle.clip, mode: static, case: huge-bounds, max_error: 1.1e+100}

clip-in-place-takes-first-element-of-bound:
  severity: unchecked
  reason: A bound must be one number. clip refuses more, but clip_ uses the first element and ignores the rest.
  check: not-raised
  where:
    - {api: paddle.Tensor.clip_, case: bound-of-several-elements}
