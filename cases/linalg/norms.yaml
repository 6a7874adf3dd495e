api: paddle.linalg.norm
cases:
  along-an-axis:
    derive: true
    args: {x: &x {shape: [3, 4, 5]}, p: 2, axis: 1}
  defaults:
    args: {x: *x}
  ten-million:
    dtypes: [float32]
    verbatim: true
    args: {x: {value: 0.1, shape: [10000000], stop_gradient: true}}
  flattened-one-norm:
    args: {x: &matrix {shape: [3, 4]}, p: 1, keepdim: true}
  flattened-frobenius:
    dtypes: &double [float64]
    args: {x: *x, p: fro}
  infinity-of-vectors:
    args: {x: *x, p: inf, axis: [-1], keepdim: true}
  fractional:
    args: {x: *x, p: 2.5, axis: 0}
  default-of-matrices:
    dtypes: *double
    args: {x: *x, axis: [1, 2]}
  frobenius:
    args: {x: *x, p: fro, axis: {tuple: [0, 2]}, keepdim: true}
  nuclear:
    dtypes: *double
    args: {x: *matrix, p: nuc}
  # Before 3.0 a number p over two axes meant the norm of the elements as one vector.
  one-norm-of-matrices:
    paddle: ">=3.0"
    dtypes: *double
    args: {x: *x, p: 1, axis: [0, 1]}
  spectral:
    paddle: ">=3.0"
    dtypes: *double
    args: {x: *x, p: 2, axis: [1, 2]}
  own-dtype:
    dtypes: [float32]
    args: {x: *x, axis: 1, dtype: float64}
  unknown-order:
    args: {x: *matrix, p: max, axis: [0, 1]}
    raises: &refused {type: [ValueError, AssertionError, TypeError]}
  least-of-vectors:
    dtypes: *double
    args: {x: *x, p: -inf, axis: 1}
  least-of-all:
    dtypes: *double
    args: {x: {shape: [5]}, p: -inf}
  count-of-nonzeros:
    dtypes: *double
    args: {x: {value: [[0, 2, -3], [0, 0, 0.5]], stop_gradient: true}, p: 0, axis: 1}
  negative-order:
    dtypes: *double
    args: {x: {shape: [3, 4], range: [1, 3]}, p: -2, axis: 1}
  infinity-of-matrices:
    paddle: ">=3.0"
    dtypes: *double
    args: {x: *x, p: inf, axis: [1, 2]}
  least-row-of-matrices:
    paddle: ">=3.0"
    dtypes: *double
    args: {x: *x, p: -inf, axis: [1, 2]}
  axis-of-a-scalar:
    paddle: ">=3.0"  # 2.6 refuses the axis, as it may.
    dtypes: [float64]
    args: {x: {shape: []}, p: inf, axis: [-1], keepdim: true}
  nuclear-of-zeros:
    dtypes: [float64]
    args: {x: {value: [[0, 0, 0], [0, 0, 0]]}, p: nuc}
  negative-axis-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, p: 2, axis: -2, keepdim: true}
  axis-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, p: 2, axis: 1, keepdim: true}
  nuc-and-keepdim:
    dtypes: [float32]
    paddle: ">=3.2"
    args: {x: {shape: [3, 4]}, p: nuc, keepdim: true}
  # A power overflows or underflows before its root is taken.
  squares-overflow: &squares-overflow {dtypes: [float32], args: {x: {value: [[3e+20, -4e+20], [1e+20, 2e+20]], stop_gradient: true}}}
  squares-underflow: &squares-underflow {dtypes: [float32], args: {x: {value: [[3e-25, -4e-25], [1e-25, 2e-25]], stop_gradient: true}}}
  high-powers-overflow: &high-powers-overflow {dtypes: [float32], args: {x: {value: [300, 400], stop_gradient: true}, p: 20}}
