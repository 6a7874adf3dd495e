api: paddle.gather
cases:
  middle-axis:
    derive: true
    args: {x: {shape: [3, 4, 5]}, index: {shape: [6]}, axis: 1}
  default-axis:
    derive: true
    dtypes: [float32, float64]
    args: {x: {shape: [4, 3]}, index: {shape: [6], dtype: int32}}
  vector:
    dtypes: [float32]
    args: {x: {shape: [5]}, index: {value: [4, 0, 4]}}
  scalar-index:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {value: 2}}
  scalar-index-of-columns:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {value: 2}, axis: 1}
  column-index:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {value: [[2], [0]]}}
  tensor-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {value: [3, 0]}, axis: {value: [1]}}
  negative-index:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4]}, index: {value: [-1, 0, -3]}}
  negative-index-of-columns:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4]}, index: {value: [-1, 0, -4]}, axis: 1}
  by-dim:
    dtypes: [float32]
    paddle: ">=3.3"
    args: {0: {shape: [3, 4]}, dim: 1, index: {shape: [2, 5]}}
  dim-by-position:
    dtypes: [float32]
    verbatim: true
    paddle: ">=3.3"
    args: [{shape: [3, 4]}, 0, {value: [[2, 0, 1]], dtype: int64}]
  beyond-end:
    args: {x: {shape: [3, 4]}, index: {value: [0, 3]}}
    raises: {type: Exception}
  beyond-last-column:
    args: {x: {shape: [3, 4]}, index: {value: [0, 4]}, axis: 1}
    raises: {type: IndexError}
  before-start:
    args: {x: {shape: [3, 4]}, index: {value: [-4]}}
    raises: {type: Exception}
  scalar-index-of-middle-axis:
    dtypes: [float64]
    args: {x: {shape: [2, 5, 3]}, index: {value: 3, dtype: int64}, axis: 1}
  last-axis-of-vector: {dtypes: [float64], args: {x: {shape: [5]}, index: {value: [3, 0, 3], dtype: int64}, axis: -1}}
---
api: paddle.gather_nd
cases:
  slices:
    derive: true
    args: {x: {shape: [3, 4, 5]}, index: {shape: [6, 2]}}
  elements:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {shape: [5, 3, 2], dtype: int32}}
  one-element:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {value: [2, 1]}}
  rows-with-repeats:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {value: [[2], [0], [2]]}}
  no-coordinates:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {shape: [2, 0]}}
  negative-index:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4]}, index: {value: [[-1, 1], [0, -4]]}}
  beyond-end:
    args: {x: {shape: [3, 4]}, index: {value: [[0, 4]]}}
    raises: {type: Exception}
  too-many-coordinates:
    args: {x: {shape: [3, 4]}, index: {value: [[0, 0, 0]]}}
    raises: {type: ValueError}
---
api: paddle.index_select
cases:
  middle-axis:
    derive: true
    args: {x: {shape: [3, 4, 5]}, index: {shape: [6]}, axis: 1}
  default-axis:
    dtypes: [float32]
    args: {x: {shape: [4, 3]}, index: {shape: [6], dtype: int32}}
  negative-index:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 4]}, index: {value: [-1, 0, -4]}, axis: -1}
  dim-by-position:
    dtypes: [float32]
    verbatim: true
    paddle: ">=3.2"
    args: [{shape: [3, 4]}, 1, {value: [3, 0], dtype: int64}]
  beyond-end:
    args: {x: {shape: [3, 4]}, index: {value: [0, 3]}}
    raises: {type: Exception}
  before-start:
    args: {x: {shape: [3, 4]}, index: {value: [-4]}}
    raises: {type: Exception}
  matrix-index:
    args: {x: {shape: [3, 4]}, index: {value: [[0, 1], [1, 0]]}}
    raises: {type: ValueError}
  row-of-no-rows: {args: {x: {shape: [0, 0]}, index: {value: [0], dtype: int64}}, raises: {type: Exception}}
---
api: paddle.index_sample
cases:
  with-repeats:
    derive: true
    args: {x: {shape: [3, 4]}, index: {shape: [3, 6]}}
  int32-index:
    dtypes: [float32]
    args: {x: {shape: [3, 5]}, index: {shape: [3, 2], dtype: int32}}
  beyond-end:
    args: {x: {shape: [2, 3]}, index: {value: [[3], [0]]}}
    raises: {type: Exception}
