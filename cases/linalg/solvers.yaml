api: paddle.linalg.inv
cases:
  batch:
    derive: true
    args: {x: &squares {shape: [2, 4, 4]}}
  needs-pivoting: {args: {x: &swapped {value: [[0, 2, 1], [1, 0, 3], [4, 1, 0]]}}}
  tiny: {args: {x: &tiny {value: [[2e-9, 1e-9], [-1e-9, 3e-9]]}}}
  singular:
    args: {x: &singular {value: [[1, 2], [2, 4]]}}
    raises: &refused {type: [ValueError, AssertionError, RuntimeError]}
  not-square:
    args: {x: &wide {shape: [3, 5]}}
    raises: *refused
---
api: paddle.linalg.pinv
cases:
  tall:
    derive: true
    dtypes: &floats [float32, float64]
    args: {x: &tall {shape: [2, 5, 3]}}
  wide: {dtypes: *floats, args: {x: *wide}}
  hermitian: {args: {x: {shape: [4, 4]}, hermitian: true}}
  hermitian-batch: {dtypes: *floats, args: {x: *squares, hermitian: true}}
  cut-off:
    dtypes: *floats
    args: {x: &graded {value: [[8, 1, 0], [1, -4, 0], [0, 0, 0.5]], stop_gradient: true}, rcond: 0.25}
  hermitian-cut-off: {dtypes: *floats, args: {x: *graded, rcond: 0.25, hermitian: true}}
  nothing-cut-off-by-default: {dtypes: *floats, args: {x: {value: [[1, 0], [0, 1e-12]], stop_gradient: true}}}
  zeros: {dtypes: *floats, args: {x: &zeros {value: 0, shape: [2, 3], stop_gradient: true}}}
  hermitian-without-rows:
    dtypes: [float64]
    args: {x: {shape: [0, 0]}, hermitian: true}
  equal-elements: {dtypes: [float32], args: {x: {value: 1.5, shape: [2, 2], stop_gradient: true}, rcond: 0.0009765625}}
  exactly-zero-singular-value: {dtypes: [float64], args: {x: {value: [[2, 0, 0], [0, 0, 0]], stop_gradient: true}}}
---
api: paddle.linalg.det
cases:
  batch:
    derive: true
    args: {x: *squares}
  needs-pivoting: {args: {x: *swapped}}
  singular: {dtypes: *floats, args: {x: *singular}}
  tiny: {dtypes: *floats, args: {x: *tiny}}
  not-square:
    args: {x: *wide}
    raises: *refused
  both-signs-of-two-rows: {dtypes: *floats, args: {x: {value: [[[1, 2], [3, 4]], [[2, 1], [1, 3]]]}}}
  both-signs-of-three-rows:
    dtypes: *floats
    args: {x: {value: [[[1, 2, 0], [3, 4, 1], [0, 1, 2]], [[2, 1, 0], [1, 3, 1], [0, 1, 2]]]}}
  one-singular-in-a-batch: {dtypes: [float64], args: {x: {value: [[[2, 1], [1, 3]], [[1, 2], [2, 4]]]}}}
---
api: paddle.linalg.slogdet
cases:
  batch:
    derive: true
    args: {x: *squares}
  negative: {args: {x: {value: [[1, 2], [3, 4]]}}}
  singular: {args: {x: {value: [[1, 2], [2, 4]], stop_gradient: true}}}
  determinant-overflows:
    dtypes: [float32]
    args: {x: {value: [[1e25, 0], [0, -1e25]], stop_gradient: true}}
  determinant-underflows:
    dtypes: [float32]
    args: {x: {value: [[1e-25, 0], [0, 1e-25]], stop_gradient: true}}
  not-square:
    args: {x: *wide}
    raises: *refused
---
api: paddle.linalg.matrix_power
cases:
  cube:
    derive: true
    args: {x: *squares, n: 3}
  zeroth: {dtypes: *floats, args: {x: *squares, n: 0}}
  first: {dtypes: &double [float64], args: {x: *squares, n: 1}}
  square: {dtypes: *double, args: {x: *squares, n: 2}}
  fourth: {dtypes: *double, args: {x: *squares, n: 4}}
  eleventh: {dtypes: *floats, args: {x: &square {shape: [4, 4]}, n: 11}}
  inverse: {dtypes: *double, args: {x: *squares, n: -1}}
  negative: {args: {x: *squares, n: -3}}
  inverse-of-singular:
    args: {x: *singular, n: -1}
    raises: *refused
  not-square:
    args: {x: *wide, n: 2}
    raises: *refused
