api: paddle.ceil
cases: &directed
  floats:
    derive: true
    dtypes: [float32, float64, float16, bfloat16]
    args: {x: &x {shape: [3, 4], range: [-9, 9]}}
  # 3.1 cast them to float32, as the docstring still says.
  integers-stay-integers:
    paddle: ">=3.2"
    derive: true
    dtypes: [int32, int64]
    args: {x: *x}
---
api: paddle.floor
cases: *directed
---
api: paddle.frac
cases:
  tensor: &tensor
    derive: true
    args: {x: *x}
---
api: paddle.frexp
cases:
  tensor: *tensor
  beside-powers-of-two:
    args: {x: {value: [1023.99993896484375, 1024, 1024.0001220703125, 0.12499999254941940308, 536870912]}}
---
api: paddle.trunc
cases:
  tensor:
    derive: true
    args: {input: *x}
---
api: paddle.round
cases:
  tensor: *tensor
  just-below-half:
    dtypes: &float [float32, float64]
    args: {x: {value: [0.4999999701976776, -0.4999999701976776, 8388609], stop_gradient: true}}
  decimals: {dtypes: *float, args: {x: *x, decimals: 2}}
  halves-of-decimals: {dtypes: *float, args: {x: {value: [0.25, 0.75, -1.25], stop_gradient: true}, decimals: 1}}
  negative-decimals:
    dtypes: [float32, float64, int32, int64]
    args: {x: {shape: [3, 4], range: [-900, 900]}, decimals: -2}
  decimals-of-large-numbers:
    dtypes: [float32]
    args: {x: {value: [3e38, -1e37], stop_gradient: true}, decimals: 3}
---
api: paddle.nan_to_num
cases:
  defaults: *tensor
  replacements: {args: {x: &special {value: [nan, inf, -inf, 1.5, 0]}, "nan": 2.0, posinf: 3.0, neginf: -4.0}}
  posinf-only: {args: {x: *special, posinf: 3.0}}
  zero-replacements: {args: {x: *special, "nan": 1.0, posinf: 0.0, neginf: 0.0}}
  decimal-replacements: {args: {x: *special, "nan": 0.1, posinf: 0.2, neginf: 0.3}}
  infinite-replacement: {args: {x: *special, "nan": inf, posinf: 3.0}}
---
api: paddle.nextafter
cases:
  tensors:
    derive: true
    args: {x: *x, y: *x}
