clip-missing-bound-is-finite:
  severity: wrong
  reason: A missing bound is replaced by a finite one, which clips infinities and the integers nearest to the dtype's
    limit. Without a bound nothing is clipped, as in PyTorch.
  check: [values, special]
  match: got -?(3\.4028|1\.7976)\S*, wanted -?inf|wanted (214748364[67]|922337203685477580[67]);
  in_python: true

clip-missing-bound-is-float32s-limit:
  severity: wrong
  reason: A missing bound is replaced by float32's limit whatever the dtype. It clips large float64 values, and
    overflows for integers.
  link: https://github.com/PaddlePaddle/Paddle/pull/73492
  check: [values, raised]
  match: got -?(3\.4028\S*|2147483648|9223372036854775808),|max should be greater than or equal to min
  in_python: true

clip-in-place-takes-first-element-of-bound:
  severity: unchecked
  reason: A bound must be one number. clip refuses more, but clip_ uses the first element and ignores the rest.
  check: not-raised
  in_python: true
