# Options that the derived 0-size inputs do not meet.
api: paddle.matmul
cases:
  broadcast-batches-of-nothing:
    dtypes: [float32]
    args: {x: {shape: [0, 1, 3, 4]}, y: {shape: [6, 4, 5]}}
---
api: paddle.linalg.solve
cases:
  no-batch-of-vectors:
    dtypes: [float64]
    args: {x: {shape: [0, 4, 4]}, y: {shape: [0, 4]}}
---
api: paddle.linalg.pinv
cases:
  hermitian-without-rows:
    dtypes: [float64]
    args: {x: {shape: [0, 0]}, hermitian: true}
---
api: paddle.isin
cases:
  unique-without-columns:
    dtypes: [float32]
    args: {x: {shape: [3, 0]}, test_x: {shape: [40]}, assume_unique: true}
---
api: paddle.unique
cases:
  flattened-nothing:
    dtypes: [float32]
    args: {x: {shape: [0, 4]}}
---
api: paddle.slice_scatter
cases:
  value-broadcast-to-nothing:
    dtypes: [float32]
    args: {x: {shape: [3, 0]}, value: {shape: [3, 1]}, axes: [1], starts: [0], ends: [6], strides: [2]}
---
api: paddle.nn.functional.cross_entropy
cases:
  no-soft-weighted-samples:
    dtypes: [float64]
    args: {input: {shape: [0, 5]}, label: {shape: [0, 5]}, soft_label: true, weight: {shape: [5]}, reduction: sum}
---
api: paddle.nn.SimpleRNNCell
cases:
  empty-batch-without-states:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5}
    args: [{shape: [0, 4]}]
---
api: paddle.nn.GRUCell
cases:
  empty-batch-without-states:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5}
    args: [{shape: [0, 4]}]
---
api: paddle.nn.LSTMCell
cases:
  empty-batch-without-states:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5}
    args: [{shape: [0, 4]}]
