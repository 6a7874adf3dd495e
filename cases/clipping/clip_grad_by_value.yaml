api: paddle.nn.ClipGradByValue
cases:
  pairs:
    derive: true
    init: {max: 0.75}
    args: &pairs
      - - {tuple: [{parameter: {shape: [3, 4]}}, {shape: [3, 4]}]}
        - {tuple: [{parameter: {shape: [5]}}, {shape: [5]}]}
  own-min:
    init: {max: 1.25, min: -0.25}
    args: *pairs
  min-zero:
    init: {max: 1, min: 0}
    args: *pairs
  negative-bounds:
    init: {max: -0.25, min: -1.5}
    args: *pairs
  below-the-limit:
    init: {max: 50}
    args: *pairs
  at-the-limit:
    init: {max: 1}
    args: [[{tuple: [{parameter: {shape: [3]}}, {value: [-1, 1, 0.5]}]}]]
  plain-tensors-as-parameters:
    init: {max: 0.75}
    modes: [dygraph]
    args: [[{tuple: [{shape: [3, 4]}, {shape: [3, 4]}]}]]
  need-clip-false:
    init: {max: 0.5}
    args:
      - - {tuple: [{parameter: {shape: [3, 4]}, need_clip: false}, {shape: [3, 4]}]}
        - {tuple: [{parameter: {shape: [5]}}, {shape: [5]}]}
  none-gradient:
    init: {max: 0.5}
    args: [[{tuple: [{parameter: {shape: [2]}}, null]}, {tuple: [{parameter: {shape: [5]}}, {shape: [5]}]}]]
  through-sgd:
    through: paddle.optimizer.SGD
    init: {learning_rate: 1.0, grad_clip: {api: paddle.nn.ClipGradByValue, init: {max: 1}}}
    args: {parameters: [{parameter: {value: [0, 0]}, grad: [{value: [3, -0.5]}]}]}
  through-sgd-with-need-clip-false:
    through: paddle.optimizer.SGD
    init: {learning_rate: 0.5, grad_clip: &own-min {api: paddle.nn.ClipGradByValue, init: {max: 0.75, min: -0.25}}}
    args: {parameters: [{parameter: {shape: [3, 4]}, need_clip: false}, {parameter: {shape: [5]}}]}
  through-sgd-before-weight-decay:
    through: paddle.optimizer.SGD
    init: {learning_rate: 0.5, weight_decay: 0.5, grad_clip: *own-min}
    args: {parameters: [{parameter: {shape: [3, 4]}}]}
  need-clip-keyword:
    init: {max: 1, need_clip: true}
    args: *pairs
    raises: {type: TypeError, match: need_clip}
  negative-max-alone:
    init: {max: -1}
    args: *pairs
    raises: {type: AssertionError}
  min-above-max:
    modes: [dygraph]
    init: {max: 1, min: 2}
    args: *pairs
    raises: {type: ValueError, match: greater than or equal}
  three-tuples:
    modes: [dygraph]
    init: {max: 1}
    args: [[{tuple: [{shape: [3]}, {shape: [3]}, {shape: [3]}]}]]
    raises: {type: ValueError, match: too many values}
  bool-gradient:
    modes: [dygraph]
    init: {max: 1}
    args: [[{tuple: [{shape: [3]}, {shape: [3], dtype: bool}]}]]
    raises: {type: RuntimeError, match: not registered}
