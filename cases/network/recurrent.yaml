api: paddle.nn.SimpleRNN
cases:
  given-states:
    derive: true
    init: {input_size: 5, hidden_size: 7}
    args: [{shape: [3, 6, 5]}, {shape: [1, 3, 7]}]
  defaults:
    dtypes: [float32]
    init: {input_size: 5, hidden_size: 7}
    verbatim: true
    args: [{shape: [3, 4, 5]}]
  two-layers-both-ways:
    dtypes: [float64]
    init: {input_size: 5, hidden_size: 7, num_layers: 2, direction: bidirect}
    verbatim: true
    args: [{shape: [3, 6, 5]}, {shape: [4, 3, 7]}]
  time-major:
    dtypes: [float64]
    init: {input_size: 5, hidden_size: 7, direction: bidirectional, time_major: true}
    verbatim: true
    args: [{shape: [6, 3, 5]}, null, {value: [6, 2, 4]}]
  lengths:
    dtypes: [float32]
    init: {input_size: 5, hidden_size: 7, num_layers: 2}
    verbatim: true
    args: [{shape: [3, 4, 5]}, {shape: [2, 3, 7]}, {value: [2, 4, 1]}]
  lengths-both-ways-from-given-states:
    dtypes: [float64]
    init: {input_size: 5, hidden_size: 7, direction: bidirect}
    verbatim: true
    args: [{shape: [3, 4, 5]}, {shape: [2, 3, 7]}, {value: [2, 4, 1]}]
  evaluation:
    dtypes: [float32]
    training: false
    init: {input_size: 5, hidden_size: 7, num_layers: 2, dropout: 0.5}
    verbatim: true
    args: [{shape: [3, 4, 5]}]
  no-input-bias:
    dtypes: [float32]
    init: {input_size: 5, hidden_size: 7, bias_ih_attr: false}
    verbatim: true
    args: [{shape: [3, 4, 5]}]
  relu:
    dtypes: [float32]
    init: {input_size: 5, hidden_size: 7, activation: relu}
    verbatim: true
    args: [{shape: [3, 4, 5]}, {shape: [1, 3, 7]}]
  unknown-direction:
    init: {input_size: 5, hidden_size: 7, direction: backward}
    args: [{shape: [3, 4, 5]}]
    raises: {type: ValueError}
  everything-dropped-between-layers:
    dtypes: [float32]
    init: {input_size: 5, hidden_size: 7, num_layers: 2, dropout: 1.0}
    verbatim: true
    args: [{shape: [3, 4, 5]}]
---
api: paddle.nn.GRU
cases:
  given-states:
    derive: true
    init: {input_size: 5, hidden_size: 7}
    args: [{shape: [3, 6, 5]}, {shape: [1, 3, 7]}]
  defaults:
    dtypes: [float32]
    init: {input_size: 5, hidden_size: 7}
    verbatim: true
    args: [{shape: [3, 4, 5]}]
  two-layers-both-ways:
    dtypes: [float64]
    init: {input_size: 5, hidden_size: 7, num_layers: 2, direction: bidirect}
    verbatim: true
    args: [{shape: [3, 6, 5]}, {shape: [4, 3, 7]}]
  time-major:
    dtypes: [float64]
    init: {input_size: 5, hidden_size: 7, direction: bidirectional, time_major: true}
    verbatim: true
    args: [{shape: [6, 3, 5]}, null, {value: [6, 2, 4]}]
  lengths:
    dtypes: [float32]
    init: {input_size: 5, hidden_size: 7, num_layers: 2}
    verbatim: true
    args: [{shape: [3, 4, 5]}, {shape: [2, 3, 7]}, {value: [2, 4, 1]}]
  lengths-both-ways-from-given-states:
    dtypes: [float64]
    init: {input_size: 5, hidden_size: 7, direction: bidirect}
    verbatim: true
    args: [{shape: [3, 4, 5]}, {shape: [2, 3, 7]}, {value: [2, 4, 1]}]
  evaluation:
    dtypes: [float32]
    training: false
    init: {input_size: 5, hidden_size: 7, num_layers: 2, dropout: 0.5}
    verbatim: true
    args: [{shape: [3, 4, 5]}]
  no-input-bias:
    dtypes: [float32]
    init: {input_size: 5, hidden_size: 7, bias_ih_attr: false}
    verbatim: true
    args: [{shape: [3, 4, 5]}]
  unknown-direction:
    init: {input_size: 5, hidden_size: 7, direction: backward}
    args: [{shape: [3, 4, 5]}]
    raises: {type: ValueError}
  everything-dropped-between-layers:
    dtypes: [float32]
    init: {input_size: 5, hidden_size: 7, num_layers: 2, dropout: 1.0}
    verbatim: true
    args: [{shape: [3, 4, 5]}]
