api: paddle.matmul
cases:
  matrices:
    derive: true
    args: {x: &x {shape: [3, 4]}, y: &y {shape: [4, 5]}}
  batches:
    derive: true
    dtypes: &floats [float32, float64]
    args: {x: &xs {shape: [2, 3, 4]}, y: &ys {shape: [2, 4, 5]}}
  transposed-x:
    dtypes: &kinds [float32, float64, complex128]
    args: {x: {shape: [2, 4, 3]}, y: *ys, transpose_x: true}
  transposed-y:
    dtypes: *kinds
    args: {x: *xs, y: {shape: [5, 4]}, transpose_y: true}
  both-transposed:
    dtypes: *kinds
    args: {x: {shape: [4, 3]}, y: {shape: [2, 5, 4]}, transpose_x: true, transpose_y: true}
  transposed-squares:
    dtypes: &double [float64]
    args: {x: {shape: [3, 3]}, y: {shape: [3, 3]}, transpose_y: true}
  broadcast-batches:
    dtypes: *kinds
    args: {x: {shape: [2, 1, 3, 4]}, y: {shape: [6, 4, 5]}}
  broadcast-at-one-rank:
    dtypes: *kinds
    args: {x: {shape: [2, 1, 3, 4]}, y: {shape: [1, 6, 4, 5]}}
  broadcast-transposed:
    dtypes: *double
    args: {x: {shape: [1, 6, 4, 3]}, y: {shape: [2, 1, 5, 4]}, transpose_x: true, transpose_y: true}
  batch-by-matrix:
    dtypes: *floats
    args: {x: *xs, y: *y}
  vectors:
    args: {x: &v {shape: [4]}, y: *v}
  vector-by-batch:
    dtypes: *kinds
    args: {x: *v, y: *ys}
  batch-by-vector:
    dtypes: *kinds
    args: {x: *xs, y: *v}
  vector-is-not-transposed:
    dtypes: *double
    args: {x: *v, y: {shape: [5, 4]}, transpose_x: true, transpose_y: true}
  transposed-by-vector:
    dtypes: *double
    args: {x: {shape: [2, 4, 3]}, y: *v, transpose_x: true}
  long-rows:
    dtypes: [float32]
    args: {x: {shape: [2, 4099]}, y: {shape: [4099, 3]}}
  integers-beyond-floats:
    dtypes: [int64]
    args: {x: {value: [[9007199254740993, 2], [16777217, 1]]}, y: {value: [[1, 0], [1, 1]]}}
  infinity-times-zero:
    dtypes: *floats
    args: {x: {value: [[inf, 1], [2, 3]], stop_gradient: true}, y: {value: [[0, 1], [1, -1]], stop_gradient: true}}
  zero-dimensional:
    args: {x: &scalar {shape: []}, y: *scalar}
    raises: &refused {type: [ValueError, AssertionError]}
  unequal-vectors:
    args: {x: *v, y: {shape: [5]}}
    raises: *refused
  unequal-batches:
    args: {x: *xs, y: {shape: [3, 4, 5]}}
    raises: *refused
  real-by-complex:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, y: {shape: [3, 4], dtype: complex64}}
  broadcast-integer-batches:
    dtypes: [int64]
    args: {x: {shape: [2, 1, 3, 4]}, y: {shape: [6, 4, 5]}}
  broadcast-batches-of-nothing:
    dtypes: [float32]
    args: {x: {shape: [0, 1, 3, 4]}, y: {shape: [6, 4, 5]}}
---
api: paddle.mm
cases:
  matrices:
    derive: true
    args: {input: *x, mat2: *y}
  batch-by-matrix:
    dtypes: *floats
    args: {input: *xs, mat2: *y}
  batch-by-vector:
    dtypes: *double
    args: {input: *xs, mat2: *v}
---
api: paddle.bmm
cases:
  batches:
    derive: true
    args: {x: *xs, y: *ys}
  matrices:
    args: {x: *x, y: *y}
    raises: *refused
