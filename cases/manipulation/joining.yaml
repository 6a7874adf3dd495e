api: paddle.concat
cases:
  uneven:
    derive: true
    args: {x: [{shape: [2, 3, 4]}, {shape: [2, 5, 4]}, {shape: [2, 1, 4]}], axis: 1}
  default-axis:
    dtypes: [float32]
    args: {x: {tuple: [{shape: [2, 3]}, {shape: [4, 3]}]}}
  one-tensor:
    dtypes: [float32]
    args: {x: [{shape: [2, 3]}], axis: -1}
  one-part-is-empty:
    dtypes: [float32]
    args: {x: [{shape: [2, 3]}, {shape: [2, 0]}, {shape: [2, 4]}], axis: 1}
  many:
    dtypes: [float32]
    verbatim: true
    args:
      x: [{shape: [2, 1]}, {shape: [2, 2]}, {shape: [2, 1]}, {shape: [2, 3]}, {shape: [2, 1]}, {shape: [2, 1]}, {shape: [2, 2]}, {shape: [2, 1]}, {shape: [2, 4]}, {shape: [2, 1]}, {shape: [2, 2]}]
      axis: 1
  tensor-axis:
    dtypes: [float32]
    args: {x: [{shape: [2, 3]}, {shape: [2, 4]}], axis: {value: 1, dtype: int64}}
  unequal-ranks:
    args: {x: [{shape: [2, 3]}, {shape: [3]}]}
    raises: {type: ValueError}
  scalars:
    args: {x: [{shape: []}, {shape: []}]}
    raises: {type: ValueError}
  nothing:
    args: {x: []}
    raises: {type: [ValueError, IndexError]}
---
api: paddle.stack
cases:
  three:
    derive: true
    args: {x: [{shape: [2, 4, 5]}, {shape: [2, 4, 5]}, {shape: [2, 4, 5]}], axis: 1}
  default-axis:
    dtypes: [float32]
    args: {x: {tuple: [{shape: [3, 4]}, {shape: [3, 4]}]}}
  new-last-axis:
    dtypes: [float32]
    args: {x: [{shape: [3, 4]}, {shape: [3, 4]}], axis: 2}
  before-first:
    dtypes: [float32]
    args: {x: [{shape: [3, 4]}, {shape: [3, 4]}], axis: -3}
  one-tensor:
    dtypes: [float32]
    args: {x: [{shape: [3]}], axis: -1}
  same-count-other-shape:
    args: {x: [{shape: [2, 3]}, {shape: [3, 2]}]}
    raises: {type: ValueError}
---
api: paddle.hstack
cases:
  rank-3:
    derive: true
    args: {x: [{shape: [2, 3, 4]}, {shape: [2, 5, 4]}]}
  vectors:
    dtypes: [float32]
    args: {x: [{shape: [2]}, {shape: [3]}, {shape: []}]}
---
api: paddle.vstack
cases:
  matrices:
    derive: true
    args: {x: [{shape: [2, 3]}, {shape: [4, 3]}]}
  vector-and-matrix:
    dtypes: [float32]
    args: {x: [{shape: [3]}, {shape: [2, 3]}]}
---
api: paddle.dstack
cases:
  matrix-and-rank-3:
    derive: true
    args: {x: [{shape: [2, 3]}, {shape: [2, 3, 4]}]}
  vectors:
    dtypes: [float32]
    args: {x: [{shape: [3]}, {shape: [3]}]}
  rank-4:
    dtypes: [float32]
    args: {x: [{shape: [2, 3, 1, 2]}, {shape: [2, 3, 4, 2]}]}
---
api: paddle.column_stack
cases:
  vector-and-matrix:
    derive: true
    args: {x: [{shape: [3]}, {shape: [3, 2]}]}
  rank-3:
    dtypes: [float32]
    args: {x: [{shape: [2, 1, 4]}, {shape: [2, 3, 4]}]}
