api: paddle.numel
cases:
  rank-3:
    derive: true
    args: {x: {shape: [2, 3, 4]}}
  scalar:
    dtypes: [float32]
    args: {x: {shape: []}}
  empty:
    dtypes: [float32]
    args: {x: {shape: [2, 0]}}
---
api: paddle.shape
cases:
  rank-3:
    derive: true
    dtypes: [float64]
    paddle: ">=3.0"
    args: {input: {shape: [2, 3, 4]}}
  every-dtype:
    paddle: ">=3.0"
    args: {input: {shape: [2, 3]}}
  as-int32:
    dtypes: [float32]
    paddle: "<3.0"
    args: {input: {shape: [2, 3, 4]}}
    expect: [2, 3, 4]
---
api: paddle.rank
cases:
  rank-3:
    derive: true
    args: {input: {shape: [2, 5, 4]}}
  scalar:
    dtypes: [float32]
    args: {input: {shape: []}}
---
api: paddle.is_empty
cases:
  filled:
    derive: true
    args: {x: {shape: [2, 3]}}
  empty:
    dtypes: [float32]
    args: {x: {shape: [2, 0]}}
  scalar:
    dtypes: [float32]
    args: {x: {shape: []}}
---
api: paddle.is_complex
cases:
  every-dtype:
    derive: true
    modes: [dygraph]
    args: {x: {shape: [2]}}
  alias:
    dtypes: [complex64]
    args: {input: {shape: [2]}}
---
api: paddle.is_floating_point
cases:
  every-dtype:
    derive: true
    modes: [dygraph]
    args: {x: {shape: [2]}}
  alias:
    dtypes: [float32]
    args: {input: {shape: [2]}}
---
api: paddle.is_integer
cases:
  every-dtype:
    derive: true
    modes: [dygraph]
    args: {x: {shape: [2]}}
  both-modes:
    dtypes: [int32, float32]
    args: {x: {shape: [2]}}
---
api: paddle.is_tensor
cases:
  tensor:
    derive: true
    dtypes: [float32]
    args: {x: {shape: [2]}}
  list:
    args: {x: [1, 2]}
---
api: paddle.Tensor.dim
cases:
  rank-3:
    derive: true
    dtypes: [float32]
    args: [{shape: [2, 5, 4]}]
  scalar:
    dtypes: [float32]
    args: [{shape: []}]
---
api: paddle.Tensor.shape
cases:
  rank-3:
    derive: true
    dtypes: [float32]
    args: [{shape: [2, 3, 4]}]
---
api: paddle.Tensor.__len__
cases:
  matrix:
    derive: true
    dtypes: [float32]
    args: [{shape: [4, 3]}]
  empty:
    dtypes: [float32]
    args: [{shape: [0, 3]}]
---
api: paddle.Tensor.element_size
cases:
  every-dtype:
    derive: true
    args: [{shape: [3]}]
---
api: paddle.tolist
cases:
  matrix:
    derive: true
    args: {x: {shape: [2, 3]}}
---
api: paddle.Tensor.item
cases:
  only-element:
    args: [{shape: [1, 1]}]
  scalar:
    dtypes: [float64]
    args: [{shape: []}]
  flat-position:
    derive: true
    dtypes: [float32, float64, int64]
    args: [{shape: [3, 4]}, 6]
  coordinates:
    derive: true
    dtypes: [float64]
    args: [{shape: [3, 4]}, 2, 1]
  several-elements:
    args: [{shape: [2]}]
    raises: {type: ValueError}
  beyond-end:
    args: [{shape: [2, 3]}, 6]
    raises: {type: ValueError}
  coordinate-beyond-end:
    args: [{shape: [2, 3]}, 0, 3]
    raises: {type: ValueError}
