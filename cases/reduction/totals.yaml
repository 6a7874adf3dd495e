api: paddle.sum
cases:
  one-axis: &one-axis
    derive: true
    args: {x: &x {shape: [3, 4, 5]}, axis: 1}
  all-axes: &all-axes {dtypes: &floats [float32, float64], args: {x: *x}}
  all-axes-kept: &all-kept {dtypes: &single [float32], args: {x: *x, keepdim: true}}
  several-axes-kept: &several-kept {dtypes: *floats, args: {x: *x, axis: [0, -1], keepdim: true}}
  tuple-of-axes: &tuple {dtypes: *single, args: {x: {shape: [2, 3, 4, 5]}, axis: {tuple: [3, 1]}}}
  no-axes-listed: &none-listed {dtypes: *single, args: {x: *x, axis: []}}
  rank-7: &rank-7 {dtypes: [float64], args: {x: {shape: [2, 3, 1, 2, 3, 2, 2]}, axis: [1, 4, -1]}}
  scalar: &scalar {dtypes: *single, args: {x: {shape: []}, axis: -1}}
  axis-tensor: &axis-tensor {dtypes: *single, args: {x: *x, axis: {value: [2, 0], dtype: int64}}}
  one-axis-tensor: &one-axis-tensor {dtypes: *single, args: {x: *x, axis: {value: [1]}}}
  tensor-among-axes: {dtypes: *single, args: {x: *x, axis: [0, {value: 2, dtype: int64}]}}
  own-dtype: &own-dtype {dtypes: [float32, int32], args: {x: *x, axis: 0, dtype: float64}}
  cast-comes-first: {dtypes: *single, args: {x: {value: [0.75, 0.75, -2.5], stop_gradient: true}, dtype: int64}}
  keepdim-before-dtype: {paddle: '>=3.2', dtypes: *single, verbatim: true, args: [*x, 1, true, float64]}
  beyond-int32: {dtypes: [int32], args: {x: {value: 2147483647, shape: [3]}}}
  # A half-precision accumulator stops growing at 2048, or at 256.
  many-halves: {dtypes: [float16, bfloat16], args: {x: {value: 1, shape: [4096, 2], stop_gradient: true}, axis: 0}}
  empty-rows: {dtypes: *single, args: {x: {shape: [0, 3]}, axis: 0}}
  repeated-axis: &repeated {args: {x: *x, axis: [1, -2]}, raises: {type: ValueError}}
  axes-in-a-view:
    dtypes: [float32]
    derive: true
    args: {x: {value: [[[1, 2], [3, 4]]]}, axis: {value: [0, 2], dtype: int64}}
  empty-result-in-another-dtype: &empty-result-in-another-dtype
    dtypes: [float32]
    args: {x: {shape: [2, 0], stop_gradient: true}, axis: 0, dtype: float64}
  keepdim-and-negative-axis: &keepdim-and-negative-axis
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, keepdim: true, axis: -1}
---
api: paddle.nansum
cases:
  one-axis: *one-axis
  all-axes: *all-axes
  several-axes-kept: *several-kept
  own-dtype: *own-dtype
  nans: &nans
    args: {x: &holes {value: [[1.5, nan, -2, 4], [nan, nan, 0.25, 3], [7, nan, 1, nan]]}, axis: 1}
  only-nans: &only-nans {dtypes: *floats, args: {x: *holes, axis: 0, keepdim: true}}
  empty-result-in-another-dtype: *empty-result-in-another-dtype
  gaps-in-every-row: &gaps-in-every-row
    dtypes: [float32, float64]
    args: {x: {value: [[1.5, nan, 1, 1.75], [nan, nan, -2, 0.5]]}, axis: 1}
---
api: paddle.mean
cases:
  one-axis: *one-axis
  all-axes: *all-axes
  all-axes-kept: *all-kept
  several-axes-kept: *several-kept
  tuple-of-axes: *tuple
  no-axes-listed: *none-listed
  rank-7: *rank-7
  scalar: *scalar
  axis-tensor: *axis-tensor
  one-axis-tensor: *one-axis-tensor
  own-dtype: *own-dtype
  whole-means: {dtypes: [int32, int64], args: {x: {value: [[1, 2, 9], [-4, 0, -5]]}, axis: 1}}
  empty-result: {dtypes: *single, args: {x: {shape: [3, 0, 2]}, axis: -1}}
  keepdim-and-negative-axis: *keepdim-and-negative-axis
---
api: paddle.nanmean
cases:
  one-axis: *one-axis
  all-axes: {args: {x: *holes}}
  several-axes-kept: *several-kept
  nans: *nans
  only-nans: *only-nans
  gaps-in-every-row: *gaps-in-every-row
