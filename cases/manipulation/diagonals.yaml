api: paddle.tril
cases:
  batch:
    derive: true
    args: {x: {shape: [2, 4, 5]}, diagonal: 1}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [4, 3]}}
  below:
    dtypes: [float32]
    args: {x: {shape: [4, 3]}, diagonal: -2}
  beyond-corner:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, diagonal: -5}
  vector:
    args: {x: {shape: [3]}}
    raises: {type: ValueError}
  negative-diagonal-and-batch: &negative-diagonal-and-batch
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5]}, diagonal: -2}
---
api: paddle.triu
cases:
  batch:
    derive: true
    args: {x: {shape: [2, 4, 5]}, diagonal: 1}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [4, 3]}}
  below:
    dtypes: [float32]
    args: {x: {shape: [4, 3]}, diagonal: -2}
  beyond-corner:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, diagonal: 5}
  vector:
    args: {x: {shape: [3]}}
    raises: {type: ValueError}
  negative-diagonal-and-batch: *negative-diagonal-and-batch
---
api: paddle.diag
cases:
  from-matrix:
    derive: true
    args: {x: {shape: [3, 5]}, offset: 1}
  from-vector:
    args: {x: {shape: [3]}, offset: -2, padding_value: 1}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [3]}}
  vector-above:
    dtypes: [float32]
    args: {x: {shape: [3]}, offset: 1}
  matrix-below:
    dtypes: [float32]
    args: {x: {shape: [5, 3]}, offset: -3}
  fine-padding:
    dtypes: [float64]
    args: {x: {shape: [3]}, padding_value: 0.1}
  beyond-corner:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, offset: 4}
  rank-3:
    args: {x: {shape: [2, 3, 4]}}
    raises: {type: ValueError}
  decimal-padding:
    dtypes: [float64]
    args: {x: {shape: [3]}, padding_value: 0.0125}
---
api: paddle.diagflat
cases:
  matrix:
    args: {x: {shape: [2, 3]}, offset: 1}
  vector:
    derive: true
    dtypes: [float32, float64, int64]
    args: {x: {shape: [3]}, offset: -2}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [2, 1, 2]}}
---
api: paddle.diag_embed
cases:
  batch:
    derive: true
    args: {input: {shape: [2, 3, 4]}, offset: 1, dim1: 0, dim2: 2}
  defaults:
    dtypes: [float32]
    args: {input: {shape: [2, 3]}}
  below:
    dtypes: [float32]
    args: {input: {shape: [3]}, offset: -2}
  reversed-dims:
    dtypes: [float32]
    args: {input: {shape: [2, 3]}, offset: 1, dim1: -1, dim2: 0}
  same-dims:
    args: {input: {shape: [2, 3]}, dim1: 1, dim2: -2}
    raises: {type: [ValueError, AssertionError]}
---
api: paddle.diagonal
cases:
  outer-axes:
    derive: true
    args: {x: {shape: [3, 4, 5]}, offset: 1, axis1: 0, axis2: 2}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 2]}}
  below:
    dtypes: [float32]
    args: {x: {shape: [5, 3]}, offset: -3}
  reversed-axes:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5]}, offset: 1, axis1: -1, axis2: 1}
  beyond-corner:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, offset: 4}
  same-axes:
    args: {x: {shape: [3, 3]}, axis1: 0, axis2: -2}
    raises: {type: [ValueError, AssertionError]}
  vector:
    args: {x: {shape: [3]}}
    raises: {type: [IndexError, AssertionError]}
  negative-offset-negative-axis1-batch:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 4, 5]}, offset: -3, axis1: -1, axis2: 1}
---
api: paddle.diagonal_scatter
cases:
  outer-axes:
    derive: true
    args: {x: {shape: [3, 4, 6]}, y: {shape: [4, 3]}, offset: 1, axis1: 0, axis2: 2}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 2]}, y: {shape: [2, 3]}}
  below:
    dtypes: [float32]
    args: {x: {shape: [5, 3]}, y: {shape: [2]}, offset: -3}
  reversed-axes:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 5]}, y: {shape: [2, 3]}, offset: 1, axis1: 2, axis2: 1}
  negative-axes:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4]}, y: {shape: [2, 3]}, axis1: -2, axis2: -1}
---
api: paddle.Tensor.fill_diagonal_
cases:
  wide:
    derive: true
    args: {x: {shape: [3, 5]}, value: 1}
  above:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, value: 2.5, offset: 2}
  below:
    dtypes: [float32]
    args: {x: {shape: [4, 4]}, value: 2.5, offset: -1}
  tall:
    dtypes: [float32]
    args: {x: {shape: [7, 3]}, value: 2.5}
  tall-below:
    dtypes: [float32]
    args: {x: {shape: [5, 3]}, value: 2.5, offset: -1}
  wrapped:
    dtypes: [float32]
    args: {x: {shape: [7, 3]}, value: 2.5, wrap: true}
  cube:
    dtypes: [float32]
    args: {x: {shape: [3, 3, 3]}, value: 2.5}
  fine-value:
    dtypes: [float64]
    args: {x: {shape: [3, 3]}, value: 0.1}
  big-value:
    dtypes: [int64]
    args: {x: {shape: [3, 3]}, value: 16777217}
  unequal-sides:
    args: {x: {shape: [2, 3, 4]}, value: 1}
    raises: {type: Exception}
---
api: paddle.block_diag
cases:
  mixed-ranks:
    derive: true
    args: {inputs: [{shape: [2, 3]}, {shape: [4]}, {shape: []}, {shape: [5, 1]}]}
  rank-3:
    args: {inputs: [{shape: [2, 3, 4]}]}
    raises: {type: ValueError}
---
api: paddle.vander
cases:
  three-columns:
    derive: true
    args: {x: {shape: [4]}, n: 3}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [4]}}
  increasing:
    dtypes: [float32]
    args: {x: {shape: [3]}, n: 5, increasing: true}
  one-column:
    dtypes: [float32]
    args: {x: {shape: [3]}, n: 1}
  with-zero:
    dtypes: [float32]
    args: {x: {value: [0, 2, -1]}, n: 3}
  big-powers:
    dtypes: [int64]
    args: {x: {value: [3, -7]}, n: 22}
  matrix:
    args: {x: {shape: [2, 3]}}
    raises: {type: ValueError}
  negative-n:
    args: {x: {shape: [3]}, n: -1}
    raises: {type: ValueError}
