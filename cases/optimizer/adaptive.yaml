api: paddle.optimizer.Adagrad
cases:
  plain:
    derive: true
    init: &adagrad {learning_rate: 0.125, epsilon: 9.5367431640625e-07}
    args: &each-way {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}], steps: 3}
  default-epsilon:
    init: {learning_rate: 0.125}
    args: {parameters: [{parameter: {shape: [4]}, grad: [&faint {shape: [4], range: [-4e-6, 4e-6]}, *faint]}], via: step}
  large-epsilon:
    init: {<<: *adagrad, epsilon: 0.5}
    args: &stepped {<<: *each-way, via: step}
  initial-accumulator:
    init: {<<: *adagrad, initial_accumulator_value: 1.5}
    args: *stepped
  weight-decay:
    init: {<<: *adagrad, weight_decay: 0.5}
    args: *stepped
  clipped-and-scheduled:
    init: &clipped-and-scheduled
      epsilon: 0.25
      grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}
      learning_rate: {api: paddle.optimizer.lr.StepDecay, init: {learning_rate: 0.5, step_size: 2, gamma: 0.25}}
    args: &own-rate {<<: *stepped, parameters: [{parameter: {shape: [3, 4]}, learning_rate: 3.0}, {parameter: {shape: [5]}}]}
  groups:
    modes: [dygraph]
    init: *adagrad
    args:
      parameters:
        - {params: [{parameter: {shape: [3]}}], learning_rate: 0.5, epsilon: 0.25, initial_accumulator_value: 0.75}
        - &ordinary {params: [{parameter: {shape: [5]}}]}
      steps: 3
  sparse:
    modes: [dygraph]
    init: *adagrad
    args: &sparse
      parameters: [{parameter: {shape: [3, 2]}, grad: [{value: [[1, -2], [0, 0], [3, 1]]}, {value: [[0, 0], [2, 0], [-1, 1]]}]}]
      sparse: true
      via: step
  grad-clip-and-weight-decay:
    dtypes: [float32]
    init:
      learning_rate: 0.125
      epsilon: 9.5367431640625e-07
      initial_accumulator_value: 1.5
      grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}
      weight_decay: 0.5
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}], steps: 3, via: step}
---
api: paddle.optimizer.Adadelta
cases:
  plain:
    derive: true
    init: &exact {learning_rate: 0.5, epsilon: 0.015625, rho: 0.75}
    args: *each-way
  defaults:
    args: &from-zero {<<: *stepped, parameters: [{parameter: {value: [0, 0, 0, 0]}}]}
  weight-decay: &weight-decay
    init: {<<: *exact, weight_decay: 0.5}
    args: *stepped
  clipped-and-scheduled: &clipped
    init: {<<: *clipped-and-scheduled, rho: 0.75}
    args: *own-rate
  groups:
    modes: [dygraph]
    init: *exact
    args: {parameters: [{params: [{parameter: {shape: [3]}}], learning_rate: 0.5, epsilon: 0.25, rho: 0.5}, *ordinary], steps: 3}
  no-rho: &no-rho
    init: {learning_rate: 0.5, rho: null}
    args: *stepped
    raises: {type: ValueError, match: rho}
  weight-decay-and-grad-clip:
    dtypes: [float32]
    init:
      learning_rate: 0.5
      epsilon: 0.015625
      rho: 0.75
      weight_decay: 0.5
      grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}], steps: 3, via: step}
---
api: paddle.optimizer.RMSProp
cases:
  plain:
    derive: true
    init: {<<: *exact, momentum: 0.5}
    args: *each-way
  defaults:
    init: {learning_rate: 0.5}
    args: *stepped
  default-epsilon:
    init: {learning_rate: 0.5, rho: 0.75}
    args: {parameters: [{parameter: {shape: [4]}, grad: [&small {shape: [4], range: [-4e-3, 4e-3]}, *small]}], via: step}
  centered:
    init: {<<: *exact, centered: true, momentum: 0.5}
    args: *stepped
  weight-decay: *weight-decay
  clipped-and-scheduled: *clipped
  groups:
    modes: [dygraph]
    init: *exact
    args:
      parameters: [{params: [{parameter: {shape: [3]}}], epsilon: 0.25, rho: 0.5, momentum: 0.25, centered: true}, *ordinary]
      steps: 3
  sparse:
    modes: [dygraph]
    init: {<<: *exact, momentum: 0.5}
    args: *sparse
  no-rho: *no-rho
  negative-momentum:
    init: {learning_rate: 0.5, momentum: -0.5}
    args: *stepped
    raises: {type: ValueError, match: momentum}
  grad-clip-centered-weight-decay:
    dtypes: [float32]
    init:
      learning_rate: 0.5
      epsilon: 0.015625
      rho: 0.75
      momentum: 0.5
      grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}
      centered: true
      weight_decay: 0.5
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}], steps: 3}
---
api: paddle.optimizer.Rprop
cases:
  plain:
    derive: true
    init: &rprop {learning_rate: 0.125, etas: {tuple: [0.25, 1.5]}}
    args: *each-way
  defaults:
    args: {<<: *from-zero, steps: 6}
  bounded:
    init: {<<: *rprop, learning_rate_range: {tuple: [0.0625, 0.25]}}
    args: {<<: *stepped, steps: 6}
  default-bounds:
    init: {learning_rate: 32.0, etas: {tuple: [9.313225746154785e-10, 2.0]}}
    args: {parameters: [{parameter: {value: [0]}, grad: [&up {value: [1]}, *up, &down {value: [-1]}, *down]}], via: step}
  rate-outside-its-range:
    init: {learning_rate: 60.0}
    args: *stepped
    raises: {type: ValueError, match: learning_rate}
  etas-swapped:
    init: {etas: {tuple: [1.5, 0.5]}}
    args: *stepped
    raises: {type: ValueError, match: etas}
  clipped-to-one-sign:  # only signs count, so no other clipping shows
    modes: [dygraph]
    init: {<<: *rprop, grad_clip: {api: paddle.nn.ClipGradByValue, init: {max: 2.0, min: 0.5}}}
    args: *stepped