---
api: paddle.prod
cases:
  one-axis: *one-axis
  all-axes: {args: {x: {shape: [2, 3], range: [1, 4]}}}
  all-axes-kept: *all-kept
  several-axes-kept: *several-kept
  tuple-of-axes: *tuple
  scalar: *scalar
  axis-tensor: *axis-tensor
  one-axis-tensor: *one-axis-tensor
  own-dtype: *own-dtype
  beyond-int32: {dtypes: [int32], args: {x: {value: [100003, -100019, 900001]}, dtype: int64}}
  beyond-float64: {dtypes: [int64], args: {x: {value: [2147483647, 2147483629]}}}
  one-zero: {dtypes: *floats, args: {x: {value: [2, 0, 3]}}}
  keepdim-and-negative-axis: *keepdim-and-negative-axis
---
api: paddle.logsumexp
cases:
  one-axis: *one-axis
  all-axes: *all-axes
  all-axes-kept: *all-kept
  several-axes-kept: *several-kept
  tuple-of-axes: *tuple
  scalar: *scalar
  far-apart-rows: {dtypes: *floats, args: {x: {value: [[-1000, -1001], [1000, 999]], stop_gradient: true}, axis: 1}}
  masked-row: {dtypes: *floats, args: {x: {value: [[-inf, -inf], [0, -inf]], stop_gradient: true}, axis: 1}}
  beyond-exp-of-all: {dtypes: *floats, args: {x: {value: [[-1000, 998], [1000, 999]], stop_gradient: true}}}
  beyond-exp-of-several-axes: {dtypes: *single, args: {x: {shape: [2, 3, 4], range: [500, 504]}, axis: [0, 2]}}
  keepdim-and-negative-axis: *keepdim-and-negative-axis
  masked: {dtypes: [float32, float64], args: {x: {value: [[-inf, 0.5, -inf, 1.5], [1, -inf, -inf, -inf]]}, axis: 1}}
---
api: paddle.trace
cases:
  other-plane:
    derive: true
    args: {x: *x, offset: 1, axis1: 2, axis2: 1}
  defaults: {dtypes: *floats, args: {x: *x}}
  below-diagonal: {dtypes: *floats, args: {x: {shape: [5, 3]}, offset: -3}}
  negative-axes: {dtypes: *single, args: {x: {shape: [2, 3, 4, 5]}, offset: -1, axis1: -1, axis2: -3}}
  beyond-the-corner: {dtypes: *single, args: {x: {shape: [3, 4]}, offset: 5}}
  same-axis: {args: {x: *x, axis1: 1, axis2: -2}, raises: {type: [ValueError, AssertionError]}}
  vector: {args: {x: {shape: [3]}}, raises: {type: [ValueError, IndexError, AssertionError]}}
  last-axis-for-second: {dtypes: *single, args: {x: *x, offset: 1, axis2: 2}}
---
api: paddle.reduce_as
cases:
  leading-and-inner:
    derive: true
    args: {x: *x, target: {shape: [4, 1]}}
  leading: {dtypes: *floats, args: {x: *x, target: {shape: [5]}}}
  same-shape: {dtypes: *single, args: {x: *x, target: *x}}
  to-scalar: {dtypes: *single, args: {x: *x, target: {shape: []}}}
---
api: paddle.all
cases: &truth
  one-axis: *one-axis
  all-axes: {dtypes: [bool], args: {x: *x}}
  all-true: {dtypes: [bool], args: {x: {value: 1, shape: [2, 3]}, keepdim: true}}
  all-false: {dtypes: [bool], args: {x: {value: 0, shape: [2, 3]}}}
  several-axes-kept: {dtypes: [bool, float32], args: {x: {shape: [2, 9, 2]}, axis: [0, -1], keepdim: true}}
  scalar: {dtypes: [bool], args: {x: {value: 1}}}
  odd-floats: &odd-floats {dtypes: [float64], args: {x: {value: [[nan], [1e-300], [-0.0], [-inf], [0.25]]}, axis: 1}}
  high-bits: &high-bits {dtypes: [int64], args: {x: {value: [[256], [4294967296], [0]]}, axis: 1}}
  imaginary: {dtypes: [complex64], args: {x: {value: [[{complex: [0, 1]}], [0]]}, axis: 1}}
  last-axis-kept: {dtypes: [bool], args: {x: {shape: [9, 2]}, axis: -1, keepdim: true}}
---
api: paddle.any
cases: *truth
---
api: paddle.count_nonzero
cases:
  one-axis: *one-axis
  all-axes: *all-axes
  several-axes-kept: *several-kept
  odd-floats: *odd-floats
  high-bits: *high-bits
  axis-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: 1, keepdim: true}
