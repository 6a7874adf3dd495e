api: paddle.nonzero
cases:
  coordinates:
    derive: true
    args: {x: &x {shape: [3, 4, 5]}}
  as-tuple: {paddle: '>=3.1', dtypes: [float32, bool], args: {x: *x, as_tuple: true}}
  vector-as-tuple: {paddle: '>=3.1', dtypes: &single [float32], args: {x: {shape: [9]}, as_tuple: true}}
  as-tuple-of-columns:
    paddle: <3.1
    dtypes: *single
    args: {x: {value: [[0, 2, 0], [3, 0, 4]]}, as_tuple: true}
    expect: [[[0], [1], [1]], [[1], [0], [2]]]
  none: {dtypes: *single, args: {x: &zeros {value: 0, shape: [2, 3]}}}
  odd-floats: {dtypes: [float64], args: {x: &odd {value: [nan, 1e-300, -0.0, -inf, 0.25]}}}
  high-bits: {dtypes: [int64], args: {x: {value: [256, 0, 4294967296]}}}
  imaginary: {dtypes: [complex64], args: {x: {value: [0, {complex: [0, 1]}]}}}
---
api: paddle.argwhere
cases:
  coordinates:
    derive: true
    args: {input: *x}
  none: {dtypes: *single, args: {input: *zeros}}
  odd-floats: {dtypes: [float64], args: {input: *odd}}
---
api: paddle.unique
cases:
  everything:
    derive: true
    args: {x: &vector {shape: [14]}, return_index: true, return_inverse: true, return_counts: true}
  flattened: &flattened {args: {x: *x}}
  index: {dtypes: *single, args: {x: *x, return_index: true}}
  inverse: &inverse {dtypes: *single, args: {x: *vector, return_inverse: true}}
  flat-inverse: &flat-inverse {dtypes: *single, args: {x: *x, return_inverse: true}}
  counts-as-int32: &counts {dtypes: *single, args: {x: *x, return_counts: true, dtype: int32}}
  rows:
    args: {x: &rows {value: [[2, 1, 1], [2, 1, 1], [0, 5, 5], [2, 0, 0], [2, 1, 1]]}, return_index: true, return_inverse: true, return_counts: true, axis: 0}
  columns: &columns {dtypes: *single, args: {x: *rows, return_inverse: true, return_counts: true, axis: -1}}
  middle-axis: &middle {dtypes: [int64], args: {x: &slabs {shape: [2, 24, 2], range: [0, 2]}, return_counts: true, axis: 1}}
  last-of-three-axes: &last {dtypes: [int64], args: {x: {shape: [1, 2, 24], range: [0, 2]}, return_counts: true, axis: 2}}
  sorted-is-ignored: {dtypes: *single, args: {x: *vector, sorted: false}}
  close-doubles: &close-doubles {dtypes: [float64], args: {x: {value: [1.0000000002, 1.0000000001, 1.0000000001, inf, inf]}}}
  close-integers: &close-integers {dtypes: [int64], args: {x: {value: [9007199254740993, 9007199254740992, 9007199254740992]}}}
  one-nan: &one-nan {dtypes: *single, args: {x: {value: [1, 1, nan, 2]}}}
  bad-axis: &bad-axis {args: {x: *rows, axis: 2}, raises: {type: [ValueError, IndexError]}}
  flattened-nothing:
    dtypes: [float32]
    args: {x: {shape: [0, 4]}}
  rows-by-a-negative-axis:
    dtypes: [float32]
    args: {x: {value: [[2, 1, 1], [2, 1, 1], [0, 5, 5], [2, 0, 0], [2, 1, 1]]}, return_counts: true, axis: -2}
