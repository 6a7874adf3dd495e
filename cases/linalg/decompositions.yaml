api: paddle.linalg.cholesky
cases:
  lower:
    derive: true
    args: {x: &squares {shape: [2, 4, 4]}}
  upper: {args: {x: &square {shape: [4, 4]}, upper: true}}
  tiny: {args: {x: &tiny {value: [[4e-9, 1e-9], [1e-9, 3e-9]]}}}
  not-positive-definite:
    args: {x: {value: [[1, 2], [2, 1]]}}
    raises: &refused {type: [ValueError, AssertionError, RuntimeError]}
  not-square:
    args: {x: &wide {shape: [3, 5]}}
    raises: *refused
  upper-and-batch:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 4]}, upper: true}
---
api: paddle.linalg.lu
cases:
  square:
    derive: true
    args: {x: *squares}
  tall: {dtypes: &floats [float32, float64], args: {x: &tall {shape: [2, 5, 3]}, get_infos: true}}
  wide: {dtypes: *floats, args: {x: *wide}}
  singular: {dtypes: *floats, args: {x: &singular {value: [[1, 2], [2, 4]], stop_gradient: true}, get_infos: true}}
  vector:
    args: {x: &vector {shape: [4]}}
    raises: *refused
---
api: paddle.linalg.lu_unpack
cases:
  square:
    derive: true
    args: {x: *squares, y: &fours {shape: [2, 4]}}
  tall: {dtypes: *floats, args: {x: *tall, y: &threes {shape: [2, 3]}}}
  wide: {dtypes: *floats, args: {x: *wide, y: {shape: [3]}}}
  pivot-beyond-the-rows:
    args: {x: {shape: [2, 2]}, y: {value: [7, 2], dtype: int32}}
    raises: *refused
---
api: paddle.linalg.lu_solve
cases:
  batch:
    derive: true
    args: {b: &sides {shape: [2, 4, 3]}, lu: *squares, pivots: *fours}
  transposed: {args: {b: &side {shape: [4, 3]}, lu: *square, pivots: *vector, trans: T}}
  adjoint: {dtypes: [complex128], args: {b: *side, lu: *square, pivots: *vector, trans: C}}
  broadcast: {dtypes: [float64], args: {b: *sides, lu: *square, pivots: *vector}}
  unknown-trans:
    args: {b: *side, lu: *square, pivots: *vector, trans: X}
    raises: *refused
---
api: paddle.linalg.qr
cases:
  tall:
    derive: true
    args: {x: *tall}
  wide: {args: {x: *wide}}
  complete: {args: {x: &fixed-tall {shape: [2, 5, 3], stop_gradient: true}, mode: complete}}
  complete-wide: {dtypes: *floats, args: {x: *wide, mode: complete}}
  r-alone: {args: {x: *fixed-tall, mode: r}}
  singular: {dtypes: *floats, args: {x: *singular}}
  unknown-mode:
    args: {x: *wide, mode: thin}
    raises: *refused
  squares-overflow: {dtypes: [float32], args: {x: {value: [[3e+20, -4e+20], [1e+20, 2e+20]], stop_gradient: true}}}
  squares-underflow: {dtypes: [float32], args: {x: {value: [[3e-25, -4e-25], [1e-25, 2e-25]], stop_gradient: true}}}
---
api: paddle.linalg.householder_product
cases:
  batch:
    args: {x: *tall, tau: *threes}
  one-matrix:
    derive: true
    dtypes: *floats
    args: {x: {shape: [41, 3]}, tau: {shape: [3]}}
  fewer-reflections: {dtypes: *floats, args: {x: *square, tau: {shape: [2]}}}
  wide:
    args: {x: *wide, tau: {shape: [3]}}
    raises: *refused
---
api: paddle.linalg.ormqr
cases:
  left: {args: {x: *squares, tau: *fours, y: *sides}}
  left-transposed: {args: {x: *square, tau: *vector, y: *side, transpose: true}}
  right: {dtypes: *floats, args: {x: *square, tau: *vector, y: &row-side {shape: [3, 4]}, left: false}}
  right-transposed: {dtypes: *floats, args: {x: *square, tau: *vector, y: *row-side, left: false, transpose: true}}
  tall: {derive: true, dtypes: [float64], args: {x: {shape: [4, 2]}, tau: {shape: [2]}, y: *side}}
  tall-transposed: {dtypes: [float64], args: {x: {shape: [4, 2]}, tau: {shape: [2]}, y: *side, transpose: true}}
  y-does-not-fit:
    args: {x: *square, tau: *vector, y: *row-side}
    raises: *refused