---
api: paddle.mv
cases:
  plain:
    derive: true
    args: {x: *x, vec: *v}
  square:
    args: {x: {shape: [4, 4]}, vec: *v}
  two-matrices:
    args: {x: *x, vec: *y}
    raises: *refused
---
api: paddle.dot
cases:
  vectors:
    derive: true
    args: {x: {shape: [7]}, y: {shape: [7]}}
  batches:
    args: {x: *x, y: *x}
  empty-rows:
    dtypes: *double
    args: {x: {shape: [3, 0]}, y: {shape: [3, 0]}}
  long:
    dtypes: [float32]
    args: {x: &tenths {value: 0.1, shape: [1000000], stop_gradient: true}, y: *tenths}
    verbatim: true
  three-dimensions:
    args: {x: *xs, y: *xs}
    raises: {type: [ValueError, RuntimeError]}
---
api: paddle.linalg.vecdot
cases:
  middle-axis:
    derive: true
    args: {x: *xs, y: *xs, axis: 1}
  broadcast:
    dtypes: *kinds
    args: {x: *xs, y: *v}
  negative-axis-and-batch:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3, 4]}, axis: -2}
---
api: paddle.inner
cases:
  batches:
    derive: true
    args: {x: *xs, y: {shape: [5, 4]}}
  vectors:
    dtypes: *kinds
    args: {x: *v, y: *v}
  scalar:
    dtypes: *double
    args: {x: *scalar, y: *x}
  one-element-matrix:
    dtypes: *double
    args: {x: {shape: [1, 1]}, y: {shape: [2, 3, 1]}}
  one-element-and-a-batch:
    dtypes: [float32]
    args: {x: {shape: [1, 1]}, y: {shape: [2, 5, 1]}}
---
api: paddle.outer
cases:
  vectors:
    derive: true
    args: {x: {shape: [3]}, y: *v}
  flattened:
    dtypes: *double
    args: {x: *x, y: {shape: [5, 2]}}
  scalar:
    dtypes: *double
    args: {x: *scalar, y: *v}
---
api: paddle.addmm
cases:
  scaled:
    derive: true
    args: {input: &sum {shape: [3, 5]}, x: *x, y: *y, beta: 0.75, alpha: -1.5}
  defaults:
    args: {input: *sum, x: *x, y: *y}
  row:
    args: {input: {shape: [5]}, x: *x, y: *y, beta: 2.5}
  column:
    args: {input: {shape: [3, 1]}, x: *x, y: *y, alpha: 2.5}
  one-element:
    args: {input: {shape: [1, 1]}, x: *x, y: *y, beta: 0.5}
  zero-beta:
    args: {input: *sum, x: *x, y: *y, beta: 0.0}
  zero-alpha:
    args: {input: *sum, x: *x, y: *y, alpha: 0.0}
  input-does-not-fit:
    args: {input: {shape: [2, 5]}, x: *x, y: *y}
    raises: *refused
  empty-sum-keeps-the-input:
    dtypes: [float64]
    args: {input: {shape: [3, 5]}, x: {shape: [3, 0]}, y: {shape: [0, 5]}, beta: 0.5}
