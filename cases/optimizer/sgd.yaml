api: paddle.optimizer.SGD
cases:
  plain:
    derive: true
    init: {learning_rate: 0.25}
    args: {parameters: &two [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}]}
  default-learning-rate:
    args: {parameters: *two}
  large-parameter:
    init: {learning_rate: 0.5}
    args: {parameters: [{parameter: {shape: [342, 345]}}], steps: 2}
  many-steps:
    init: {learning_rate: 0.125}
    args: {parameters: [{parameter: {shape: [3]}}], steps: 12}
  zero-learning-rate:
    init: {learning_rate: 0.0}
    args: {parameters: *two}
  weight-decay:
    init: {learning_rate: 0.25, weight_decay: 0.5}
    args: {parameters: *two}
  l2-decay:
    init: {learning_rate: 0.25, weight_decay: &l2 {api: paddle.regularizer.L2Decay, init: {coeff: 0.375}}}
    args: {parameters: *two}
  l1-decay:
    init: {learning_rate: 0.25, weight_decay: &l1 {api: paddle.regularizer.L1Decay, init: {coeff: 0.625}}}
    args: {parameters: *two}
  own-regularizer-wins:
    init: {learning_rate: 0.25, weight_decay: *l2}
    args: {parameters: [{parameter: {shape: [3, 4]}, regularizer: *l1}, {parameter: {shape: [5]}}]}
  own-regularizer-alone:
    init: {learning_rate: 0.25}
    args: {parameters: [{parameter: {shape: [3, 4]}, regularizer: *l2}, {parameter: {shape: [5]}}]}
  own-learning-rate:
    init: {learning_rate: 0.25}
    args: {parameters: [{parameter: {shape: [3, 4]}, learning_rate: 3.0}, {parameter: {shape: [5]}}]}
  frozen-parameter:
    init: {learning_rate: 0.25, weight_decay: 0.5}
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}, trainable: false}]}
  unused-parameter:
    init: {learning_rate: 0.25, weight_decay: 0.5}
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}, grad: [null, null, null, null]}]}
  gradient-on-some-steps:
    modes: [dygraph]
    init: {learning_rate: 0.25, weight_decay: 0.5}
    args:
      parameters: [{parameter: {shape: [3]}}, {parameter: {shape: [5]}, grad: [{shape: [5]}, null, {shape: [5]}, null]}]
  clipped-by-global-norm:
    init: {learning_rate: 0.25, weight_decay: 0.5, grad_clip: &clip {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}}
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}, {parameter: {shape: [2]}, need_clip: false}]}
  clipped-by-value:
    modes: [dygraph]
    init: {learning_rate: 0.25, grad_clip: {api: paddle.nn.ClipGradByValue, init: [0.5]}}
    args: {parameters: *two}
  scheduled:
    init:
      learning_rate: &schedule {api: paddle.optimizer.lr.StepDecay, init: {learning_rate: 0.5, step_size: 2, gamma: 0.25}}
    args: {parameters: [{parameter: {shape: [3, 4]}, learning_rate: 0.5}, {parameter: {shape: [5]}}], steps: 6}
  multi-precision:
    init: {learning_rate: 0.25, multi_precision: true}
    args: {parameters: *two}
  groups:
    modes: [dygraph]
    init: {learning_rate: 0.25, weight_decay: 0.125}
    args:
      parameters:
        - {params: [{parameter: {shape: [3, 4]}}], learning_rate: 0.5, weight_decay: 0.75}
        - {params: [{parameter: {shape: [5]}}]}
        - {params: [{parameter: {shape: [6]}}], grad_clip: *clip}
  scheduled-groups:
    modes: [dygraph]
    init: {learning_rate: *schedule}
    args: {parameters: [{params: [{parameter: {shape: [3]}}]}, {params: [{parameter: {shape: [5]}}], learning_rate: 3.0}]}
  no-learning-rate:
    init: {learning_rate: null}
    args: {parameters: *two}
    raises: {type: ValueError, match: learning_rate}
  learning-rate-as-text:
    init: {learning_rate: fast}
    args: {parameters: *two}
    raises: {type: TypeError, match: learning rate}
  no-parameters:
    modes: [dygraph]
    args: {parameters: null}
    raises: {type: AttributeError, match: parameters}
  one-bare-parameter:
    modes: [dygraph]
    args: {parameters: {parameter: {shape: [3]}}}
    raises: {type: TypeError, match: iterable}
  not-a-clipper:
    init: {grad_clip: 1.0}
    args: {parameters: *two}
    raises: {type: TypeError, match: grad_clip}
  sparse:
    modes: [dygraph]
    init: {learning_rate: 0.25}
    args:
      parameters: [{parameter: {shape: [3, 2]}, grad: [{value: [[1, -2], [0, 0], [3, 1]]}, {value: [[0, 0], [2, 0], [-1, 1]]}]}]
      sparse: true
      via: step