---
api: paddle.linalg.matrix_exp
cases:
  batch:
    derive: true
    args: {x: *squares}
  # The norm selects the degree of the approximation, and how often it is squared.
  norm-of-a-hundredth: {args: {x: {shape: [3, 3], range: [-0.004, 0.004]}}}
  norm-of-a-fifth: {args: {x: {shape: [3, 3], range: [0.04, 0.08]}}}
  norm-below-one: {args: {x: {shape: [3, 3], range: [0.2, 0.3]}}}
  norm-below-two: {args: {x: {shape: [3, 3], range: [0.5, 0.6]}}}
  norms-far-apart: {args: {x: {value: [[[0, 20], [-20, 0]], [[0.5, 0], [1, 0.25]]]}}}
  zeros: {args: {x: {value: 0, shape: [2, 2]}}}
  not-square:
    args: {x: *wide}
    raises: *refused
---
api: paddle.linalg.matrix_rank
cases:
  full:
    derive: true
    args: {x: *tall}
  identity: {dtypes: [float32], args: {x: {value: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}}}
  deficient: {args: {x: {value: [[[1, 2, 3], [2, 4, 6]], [[0, 0, 0], [0, 0, 0]], [[1, 0, 0], [0, 1, 0]]]}}}
  threshold-follows-the-dtype: {args: {x: {value: [[1, 0], [0, 1e-10]]}}}
  tiny: {dtypes: *floats, args: {x: *tiny}}
  tol: {dtypes: *floats, args: {x: *graded, tol: 0.75}}
  tol-for-each: {dtypes: *floats, args: {x: *squares, tol: {value: [0.7, 1.4]}}}
  hermitian: {args: {x: *graded, tol: 0.75, hermitian: true}}
  lower-triangle: {dtypes: *floats, args: {x: {value: [[1, 7], [0, 0]]}, hermitian: true}}
  atol: {dtypes: *floats, args: {x: *graded, atol: 0.75}}
  rtol: {dtypes: *floats, args: {x: *graded, rtol: 0.75}}
  larger-of-both: {dtypes: *floats, args: {x: *graded, atol: 5.0, rtol: 0.25}}
  tol-and-atol:
    args: {x: *graded, tol: 0.5, atol: 0.5}
    raises: {type: [ValueError, TypeError]}
  hermitian-not-square:
    args: {x: *wide, hermitian: true}
    raises: *refused
  hermitian-largest-is-negative:
    dtypes: [float32]
    args: {x: {value: [[-1048576, 0, 0], [0, 0.0078125, 0], [0, 0, 16]]}, hermitian: true}
---
api: paddle.linalg.solve
cases:
  batch:
    derive: true
    args: {x: *squares, y: &sides {shape: [2, 4, 3]}}
  vector: {args: {x: *square, y: {shape: [4]}}}
  batch-of-vectors: {args: {x: *squares, y: {shape: [2, 4]}}}
  one-vector-for-all: {args: {x: *squares, y: {shape: [4]}}}
  broadcast: {args: {x: *squares, y: &more-sides {shape: [5, 1, 4, 3]}}}
  from-the-right: {args: {x: *squares, y: {shape: [2, 3, 4]}, left: false}}
  needs-pivoting: {args: {x: *swapped, y: {shape: [3, 2]}}}
  singular:
    args: {x: *singular, y: {shape: [2, 1]}}
    raises: *refused
  not-square:
    args: {x: *wide, y: {shape: [3, 2]}}
    raises: *refused
  no-batch-of-vectors:
    dtypes: [float64]
    args: {x: {shape: [0, 4, 4]}, y: {shape: [0, 4]}}
  longer-vector:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 4]}, y: {shape: [5]}}
    raises: {type: Exception}