---
api: paddle.linalg.vector_norm
cases:
  # Most orders here have a reciprocal that float32 holds exactly, since Paddle rounds the others.
  quartic:
    derive: true
    args: {x: *x, p: 4.0, axis: 1}
  cubic:
    args: {x: *x, p: 3.0, axis: 1}
  defaults:
    args: {x: *x}
  all-kept:
    dtypes: &floats [float32, float64]
    args: {x: *x, p: 1, keepdim: true}
  two-axes:
    dtypes: *floats
    args: {x: *x, p: 4, axis: [0, -1], keepdim: true}
  count:
    dtypes: *floats
    args: {x: &zeros {value: [[0, 2, -3], [0, 0, 0], [1, 4, 0.5]], stop_gradient: true}, p: 0, axis: 1}
  count-over-two-axes:
    dtypes: *double
    args: {x: *zeros, p: 0, axis: [0, 1]}
  largest:
    derive: true
    dtypes: *double
    args: {x: *x, p: inf, axis: 2}
  smallest:
    dtypes: *floats
    args: {x: *x, p: -inf, axis: 0}
  smallest-over-two-axes:
    dtypes: *double
    args: {x: *x, p: -inf, axis: [1, 2]}
  below-one:
    dtypes: *floats
    args: {x: &positive {shape: [3, 4], range: [0.25, 2]}, p: 0.5, axis: 1}
  negative:
    dtypes: *floats
    args: {x: *positive, p: -2, axis: 1}
  own-dtype:
    dtypes: [float32]
    args: {x: *x, dtype: float64}
  order-as-text:
    args: {x: *x, p: fro}
    raises: *refused
  least-of-a-scalar:
    dtypes: [float64]
    args: {x: {shape: []}, p: -inf, axis: 0}
  p-inf-negative-axis-keepdim:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, p: inf, axis: -2, keepdim: true}
  p-minus-inf-and-keepdim:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, p: -inf, axis: 0, keepdim: true}
  p-and-negative-axis:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, p: 4.0, axis: -2}
  p-inf-and-several-axes:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, p: inf, axis: [0, -1]}
  p-minus-inf-and-negative-axis:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4, 5]}, p: -inf, axis: -2}
  squares-overflow: *squares-overflow
  squares-underflow: *squares-underflow
  high-powers-overflow: *high-powers-overflow
---
api: paddle.linalg.matrix_norm
cases:
  defaults:
    derive: true
    args: {x: *x}
  frobenius-kept:
    args: {x: *x, axis: [0, 2], keepdim: true}
  nuclear:
    args: {x: *x, p: nuc}
  nuclear-kept:
    args: {x: &four {shape: [2, 3, 4, 5]}, p: nuc, axis: [2, 0], keepdim: true}
  largest-column:
    args: {x: *x, p: 1}
  smallest-column:
    args: {x: *x, p: -1, axis: [2, 0]}
  largest-row:
    args: {x: *x, p: inf, axis: [1, 0], keepdim: true}
  smallest-row:
    args: {x: *x, p: -inf}
  spectral:
    args: {x: *four, p: 2, axis: [0, 2], keepdim: true}
  smallest-singular-value:
    args: {x: *x, p: -2}
  cubic:
    args: {x: *x, p: 3}
    raises: *refused
  one-axis:
    args: {x: *x, axis: [1]}
    raises: *refused
  squares-overflow: *squares-overflow
  squares-underflow: *squares-underflow
---
api: paddle.linalg.cond
cases:
  default:
    derive: true
    args: {x: {shape: [2, 4, 3]}}
  reciprocal: {args: {x: *matrix, p: -2}}
  frobenius: {args: {x: &squares {shape: [2, 4, 4]}, p: fro}}
  nuclear: {args: {x: *squares, p: nuc}}
  largest-column: {args: {x: *squares, p: 1}}
  smallest-column: {args: {x: {shape: [4, 4]}, p: -1}}
  largest-row: {args: {x: *squares, p: inf}}
  smallest-row: {args: {x: *squares, p: -inf}}
  not-square:
    args: {x: *matrix, p: 1}
    raises: *refused
  cubic:
    args: {x: *squares, p: 3}
    raises: *refused
