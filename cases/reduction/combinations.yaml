# Options that have cases of their own, used together.
api: paddle.amax
cases:
  keepdim-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, keepdim: true, axis: -1}
---
api: paddle.amin
cases:
  keepdim-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, keepdim: true, axis: -1}
---
api: paddle.max
cases:
  keepdim-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, keepdim: true, axis: -1}
---
api: paddle.min
cases:
  keepdim-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, keepdim: true, axis: -1}
---
api: paddle.histogramdd
cases:
  bins-ranges-weights-density:
    dtypes: [float32]
    paddle: ">=3.0"
    args:
      x: {shape: [5, 9, 2]}
      bins: [3, 2]
      ranges: [-1.0, 2.0, -1.5, 0.5]
      weights: {shape: [5, 9]}
      density: true
---
api: paddle.trapezoid
cases:
  dx-and-negative-axis:
    dtypes: [float32]
    args: {y: {shape: [3, 4, 5]}, dx: 0.375, axis: -3}
---
api: paddle.cumulative_trapezoid
cases:
  dx-and-negative-axis:
    dtypes: [float32]
    args: {y: {shape: [3, 4, 5]}, dx: 0.375, axis: -3}
---
api: paddle.std
cases:
  keepdim-and-biased:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: 1, keepdim: true, unbiased: false}
  several-axes-and-biased:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: [0, -1], keepdim: true, unbiased: false}
  negative-axis-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: -1, unbiased: false, keepdim: true}
---
api: paddle.var
cases:
  several-axes-keepdim-correction:
    dtypes: [float32]
    paddle: ">=3.2"
    args: {x: {shape: [3, 4, 5]}, axis: [0, -1], correction: 2, keepdim: true}
  negative-axis-keepdim-correction:
    dtypes: [float32]
    paddle: ">=3.2"
    args: {x: {shape: [3, 4, 5]}, axis: -1, correction: 2, keepdim: true}
  axis-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: 1, keepdim: true}
---
api: paddle.median
cases:
  axis-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: 1, keepdim: true}
---
api: paddle.nanmedian
cases:
  axis-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: 1, keepdim: true}
---
api: paddle.quantile
cases:
  negative-axis-keepdim-lower:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: 0.375, axis: -2, keepdim: true, interpolation: lower}
  keepdim-and-higher:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: 0.375, axis: 1, keepdim: true, interpolation: higher}
  several-axes-keepdim-midpoint:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: [0.875, 0, 0.3125, 1], axis: [0, -1], keepdim: true, interpolation: midpoint}
  several-axes-keepdim-nearest:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: [0.875, 0, 0.3125, 1], axis: [0, -1], keepdim: true, interpolation: nearest}
  several-axes-and-lower:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: [0.875, 0, 0.3125, 1], axis: [0, -1], keepdim: true, interpolation: lower}
  several-axes-and-higher:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: [0.875, 0, 0.3125, 1], axis: [0, -1], keepdim: true, interpolation: higher}
---
api: paddle.nanquantile
cases:
  negative-axis-keepdim-lower:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: 0.375, axis: -2, keepdim: true, interpolation: lower}
  keepdim-and-higher:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: 0.375, axis: 1, keepdim: true, interpolation: higher}
  several-axes-keepdim-midpoint:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: [0.875, 0, 0.3125, 1], axis: [0, -1], keepdim: true, interpolation: midpoint}
  several-axes-keepdim-nearest:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: [0.875, 0, 0.3125, 1], axis: [0, -1], keepdim: true, interpolation: nearest}
  several-axes-and-lower:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: [0.875, 0, 0.3125, 1], axis: [0, -1], keepdim: true, interpolation: lower}
  several-axes-and-higher:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, q: [0.875, 0, 0.3125, 1], axis: [0, -1], keepdim: true, interpolation: higher}
---
api: paddle.sum
cases:
  keepdim-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, keepdim: true, axis: -1}
---
api: paddle.mean
cases:
  keepdim-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, keepdim: true, axis: -1}
---
api: paddle.prod
cases:
  keepdim-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, keepdim: true, axis: -1}
---
api: paddle.logsumexp
cases:
  keepdim-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, keepdim: true, axis: -1}
---
api: paddle.count_nonzero
cases:
  axis-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: 1, keepdim: true}
