api: paddle.nn.functional.embedding
cases:
  repeated-ids:
    derive: true
    args: {x: {shape: [3, 5]}, weight: {shape: [6, 4]}}
  int32-ids:
    dtypes: [float32]
    args: {x: {shape: [7], dtype: int32}, weight: {shape: [6, 4]}}
  padding:
    dtypes: [float32, float64]
    args: {x: {value: [[0, 2, 5], [2, 2, 4]]}, weight: {shape: [6, 4]}, padding_idx: 2}
  first-row-pads:
    dtypes: [float32]
    args: {x: {value: [[0, 2, 5], [2, 2, 4]]}, weight: {shape: [6, 4]}, padding_idx: 0}
  last-row-pads:
    dtypes: [float32]
    args: {x: {value: [[0, 2, 5], [2, 2, 4]]}, weight: {shape: [6, 4]}, padding_idx: -1}
  max-norm:  # the table is rescaled outside the graph, so its gradient is no derivative
    dtypes: [float32, float64]
    args: {x: {value: [[0, 2, 5], [2, 2, 4]]}, weight: {shape: [6, 4], stop_gradient: true}, max_norm: 2.0}
  max-norm-of-order-1:
    dtypes: [float32]
    args:
      x: {value: [[0, 2, 5], [2, 2, 4]]}
      weight: {shape: [6, 4], stop_gradient: true}
      max_norm: 3.5
      norm_type: 1.0
  sparse:
    dtypes: [float32]
    modes: [dygraph]
    args: {x: {value: [[0, 2, 5], [2, 2, 4]]}, weight: {shape: [6, 4]}, sparse: true}
  sparse-with-padding:
    dtypes: [float32]
    modes: [dygraph]
    args: {x: {value: [[0, 2, 5], [2, 2, 4]]}, weight: {shape: [6, 4]}, sparse: true, padding_idx: 2}
  id-beyond-table:
    args: {x: {value: [1, 6]}, weight: {shape: [6, 4]}}
    raises: {type: ValueError}
  negative-id:
    args: {x: {value: [1, -2]}, weight: {shape: [6, 4]}}
    raises: {type: ValueError}
  id-of-minus-one:
    args: {x: {value: [1, -1]}, weight: {shape: [6, 4]}}
    raises: {type: ValueError}
  padding-beyond-table:
    args: {x: {value: [[0, 2, 5], [2, 2, 4]]}, weight: {shape: [6, 4]}, padding_idx: 6}
    raises: {type: ValueError}
  padding-before-table:
    args: {x: {value: [[0, 2, 5], [2, 2, 4]]}, weight: {shape: [6, 4]}, padding_idx: -8}
    raises: {type: ValueError}
---
api: paddle.nn.Embedding
cases:
  repeated-ids:
    derive: true
    dtypes: [float32, float64]
    init: {num_embeddings: 6, embedding_dim: 4}
    args: [{shape: [3, 5]}]
  padding:
    dtypes: [float32]
    init: {num_embeddings: 6, embedding_dim: 4, padding_idx: -4}
    args: [{value: [[0, 2, 5], [2, 2, 4]]}]
  max-norm:
    dtypes: [float32]
    init: {num_embeddings: 6, embedding_dim: 4, max_norm: 1.5, norm_type: 1.0}
    args: [{value: [[0, 2, 5], [2, 2, 4]]}]
  no-rows:
    dtypes: [float32]
    init: {num_embeddings: 0, embedding_dim: 4}
    args: [{value: [[0, 2, 5], [2, 2, 4]]}]
    raises: {type: ValueError}
  sparse:
    dtypes: [float32]
    modes: [dygraph]
    init: {num_embeddings: 6, embedding_dim: 4, sparse: true}
    args: [{value: [[0, 2, 5], [2, 2, 4]]}]
