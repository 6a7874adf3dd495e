api: paddle.equal
cases:
  tensors: &tensors
    derive: true
    args: {x: &x {shape: [5, 4], range: [0, 3]}, y: *x}
  ties: &ties
    args: {x: {value: [[0, 0, 1, 1], [1, 0, 0, 1]]}, y: {value: [0, 1, 0, 1]}}
  neighbours: &neighbours
    dtypes: [float32, float64]
    args: {x: {value: [1, 1.0000001192092896, 1e-10]}, y: {value: [1.0000001192092896, 1, 2e-10]}}
  one-part-differs: &parts
    dtypes: [complex64, complex128]
    args: {x: &parted {value: [{complex: [1, 2]}, {complex: [1, 3]}, {complex: [4, 2]}]}, y: {value: {complex: [1, 2]}, shape: [3]}}
  scalar:
    verbatim: true
    dtypes: [float32, int64]
    args: {x: {value: [1, 2, 3]}, y: 2}
  float32-with-float64: &float32-with-float64
    paddle: '>=3.0'
    args: {x: {shape: [3, 4], range: [1, 3], dtype: float32}, y: {shape: [4], range: [1, 3], dtype: float64}}
  float64-with-float32: &float64-with-float32
    paddle: '>=3.0'
    args: {x: {shape: [4], range: [1, 3], dtype: float64}, y: {shape: [3, 4], range: [1, 3], dtype: float32}}
  int32-with-float32: &int32-with-float32
    paddle: '>=3.0'
    args: {x: {shape: [3, 4], range: [1, 9], dtype: int32}, y: {shape: [3, 4], range: [1, 3], dtype: float32}}
    raises: {type: [TypeError, ValueError]}
---
api: paddle.not_equal
cases:
  <<: {tensors: *tensors, ties: *ties, neighbours: *neighbours, one-part-differs: *parts}
  float32-with-float64: *float32-with-float64
  float64-with-float32: *float64-with-float32
  int32-with-float32: *int32-with-float32
---
api: paddle.less_than
cases:
  <<: &ordering {tensors: *tensors, ties: *ties, neighbours: *neighbours}
  float32-with-float64: *float32-with-float64
  float64-with-float32: *float64-with-float32
  int32-with-float32: *int32-with-float32
---
api: paddle.less_equal
cases:
  <<: *ordering
  float32-with-float64: *float32-with-float64
  float64-with-float32: *float64-with-float32
  int32-with-float32: *int32-with-float32
---
api: paddle.greater_than
cases:
  <<: *ordering
  float32-with-float64: *float32-with-float64
  float64-with-float32: *float64-with-float32
  int32-with-float32: *int32-with-float32
---
api: paddle.greater_equal
cases:
  <<: *ordering
  float32-with-float64: *float32-with-float64
  float64-with-float32: *float64-with-float32
  int32-with-float32: *int32-with-float32
---
api: paddle.isnan
cases: &either-part
  tensor: &tensor
    derive: true
    args: {x: *x}
  either-part:
    dtypes: [complex64, complex128]
    args: {x: {value: [{complex: [1, nan]}, {complex: [nan, 0]}, {complex: [1, inf]}, {complex: [-inf, 0]}, 2]}}
---
api: paddle.isinf
cases: *either-part
---
api: paddle.isfinite
cases: *either-part
---
api: paddle.isreal
cases: *either-part
---
api: paddle.isneginf
cases: {tensor: *tensor}
---
api: paddle.isposinf
cases: {tensor: *tensor}
---
api: paddle.isclose
cases:
  <<: &closeness
    tensors:
      derive: true
      args: {x: &near-one {shape: [3, 4], range: [1, 1.000005]}, y: *near-one}
    within-default-rtol: {args: {x: {value: [1000.009, 5]}, y: &y {value: [1000, 5]}}}
    beyond-default-rtol: {args: {x: {value: [1000.011, 5]}, y: *y}}
    within-default-atol: {args: {x: {value: [9e-9]}, y: {value: [0]}}}
    beyond-default-atol: {args: {x: {value: [1.1e-8]}, y: {value: [0]}}}
    rtol-scales-y: {args: {x: {value: [1, -1]}, y: {value: [2, -2]}, rtol: 0.5}}
    rtol-does-not-scale-x: {args: {x: {value: [2]}, y: {value: [1]}, rtol: 0.5}}
    atol-at-its-limit: {args: {x: {value: [1000.25, 4.75]}, y: *y, rtol: 0.0, atol: 0.25}}
    last-beyond-atol: {args: {x: {value: [1000, 5.5]}, y: *y, rtol: 0.0, atol: 0.25}}
    nans: {args: {x: &nan {value: [nan, 1]}, y: *nan}}
    equal-nans: {args: {x: *nan, y: *nan, equal_nan: true}}
    one-nan: {args: {x: *nan, y: {value: [1, 1]}, equal_nan: true}}
    equal-infinities: {args: {x: &infinite {value: [inf, -inf]}, y: *infinite}}
    finite-against-infinite: {args: {x: *y, y: *infinite}}
  one-part-differs: *parts
  no-tolerance: &no-tolerance {dtypes: [float64], args: {x: {value: [1e-20, 1]}, y: {value: [2e-20, 1]}, rtol: 0.0, atol: 0.0}}
---
api: paddle.allclose
cases:
  <<: *closeness
  no-tolerance: *no-tolerance
---
api: paddle.equal_all
cases:
  tensors: *tensors
  equal: {args: {x: &pattern {value: [[1, 0, 1], [0, 0, 1]]}, y: *pattern}}
  last-differs: {args: {x: *pattern, y: {value: [[1, 0, 1], [0, 0, 0]]}}}
  other-shape: {args: {x: {value: 1, shape: [2, 3]}, y: {value: 1, shape: [3, 2]}}}
  broadcastable-shape: {args: {x: {value: 1, shape: [2, 3]}, y: {value: 1, shape: [3]}}}
  nans: {dtypes: [float32, float64], args: {x: *nan, y: *nan}}
  equal-infinities: {dtypes: [float32, float64], args: {x: *infinite, y: *infinite}}
  neighbours: {dtypes: [float32, float64], args: {x: {value: [1e-10]}, y: {value: [2e-10]}}}
  large-integers: {dtypes: [int64], args: {x: {value: [9007199254740992]}, y: {value: [9007199254740993]}}}
  distinct-tiny-numbers: {dtypes: [float64], args: {x: {value: [1e-20, 1]}, y: {value: [2e-20, 1]}}}
