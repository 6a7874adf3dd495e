api: paddle.expand
cases:
  new-and-single-axes:
    derive: true
    args: {x: {shape: [3, 1, 4]}, shape: [2, -1, 5, -1]}
  every-size-given:
    dtypes: [float32]
    args: {x: {shape: [1, 3]}, shape: {tuple: [4, 3]}}
  unchanged:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, shape: [2, 3]}
  scalar:
    dtypes: [float32]
    args: {x: {shape: []}, shape: [2, 3]}
  rank-6:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 1, 3, 1]}, shape: [2, 1, 2, 2, 3, 4]}
  to-empty:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [1, 3]}, shape: [0, 3]}
  tensor-shape:
    dtypes: [float32]
    args: {x: {shape: [3, 1]}, shape: {value: [2, 3, 4], dtype: int32}}
  tensor-in-shape:
    dtypes: [float32]
    args: {x: {shape: [3, 1]}, shape: [-1, {value: 4, dtype: int32}]}
  longer-axis:
    args: {x: {shape: [2, 3]}, shape: [4, 3]}
    raises: {type: ValueError}
  lower-rank:
    args: {x: {shape: [2, 3]}, shape: [3]}
    raises: {type: ValueError}
  new-axis-kept:
    args: {x: {shape: [3]}, shape: [-1, 3]}
    raises: {type: ValueError}
  shape-in-a-view:
    dtypes: [float32]
    derive: true
    args: {x: {value: [1, 2, 3]}, shape: {value: [2, 3], dtype: int64}}
---
api: paddle.Tensor.expand
cases:
  separate-sizes:
    derive: true
    dtypes: [float32]
    paddle: ">=3.2"
    args: [{shape: [3, 1]}, 2, -1, 4]
---
api: paddle.expand_as
cases:
  new-and-single-axes:
    derive: true
    args: {x: {shape: [3, 1]}, y: {shape: [2, 3, 4]}}
  other-dtype:
    dtypes: [float32]
    args: {x: {shape: [1, 4]}, y: {shape: [3, 4], dtype: int64}}
  lower-rank:
    args: {x: {shape: [2, 3]}, y: {shape: [3]}}
    raises: {type: ValueError}
  longer-axis:
    args: {x: {shape: [2, 3]}, y: {shape: [4, 3]}}
    raises: {type: ValueError}
---
api: paddle.broadcast_tensors
cases:
  three:
    derive: true
    args: {input: [{shape: [4, 1, 3]}, {shape: [2, 3]}, {shape: [4, 2, 1]}]}
  with-scalar:
    dtypes: [float32]
    args: {input: {tuple: [{shape: []}, {shape: [2, 3]}]}}
  equal-shapes:
    dtypes: [float32]
    args: {input: [{shape: [2, 3]}, {shape: [2, 3]}]}
---
api: paddle.broadcast_shape
cases:
  both-grow:
    derive: true
    args: {x_shape: [2, 1, 3], y_shape: [4, 1]}
  first-is-shorter:
    args: {x_shape: {tuple: [3]}, y_shape: {tuple: [2, 4, 1]}}
  scalar:
    args: {x_shape: [], y_shape: [2, 3]}
  empty-axis:
    paddle: ">=3.0"
    args: {x_shape: [0, 1], y_shape: [1, 3]}
  mismatch:
    args: {x_shape: [2, 3], y_shape: [4, 3]}
    raises: {type: ValueError}
---
api: paddle.broadcast_shapes
cases:
  three:
    derive: true
    args: [[2, 1, 1], [3, 1], [4]]
  one:
    args: [[2, 3]]
  mismatch:
    args: [[2, 1], [3], [4, 1]]
    raises: {type: ValueError}
