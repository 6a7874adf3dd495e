api: paddle.std
cases: &spread
  one-axis: &one-axis
    derive: true
    args: {x: &x {shape: [3, 4, 5]}, axis: 1}
  all-axes: &all-axes {args: {x: *x}}
  several-axes-kept: &several-kept {dtypes: [float64], args: {x: *x, axis: [0, -1], keepdim: true}}
  biased: {args: {x: *x, axis: -1, unbiased: false}}
  biased-single: {dtypes: &single [float32], args: {x: {shape: [3, 1], stop_gradient: true}, axis: 1, unbiased: false}}
---
api: paddle.var
cases:
  <<: *spread
  correction: {args: {x: *x, axis: 2, correction: 2}}
  fractional-correction: {args: {x: *x, axis: 0, correction: 0.5}}
  unbiased: {dtypes: *single, args: {x: *x, axis: 0, unbiased: true}}
---
api: paddle.median
cases: &medians
  one-axis: *one-axis
  lower-with-index:
    derive: true
    dtypes: [float64, int64]
    args: {x: *x, axis: 1, mode: min}
  all-axes: {dtypes: &floats [float32, float64], args: {x: *x}}
  all-axes-kept: {dtypes: *single, args: {x: *x, keepdim: true}}
  lower-of-all: {args: {x: *x, mode: min}}
  odd-count-kept: {dtypes: *single, args: {x: *x, axis: -1, keepdim: true, mode: min}}
  nans: {dtypes: *floats, args: {x: &holes {value: [[1.5, nan, -2, 4], [nan, nan, 0.25, 3], [7, nan, 1, 2]], stop_gradient: true}, axis: 1}}
  near-overflow: {dtypes: *single, args: {x: {value: [3e38, 2e38], stop_gradient: true}}}
  unknown-mode: {args: {x: *x, mode: max}, raises: {type: ValueError}}
---
api: paddle.nanmedian
cases:
  <<: *medians
  several-axes-kept: *several-kept
  nans-of-all: {dtypes: *floats, args: {x: {value: [1.5, nan, 1.0625, 1.75]}}}
  nans-with-index: {dtypes: *floats, args: {x: &live-holes {value: [[1.5, nan, -2, 4], [nan, nan, 3, 0.25]]}, axis: 1, mode: min}}
  only-nans: &only-nans {dtypes: *single, args: {x: *holes, axis: 0}}
---
api: paddle.quantile
cases: &quantiles
  one-axis:
    derive: true
    args: {x: *x, q: 0.375, axis: 1}
  all-axes: {args: {x: *x, q: 0.75}}
  several-q-and-axes-kept: {args: {x: *x, q: [0.875, 0, 0.3125, 1], axis: [0, -1], keepdim: true}}
  list-of-one-q: {dtypes: *single, args: {x: *x, q: [0.25], axis: 0}}
  q-tensor: {args: {x: *x, q: {value: [0.625, 0.125]}, axis: 2}}
  q-scalar-tensor: {dtypes: *single, args: {x: *x, q: {value: 0.625}, axis: 2}}
  lower: {dtypes: *single, args: {x: *x, q: &q [0.25, 0.375], axis: 1, interpolation: lower}}
  higher: {dtypes: *single, args: {x: *x, q: *q, axis: 1, interpolation: higher}}
  midpoint: {dtypes: *single, args: {x: *x, q: *q, axis: 1, interpolation: midpoint}}
  nearest: {dtypes: *single, args: {x: *x, q: *q, axis: 1, interpolation: nearest}}
  integers: {dtypes: [int32, int64], args: {x: *x, q: 0.375, axis: 1}}
  nans: {args: {x: *holes, q: 0.375, axis: 1}}
  only-nans: {dtypes: *single, args: {x: *holes, q: 0.375, axis: 0}}
  q-above-one: {args: {x: *x, q: 1.5}, raises: {type: ValueError}}
  unknown-interpolation: {args: {x: *x, q: 0.5, interpolation: cubic}, raises: {type: ValueError}}
---
api: paddle.nanquantile
cases:
  <<: *quantiles
  gradient-beside-nans: {args: {x: *live-holes, q: 0.375, axis: 1}}
---
api: paddle.renorm
cases:
  some-slices-shrink:
    derive: true
    args: {x: *x, p: 2.0, axis: 1, max_norm: 4.5}
  one-norm: {args: {x: *x, p: 1.0, axis: -1, max_norm: 12.0}}
  fractional-norm: {args: {x: {shape: [6, 4]}, p: 2.5, axis: 0, max_norm: 1.75}}
  within-the-limit: {dtypes: *single, args: {x: *x, p: 3.0, axis: 0, max_norm: 100.0}}
