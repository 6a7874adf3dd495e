api: paddle.argmax
cases:
  <<: &index-of-extreme
    one-axis: &one-axis
      derive: true
      args: {x: &x {shape: [3, 4, 5]}, axis: 1}
    flattened: {dtypes: &floats [float32, float64], args: {x: *x}}
    flattened-kept: {dtypes: &single [float32], args: {x: *x, keepdim: true}}
    kept-as-int32: {dtypes: *single, args: {x: *x, axis: -1, keepdim: true, dtype: int32}}
    axis-tensor: {dtypes: *single, args: {x: *x, axis: {value: [2], dtype: int64}}}
    rank-6: {dtypes: *single, args: {x: {shape: [2, 1, 3, 2, 4, 2]}, axis: 4}}
    scalar: &scalar {dtypes: *single, args: {x: {shape: []}}}
    infinite-rows: {dtypes: *single, args: {x: {value: [[-inf, -inf], [inf, inf]]}, axis: 1}}
    close-doubles: &close-doubles {dtypes: [float64], args: {x: {value: [1.0000000002, 1.0000000003, 1.0000000001], stop_gradient: true}}}
    close-integers: &close-integers {dtypes: [int64], args: {x: {value: [9007199254740996, 9007199254740997, 9007199254740995]}}}
    float-indices: {args: {x: *x, dtype: float32}, raises: {type: [ValueError, TypeError]}}
    nothing-to-search: {args: {x: {shape: [0, 3]}, axis: 0}, raises: {type: ValueError}}
  scalar-kept: &scalar-kept
    dtypes: [float32]
    args: {x: {shape: []}, axis: 0, keepdim: true}
  axis-and-keepdim: &axis-and-keepdim
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: 1, keepdim: true}
---
api: paddle.argmin
cases:
  <<: *index-of-extreme
  scalar-kept: *scalar-kept
  axis-and-keepdim: *axis-and-keepdim
---
api: paddle.sort
cases:
  <<: &sorting
    one-axis: *one-axis
    defaults: {dtypes: *floats, args: {x: *x}}
    descending: {args: {x: *x, axis: 0, descending: true}}
    descending-last-axis: {dtypes: *single, args: {x: *x, descending: true}}
    descending-with-nan:
      dtypes: *floats
      args: {x: {value: [1, nan, 3, -inf, 2, inf], stop_gradient: true}, descending: true}
    # Short rows are sorted by insertion, which is stable whatever was asked for.
    stable: {dtypes: [int64], args: {x: &ties {shape: [70, 60], range: [0, 4]}, stable: true}}
    stable-descending: {dtypes: [int32], args: {x: *ties, axis: 0, descending: true, stable: true}}
    scalar: *scalar
    close-doubles: *close-doubles
    close-integers: *close-integers
  negative-axis-and-descending: &negative-axis-and-descending
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: -2, descending: true}
---
api: paddle.argsort
cases:
  <<: *sorting
  negative-axis-and-descending: *negative-axis-and-descending
---
api: paddle.msort
cases:
  first-axis:
    derive: true
    args: {input: {shape: [5, 3]}}
---
api: paddle.topk
cases:
  one-axis:
    derive: true
    args: {x: *x, k: 2, axis: 1}
  defaults: {dtypes: *floats, args: {x: *x, k: 3}}
  smallest: {args: {x: *x, k: 2, axis: 0, largest: false}}
  whole-row: {dtypes: *single, args: {x: *x, k: 5, largest: false}}
  few-of-many: {dtypes: *floats, args: {x: {shape: [2, 700]}, k: 4}}
  few-smallest-of-many: {dtypes: [int64], args: {x: {shape: [700, 2], range: [-900, 900]}, k: 4, axis: 0, largest: false}}
  unsorted: {dtypes: *single, args: {x: {shape: [3, 40], stop_gradient: true}, k: 9, sorted: false}}
  unsorted-smallest: {dtypes: [int32], args: {x: {shape: [3, 40]}, k: 9, largest: false, sorted: false}}
  k-tensor: {dtypes: *single, args: {x: *x, k: {value: [3]}}}
  scalar: &first-of-scalar {dtypes: *single, args: {x: {shape: []}, k: 1}}
  mostly-masked: {dtypes: *single, args: {x: {value: [[-inf, 0, -inf, -inf], [0, -inf, -inf, -inf]], stop_gradient: true}, k: 3}}
  smallest-beside-nan: {dtypes: *single, args: {x: {value: [nan, 2, 1, nan, 3], stop_gradient: true}, k: 2, largest: false}}
  k-too-large: &too-large {args: {x: *x, k: 6}, raises: {type: ValueError}}
  k-negative: {args: {x: *x, k: -1}, raises: {type: ValueError}}
  more-than-the-unmasked:
    dtypes: [float32, float64]
    args: {x: {value: [-inf, 0.5, -inf, 1.5], stop_gradient: true}, k: 3}
  negative-axis-and-smallest:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, k: 2, axis: -2, largest: false}
---
api: paddle.kthvalue
cases:
  one-axis:
    derive: true
    args: {x: *x, k: 2, axis: 1}
  defaults: {dtypes: *floats, args: {x: *x, k: 4}}
  last-kept: {dtypes: *floats, args: {x: *x, k: 3, axis: 0, keepdim: true}}
  few-of-many: {dtypes: *single, args: {x: {shape: [2, 700]}, k: 4, keepdim: true}}
  scalar: *first-of-scalar
  k-too-large: *too-large
  k-zero: {args: {x: *x, k: 0}, raises: {type: ValueError}}
---
api: paddle.mode
cases:
  one-axis:
    derive: true
    args: {x: &votes {shape: [3, 9, 5]}, axis: 1}
  defaults: {dtypes: *floats, args: {x: *votes}}
  kept: {dtypes: *single, args: {x: *votes, axis: -2, keepdim: true}}
  last-axis-kept: {dtypes: *single, args: {x: *votes, keepdim: true}}
  all-different: {dtypes: *single, args: {x: {value: [3, 1, 2]}}}
  scalar: *scalar
  close-integers: {dtypes: [int64], args: {x: {value: [9007199254740993, 9007199254740992, 9007199254740993]}}}
  scalar-kept: *scalar-kept
  empty-first-axis:
    args: {x: {shape: [0, 3, 2]}, axis: 0}
    raises: {type: [ValueError, RuntimeError]}
