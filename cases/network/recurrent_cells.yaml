api: paddle.nn.SimpleRNNCell
cases:
  given-states:
    derive: true
    init: {input_size: 4, hidden_size: 5}
    args: [{shape: [3, 4]}, {shape: [3, 5]}]
  zero-states:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5}
    args: [{shape: [3, 4]}]
  no-input-bias:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5, bias_ih_attr: false}
    args: [{shape: [3, 4]}, {shape: [3, 5]}]
  relu:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5, activation: relu}
    args: [{shape: [3, 4]}, {shape: [3, 5]}]
  unknown-activation:
    init: {input_size: 4, hidden_size: 5, activation: gelu}
    args: [{shape: [3, 4]}]
    raises: {type: ValueError}
  no-hidden-units:
    init: {input_size: 4, hidden_size: 0}
    args: [{shape: [3, 4]}]
    raises: {type: ValueError}
  no-hidden-bias:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5, bias_hh_attr: false}
    verbatim: true
    args: [{shape: [3, 4]}]
  empty-batch-without-states: &empty-batch-without-states
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5}
    args: [{shape: [0, 4]}]
  no-bias-ih-and-relu:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5, bias_ih_attr: false, activation: relu}
    args: [{shape: [3, 4]}, {shape: [3, 5]}]
---
api: paddle.nn.GRUCell
cases:
  given-states:
    derive: true
    init: {input_size: 4, hidden_size: 5}
    args: [{shape: [3, 4]}, {shape: [3, 5]}]
  zero-states:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5}
    args: [{shape: [3, 4]}]
  no-input-bias:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5, bias_ih_attr: false}
    args: [{shape: [3, 4]}, {shape: [3, 5]}]
  no-hidden-units:
    init: {input_size: 4, hidden_size: 0}
    args: [{shape: [3, 4]}]
    raises: {type: ValueError}
  no-hidden-bias:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5, bias_hh_attr: false}
    verbatim: true
    args: [{shape: [3, 4]}]
  empty-batch-without-states: *empty-batch-without-states
---
api: paddle.nn.LSTMCell
cases:
  given-states:
    derive: true
    init: {input_size: 4, hidden_size: 5}
    args: [{shape: [3, 4]}, {tuple: [{shape: [3, 5]}, {shape: [3, 5]}]}]
  zero-states:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5}
    args: [{shape: [3, 4]}]
  no-input-bias:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5, bias_ih_attr: false}
    args: [{shape: [3, 4]}, {tuple: [{shape: [3, 5]}, {shape: [3, 5]}]}]
  projection:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5, proj_size: 2}
    args: [{shape: [3, 4]}, {tuple: [{shape: [3, 2]}, {shape: [3, 5]}]}]
  projection-from-zero-states:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5, proj_size: 2}
    verbatim: true
    args: [{shape: [3, 4]}]
  no-hidden-units:
    init: {input_size: 4, hidden_size: 0}
    args: [{shape: [3, 4]}]
    raises: {type: ValueError}
  no-hidden-bias:
    dtypes: [float32]
    init: {input_size: 4, hidden_size: 5, bias_hh_attr: false}
    verbatim: true
    args: [{shape: [3, 4]}]
  empty-batch-without-states: *empty-batch-without-states
