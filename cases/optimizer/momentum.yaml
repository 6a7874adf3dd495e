api: paddle.optimizer.Momentum
cases:
  plain:
    derive: true
    init: &exact {learning_rate: 0.125, momentum: 0.75}
    args: &each-way {parameters: &two [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}], steps: 3}
  defaults:
    args: &stepped {<<: *each-way, via: step}
  default-momentum:
    init: {learning_rate: 0.5}
    args: *stepped
  nesterov:
    init: {<<: *exact, use_nesterov: true}
    args: *stepped
  weight-decay:
    init: {<<: *exact, weight_decay: 0.5}
    args: *stepped
  nesterov-with-decay:
    init: {<<: *exact, use_nesterov: true, weight_decay: &l2 {api: paddle.regularizer.L2Decay, init: [0.375]}}
    args: *stepped
  own-regularizer-wins:
    init: {<<: *exact, weight_decay: *l2}
    args:
      <<: *stepped
      parameters:
        - {parameter: {shape: [3]}, regularizer: {api: paddle.regularizer.L1Decay, init: [0.625]}}
        - {parameter: {shape: [4]}, regularizer: {api: paddle.regularizer.L2Decay, init: [0.75]}}
        - {parameter: {shape: [5]}}
  rescaled:
    init: {<<: *exact, rescale_grad: 0.25}
    args: *stepped
  multi-tensor:
    dtypes: [float32]
    init: {<<: *exact, weight_decay: 0.5, use_nesterov: true, use_multi_tensor: true}
    args: &own-rate {<<: *stepped, parameters: [{parameter: {shape: [3, 4]}, learning_rate: 3.0}, {parameter: {shape: [5]}}]}
  clipped-and-scheduled:
    init:
      grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}
      learning_rate: {api: paddle.optimizer.lr.StepDecay, init: {learning_rate: 0.5, step_size: 2, gamma: 0.25}}
      momentum: 0.75
    args: *own-rate
  groups:
    modes: [dygraph]
    init: *exact
    args:
      parameters:
        - {params: [{parameter: {shape: [3]}}], learning_rate: 0.5, momentum: 0.5, use_nesterov: true, weight_decay: 0.25}
        - {params: [{parameter: {shape: [5]}}]}
      steps: 3
  sparse:
    modes: [dygraph]
    init: *exact
    args:
      parameters: [{parameter: {shape: [3, 2]}, grad: [{value: [[1, -2], [0, 0], [3, 1]]}, {value: [[0, 0], [2, 0], [-1, 1]]}]}]
      sparse: true
      via: step
  no-momentum:
    init: {momentum: null}
    args: *stepped
    raises: {type: ValueError, match: momentum}
  nesterov-grad-clip-weight-decay:
    dtypes: [float32]
    init:
      learning_rate: 0.125
      momentum: 0.75
      use_nesterov: true
      grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}
      weight_decay: 0.5
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}], steps: 3, via: step}
  weight-decay-and-grad-clip:
    dtypes: [float32]
    init:
      learning_rate: 0.125
      momentum: 0.75
      use_nesterov: true
      weight_decay: {api: paddle.regularizer.L2Decay, init: [0.375]}
      grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}], steps: 3, via: step}
  groups-with-multi-tensor:
    dtypes: [float32]
    modes: [dygraph]
    init: {learning_rate: 0.25, momentum: 0.75, use_multi_tensor: true}
    args:
      parameters: [{params: [{parameter: {shape: [3]}}]}, {params: [{parameter: {shape: [5]}}], momentum: 0.5, learning_rate: 0.5}]
---
api: paddle.optimizer.ASGD
cases:
  plain:
    derive: true
    init: {learning_rate: 0.125, batch_num: 2}
    args: *each-way
  defaults:
    args: *stepped
  three-batches:
    init: {learning_rate: 0.125, batch_num: 3}
    args: {<<: *stepped, steps: 7}
  weight-decay:
    init: {learning_rate: 0.125, weight_decay: 0.5}
    args: *stepped
  weight-decay-is-not-averaged:
    init: {learning_rate: 0.125, batch_num: 2, weight_decay: 0.5}
    args: *stepped
  clipped-and-scheduled:
    init:
      grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}
      learning_rate: {api: paddle.optimizer.lr.StepDecay, init: {learning_rate: 0.5, step_size: 2, gamma: 0.25}}
    args: *own-rate
  no-batches:
    init: {batch_num: 0}
    args: *stepped
    raises: {type: ValueError, match: batch_num}
  weight-decay-and-grad-clip:
    dtypes: [float32]
    paddle: ">=3.0"
    init: {learning_rate: 0.125, weight_decay: 0.5, grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}}
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}], steps: 3, via: step}