---
api: paddle.dist
cases:
  default:
    derive: true
    args: {x: *matrix, y: *matrix}
  broadcast: {args: {x: {shape: [3, 1, 5]}, y: {shape: [4, 1]}, p: 4}}
  fractional: {args: {x: *matrix, y: *matrix, p: 2.5}}
  manhattan: {args: {x: *matrix, y: {shape: [4]}, p: 1}}
  count: {args: {x: *zeros, y: {value: [0, 2, 0.5], stop_gradient: true}, p: 0}}
  largest: {args: {x: *matrix, y: *matrix, p: inf}}
  smallest: {args: {x: *matrix, y: *matrix, p: -inf}}
  equal: {args: {x: {value: [1, 2]}, y: {value: [1, 2]}}}
  largest-with-nan: &largest-with-nan
    dtypes: [float32]
    args: {x: {value: [[1, nan, 3], [4, 6, 5]]}, y: {value: [[0, 0, 0], [0, 0, 0]]}, p: inf}
  largest-with-ties:
    dtypes: [float32]
    args: {x: {value: [3, -3, 1]}, y: {value: [0, 0, 0], stop_gradient: true}, p: inf}
  squares-overflow: &squares-overflow-too
    dtypes: [float32]
    args: {x: {value: [[3e+20, -4e+20], [1e+20, 2e+20]], stop_gradient: true}, y: {shape: [2, 2], stop_gradient: true}}
---
api: paddle.cdist
cases:
  default:
    derive: true
    args: {x: &points {shape: [2, 3, 4]}, y: &others {shape: [2, 5, 4]}}
  broadcast: {args: {x: {shape: [2, 1, 3, 4]}, y: {shape: [6, 5, 4]}, p: 1.0}}
  cubic: {args: {x: *points, y: *others, p: 3.0}}
  largest: {args: {x: *points, y: *others, p: inf}}
  count: {args: {x: *zeros, y: *zeros, p: 0.0}}
  by-product: {args: {x: *points, y: *others, compute_mode: use_mm_for_euclid_dist}}
  quartic-is-never-by-product: {args: {x: *points, y: *others, p: 4.0, compute_mode: use_mm_for_euclid_dist}}
  far-from-the-origin:
    dtypes: [float32]
    args:
      x: &far {shape: [27, 4], range: [1000, 1002], stop_gradient: true}
      y: *far
      compute_mode: donot_use_mm_for_euclid_dist
  coinciding-points:
    args: {x: &pair {value: [[1, 2], [3, 5]]}, y: *pair, compute_mode: use_mm_for_euclid_dist}
  negative-order:
    args: {x: *points, y: *others, p: -1.0}
    raises: *refused
  unknown-mode:
    args: {x: *points, y: *others, compute_mode: fast}
    raises: *refused
  largest-with-nan: *largest-with-nan
  squares-overflow: *squares-overflow-too
---
api: paddle.pdist
cases:
  default:
    derive: true
    args: {x: &rows {shape: [4, 7]}}
  fractional: {args: {x: *rows, p: 1.5}}
  largest: {args: {x: *rows, p: inf}}
  count: {args: {x: *zeros, p: 0.0}}
  batch:
    args: {x: *x}
    raises: *refused
  largest-with-nan:
    dtypes: [float32]
    args: {x: {value: [[1, nan, 3], [4, 6, 5]]}, p: inf}
  squares-overflow: *squares-overflow
---
api: paddle.linalg.cov
cases:
  default:
    derive: true
    args: {x: *rows}
  columns-biased: {args: {x: *rows, rowvar: false, ddof: false}}
  one-variable: {args: {x: &seven {shape: [7]}}}
  one-observation: {dtypes: *double, args: {x: {shape: [1, 3], stop_gradient: true}, rowvar: false, ddof: false}}
  frequencies: {args: {x: *rows, fweights: *seven}}
  importances: {args: {x: *rows, aweights: *seven}}
  both-weights: {args: {x: {shape: [7, 3]}, rowvar: false, fweights: *seven, aweights: *seven}}
  both-weights-biased: {args: {x: *rows, ddof: false, fweights: *seven, aweights: *seven}}
  far-from-the-origin: {args: {x: {shape: [3, 7], range: [1000, 1002], stop_gradient: true}}}
  batch:
    args: {x: *x}
    raises: *refused
  too-few-weights:
    args: {x: *rows, fweights: {shape: [6]}}
    raises: *refused
  negative-weight:
    args: {x: *matrix, aweights: {value: [1, -1, 1, 1]}}
    modes: [dygraph]
    raises: *refused
---
api: paddle.linalg.corrcoef
cases:
  default:
    derive: true
    args: {x: *rows}
  columns: {args: {x: {shape: [7, 3]}, rowvar: false}}
  one-variable: {args: {x: *seven}}
  batch:
    args: {x: *x}
    raises: *refused
  squares-overflow: *squares-overflow
