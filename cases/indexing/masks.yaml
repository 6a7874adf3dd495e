api: paddle.masked_select
cases:
  same-shape:
    derive: true
    args: {x: {shape: [4, 5]}, mask: {shape: [4, 5]}}
  broadcast-mask:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, mask: {value: [true, false, true, true]}}
  broadcast-both:
    dtypes: [float32]
    args: {x: {shape: [3, 1]}, mask: {value: [[[true, false, true, true]], [[false, true, false, false]]]}}
  nothing:
    dtypes: [float32]
    args: {x: {shape: [3]}, mask: {value: [false, false, false]}}
---
api: paddle.masked_fill
cases:
  number:
    derive: true
    args: {x: {shape: [4, 5]}, mask: {shape: [4, 5]}, value: 1}
  tensor-value:
    derive: true
    dtypes: [float32, float64]
    args: {x: {shape: [3, 4, 5]}, mask: {shape: [3, 1, 5]}, value: {shape: []}}
  mask-of-columns:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, mask: {value: [true, false, true, true]}, value: -2.5}
  broadcast-x:
    dtypes: [float32]
    args: {x: {shape: [4]}, mask: {shape: [3, 4]}, value: 2.5}
  infinite-value:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, mask: {shape: [3, 4]}, value: -inf}
  fine-value:
    dtypes: [float64]
    args: {x: {shape: [3]}, mask: {value: [true, false, true]}, value: 0.1}
  big-value:
    dtypes: [int64]
    args: {x: {shape: [3]}, mask: {value: [true, false, true]}, value: 9007199254740993}
  value-that-float32-cannot-hold:
    dtypes: [int32, int64]
    args: {x: {shape: [3]}, mask: {value: [true, false, true]}, value: 16777217}
  value-for-each-column:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 4]}, mask: {shape: [2, 1, 4]}, value: {shape: [4]}}
---
api: paddle.masked_scatter
cases:
  same-shape:
    derive: true
    args: {x: {shape: [4, 5]}, mask: {shape: [4, 5]}, value: {shape: [3, 6]}}
  broadcast-mask:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, mask: {value: [true, false, true, false]}, value: {shape: [6]}}
  one-value-short:
    args: {x: {shape: [4]}, mask: {value: [true, false, true, true]}, value: {shape: [2]}}
    raises: {type: [ValueError, IndexError]}
  too-few-values:
    args: {x: {shape: [4]}, mask: {value: [true, true, true, true]}, value: {shape: [2]}}
    raises: {type: [ValueError, AssertionError]}
---
api: paddle.nn.functional.one_hot
cases:
  matrix:
    derive: true
    args: {x: {shape: [3, 4]}, num_classes: 5}
  inferred-classes:
    paddle: ">=3.2"
    args: {x: {value: [1, 0, 3]}}
  tensor-classes:
    args: {x: {value: [1, 0, 3]}, num_classes: {value: 5, dtype: int32}}
  beyond-last-class:
    args: {x: {value: [1, 4]}, num_classes: 4}
    raises: {type: ValueError}
  negative-id:
    args: {x: {value: [1, -1]}, num_classes: 4}
    raises: {type: ValueError}
---
api: paddle.nn.functional.sequence_mask
cases:
  matrix:
    derive: true
    args: {x: {shape: [3, 4]}, maxlen: 5}
  defaults:
    args: {x: {value: [3, 1, 0, 2]}}
  as-float:
    args: {x: {value: [3, 1, 0]}, maxlen: 4, dtype: float32}
  as-bool:
    args: {x: {value: [3, 1, 0]}, dtype: bool}
  tensor-maxlen:
    args: {x: {value: [3, 1, 0]}, maxlen: {value: [5], dtype: int32}}
---
api: paddle.shard_index
cases:
  uneven-shards:
    derive: true
    args: {input: {shape: [30, 1]}, index_num: 10, nshards: 3, shard_id: 1}
  last-shard:
    args: {input: {value: [[0], [7], [8], [9]]}, index_num: 10, nshards: 3, shard_id: 2, ignore_value: 16}
  rank-3:
    args: {input: {shape: [4, 3, 1]}, index_num: 8, nshards: 2, shard_id: 0}
  unknown-shard:
    args: {input: {value: [[1]]}, index_num: 10, nshards: 2, shard_id: 2}
    raises: {type: ValueError}
  id-beyond-end:
    args: {input: {value: [[10]]}, index_num: 10, nshards: 2, shard_id: 0}
    raises: {type: Exception}
  not-a-column:
    args: {input: {value: [[1, 2]]}, index_num: 10, nshards: 2, shard_id: 0}
    raises: {type: ValueError}
