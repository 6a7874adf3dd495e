api: paddle.Tensor.__setitem__
cases:
  row:
    derive: true
    args: [{shape: [3, 4, 5]}, 1, {shape: [4, 5]}]
  number:
    args: [{shape: [3, 4]}, {tuple: [-1, {slice: [1, 3, null]}]}, 1]
  one-element:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {tuple: [2, -3]}, {shape: []}]
  element-of-vector:
    dtypes: [float32]
    args: [{shape: [5]}, 3, 2.5]
  fine-number:
    dtypes: [float64]
    args: [{shape: [3, 4]}, 1, 0.1]
  big-number:
    dtypes: [int64]
    args: [{shape: [3, 4]}, 1, 9007199254740993]
  infinite-number:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {slice: [1, null, null]}, -inf]
  complex-number:
    dtypes: [complex64, complex128]
    args: [{shape: [3, 4]}, 1, {complex: [1.5, -2]}]
  value-of-other-dtype:
    dtypes: [float32]
    args: [{shape: [3, 4]}, 1, {shape: [4], dtype: int64}]
  slices:
    derive: true
    dtypes: [float32, float64, int64]
    args:
      - {shape: [5, 6, 7]}
      - {tuple: [{slice: [1, 3, null]}, {slice: [null, null, null]}, {slice: [null, null, null]}]}
      - {shape: [2, 6, 7]}
  steps:
    dtypes: [float32]
    args: [{shape: [5, 7]}, {tuple: [{slice: [null, null, 2]}, {slice: [1, null, 3]}]}, {shape: [3, 2]}]
  broadcast-value:
    derive: true
    dtypes: [float32, float64]
    args: [{shape: [3, 4, 5]}, {tuple: [{slice: [null, null, null]}, {slice: [1, null, null]}]}, {shape: [3, 1, 5]}]
  value-of-lower-rank:
    dtypes: [float32]
    args: [{shape: [3, 4, 5]}, {slice: [1, null, null]}, {shape: [5]}]
  value-with-leading-ones:
    dtypes: [float32]
    args: [{shape: [3, 4]}, 1, {shape: [1, 1, 4]}]
  value-for-dropped-axis:
    dtypes: [float32]
    args: [{shape: [3, 4, 5]}, {tuple: [{slice: [null, null, null]}, 2]}, {shape: [3, 5]}]
  bounds-beyond-ends:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {tuple: [{slice: [-9, 2, null]}, {slice: [1, 99, null]}]}, {shape: [2, 3]}]
  empty-slice:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {slice: [2, 1, null]}, 2.5]
  tensor-bounds:
    dtypes: [float32]
    args:
      - {shape: [7, 3]}
      - {slice: [{value: 1, dtype: int64}, {value: 6, dtype: int64}, {value: 2, dtype: int64}]}
      - {shape: [3, 3]}
  reversed:
    derive: true
    dtypes: [float32, float64]
    args: [{shape: [5, 6]}, {slice: [null, null, -1]}, {shape: [5, 6]}]
  backwards-step:
    dtypes: [float32]
    args: [{shape: [3, 7]}, {tuple: [1, {slice: [5, 0, -2]}]}, {shape: [3]}]
  backwards-to-first:
    dtypes: [float32]
    args: [{shape: [6]}, {slice: [3, -7, -1]}, {shape: [4]}]
  backwards-short-of-first:
    dtypes: [float32]
    args: [{shape: [4]}, {slice: [3, -4, -1]}, 2.5]
  backwards-to-last:
    dtypes: [float32]
    args: [{shape: [6]}, {slice: [3, -1, -1]}, 2.5]
  new-axes:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {tuple: [null, {slice: [null, null, null]}, null, 1]}, {shape: [1, 3, 1]}]
  ellipsis:
    dtypes: [float32]
    args: [{shape: [2, 3, 4]}, {tuple: [..., 1]}, {shape: [2, 3]}]
  whole:
    dtypes: [float32]
    args: [{shape: [2, 3]}, ..., {shape: [3]}]
  scalar:
    dtypes: [float32]
    args: [{shape: []}, ..., {shape: []}]
  list:
    derive: true
    dtypes: [float32, float64]
    args: [{shape: [4, 3]}, [3, 1], {shape: [2, 3]}]
  slice-without-gradient:
    derive: true
    dtypes: [float64]
    args: [{shape: [4, 5], stop_gradient: true}, {tuple: [{slice: [1, null, null]}, {slice: [null, null, 2]}]}, 2.5]
  list-without-gradient:
    derive: true
    dtypes: [float64]
    args: [{shape: [4, 3], stop_gradient: true}, [3, 1], 2.5]
  list-and-number:
    dtypes: [float32]
    args: [{shape: [4, 3]}, [-1, 1, 1], 2.5]
  two-lists:
    dtypes: [float32]
    args: [{shape: [3, 4, 5]}, {tuple: [[0, 2], [3, -4]]}, {shape: [2, 5]}]
  tensor:
    derive: true
    args: [{shape: [5, 4]}, {shape: [3], dtype: int64}, {shape: [3, 4]}]
  int32-tensor:
    dtypes: [float32]
    args: [{shape: [4, 3]}, {value: [3, -4], dtype: int32}, {shape: [3]}]
  tensor-and-fine-number:
    dtypes: [float64]
    args: [{shape: [4, 3]}, {value: [3, 0], dtype: int64}, 0.1]
  tensor-and-big-number:
    dtypes: [int64]
    args: [{shape: [4, 3]}, {value: [3, 0], dtype: int64}, 9007199254740993]
  scalar-tensor:
    dtypes: [float32]
    args: [{shape: [4, 3]}, {value: -2, dtype: int64}, {shape: [3]}]
  no-indices:
    dtypes: [float32]
    args: [{shape: [4, 3]}, {shape: [0], dtype: int64}, 2.5]
  columns:
    derive: true
    dtypes: [float32, float64]
    args: [{shape: [3, 5]}, {tuple: [{slice: [null, null, null]}, {shape: [2], dtype: int64}]}, {shape: [3, 2]}]
  broadcast-tensors:
    dtypes: [float32]
    args:
      - {shape: [3, 4, 5]}
      - {tuple: [{value: [[2], [0]], dtype: int64}, {value: [3, 0, 1], dtype: int64}]}
      - {shape: [2, 3, 5]}
  adjacent-tensors:
    dtypes: [float32]
    args:
      - {shape: [2, 3, 4]}
      - {tuple: [{slice: [null, null, null]}, {value: [2, 0, 1], dtype: int64}, {value: [1, 3, 1], dtype: int64}]}
      - {shape: [2, 3]}
  separated-tensors:
    derive: true
    dtypes: [float32, float64]
    args:
      - {shape: [3, 4, 5]}
      - {tuple: [{shape: [2], dtype: int64}, {slice: [null, null, null]}, {shape: [2], dtype: int64}]}
      - {shape: [2, 4]}
  integer-separated-from-tensor:
    dtypes: [float32]
    args:
      - {shape: [3, 4, 5]}
      - {tuple: [1, {slice: [null, null, null]}, {value: [4, 0], dtype: int64}]}
      - {shape: [4, 2]}
  tensor-with-broadcast-value:
    dtypes: [float32]
    args:
      - {shape: [3, 4, 5]}
      - {tuple: [{slice: [null, null, null]}, {value: [3, 0], dtype: int64}]}
      - {shape: [3, 1, 1]}
  tensor-after-step:
    dtypes: [float32]
    args: [{shape: [6, 4]}, {tuple: [{slice: [1, null, 2]}, {value: [3, 0], dtype: int64}]}, {shape: [3, 2]}]
  tensor-after-backwards-step:
    dtypes: [float32]
    args: [{shape: [5, 4]}, {tuple: [{slice: [null, null, -2]}, {value: [3, 0], dtype: int64}]}, {shape: [3, 2]}]
  tensor-after-new-axis:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {tuple: [null, {value: [2, 0], dtype: int64}]}, {shape: [1, 2, 4]}]
  mask-and-number:
    derive: true
    args: [{shape: [4, 5]}, {shape: [4, 5], dtype: bool}, 1]
  mask-and-fine-number:
    dtypes: [float64]
    args: [{shape: [3]}, {value: [true, false, true], dtype: bool}, 0.1]
  mask-and-scalar-tensor:
    dtypes: [float32]
    args: [{shape: [2, 3]}, {value: [[true, false, true], [false, true, true]], dtype: bool}, {shape: []}]
  mask-and-values:
    derive: true
    dtypes: [float32, float64]
    args: [{shape: [4, 5]}, {shape: [4, 5], dtype: bool}, {shape: [7]}]
  mask-of-rows:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {value: [true, false, true], dtype: bool}, {shape: [2, 4]}]
  mask-of-rows-and-one-row:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {value: [true, false, true], dtype: bool}, {shape: [4]}]
  mask-of-rows-and-number:
    dtypes: [float32]
    args: [{shape: [3, 3]}, {value: [true, false, true], dtype: bool}, 2.5]
  mask-of-columns:
    dtypes: [float32]
    args:
      - {shape: [3, 4]}
      - {tuple: [{slice: [null, null, null]}, {value: [true, false, true, false], dtype: bool}]}
      - {shape: [3, 2]}
  mask-and-integer:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {tuple: [{value: [true, false, true], dtype: bool}, -1]}, {shape: [2]}]
  mask-of-nothing:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {value: [false, false, false], dtype: bool}, 2.5]
  nested-list-of-bools:
    dtypes: [float32]
    args: [{value: [[0, 0, 0]]}, [[true, false, true]], {value: [4, 5]}]
  python-true:
    dtypes: [float32]
    args: [{shape: [2, 3]}, true, 2.5]
  python-false:
    dtypes: [float32]
    args: [{shape: [2, 3]}, false, 2.5]
  integer-beyond-end:
    args: [{shape: [3, 4]}, 3, 2.5]
    raises: {type: Exception}
  integer-before-start:
    args: [{shape: [3, 4]}, {tuple: [0, -5]}, 2.5]
    raises: {type: Exception}
  tensor-beyond-end:
    args: [{shape: [3, 4]}, {value: [0, 3], dtype: int64}, 2.5]
    raises: {type: Exception}
  second-tensor-beyond-end:
    args: [{shape: [3, 4]}, {tuple: [{value: [0, 1], dtype: int64}, {value: [1, 4], dtype: int64}]}, {shape: [2]}]
    raises: {type: Exception}
  too-many-indices:
    args: [{shape: [3, 4]}, {tuple: [0, 1, 2]}, 2.5]
    raises: {type: IndexError}
  zero-step:
    args: [{shape: [4]}, {slice: [null, null, 0]}, 2.5]
    raises: {type: ValueError}
  value-too-long:
    args: [{shape: [3, 4]}, {slice: [null, 2, null]}, {shape: [3, 4]}]
    raises: {type: ValueError}
  too-few-values-for-mask:
    args: [{shape: [4]}, {value: [true, true, false, true], dtype: bool}, {shape: [2]}]
    raises: {type: ValueError}
  mask-too-short:
    args: [{shape: [3, 4]}, {value: [true, false], dtype: bool}, 2.5]
    raises: {type: IndexError}
  number-that-float32-cannot-hold:
    dtypes: [int32, int64]
    args: [{shape: [3, 4]}, 1, 16777217]
  misfit-value-for-an-empty-tensor:
    args: [{shape: [0, 3]}, {tuple: [{slice: [null, null, null]}, {slice: [0, 2, null]}]}, {shape: [5, 7]}]
    raises: {type: ValueError}
  ellipsis-integer-and-mask:
    dtypes: [float32]
    args: [{shape: [3, 2, 4]}, {tuple: ['...', 0, {value: [true, false, true, true], dtype: bool}]}, {shape: [3, 3]}]
  mask-after-selection-of-everything:
    dtypes: [float32]
    args: [{shape: [2, 1, 4]}, {tuple: ['...', 0, {value: [true, false, true, true], dtype: bool}]}, {shape: [2, 3]}]
  start-after-end-on-one-axis:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {tuple: [{slice: [null, 2, null]}, {slice: [-1, 0, null]}]}, 1]
  no-values-for-mask-of-nothing:
    dtypes: [float32]
    args: [{shape: [3]}, {value: [false, false, false], dtype: bool}, {shape: [0]}]
  no-values-for-mask-of-something:
    args: [{shape: [4]}, {value: [true, false, true, true], dtype: bool}, {shape: [0]}]
    raises: {type: Exception}