---
api: paddle.baddbmm
cases:
  scaled:
    derive: true
    args: {input: &sums {shape: [2, 3, 5]}, x: *xs, y: *ys, beta: 0.75, alpha: -1.5}
  defaults:
    args: {input: *sums, x: *xs, y: *ys}
  rows:
    args: {input: {shape: [2, 1, 5]}, x: *xs, y: *ys, alpha: 2.5}
  columns:
    args: {input: {shape: [1, 3, 1]}, x: *xs, y: *ys, beta: 0.5}
  input-does-not-fit:
    args: {input: {shape: [2, 2, 5]}, x: *xs, y: *ys}
    raises: *refused
  matrix:
    dtypes: *double
    args: {input: *sum, x: *xs, y: *ys, beta: 0.5}
  as-many-rows-as-batches:
    dtypes: *double
    args: {input: {shape: [3, 5], stop_gradient: true}, x: {shape: [3, 3, 4], stop_gradient: true}, y: {shape: [3, 4, 5], stop_gradient: true}}
  one-row-in-a-batch-of-one:
    dtypes: *double
    args: {input: {shape: [1, 5]}, x: {shape: [1, 3, 4]}, y: {shape: [1, 4, 5]}, beta: 0.5}
  one-row-for-each:
    args: {input: {shape: [2, 5]}, x: *xs, y: *ys, beta: 0.5}
    dtypes: *double
    raises: *refused
  one-matrix-for-all:
    dtypes: [float64]
    args: {input: {shape: [1, 3, 5]}, x: {shape: [2, 3, 4]}, y: {shape: [2, 4, 5]}, beta: 0.5}
  one-number-for-each:
    dtypes: [float64]
    args: {input: {shape: [2, 1, 1]}, x: {shape: [2, 3, 4]}, y: {shape: [2, 4, 5]}, beta: 0.5}
---
api: paddle.kron
cases:
  matrices:
    derive: true
    args: {x: *x, y: {shape: [2, 1]}}
  fewer-dimensions-first:
    dtypes: *kinds
    args: {x: {shape: [5]}, y: *xs}
  fewer-dimensions-second:
    dtypes: *floats
    args: {x: *xs, y: {shape: [5, 2]}}
  scalars:
    dtypes: *double
    args: {x: *scalar, y: *scalar}
  real-by-complex:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, y: {shape: [3, 2], dtype: complex64}}
---
api: paddle.cross
cases:
  last-axis:
    derive: true
    args: {x: &triples {shape: [2, 4, 3]}, y: *triples, axis: 2}
  first-axis-of-three:
    dtypes: *floats
    args: {x: &twice {shape: [2, 3, 3]}, y: *twice}
  negative-axis:
    dtypes: *floats
    args: {x: *twice, y: *twice, axis: -1}
  many:
    dtypes: [float32]
    args: {x: &many {shape: [37, 3, 41]}, y: *many, axis: 1}
  no-axis-of-three:
    args: {x: *y, y: *y}
    raises: *refused
  axis-of-four:
    args: {x: *x, y: *x, axis: 1}
    raises: *refused
---
api: paddle.tensordot
cases:
  paired-axes:
    derive: true
    args: {x: *xs, y: {shape: [4, 5, 2]}, axes: [[2, 0], [0, 2]]}
  default:
    args: {x: *xs, y: {shape: [3, 4, 5]}}
  count:
    args: {x: *xs, y: *y, axes: 1}
  no-axes:
    dtypes: *double
    args: {x: *x, y: {shape: [2]}, axes: 0}
  same-axes:
    dtypes: *double
    args: {x: *xs, y: {shape: [2, 5, 4]}, axes: [0, 2]}
  one-list:
    dtypes: *double
    args: {x: *xs, y: *xs, axes: [[0, 1, 2]]}
  shorter-list-is-extended:
    dtypes: *double
    args: {x: *xs, y: {shape: [3, 2, 4, 5]}, axes: [[0, 1, 2], [1, 0]]}
  negative-axes:
    dtypes: *double
    args: {x: *xs, y: *y, axes: [[-1], [-2]]}
  broadcast:
    dtypes: *double
    args: {x: {shape: [2, 1, 4]}, y: {shape: [3, 1, 5]}, axes: 2}
  tensor-axes:
    dtypes: *double
    modes: [dygraph]
    args: {x: *xs, y: {shape: [4, 5, 2]}, axes: {value: [[2, 0], [0, 2]], dtype: int64}}
  negative-count:
    args: {x: *x, y: *y, axes: -1}
    raises: *refused
