api: paddle.to_tensor
cases:
  <<: &conversions
    tensor: {derive: true, args: [&x {shape: [3, 4]}]}
    nested-lists: {args: {0: [[1, 0, 3], [4, 5, 6]], dtype: $dtype}}
    floats: {args: [[0.1, 2, -inf, nan]]}
    integers: {args: [{tuple: [1, 9007199254740993]}]}
    bools: {args: [[true, false]]}
    complex: {args: [[{complex: [1, -2]}, 0.5]]}
    float-scalar: {args: [2.5]}
    integer-scalar: {args: [-3]}
    no-elements: {args: [[[], []]]}
    decimals-as-float64: {args: {0: [0.1, 1e300], dtype: float64}}
    decimal-scalar-as-float64: {args: {0: 0.1, dtype: float64}}
    floats-as-integers: {args: {0: [2.75, -2.75, 16777217.0], dtype: int64}}
    tensor-as-float64: {dtypes: [float32, int32], args: {0: *x, dtype: float64}}
    list-of-tensors: {dtypes: [float32, float64, int64], args: [[{shape: [3]}, {shape: [3]}]]}
    ragged:
      args: [[[1, 2], [3]]]
      raises: {type: [ValueError, RuntimeError]}
  derived:
    derive: true
    dtypes: [float32, float64, int64]
    args: {data: *x}
  wanting-a-gradient: {dtypes: [float32], args: {data: [1.5, -2], stop_gradient: false}}
---
api: paddle.as_tensor
cases: *conversions
---
api: paddle.asarray
cases:
  <<: *conversions
  copied: {dtypes: [float32], args: {obj: *x, copy: true}}
---
api: paddle.assign
cases:
  tensor: &tensor
    derive: true
    args: {x: *x}
  into-output:
    dtypes: [float32, float64, int64, bool]
    args: {x: *x, output: *x}
  integers: {args: {x: [[1, 2, 3], [4, 5, -6]]}}
  large-integers: {args: {x: [16777217, 9007199254740993]}}
  bools: {args: {x: {tuple: [true, false]}}}
  floats: {args: {x: [1.5, -2.25]}, expect: [1.5, -2.25]}
---
api: paddle.clone
cases: {tensor: *tensor}
