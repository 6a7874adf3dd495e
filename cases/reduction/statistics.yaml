api: paddle.std
cases:
  <<: &spread
    one-axis: &one-axis
      derive: true
      args: {x: &x {shape: [3, 4, 5]}, axis: 1}
    all-axes: &all-axes {args: {x: *x}}
    several-axes-kept: &several-kept {dtypes: [float64], args: {x: *x, axis: [0, -1], keepdim: true}}
    biased: {args: {x: *x, axis: -1, unbiased: false}}
    biased-single: {dtypes: &single [float32], args: {x: {shape: [3, 1], stop_gradient: true}, axis: 1, unbiased: false}}
  keepdim-and-biased:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: 1, keepdim: true, unbiased: false}
  several-axes-and-biased:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: [0, -1], keepdim: true, unbiased: false}
  negative-axis-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: -1, unbiased: false, keepdim: true}
  square-overflows: {dtypes: [float32], args: {x: {value: [[3e+20, -4e+20, 1e+20]]}}}
  spread-of-one-ulp: &spread-of-one-ulp {dtypes: [float32], args: {x: {value: [10000001, 10000002, 10000003], stop_gradient: true}}}
---
api: paddle.var
cases:
  <<: *spread
  correction: {args: {x: *x, axis: 2, correction: 2}}
  fractional-correction: {args: {x: *x, axis: 0, correction: 0.5}}
  unbiased: {dtypes: *single, args: {x: *x, axis: 0, unbiased: true}}
  unbiased-overrides-correction: {paddle: ">=3.2", dtypes: *single, args: {x: *x, axis: 0, unbiased: false, correction: 2}}
  several-axes-keepdim-correction:
    dtypes: [float32]
    paddle: ">=3.2"
    args: {x: {shape: [3, 4, 5]}, axis: [0, -1], correction: 2, keepdim: true}
  negative-axis-keepdim-correction:
    dtypes: [float32]
    paddle: ">=3.2"
    args: {x: {shape: [3, 4, 5]}, axis: -1, correction: 2, keepdim: true}
  axis-and-keepdim: &axis-and-keepdim
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: 1, keepdim: true}
  # The sum is rounded, although the elements and their mean are exact.
  spread-of-one-ulp: *spread-of-one-ulp
---
api: paddle.median
cases:
  <<: &medians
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
  axis-and-keepdim: *axis-and-keepdim
---
api: paddle.nanmedian
cases:
  <<: *medians
  several-axes-kept: *several-kept
  nans-of-all: {dtypes: *floats, args: {x: {value: [1.5, nan, 1.0625, 1.75]}}}
  nans-with-index: {dtypes: *floats, args: {x: &live-holes {value: [[1.5, nan, -2, 4], [nan, nan, 3, 0.25]]}, axis: 1, mode: min}}
  only-nans: &only-nans {dtypes: *single, args: {x: *holes, axis: 0}}
  axis-and-keepdim: *axis-and-keepdim
  # What skips NaN must also keep it out of the other elements' gradients.
  gaps-in-every-row:
    dtypes: [float32, float64]
    args: {x: {value: [[1.5, nan, 1, 1.75], [nan, nan, -2, 0.5]]}, axis: 1}
---
api: paddle.quantile
cases:
  <<: &quantiles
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
    lower-of-integers: {dtypes: [int64], args: {x: {value: [4, 1, 9, 7, 2]}, q: 0.5, interpolation: lower}}
    nans: {args: {x: *holes, q: 0.375, axis: 1}}
    only-nans: {dtypes: *single, args: {x: *holes, q: 0.375, axis: 0}}
    q-above-one: {args: {x: *x, q: 1.5}, raises: {type: ValueError}}
    unknown-interpolation: {args: {x: *x, q: 0.5, interpolation: cubic}, raises: {type: ValueError}}
  negative-axis-keepdim-lower: &negative-axis-keepdim-lower
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: 0.375, axis: -2, keepdim: true, interpolation: lower}
  keepdim-and-higher: &keepdim-and-higher
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: 0.375, axis: 1, keepdim: true, interpolation: higher}
  several-axes-keepdim-midpoint: &several-axes-keepdim-midpoint
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: [0.875, 0, 0.3125, 1], axis: [0, -1], keepdim: true, interpolation: midpoint}
  several-axes-keepdim-nearest: &several-axes-keepdim-nearest
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: [0.875, 0, 0.3125, 1], axis: [0, -1], keepdim: true, interpolation: nearest}
  several-axes-and-lower: &several-axes-and-lower
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: [0.875, 0, 0.3125, 1], axis: [0, -1], keepdim: true, interpolation: lower}
  several-axes-and-higher: &several-axes-and-higher
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: [0.875, 0, 0.3125, 1], axis: [0, -1], keepdim: true, interpolation: higher}
  # In float32, 0.7 is a little less and 0.3 a little more, so the position among eleven elements is no longer whole.
  lower-at-a-decile: &lower-at-a-decile
    dtypes: [float64]
    args: {x: {value: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], stop_gradient: true}, q: 0.7, interpolation: lower}
  higher-at-a-decile: &higher-at-a-decile
    dtypes: [float64]
    args: {x: {value: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], stop_gradient: true}, q: 0.3, interpolation: higher}
---
api: paddle.nanquantile
cases:
  <<: *quantiles
  gradient-beside-nans: {args: {x: *live-holes, q: 0.375, axis: 1}}
  negative-axis-keepdim-lower: *negative-axis-keepdim-lower
  keepdim-and-higher: *keepdim-and-higher
  several-axes-keepdim-midpoint: *several-axes-keepdim-midpoint
  several-axes-keepdim-nearest: *several-axes-keepdim-nearest
  several-axes-and-lower: *several-axes-and-lower
  several-axes-and-higher: *several-axes-and-higher
  lower-at-a-decile: *lower-at-a-decile
  higher-at-a-decile: *higher-at-a-decile
  gaps-in-every-row:
    dtypes: [float32, float64]
    args: {x: {value: [[1.5, nan, 1, 1.75], [nan, nan, -2, 0.5]]}, q: 0.25, axis: 1}
---
api: paddle.renorm
cases:
  some-slices-shrink:
    derive: true
    args: {x: *x, p: 2.0, axis: 1, max_norm: 4.5}
  one-norm: {args: {x: *x, p: 1.0, axis: -1, max_norm: 12.0}}
  fractional-norm: {args: {x: {shape: [6, 4]}, p: 2.5, axis: 0, max_norm: 1.75}}
  within-the-limit: {dtypes: *single, args: {x: *x, p: 3.0, axis: 0, max_norm: 100.0}}
  squares-overflow:
    dtypes: [float32]
    args: {x: {value: [[3e+20, -4e+20], [1e+20, 2e+20]], stop_gradient: true}, p: 2.0, axis: 0, max_norm: 1.0}
