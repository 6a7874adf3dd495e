api: paddle.histogram
cases:
  own-range: &own-range
    derive: true
    args: {input: &x {shape: [7, 9]}, bins: 6, min: -1, max: 2}
  range-of-data: &of-data {args: {input: *x, bins: 7}}
  defaults: &defaults {dtypes: &single [float32], args: {input: *x}}
  on-the-edges: {args: {input: {value: [-1, 0, 0, 1, 2, 3, 4, 4, 5]}, bins: 4, min: 0, max: 4}}
  constant: &constant {dtypes: *single, args: {input: {value: 3, shape: [4]}, bins: 5}}
  fractional-range: &fractional {paddle: '>=3.0', args: {input: *x, bins: 4, min: -1.5, max: 2.5}}
  weighted: {dtypes: &floats [float32, float64], args: {input: *x, bins: 6, min: -1, max: 2, weight: *x}}
  density: {dtypes: *floats, args: {input: *x, bins: 6, min: -1, max: 2, density: true}}
  weighted-density: {dtypes: *single, args: {input: *x, bins: 5, weight: *x, density: true}}
  reversed-range: &reversed {args: {input: *x, min: 2, max: 1}, raises: {type: ValueError}}
  no-bins: {args: {input: *x, bins: 0}, raises: {type: ValueError}}
  infinite-range: {args: {input: {value: [0, inf]}}, raises: {type: [ValueError, IndexError]}}
  weights-misfit: {args: {input: *x, weight: {shape: [5]}}, raises: {type: ValueError}}
---
api: paddle.histogram_bin_edges
cases:
  range-of-data: {<<: *of-data, derive: true}
  defaults: *defaults
  constant: *constant
  fractional-range: *fractional
  reversed-range: *reversed
---
api: paddle.histogramdd
cases:
  weighted-in-ranges:
    derive: true
    args: {x: &points {shape: [5, 9, 2]}, bins: [3, 2], ranges: [-1.0, 2.0, -1.5, 0.5], weights: {shape: [5, 9]}}
  defaults: {args: {x: {shape: [40, 2]}}}
  one-count: {dtypes: *single, args: {x: {shape: [40, 3]}, bins: 2}}
  own-edges: {args: {x: *points, bins: &edges {tuple: &listed [{value: [-2, -0.5, 0, 1.5]}, {value: [-1, 0.25, 2]}]}}}
  list-of-edges: {dtypes: *single, args: {x: *points, bins: *listed}}
  density: {args: {x: *points, bins: *edges, density: true}}
  on-the-edges: {dtypes: *single, args: {x: {value: [[-2, 2], [0, 0.25], [1.5, -1], [3, 0]]}, bins: *edges}}
  vector: {args: {x: {shape: [5]}}, raises: {type: [ValueError, AssertionError]}}
  bins-misfit: {args: {x: *points, bins: [2, 3, 4]}, raises: {type: [ValueError, AssertionError]}}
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
api: paddle.bincount
cases:
  weighted:
    derive: true
    args: {x: &labels {shape: [20]}, weights: {shape: [20]}, minlength: 12}
  counts: {args: {x: *labels}}
  int32: {args: {x: {shape: [20], dtype: int32}, minlength: 3}}
  minlength-tensor: {args: {x: *labels, minlength: {value: [13]}}}
  negative: {args: {x: {value: [1, -1]}}, raises: {type: ValueError}}
  negative-minlength: {args: {x: *labels, minlength: -1}, raises: {type: ValueError}}
  matrix: {args: {x: {shape: [2, 3]}}, raises: {type: ValueError}}
  floats: {args: {x: {value: [1, 2], dtype: float32}}, raises: {type: TypeError}}