---
api: paddle.take
cases:
  matrix-index:
    derive: true
    args: {x: {shape: [3, 4]}, index: {shape: [2, 5]}}
  negative-index:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {value: [-1, 0, -12], dtype: int32}}
  wrap:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {value: [-30, -13, -1, 5, 12, 29]}, mode: wrap}
  clip:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {value: [-30, -1, 5, 12, 29]}, mode: clip}
  beyond-end:
    args: {x: {shape: [3, 4]}, index: {value: [12]}}
    raises: {type: Exception}
  before-start:
    args: {x: {shape: [3, 4]}, index: {value: [-13]}}
    raises: {type: Exception}
  unknown-mode:
    args: {x: {shape: [3, 4]}, index: {value: [0]}, mode: reflect}
    raises: {type: ValueError}
---
api: paddle.take_along_axis
cases:
  middle-axis:
    derive: true
    args: {arr: {shape: [3, 4, 5]}, indices: {shape: [3, 6, 5]}, axis: 1}
  first-axis:
    dtypes: [float32]
    args: {arr: {shape: [4, 3]}, indices: {shape: [2, 3], dtype: int32}, axis: 0}
  last-axis:
    dtypes: [float32]
    args: {arr: {shape: [2, 3, 4]}, indices: {shape: [2, 3, 5]}, axis: -1}
  broadcast-indices:
    dtypes: [float32]
    args: {arr: {shape: [3, 4, 5]}, indices: {shape: [1, 2, 1]}, axis: 1}
  broadcast-arr:
    dtypes: [float32]
    args: {arr: {shape: [1, 4]}, indices: {shape: [3, 2]}, axis: 1}
  not-broadcast:
    dtypes: [float32]
    args: {arr: {shape: [3, 4, 5]}, indices: {shape: [1, 6, 2]}, axis: 1, broadcast: false}
  negative-index:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {arr: {shape: [2, 4]}, indices: {value: [[-1, 0], [-4, 2]]}, axis: 1}
  beyond-end:
    args: {arr: {shape: [2, 4]}, indices: {value: [[4], [0]]}, axis: 1}
    raises: {type: Exception}
  before-start:
    args: {arr: {shape: [2, 4]}, indices: {value: [[-5], [0]]}, axis: 1}
    raises: {type: Exception}
  unequal-ranks:
    args: {arr: {shape: [2, 4]}, indices: {value: [0, 1]}, axis: 1}
    raises: {type: ValueError}
  negative-axis-and-no-broadcast:
    dtypes: [float32]
    verbatim: true
    args: {arr: {shape: [3, 4, 5]}, indices: {shape: [1, 6, 2]}, axis: -2, broadcast: false}
  smaller-index-on-every-axis:
    dtypes: [float64]
    args: {arr: {shape: [5, 4, 6]}, indices: {shape: [2, 3, 4]}, axis: 0, broadcast: false}
---
api: paddle.multiplex
cases:
  three:
    derive: true
    args: {inputs: [{shape: [4, 5]}, {shape: [4, 5]}, {shape: [4, 5]}], index: {shape: [4, 1], dtype: int32}}
  int64-index:
    dtypes: [float32]
    args: {inputs: [{shape: [2, 3]}, {shape: [2, 3]}], index: {value: [[1], [0]]}}
  rank-3:
    dtypes: [float32]
    args: {inputs: [{shape: [3, 2, 4]}, {shape: [3, 2, 4]}], index: {value: [[1], [0], [1]], dtype: int32}}
  beyond-last-input:
    args: {inputs: [{shape: [2, 3]}, {shape: [2, 3]}], index: {value: [[0], [2]], dtype: int32}}
    raises: {type: Exception}
  more-rows-than-inputs:
    dtypes: [float32]
    args: {inputs: [{shape: [5, 3]}, {shape: [5, 3]}], index: {value: [[1], [0]], dtype: int32}}
---
api: paddle.nn.functional.gather_tree
cases:
  beams:
    derive: true
    args: {ids: {shape: [5, 2, 3]}, parents: {shape: [5, 2, 3]}}
  parent-beyond-end:
    args: {ids: {value: [[[1, 2]], [[3, 4]]]}, parents: {value: [[[0, 0]], [[2, 0]]]}}
    raises: {type: Exception}