---
api: paddle.einsum
cases:
  batched-product:
    derive: true
    args: ["bij,bjk->bki", *xs, *ys]
  implicit-output-is-sorted:
    dtypes: *floats
    args: ["kj,ja", *x, *y]
  transpose:
    dtypes: *floats
    args: ["ijk->kij", *xs]
  partial-sum:
    dtypes: *floats
    args: ["ijk->j", *xs]
  inner-product:
    args: ["i,i", *v, *v]
  outer-product:
    dtypes: *floats
    args: ["i,j->ji", *v, {shape: [3]}]
  label-of-one-operand-summed:
    dtypes: *floats
    args: ["bij,jk->k", *xs, *y]
  trace:
    dtypes: *floats
    args: ["ii", {shape: [4, 4]}]
  diagonal:
    dtypes: *floats
    args: ["iji,jk->ik", {shape: [3, 4, 3]}, *y]
  ellipsis:
    dtypes: *floats
    args: ["...ij,...jk->...ik", {shape: [2, 1, 3, 4]}, {shape: [6, 4, 5]}]
  ellipsis-in-the-middle:
    dtypes: *double
    args: ["i...j->j...i", {shape: [2, 3, 4, 5]}]
  implicit-ellipsis:
    dtypes: *double
    args: ["j...,j", {shape: [4, 2, 3]}, *v]
  broadcast-label:
    dtypes: *double
    args: ["ij,ij->i", *x, {shape: [3, 1]}]
  three-operands:
    args: ["ij,jk,kl->li", *x, *y, {shape: [5, 2]}]
  attention-scores:
    dtypes: *floats
    args: ["b q h d, b k h d -> b h q k", {shape: [2, 3, 4, 5]}, {shape: [2, 6, 4, 5]}]
  scalar-operand:
    dtypes: *double
    args: [",ij->ij", *scalar, *x]
  unknown-output-label:
    args: ["ij->k", *x]
    raises: *refused
  too-few-labels:
    args: ["i->i", *x]
    raises: *refused
  repeated-output-label:
    args: ["ij->ii", *x]
    raises: *refused
  complex-trace:
    dtypes: [complex128]
    args: [ii, {shape: [3, 3]}]
  three-ellipses: {dtypes: [float64], args: ['...,...,...->...', {shape: [3, 4]}, {shape: [3, 4]}, {shape: [3, 4]}]}
  three-operands-with-batches:
    dtypes: [float64]
    args: ['...ij,...jk,k->...i', {shape: [2, 3, 4]}, {shape: [2, 4, 5]}, {shape: [5]}]
  ellipses-of-unequal-rank: {dtypes: [float64], args: ['...i,...i->...', {shape: [2, 3, 4]}, {shape: [3, 4]}]}
  broadcast-ellipsis: {dtypes: [float64], args: ['...i,...i->...', {shape: [2, 1, 4]}, {shape: [1, 3, 4]}]}
  diagonal-times-matrix: {dtypes: [float64], args: ['iij,jk->ki', {shape: [2, 2, 3]}, {shape: [3, 4]}]}
  matrix-times-diagonal: {dtypes: [float64], args: ['ij,jj->ij', {shape: [3, 4]}, {shape: [4, 4]}]}
  diagonal-beside-summed-axis: {dtypes: [float64], args: ['iij->i', {shape: [2, 2, 3]}]}
  diagonal-of-outer-axes: {dtypes: [float64], args: ['iji->ji', {shape: [3, 2, 3]}]}
---
api: paddle.linalg.multi_dot
cases:
  three:
    derive: true
    args: {x: [*x, *y, {shape: [5, 2]}]}
  three-from-the-left:
    args: {x: [{shape: [2, 4]}, *y, {shape: [5, 9]}]}
  two:
    args: {x: [*x, *y]}
  five:
    args: {x: [*x, *y, {shape: [5, 2]}, {shape: [2, 6]}, {shape: [6, 3]}]}
  vector-first:
    args: {x: [*v, *y, {shape: [5, 2]}]}
  vector-last:
    args: {x: [*x, *y, {shape: [5]}]}
  vectors-at-both-ends:
    args: {x: [*v, *y, {shape: [5]}]}
  vector-in-the-middle:
    args: {x: [*x, *v, *y]}
    raises: *refused