---
api: paddle.nn.LSTM
cases:
  given-states:
    derive: true
    init: {input_size: 5, hidden_size: 7}
    args: [{shape: [3, 6, 5]}, {tuple: [{shape: [1, 3, 7]}, {shape: [1, 3, 7]}]}]
  defaults:
    dtypes: [float32]
    init: {input_size: 5, hidden_size: 7}
    verbatim: true
    args: [{shape: [3, 4, 5]}]
  two-layers-both-ways:
    dtypes: [float64]
    init: {input_size: 5, hidden_size: 7, num_layers: 2, direction: bidirect}
    verbatim: true
    args: [{shape: [3, 6, 5]}, {tuple: [{shape: [4, 3, 7]}, {shape: [4, 3, 7]}]}]
  time-major:
    dtypes: [float64]
    init: {input_size: 5, hidden_size: 7, direction: bidirectional, time_major: true}
    verbatim: true
    args: [{shape: [6, 3, 5]}, null, {value: [6, 2, 4]}]
  lengths:
    dtypes: [float32]
    init: {input_size: 5, hidden_size: 7, num_layers: 2}
    verbatim: true
    args: [{shape: [3, 4, 5]}, {tuple: [{shape: [2, 3, 7]}, {shape: [2, 3, 7]}]}, {value: [2, 4, 1]}]
  lengths-both-ways-from-given-states:
    dtypes: [float64]
    init: {input_size: 5, hidden_size: 7, direction: bidirect}
    verbatim: true
    args: [{shape: [3, 4, 5]}, {tuple: [{shape: [2, 3, 7]}, {shape: [2, 3, 7]}]}, {value: [2, 4, 1]}]
  evaluation:
    dtypes: [float32]
    training: false
    init: {input_size: 5, hidden_size: 7, num_layers: 2, dropout: 0.5}
    verbatim: true
    args: [{shape: [3, 4, 5]}]
  no-input-bias:
    dtypes: [float32]
    init: {input_size: 5, hidden_size: 7, bias_ih_attr: false}
    verbatim: true
    args: [{shape: [3, 4, 5]}]
  projection:
    dtypes: [float32]
    init: {input_size: 5, hidden_size: 7, proj_size: 2}
    args: [{shape: [3, 4, 5]}]
  unknown-direction:
    init: {input_size: 5, hidden_size: 7, direction: backward}
    args: [{shape: [3, 4, 5]}]
    raises: {type: ValueError}
  everything-dropped-between-layers:
    dtypes: [float32]
    init: {input_size: 5, hidden_size: 7, num_layers: 2, dropout: 1.0}
    verbatim: true
    args: [{shape: [3, 4, 5]}]
---
api: paddle.nn.RNN
cases:
  defaults:
    derive: true
    dtypes: [float32]
    init: {cell: {api: paddle.nn.SimpleRNNCell, init: {input_size: 5, hidden_size: 7}}}
    args: [{shape: [3, 4, 5]}]
  reversed-time-major:
    dtypes: [float64]
    init: {cell: {api: paddle.nn.LSTMCell, init: {input_size: 5, hidden_size: 7}}, is_reverse: true, time_major: true}
    args: [{shape: [4, 3, 5]}, {tuple: [{shape: [3, 7]}, {shape: [3, 7]}]}]
  lengths:
    dtypes: [float32]
    init: {cell: {api: paddle.nn.GRUCell, init: {input_size: 5, hidden_size: 7}}}
    args: [{shape: [3, 4, 5]}, {shape: [3, 7]}, {value: [2, 4, 1]}]
---
api: paddle.nn.BiRNN
cases:
  defaults:
    derive: true
    dtypes: [float64]
    init:
      cell_fw: {api: paddle.nn.GRUCell, init: {input_size: 5, hidden_size: 7}}
      cell_bw: {api: paddle.nn.SimpleRNNCell, init: {input_size: 5, hidden_size: 7}}
    args: [{shape: [3, 4, 5]}]
  time-major-with-lengths:
    dtypes: [float32]
    init:
      cell_fw: {api: paddle.nn.GRUCell, init: {input_size: 5, hidden_size: 7}}
      cell_bw: {api: paddle.nn.SimpleRNNCell, init: {input_size: 5, hidden_size: 7}}
      time_major: true
    args: [{shape: [4, 3, 5]}, {tuple: [{shape: [3, 7]}, {shape: [3, 7]}]}, {value: [2, 4, 1]}]