---
api: paddle.Tensor.fill_
cases:
  matrix:
    derive: true
    args: {x: {shape: [3, 4]}, value: 1}
  fraction:
    dtypes: [float32]
    args: {x: {shape: [3]}, value: -2.5}
  fine-value:
    dtypes: [float64]
    args: {x: {shape: [3]}, value: 0.1}
  big-value:
    dtypes: [int64]
    args: {x: {shape: [3]}, value: 9007199254740993}
  infinite-value:
    dtypes: [float32]
    args: {x: {shape: [3]}, value: -inf}
  value-that-float32-cannot-hold:
    dtypes: [int32, int64]
    args: {x: {shape: [3]}, value: 16777217}
---
api: paddle.Tensor.zero_
cases:
  matrix:
    derive: true
    args: [{shape: [3, 4]}]
---
api: paddle.index_put_
cases:
  by-position:
    derive: true
    dtypes: [float32]
    args: [{shape: [3, 4]}, [{value: [2, 0], dtype: int64}], {shape: [2, 4]}]
  accumulate-by-position:
    dtypes: [float32]
    args: {0: {shape: [3, 4]}, 1: [{value: [2, 0, 2], dtype: int64}], 2: {shape: [3, 4]}, accumulate: true}
---
api: paddle.index_put
cases:
  two-axes:
    derive: true
    args: {x: {shape: [4, 5, 6]}, indices: {tuple: [{shape: [3]}, {shape: [3]}]}, value: {shape: [3, 6]}}
  accumulate:
    derive: true
    dtypes: [float32, float64, int64]
    args: {x: {shape: [3, 4]}, indices: [{shape: [7]}], value: {shape: [7, 4]}, accumulate: true}
  broadcast-indices:
    dtypes: [float32]
    args:
      x: {shape: [3, 4]}
      indices: [{value: [[2], [0]], dtype: int64}, {value: [3, -4, 1], dtype: int64}]
      value: {shape: [2, 3]}
  broadcast-value:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, indices: [{value: [2, 0], dtype: int32}], value: {shape: [4]}}
  one-value:
    dtypes: [float32]
    args:
      x: {shape: [3, 4]}
      indices: [{value: [2, 0], dtype: int64}, {value: [1, 1], dtype: int64}]
      value: {shape: [1]}
  mask:
    dtypes: [float32]
    args:
      x: {shape: [2, 3]}
      indices: [{value: [[true, false, true], [false, true, false]], dtype: bool}]
      value: {shape: [3]}
  mask-and-index:
    dtypes: [float32]
    args:
      x: {shape: [3, 4]}
      indices: [{value: [true, false, true], dtype: bool}, {value: [3, 1], dtype: int64}]
      value: {shape: [2]}
      accumulate: true
  beyond-end:
    args:
      x: {shape: [3, 4]}
      indices: [{value: [0, 1], dtype: int64}, {value: [1, 4], dtype: int64}]
      value: {shape: [2]}
    raises: {type: Exception}
  too-many-indices:
    args: {x: {shape: [3]}, indices: [{value: [0], dtype: int64}, {value: [0], dtype: int64}], value: {shape: [1]}}
    raises: {type: Exception}
  no-values-for-mask-of-nothing:
    dtypes: [float64]
    args: {x: {shape: [3]}, indices: {tuple: [{value: [false, false, false], dtype: bool}]}, value: {shape: [0]}}
