api: paddle.zeros
cases:
  <<: &from-shape
    matrix:
      derive: true
      args: {shape: [3, 4], dtype: $dtype}
    default-dtype: {args: {shape: {tuple: [2, 3]}}}
    no-dimensions: {args: {shape: []}}
    no-elements: {args: {shape: [3, 0, 2]}}
    tensor-shape: {args: {shape: &shape {value: [2, 3], dtype: int32}}}
    tensors-in-shape: {args: {shape: &mixed [2, {value: 3, dtype: int64}]}}
    negative-size:
      args: {shape: [2, -3]}
      raises: &refused {type: [ValueError, RuntimeError]}
  sizes-as-arguments: &sizes
    paddle: ">=3.2"
    args: [1, 2]
    expect: [[0, 0]]
  one-size-in-a-tensor: &one-size-in-a-tensor
    dtypes: [float32]
    args: {shape: {value: [3], dtype: int64}, dtype: $dtype}
---
api: paddle.ones
cases:
  <<: *from-shape
  sizes-as-arguments: {<<: *sizes, expect: [[1, 1]]}
  one-size-in-a-tensor: *one-size-in-a-tensor
---
api: paddle.empty
cases: *from-shape
---
api: paddle.full
cases:
  matrix:
    derive: true
    args: {shape: [3, 4], fill_value: 7, dtype: $dtype}
  default-dtype: {args: {shape: {tuple: [2, 3]}, fill_value: -3}}
  decimal: {dtypes: &floats [float32, float64, float16, bfloat16], args: {shape: [3], fill_value: 0.1, dtype: $dtype}}
  infinite: {dtypes: *floats, args: {shape: [3], fill_value: -inf, dtype: $dtype}}
  nan: {dtypes: *floats, args: {shape: [3], fill_value: nan, dtype: $dtype}}
  huge: {args: {shape: [3], fill_value: 1e300, dtype: float64}}
  large-integer: {args: {shape: [3], fill_value: 9007199254740993, dtype: int64}}
  greatest-int32: {args: {shape: [3], fill_value: 2147483647, dtype: int32}}
  complex: {dtypes: [complex64, complex128], args: {shape: [3], fill_value: {complex: [0.1, -2]}, dtype: $dtype}}
  bool: {args: {shape: [3], fill_value: false, dtype: bool}}
  tensor-value: {dtypes: [float32, float64, int64], args: {shape: [2, 3], fill_value: {shape: []}, dtype: $dtype}}
  tensor-value-of-another-dtype: {args: {shape: [2], fill_value: {value: 3, dtype: int32}, dtype: float64}}
  no-dimensions: {args: {shape: [], fill_value: 2.5}}
  no-elements: {args: {shape: [3, 0, 2], fill_value: 2.5}}
  tensor-shape: {args: {shape: *shape, fill_value: 2.5}}
  tensors-in-shape: {args: {shape: *mixed, fill_value: 2.5}}
  negative-size:
    args: {shape: [2, -3], fill_value: 1}
    raises: *refused
---
api: paddle.zeros_like
cases: &like
  tensor:
    derive: true
    args: {x: &x {shape: [3, 4]}}
  other-dtype: {dtypes: [float32, int64], args: {x: *x, dtype: int32}}
  special-values: {dtypes: [float32], args: {x: {value: [nan, inf]}}}
---
api: paddle.ones_like
cases: *like
---
api: paddle.empty_like
cases: *like
---
api: paddle.full_like
cases:
  tensor:
    derive: true
    dtypes: [float32, float64, int32, int64, float16, uint8, complex64]
    args: {x: *x, fill_value: 7}
  bool: {dtypes: [bool], args: {x: *x, fill_value: true}}
  other-dtype: {dtypes: [float32, int64], args: {x: *x, fill_value: -2.5, dtype: float64}}
  decimal: {dtypes: *floats, args: {x: *x, fill_value: 0.1}}
  infinite: {dtypes: *floats, args: {x: *x, fill_value: -inf}}
  nan: {dtypes: [float32], args: {x: *x, fill_value: nan}}
  large-integer: {dtypes: [int64], args: {x: *x, fill_value: 9007199254740993}}
  integer-that-float32-cannot-hold: {dtypes: [int32, int64], args: {x: *x, fill_value: 16777217}}
  beyond-float32:
    dtypes: [float64]
    args: {x: {shape: [2]}, fill_value: 1e300}
---
api: paddle.Tensor.new_zeros
cases: &new
  same-dtype: {derive: true, args: [*x, [2, 5]]}
  other-dtype: {dtypes: [float32], args: {0: *x, size: [2, 5], dtype: int64}}
---
api: paddle.Tensor.new_ones
cases: *new
---
api: paddle.Tensor.new_empty
cases: *new
---
api: paddle.Tensor.new_full
cases:
  same-dtype: {derive: true, args: [*x, [2, 5], 7]}
  other-dtype: {dtypes: [float32], args: {0: *x, size: [2, 5], fill_value: 0.1, dtype: float64}}