---
api: paddle.tile
cases:
  each-axis:
    derive: true
    args: {x: {shape: [4, 5, 6]}, repeat_times: [2, 1, 3]}
  fewer-counts:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4]}, repeat_times: {tuple: [2]}}
  more-counts:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, repeat_times: [2, 3, 2, 1]}
  once:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, repeat_times: [1, 1]}
  scalar:
    dtypes: [float32]
    args: {x: {shape: []}, repeat_times: [2, 3]}
  tensor-counts:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, repeat_times: {value: [3, 2], dtype: int32}}
  tensor-in-counts:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, repeat_times: [{value: [3], dtype: int32}, 2]}
  scalar-in-counts:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, repeat_times: [{value: 3, dtype: int32}, 2]}
  negative-count:
    args: {x: {shape: [2, 3]}, repeat_times: [2, -2]}
    raises: {type: [ValueError, AssertionError]}
---
api: paddle.Tensor.repeat
cases:
  separate-counts:
    derive: true
    args: [{shape: [4, 5]}, 2, 1, 3]
  list:
    dtypes: [float32]
    args: [{shape: [2, 3]}, [3, 2]]
---
api: paddle.repeat_interleave
cases:
  one-count:
    derive: true
    args: {x: {shape: [3, 4, 5]}, repeats: 2, axis: 1}
  count-for-each:
    derive: true
    dtypes: [float32, float64]
    args: {x: {shape: [3, 4]}, repeats: {shape: [4]}, axis: 1}
  flattened:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, repeats: 3}
  flattened-with-counts:
    dtypes: [float32]
    args: {x: {shape: [2, 2]}, repeats: {value: [2, 1, 3, 1], dtype: int32}}
  zero-count:
    dtypes: [float32]
    args: {x: {shape: [3, 2]}, repeats: {value: [2, 0, 1], dtype: int64}, axis: 0}
  broadcast-count:
    dtypes: [float32]
    args: {x: {shape: [3, 2]}, repeats: {value: [2], dtype: int64}, axis: 0}
  output-size:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, repeats: {value: [3, 1, 2], dtype: int64}, axis: -1, output_size: 6}
  wrong-output-size:
    paddle: ">=3.2"
    args: {x: {shape: [2, 3]}, repeats: {value: [3, 1, 2], dtype: int64}, axis: 1, output_size: 7}
    raises: {type: ValueError}
  negative-count:
    args: {x: {shape: [3]}, repeats: -1}
    raises: {type: ValueError}
---
api: paddle.meshgrid
cases:
  three:
    derive: true
    args: [{shape: [2]}, {shape: [3]}, {shape: [4]}]
  list:
    dtypes: [float32]
    args: [[{shape: [37]}, {shape: [70]}]]
  with-scalar:
    dtypes: [float32]
    args: [{shape: []}, {shape: [3]}]
  xy:
    dtypes: [float32]
    paddle: ">=3.3"
    args: {0: {shape: [2]}, 1: {shape: [3]}, 2: {shape: [4]}, indexing: xy}
  matrix:
    args: [{shape: [2, 2]}, {shape: [3]}]
    raises: {type: ValueError}
---
api: paddle.cartesian_prod
cases:
  three:
    derive: true
    args: {x: [{shape: [2]}, {shape: [3]}, {shape: [4]}]}
  one:
    dtypes: [float32]
    args: {x: [{shape: [3]}]}
  matrix:
    args: {x: [{shape: [2, 2]}, {shape: [3]}]}
    raises: {type: ValueError}
---
api: paddle.combinations
cases:
  pairs:
    derive: true
    args: {x: {shape: [4]}, r: 2}
  defaults:
    dtypes: [float32]
    args: {x: {shape: [4]}}
  triples:
    dtypes: [float32]
    args: {x: {shape: [5]}, r: 3}
  with-replacement:
    dtypes: [float32]
    args: {x: {shape: [3]}, r: 3, with_replacement: true}
  more-than-there-are:
    dtypes: [float32]
    args: {x: {shape: [2]}, r: 3, with_replacement: true}
  matrix:
    args: {x: {shape: [2, 3]}}
    raises: {type: TypeError}
  negative-length:
    args: {x: {shape: [3]}, r: -1}
    raises: {type: ValueError}