---
api: paddle.linalg.svd
cases:
  tall:
    derive: true
    args: {x: *tall}
  wide: {args: {x: *wide}}
  full-tall: {args: {x: *tall, full_matrices: true}}
  full-wide: {dtypes: *floats, args: {x: *wide, full_matrices: true}}
  singular: {dtypes: *floats, args: {x: *singular}}
  repeated-values: {dtypes: *floats, args: {x: &identity {value: [[1, 0], [0, 1]], stop_gradient: true}}}
  tiny: {dtypes: *floats, args: {x: *tiny}}
  vector:
    args: {x: *vector}
    raises: *refused
  full-basis-without-columns:
    dtypes: [float32]
    args: {x: {shape: [3, 5, 0], stop_gradient: true}, full_matrices: true}
---
api: paddle.linalg.svdvals
cases:
  tall:
    derive: true
    args: {x: *tall}
  wide: {args: {x: *wide}}
  far-apart: {args: {x: {value: [[1, 1], [1, 1.0009765625]]}}}
  vector:
    args: {x: *vector}
    raises: *refused
---
api: paddle.linalg.svd_lowrank
cases:
  tall: {args: {x: {shape: [2, 9, 5]}, q: 3}}
  constant: {derive: true, args: {x: {shape: [2, 9, 5], stop_gradient: true}, q: 3}}
  wide: {args: {x: {shape: [5, 9]}, q: 2, niter: 1}}
  default-rank: {args: {x: &big {shape: [11, 8]}}}
  full-rank: {args: {x: {shape: [5, 3]}}}
  less-the-mean: {args: {x: *big, q: 3, M: {shape: [1, 8]}}}
  rank-too-high:
    args: {x: *wide, q: 4}
    raises: *refused
  negative-iterations:
    args: {x: *wide, niter: -1}
    raises: *refused
---
api: paddle.linalg.pca_lowrank
cases:
  centred: {args: {x: {shape: [2, 9, 5]}, q: 3}}
  constant: {derive: true, args: {x: {shape: [2, 9, 5], stop_gradient: true}, q: 3}}
  not-centred: {args: {x: {shape: [5, 9]}, q: 2, center: false}}
  default-rank: {args: {x: *big}}
  rank-too-high:
    args: {x: *wide, q: 4}
    raises: *refused
  one-centred-element:
    dtypes: [float32]
    args: {x: {value: [[1.5]]}}
---
api: paddle.linalg.eigh
cases:
  one-matrix:
    derive: true
    args: {x: *square}
  batch: {args: {x: *squares}}
  upper: {args: {x: *square, UPLO: U}}
  reads-the-lower-triangle: {args: {x: &uneven {shape: [4, 4], range: [-2, 2], stop_gradient: true}}}
  reads-the-upper-triangle: {args: {x: *uneven, UPLO: U}}
  repeated-values: {dtypes: *floats, args: {x: *identity}}
  unknown-triangle:
    args: {x: *square, UPLO: X}
    raises: *refused
  not-square:
    args: {x: *wide}
    raises: *refused
  complex-without-rows:
    dtypes: [complex128]
    args: {x: {shape: [0, 0], stop_gradient: true}}
---
api: paddle.linalg.eigvalsh
cases:
  one-matrix:
    derive: true
    args: {x: *square}
  batch: {args: {x: *squares}}
  upper: {dtypes: *floats, args: {x: *square, UPLO: U}}
  reads-the-lower-triangle: {args: {x: *uneven}}
  reads-the-upper-triangle: {args: {x: *uneven, UPLO: U}}
  unknown-triangle:
    args: {x: *square, UPLO: X}
    raises: *refused
  not-square:
    args: {x: *wide}
    raises: *refused
---
api: paddle.linalg.eig
cases:
  batch:
    derive: true
    args: {x: {shape: [2, 4, 4], stop_gradient: true}}
  real-values: {args: {x: &triangular {value: [[1, 2, 3], [0, -2, 1], [0, 0, 4]]}}}
  conjugate-pair: {dtypes: *floats, args: {x: &rotation {value: [[1, -2], [3, 0.5]]}}}
  not-square:
    args: {x: *wide}
    raises: *refused
---
api: paddle.linalg.eigvals
cases:
  batch:
    derive: true
    args: {x: *squares}
  real-values: {dtypes: *floats, args: {x: *triangular}}
  conjugate-pair: {dtypes: *floats, args: {x: *rotation}}
  not-square:
    args: {x: *wide}
    raises: *refused
