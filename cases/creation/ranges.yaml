api: paddle.arange
cases:
  <<: &progressions
    step:
      derive: true
      args: {start: -3, end: 11, step: 3, dtype: $dtype}
    end-alone: {args: {start: 5, dtype: $dtype}}
    downwards: {args: {start: 7, end: -5, step: -2, dtype: $dtype}}
    fractions: {dtypes: &float [float32, float64], args: {start: 0.5, end: 2.0, step: 0.25, dtype: $dtype}}
    decimals: {dtypes: *float, args: {start: 0.1, end: 1.05, step: 0.1, dtype: $dtype}}
    dtype-of-integers: {args: {start: 2, end: 6}}
    dtype-of-floats: {args: {start: 2, end: 6, step: 1.5}}
    fractional-end: {dtypes: [int32, int64], args: {start: 0, end: 3.5, dtype: $dtype}}
    tensors: {args: {start: {value: 2}, end: {value: 9}, step: {value: 3}, dtype: $dtype}}
    tensor-end: {dtypes: [int32, int64], args: {start: 1, end: {value: 4}}}
    equal-bounds: {args: {start: 3, end: 3}}
    integers-that-float64-cannot-hold: {args: {start: 9007199254740993, end: 9007199254740996, dtype: int64}}
    integers-that-float32-cannot-hold: {args: {start: 16777217, end: 16777220, dtype: int32}}
    end-that-float32-cannot-hold: {args: {start: 16777216, end: 16777221, step: 1, dtype: float32}}
    zero-step:
      args: {start: 0, end: 3, step: 0}
      raises: &refused {type: [ValueError, RuntimeError, ZeroDivisionError]}
  many-decimals: {dtypes: *float, args: {start: 0.0, end: 999.95, step: 0.1, dtype: $dtype}}
  step-away-from-end:
    paddle: ">=3.3"
    args: {start: 3, end: 0}
  downwards-past-the-end: {args: {start: 5, end: 0, step: -2}}
  step-away-from-the-end: {args: {start: 2, end: 7, step: -1}}
---
api: paddle.range
cases:
  <<: *progressions
  odd-start-that-float64-cannot-hold:
    dtypes: [int64]
    args: {start: 9007199254740993, end: 9007199254740997, dtype: int64}
---
api: paddle.linspace
cases:
  whole-steps:
    derive: true
    args: {start: -4, stop: 11, num: 6, dtype: $dtype}
  downwards: {args: {start: 10, stop: 0, num: 4, dtype: $dtype}}
  decimals: {dtypes: *float, args: {start: 0.1, stop: 0.7, num: 8, dtype: $dtype}}
  many: {dtypes: *float, args: {start: -1, stop: 3, num: 10001, dtype: $dtype}}
  default-dtype: {args: {start: 0, stop: 1, num: 5}}
  one: {args: {start: 2, stop: 5, num: 1}}
  none: {paddle: ">=3.3", args: {start: 2, stop: 5, num: 0}}
  tensors: {args: {start: {value: 1}, stop: {value: 9}, num: {value: 5}, dtype: $dtype}}
  integer-tensors-to-floats: {dtypes: [int32], args: {start: {value: 1}, stop: {value: 2}, num: 5}}
  negative-count:
    args: {start: 0, stop: 1, num: -2}
    raises: *refused
  # A difference overflows, or absorbs its smaller term.
  span-overflows: {dtypes: [float32], args: {start: -3.0e+38, stop: 3.0e+38, num: 5, dtype: float32}}
---
api: paddle.logspace
cases:
  base:
    derive: true
    args: {start: 1, stop: 5, num: 5, base: 3, dtype: $dtype}
  defaults: {args: {start: 0, stop: 1, num: 5}}
  downwards: {dtypes: *float, args: {start: 1, stop: -1, num: 6, dtype: $dtype}}
  decimals: {dtypes: *float, args: {start: 0.1, stop: 0.7, num: 4, base: 2.3, dtype: $dtype}}
  one: {args: {start: 2, stop: 5, num: 1}}
  tensors: {args: {start: {value: 1}, stop: {value: 7}, num: {value: 4}, base: {value: 2}, dtype: $dtype}}
  negative-count:
    args: {start: 0, stop: 1, num: -2}
    raises: *refused
---
api: paddle.eye
cases:
  wide:
    derive: true
    args: {num_rows: 3, num_columns: 5, dtype: $dtype}
  tall: {args: {num_rows: 5, num_columns: 2}}
  square: {args: {num_rows: 4}}
  no-rows: {args: {num_rows: 0, num_columns: 3}}
  no-columns: {args: {num_rows: 3, num_columns: 0}}
  tensors: {args: {num_rows: {value: 2}, num_columns: {value: 3}}}
  negative-size:
    args: {num_rows: -2}
    raises: &bad-size {type: [TypeError, ValueError]}
---
api: paddle.tril_indices
cases:
  <<: &triangles
    wide:
      derive: true
      args: {row: 3, col: 5, offset: 1, dtype: $dtype}
    tall: {args: {row: 5, col: 3}}
    below-diagonal: {args: {row: 5, col: 4, offset: -2}}
    far-above: {args: {row: 3, col: 4, offset: 9}}
    far-below: {args: {row: 3, col: 4, offset: -9}}
    no-rows: {args: {row: 0, col: 4}}
    no-columns: {args: {row: 4, col: 0}}
    negative-size:
      args: {row: -2, col: 3}
      raises: *bad-size
---
api: paddle.triu_indices
cases:
  <<: *triangles
  square: {args: {row: 4}}
