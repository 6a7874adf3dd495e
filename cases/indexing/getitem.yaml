api: paddle.Tensor.__getitem__
cases:
  integer:
    derive: true
    args: [{shape: [3, 4, 5]}, 1]
  negative-integer:
    dtypes: [float32]
    args: [{shape: [3, 4]}, -3]
  one-element:
    dtypes: [float32]
    args: [{shape: [3, 4, 5]}, {tuple: [2, -1, 3]}]
  integer-of-vector:
    dtypes: [float32]
    args: [{shape: [5]}, 3]
  slices:
    derive: true
    dtypes: [float32, float64, int64]
    args: [{shape: [5, 6, 7]}, {tuple: [{slice: [1, 4, null]}, {slice: [null, null, null]}, {slice: [1, null, 2]}]}]
  slice-of-rows:
    dtypes: [float32]
    args: [{shape: [5, 3]}, {slice: [-4, -1, null]}]
  slice-and-integer:
    dtypes: [float32]
    args: [{shape: [3, 4, 5]}, {tuple: [{slice: [null, null, null]}, 2]}]
  bounds-beyond-ends:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {tuple: [{slice: [-9, 2, null]}, {slice: [1, 99, null]}]}]
  empty-slice:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {tuple: [{slice: [null, null, null]}, {slice: [3, 1, null]}]}]
  slice-beyond-end:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {slice: [5, 9, null]}]
  step-beyond-end:
    dtypes: [float32]
    args: [{shape: [5]}, {slice: [1, null, 9]}]
  tensor-bounds:
    dtypes: [float32]
    args: [{shape: [7, 3]}, {slice: [{value: 1, dtype: int64}, {value: 6, dtype: int64}, {value: 2, dtype: int64}]}]
  zero-step:
    args: [{shape: [4]}, {slice: [null, null, 0]}]
    raises: {type: Exception}
  reversed:
    derive: true
    dtypes: [float32, float64]
    args: [{shape: [5, 6]}, {tuple: [{slice: [null, null, -1]}, {slice: [4, 0, -2]}]}]
  backwards-to-first:
    dtypes: [float32]
    args: [{shape: [6]}, {slice: [3, -7, -1]}]
  backwards-to-last:
    dtypes: [float32]
    args: [{shape: [6]}, {slice: [3, -1, -1]}]
  backwards-from-beyond:
    dtypes: [float32]
    args: [{shape: [6]}, {slice: [99, -4, -2]}]
  backwards-from-before:
    dtypes: [float32]
    args: [{shape: [6]}, {slice: [-9, null, -1]}]
  backwards-and-integer:
    dtypes: [float32]
    args: [{shape: [3, 4, 5]}, {tuple: [-1, {slice: [null, null, -3]}, {slice: [1, null, null]}]}]
  new-axes:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {tuple: [null, {slice: [null, null, null]}, null, 1, null]}]
  new-axis-alone:
    dtypes: [float32]
    args: [{shape: [3, 4]}, null]
  ellipsis-first:
    dtypes: [float32]
    args: [{shape: [2, 3, 4]}, {tuple: [..., 1]}]
  ellipsis-between:
    dtypes: [float32]
    args: [{shape: [2, 3, 4, 5]}, {tuple: [1, ..., null, {slice: [1, 3, null]}]}]
  ellipsis-for-nothing:
    dtypes: [float32]
    args: [{shape: [2, 3]}, {tuple: [1, ..., 2]}]
  empty-tuple:
    dtypes: [float32]
    args: [{shape: [2, 3]}, {tuple: []}]
  scalar-with-ellipsis:
    dtypes: [float32]
    args: [{shape: []}, ...]
  scalar-with-new-axis:
    dtypes: [float32]
    args: [{shape: []}, null]
  list:
    derive: true
    dtypes: [float32, float64, int64]
    args: [{shape: [4]}, [1, 3]]
  list-with-repeats:
    dtypes: [float32]
    args: [{shape: [4, 3]}, [2, -1, 2, 0]]
  nested-list:
    dtypes: [float32]
    args: [{shape: [4, 3]}, [[0, 1], [3, 1]]]
  list-of-columns:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {tuple: [{slice: [null, null, null]}, [3, 0]]}]
  two-lists:
    dtypes: [float32]
    args: [{shape: [3, 4, 5]}, {tuple: [[0, 2], [3, -4]]}]
  list-of-bools:
    dtypes: [float32]
    args: [{shape: [3, 4]}, [true, false, true]]
  tensor:
    derive: true
    args: [{shape: [4, 3]}, {shape: [5], dtype: int64}]
  int32-tensor:
    dtypes: [float32]
    args: [{shape: [4, 3]}, {value: [3, -4, 3], dtype: int32}]
  matrix-of-indices:
    derive: true
    dtypes: [float32, float64]
    args: [{shape: [3, 4, 5]}, {tuple: [{slice: [null, null, null]}, {shape: [2, 6], dtype: int64}]}]
  scalar-tensor:
    dtypes: [float32]
    args: [{shape: [4, 3]}, {value: -2, dtype: int64}]
  scalar-tensor-and-slice:
    dtypes: [float32]
    args: [{shape: [4, 3, 5]}, {tuple: [{slice: [1, null, null]}, {value: 2, dtype: int64}, {slice: [null, null, 2]}]}]
  one-element-tensor:
    dtypes: [float32]
    args: [{shape: [4, 3]}, {value: [2], dtype: int64}]
  no-indices:
    dtypes: [float32]
    args: [{shape: [4, 3]}, {shape: [0], dtype: int64}]
  broadcast-tensors:
    derive: true
    dtypes: [float32, float64]
    args: [{shape: [3, 4, 5]}, {tuple: [{shape: [2, 1], dtype: int64}, {shape: [6], dtype: int64}]}]
  adjacent-tensors:
    dtypes: [float32]
    args:
      - {shape: [2, 3, 4, 5]}
      - {tuple: [{slice: [null, null, null]}, {value: [2, 0, 2], dtype: int64}, {value: [1, 3, 1], dtype: int64}]}
  separated-tensors:
    derive: true
    dtypes: [float32, float64]
    args:
      - {shape: [3, 4, 5]}
      - {tuple: [{shape: [6], dtype: int64}, {slice: [1, null, null]}, {shape: [6], dtype: int64}]}
  integer-separated-from-tensor:
    dtypes: [float32]
    args: [{shape: [3, 4, 5]}, {tuple: [1, {slice: [null, null, null]}, {value: [4, 0], dtype: int64}]}]
  integer-beside-tensor:
    dtypes: [float32]
    args: [{shape: [3, 4, 5]}, {tuple: [{slice: [null, null, null]}, 1, {value: [4, 0], dtype: int64}]}]
  separated-by-ellipsis:
    dtypes: [float32]
    args: [{shape: [2, 3, 4, 5]}, {tuple: [{value: [1, 0, 1], dtype: int64}, ..., {value: [4, 0, 2], dtype: int64}]}]
  separated-by-new-axis:
    dtypes: [float32]
    args:
      - {shape: [2, 3, 4]}
      - {tuple: [{slice: [null, null, null]}, {value: [1, 0, 2], dtype: int64}, null, {value: [3, 0, 2], dtype: int64}]}
  tensor-after-ellipsis:
    dtypes: [float32]
    args: [{shape: [2, 3, 4]}, {tuple: [..., {value: [3, -3], dtype: int64}]}]
  tensor-after-new-axis:
    dtypes: [float32]
    args: [{value: [[0, 1, 2], [3, 4, 5]]}, {tuple: [null, {value: [1, 0], dtype: int64}]}]
  tensor-before-new-axis:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {tuple: [{value: [2, 0], dtype: int64}, null]}]
  tensor-after-step:
    dtypes: [float32]
    args: [{shape: [6, 4]}, {tuple: [{slice: [1, null, 2]}, {value: [3, 0], dtype: int64}]}]
  tensor-after-backwards-step:
    dtypes: [float32]
    args: [{shape: [5, 4]}, {tuple: [{slice: [null, null, -2]}, {value: [3, 0], dtype: int64}]}]
  tensor-before-backwards-step:
    dtypes: [float32]
    args: [{shape: [5, 4]}, {tuple: [{value: [3, 0], dtype: int64}, {slice: [null, null, -1]}]}]
  mask:
    derive: true
    args: [{shape: [4, 5]}, {shape: [4, 5], dtype: bool}]
  mask-of-rows:
    derive: true
    dtypes: [float32, float64]
    args: [{shape: [6, 3]}, {shape: [6], dtype: bool}]
  mask-of-leading-axes:
    dtypes: [float32]
    args: [{shape: [2, 3, 4]}, {value: [[true, false, true], [false, true, true]], dtype: bool}]
  mask-of-columns:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {tuple: [{slice: [null, null, null]}, {value: [true, false, true, true], dtype: bool}]}]
  mask-of-trailing-axes:
    dtypes: [float32]
    args: [{shape: [4, 2, 3]}, {tuple: [..., {value: [[true, false, true], [false, true, true]], dtype: bool}]}]
  mask-and-integer:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {tuple: [{value: [true, false, true], dtype: bool}, -1]}]
  mask-and-tensor:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {tuple: [{value: [true, false, true], dtype: bool}, {value: [3, 1], dtype: int64}]}]
  mask-then-tensor-on-third-axis:
    dtypes: [float32]
    args:
      - {shape: [2, 2, 4]}
      - {tuple: [{value: [[true, false], [true, true]], dtype: bool}, {value: [3, 1, 0], dtype: int64}]}
  two-masks:
    dtypes: [float32]
    args:
      - {shape: [3, 4]}
      - {tuple: [{value: [true, false, true], dtype: bool}, {value: [false, true, true, false], dtype: bool}]}
  mask-of-nothing:
    dtypes: [float32]
    args: [{shape: [3, 4]}, {value: [false, false, false], dtype: bool}]
  python-true:
    dtypes: [float32]
    args: [{shape: [2, 3]}, true]
  python-false:
    dtypes: [float32]
    args: [{shape: [2, 3]}, false]
  scalar-mask:
    dtypes: [float32]
    args: [{shape: [2, 3]}, {value: true, dtype: bool}]
  scalar-with-scalar-mask:
    dtypes: [float32]
    args: [{value: 2.5}, {value: true, dtype: bool}]
  integer-beyond-end:
    args: [{shape: [3, 4]}, 3]
    raises: {type: Exception}
  integer-before-start:
    args: [{shape: [3, 4]}, {tuple: [0, -5]}]
    raises: {type: Exception}
  list-beyond-end:
    args: [{shape: [3, 4]}, [0, 3]]
    raises: {type: Exception}
  tensor-beyond-end:
    args: [{shape: [3, 4]}, {value: [0, 3], dtype: int64}]
    raises: {type: Exception}
  tensor-before-start:
    args: [{shape: [3, 4]}, {value: [0, -4], dtype: int64}]
    raises: {type: Exception}
  scalar-tensor-beyond-end:
    args: [{shape: [3, 4]}, {value: 3, dtype: int64}]
    raises: {type: Exception}
  second-tensor-beyond-end:
    args: [{shape: [3, 4]}, {tuple: [{value: [0, 1], dtype: int64}, {value: [1, 4], dtype: int64}]}]
    raises: {type: Exception}
  indices-into-nothing:
    args: [{shape: [0, 3]}, [[0, 1], [1, 0]]]
    raises: {type: Exception}
  too-many-indices:
    args: [{shape: [3, 4]}, {tuple: [0, 1, 2]}]
    raises: {type: Exception}
  index-of-scalar:
    args: [{shape: []}, 0]
    raises: {type: Exception}
  two-ellipses:
    args: [{shape: [2, 3, 4]}, {tuple: [..., 0, ...]}]
    raises: {type: Exception}
  float-index:
    args: [{shape: [3, 4]}, {value: [0.0, 1.0], dtype: float32}]
    raises: {type: Exception}
  tensors-do-not-broadcast:
    args: [{shape: [3, 4]}, {tuple: [{value: [0, 1], dtype: int64}, {value: [0, 1, 2], dtype: int64}]}]
    raises: {type: Exception}
  mask-too-short:
    args: [{shape: [3, 4]}, {value: [true, false], dtype: bool}]
    raises: {type: Exception}
  mask-too-wide:
    args: [{shape: [2, 2]}, {value: [[true, false, true], [true, true, false]], dtype: bool}]
    raises: {type: Exception}
  half-precision-with-a-step:
    dtypes: [float16]
    args: [{shape: [5, 3]}, {slice: [1, null, 2]}]
  repeated-columns-after-offset:
    dtypes: [float64]
    args: [{shape: [4, 5]}, {tuple: [{slice: [1, null, 2]}, {value: [3, 0, 3], dtype: int64}]}]