---
api: paddle.unique_consecutive
cases:
  everything:
    derive: true
    args: {x: *vector, return_inverse: true, return_counts: true}
  flattened: *flattened
  inverse: *inverse
  flat-inverse: *flat-inverse
  counts-as-int32: *counts
  rows: {args: {x: *rows, return_inverse: true, return_counts: true, axis: 0}}
  columns: *columns
  middle-axis: *middle
  last-of-three-axes: *last
  close-doubles: *close-doubles
  close-integers: *close-integers
  one-nan: *one-nan
  bad-axis: *bad-axis
  columns-without-elements:
    dtypes: [float32]
    args: {x: {shape: [0, 3]}, return_counts: true, axis: 1}
---
api: paddle.searchsorted
cases:
  row-by-row:
    derive: true
    args: {sorted_sequence: {shape: [3, 7]}, values: {shape: [3, 5]}}
  shared-sequence: {dtypes: *single, args: {sorted_sequence: &sequence {shape: [7]}, values: *x, out_int32: true}}
  left-of-equals: {args: {sorted_sequence: &steps {value: [1, 3, 3, 3, 7]}, values: &probes {value: [0, 1, 3, 4, 7, 8]}}}
  right-of-equals: {args: {sorted_sequence: *steps, values: *probes, right: true}}
  side: {dtypes: *single, args: {sorted_sequence: *steps, values: *probes, side: right}}
  sorter: {dtypes: *single, args: {sorted_sequence: {value: [7, 3, 1, 5]}, values: *probes, sorter: {value: [2, 1, 3, 0]}}}
  integers-among-floats: {args: {sorted_sequence: {value: [0.5, 3.5], dtype: float32}, values: {value: [0, 1, 3, 4], dtype: int64}}}
  floats-among-integers: {args: {sorted_sequence: {value: [1, 3], dtype: int64}, values: {value: [0.5, 1.5, 3.5], dtype: float32}}}
  close-integers: {dtypes: [int64], args: {sorted_sequence: {value: [9007199254740992, 9007199254740993]}, values: {value: [9007199254740993]}}}
  side-against-right: {paddle: '>=3.2', args: {sorted_sequence: *steps, values: *probes, right: true, side: left}, raises: {type: ValueError}}
  right-row-by-row:
    dtypes: *single
    args: {sorted_sequence: {value: [[1, 3, 3], [2, 2, 5]]}, values: {value: [[3, 1], [2, 5]]}, right: true, out_int32: true}
---
api: paddle.bucketize
cases:
  buckets:
    derive: true
    args: {x: {shape: [3, 5]}, sorted_sequence: *sequence}
  left-of-equals: {args: {x: *probes, sorted_sequence: *steps}}
  right-as-int32: {args: {x: *probes, sorted_sequence: *steps, out_int32: true, right: true}}
  matrix-of-boundaries: {args: {x: {shape: [2, 3]}, sorted_sequence: {shape: [2, 4]}}, raises: {type: ValueError}}
---
api: paddle.isin
cases:
  # A short test_x is compared with every element, and a long one is sorted.
  short-list:
    derive: true
    args: {x: *x, test_x: &short {shape: [6]}}
  long-list: {args: {x: *x, test_x: &long {shape: [8, 9]}}}
  inverted-short: {dtypes: *single, args: {x: *x, test_x: *short, invert: true}}
  inverted-long: {dtypes: *single, args: {x: *x, test_x: *long, invert: true}}
  unique-long: {dtypes: [float32, int64], args: {x: *x, test_x: *long, assume_unique: true}}
  unique-inverted: {dtypes: *single, args: {x: *x, test_x: *long, assume_unique: true, invert: true}}
  special-values: {dtypes: *single, args: {x: {value: [nan, inf, -inf, -0.0, 1]}, test_x: {value: [nan, inf, 0]}}}
  close-integers: {dtypes: [int64], args: {x: {value: [9007199254740992, 9007199254740993]}, test_x: {value: [9007199254740993]}}}
  unique-without-columns:
    dtypes: [float32]
    args: {x: {shape: [3, 0]}, test_x: {shape: [40]}, assume_unique: true}
  distinct-tiny-numbers: {dtypes: [float64], args: {x: {value: [1e-20, 1]}, test_x: {value: [2e-20, 1]}}}