---
api: paddle.linalg.triangular_solve
cases:
  upper:
    derive: true
    args: {x: *squares, y: *sides}
  lower: {dtypes: *floats, args: {x: *square, y: &side {shape: [4, 3]}, upper: false}}
  transposed: {args: {x: *square, y: *side, transpose: true}}
  unit-diagonal: {dtypes: *floats, args: {x: *square, y: *side, unitriangular: true}}
  lower-transposed: {dtypes: *double, args: {x: *square, y: *side, upper: false, transpose: true}}
  lower-unit-diagonal: {dtypes: *double, args: {x: *square, y: *side, upper: false, unitriangular: true}}
  broadcast: {dtypes: *floats, args: {x: *squares, y: *more-sides}}
  one-equation: {dtypes: *double, args: {x: {value: [[2]]}, y: {value: [[6]], stop_gradient: true}}}
  not-square:
    args: {x: *wide, y: {shape: [3, 2]}}
    raises: *refused
  transpose-unitriangular-batch:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 4]}, y: {shape: [2, 4, 3]}, transpose: true, unitriangular: true}
  lower-transpose-batch:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 4]}, y: {shape: [2, 4, 3]}, upper: false, transpose: true}
---
api: paddle.linalg.cholesky_solve
cases:
  lower:
    derive: true
    args: {x: *sides, y: *squares}
  upper: {args: {x: *side, y: *square, upper: true}}
  reads-one-triangle: {args: {x: *side, y: {shape: [4, 4], range: [1, 2], stop_gradient: true}}}
  broadcast: {args: {x: *more-sides, y: *squares}}
  not-square:
    args: {x: {shape: [3, 2]}, y: *wide}
    raises: *refused
  factor-shared-by-a-batch-of-one:
    dtypes: [float32]
    args: {x: {shape: [1, 3, 2]}, y: {shape: [3, 3]}}
  upper-and-batch:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 3]}, y: {shape: [2, 4, 4]}, upper: true}
---
api: paddle.linalg.cholesky_inverse
cases:
  lower:
    derive: true
    args: {x: *square}
  upper: {args: {x: *square, upper: true}}
  not-square:
    args: {x: *wide}
    raises: *refused
---
api: paddle.linalg.lstsq
cases:
  by-svd:
    derive: true
    devices: [cpu]
    args: {x: *tall, y: &targets {shape: [2, 5, 4]}, driver: gelsd}
  default: {devices: [cpu], args: {x: *tall, y: *targets}}
  gels: {args: {x: *tall, y: *targets, driver: gels}}
  gelss: {devices: [cpu], args: {x: {shape: [5, 3]}, y: {shape: [5, 2]}, driver: gelss}}
  square: {devices: [cpu], args: {x: *squares, y: *sides}}
  underdetermined: {devices: [cpu], args: {x: *wide, y: {shape: [3, 2]}}}
  deficient: {devices: [cpu], args: {x: {value: [[1, 0], [2, 0], [3, 0]]}, y: {shape: [3, 2]}, driver: gelsd}}
  cut-off: {devices: [cpu], args: {x: *graded, y: {shape: [3, 2]}, rcond: 0.25, driver: gelsd}}
  unknown-driver:
    args: {x: *tall, y: *targets, driver: fast}
    raises: *refused
  # No residuals are due beside a matrix of zeros, so the default driver's solution of a tall system is compared.
  tall-beside-zeros:
    devices: [cpu]
    args:
      x: {value: [&full-rank [[2, -1, 0], [1, 3, 1], [0, 1, -2], [1, 0, 1]], [[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]]]}
      y: {shape: [2, 4, 2]}
  # The second matrix needs other pivots than the first.
  first-column-of-zeros:
    devices: [cpu]
    dtypes: *double
    args:
      x: {value: [*full-rank, [[0, 1, 2], [0, 3, 1], [0, -1, 1], [0, 2, 5]]]}
      y: {shape: [2, 4, 2]}
  default-cut-off:
    devices: [cpu]
    dtypes: *double
    args: {x: {value: [[1, 0], [0, 1e-15]]}, y: {value: [[1], [1e-15]]}, driver: gelsd}
  one-square-system-in-a-batch:
    dtypes: [float32]
    args: {x: {shape: [1, 3, 3]}, y: {shape: [1, 3, 2]}, driver: gelsd}
