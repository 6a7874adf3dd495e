# As in adamw.yaml, most cases use numbers that float32 holds exactly.
api: paddle.optimizer.Adam
cases:
  plain: &plain
    derive: true
    init: &exact {learning_rate: 0.125, beta1: 0.75, beta2: 0.875, epsilon: 9.313225746154785e-10}
    args: {parameters: &two [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}], steps: 3}
  defaults: &defaults
    args: &stepped {parameters: *two, steps: 3, via: step}
  default-betas: &default-betas
    init: {learning_rate: 0.5}
    args: *stepped
  default-epsilon: &default-epsilon
    init: {learning_rate: 0.125, beta1: 0.75, beta2: 0.875}
    args:
      parameters: [{parameter: {shape: [4]}, grad: [&faint {shape: [4], range: [-4e-8, 4e-8]}, *faint]}]
      via: step
  large-epsilon: &large-epsilon
    init: {<<: *exact, epsilon: 0.5}
    args: *stepped
  weight-decay: &weight-decay
    init: {<<: *exact, weight_decay: 0.5}
    args: *stepped
  clipped-and-scheduled: &clipped-and-scheduled
    init:
      <<: *exact
      epsilon: 0.25
      grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}
      learning_rate: {api: paddle.optimizer.lr.StepDecay, init: {learning_rate: 0.5, step_size: 2, gamma: 0.25}}
    args: {<<: *stepped, parameters: &own-rate [{parameter: {shape: [3, 4]}, learning_rate: 3.0}, {parameter: {shape: [5]}}]}
  groups: &groups
    modes: [dygraph]
    init: *exact
    args:
      parameters:
        - {params: [{parameter: {shape: [3]}}], learning_rate: 0.5, epsilon: 0.25}
        - {params: [{parameter: {shape: [5]}}]}
      steps: 3
  group-betas: &group-betas
    modes: [dygraph]
    init: *exact
    args:
      parameters: [{params: [{parameter: {shape: [3]}}], beta1: 0.5, beta2: 0.625}, {params: [{parameter: {shape: [5]}}]}]
      steps: 3
  beta1-of-one: &beta1-of-one
    init: {beta1: 1.0}
    args: *stepped
    raises: {type: ValueError, match: beta1}
  negative-beta2: &negative-beta2
    init: {beta2: -0.5}
    args: *stepped
    raises: {type: ValueError, match: beta2}
  negative-epsilon: &negative-epsilon
    init: {epsilon: -1.0}
    args: *stepped
    raises: {type: ValueError, match: epsilon}
  l1-decay:
    init: {<<: *exact, weight_decay: {api: paddle.regularizer.L1Decay, init: [0.625]}}
    args: *stepped
  amsgrad:
    paddle: ">=3.0"
    init: {<<: *exact, beta2: 0.5, amsgrad: true}
    args: {parameters: [{parameter: {shape: [4]}, grad: [{shape: [4], range: [4, 8]}, {shape: [4]}, {shape: [4]}]}], via: step}
  multi-tensor:
    init: {<<: *exact, weight_decay: 0.5, use_multi_tensor: true}
    args: {<<: *stepped, parameters: *own-rate}
    dtypes: [float32]
  large-parameter:
    dtypes: [float32]
    init: *exact
    args: {parameters: [{parameter: {shape: [342, 345]}}], steps: 2, via: step}
  sparse-first-step:
    modes: [dygraph]
    init: {learning_rate: 0.1}
    args: {parameters: [{parameter: {value: [[0], [0]]}, grad: [{value: [[1], [0]]}]}], sparse: true, via: step}
  sparse:
    modes: [dygraph]
    init: *exact
    args: &sparse
      parameters:
        - parameter: {shape: [3, 2]}
          grad: [{value: [[1, -2], [0, 0], [3, 1]]}, {value: [[0, 0], [2, 0], [-1, 1]]}, {value: [[1, 1], [0, 0], [0, 0]]}]
      sparse: true
      via: step
  sparse-lazy:
    modes: [dygraph]
    init: {<<: *exact, lazy_mode: true}
    args: *sparse
  grad-clip-weight-decay-amsgrad:
    dtypes: [float32]
    paddle: ">=3.0"
    init:
      learning_rate: {api: paddle.optimizer.lr.StepDecay, init: {learning_rate: 0.5, step_size: 2, gamma: 0.25}}
      beta1: 0.75
      beta2: 0.875
      epsilon: 0.25
      grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}
      weight_decay: {api: paddle.regularizer.L1Decay, init: [0.625]}
      amsgrad: true
    args:
      parameters: [{parameter: {shape: [3, 4]}, learning_rate: 3.0}, {parameter: {shape: [5]}}]
      steps: 3
      via: step
  later-group-has-its-own-betas: &later-group-has-its-own-betas
    dtypes: [float32]
    modes: [dygraph]
    init: {learning_rate: 0.25, beta1: 0.75, beta2: 0.875}
    args:
      parameters: [{params: [{parameter: {shape: [3]}}]}, {params: [{parameter: {shape: [5]}}], beta1: 0.5, beta2: 0.625}]
  groups-with-multi-tensor:
    dtypes: [float32]
    modes: [dygraph]
    init: {learning_rate: 0.25, beta1: 0.75, beta2: 0.875, use_multi_tensor: true}
    args:
      parameters: [{params: [{parameter: {shape: [3]}}]}, {params: [{parameter: {shape: [5]}}], beta1: 0.5, beta2: 0.625}]
---
api: paddle.optimizer.Adamax
cases:
  <<: &shared
    plain: *plain
    defaults: *defaults
    default-betas: *default-betas
    default-epsilon: *default-epsilon
    large-epsilon: *large-epsilon
    clipped-and-scheduled: *clipped-and-scheduled
    groups: *groups
    group-betas: *group-betas
  weight-decay: *weight-decay
  beta1-of-one: *beta1-of-one
  negative-beta2: *negative-beta2
  negative-epsilon: *negative-epsilon
  grad-clip-and-weight-decay:
    dtypes: [float32]
    init:
      learning_rate: {api: paddle.optimizer.lr.StepDecay, init: {learning_rate: 0.5, step_size: 2, gamma: 0.25}}
      beta1: 0.75
      beta2: 0.875
      epsilon: 0.25
      grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}
      weight_decay: 0.5
    args:
      parameters: [{parameter: {shape: [3, 4]}, learning_rate: 3.0}, {parameter: {shape: [5]}}]
      steps: 3
      via: step
  later-group-has-its-own-betas: *later-group-has-its-own-betas
---
api: paddle.optimizer.NAdam
cases:
  <<: *shared
  weight-decay: *weight-decay
  momentum-decay:
    init: {<<: *exact, momentum_decay: 4.0}
    args: *stepped
  beta1-of-one: *beta1-of-one
  negative-epsilon: *negative-epsilon
  grad-clip-weight-decay-momentum-decay:
    dtypes: [float32]
    paddle: ">=3.0"
    init:
      learning_rate: {api: paddle.optimizer.lr.StepDecay, init: {learning_rate: 0.5, step_size: 2, gamma: 0.25}}
      beta1: 0.75
      beta2: 0.875
      epsilon: 0.25
      grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}
      weight_decay: 0.5
      momentum_decay: 4.0
    args:
      parameters: [{parameter: {shape: [3, 4]}, learning_rate: 3.0}, {parameter: {shape: [5]}}]
      steps: 3
      via: step
---
# The first five steps are plain momentum, which neither beta2 nor epsilon affects.
api: paddle.optimizer.RAdam
cases:
  plain: *plain
  rectified:
    init: *exact
    args: &eight {parameters: [{parameter: {shape: [5]}}], steps: 8, via: step}
  defaults:
    args: *eight
  default-betas:
    init: {learning_rate: 0.5}
    args: *eight
  default-epsilon:
    init: {learning_rate: 0.125, beta1: 0.75, beta2: 0.875}
    args: {parameters: [{parameter: {shape: [4]}, grad: [*faint, *faint, *faint, *faint, *faint, *faint, *faint]}], via: step}
  large-epsilon:
    init: {<<: *exact, epsilon: 0.5}
    args: *eight
  weight-decay: *weight-decay
  clipped-and-scheduled: *clipped-and-scheduled
  groups: *groups
  group-betas: *group-betas
  beta1-of-one: *beta1-of-one
  negative-epsilon: *negative-epsilon
  weight-decay-and-grad-clip:
    dtypes: [float32]
    paddle: ">=3.0"
    init:
      learning_rate: 0.125
      beta1: 0.75
      beta2: 0.875
      epsilon: 9.313225746154785e-10
      weight_decay: 0.5
      grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}], steps: 3, via: step}
---
api: paddle.optimizer.Lamb
cases:
  <<: *shared
  plain:
    derive: true
    init: &decaying {<<: *exact, lamb_weight_decay: 0.5}
    args: {parameters: *two, steps: 3}
  decayed-with-large-epsilon:
    init: {<<: *decaying, epsilon: 0.5}
    args: *stepped
  no-decay-no-adaptation:
    init: {<<: *exact, lamb_weight_decay: 0.0}
    args: *stepped
  always-adapt:
    init: {<<: *exact, lamb_weight_decay: 0.0, always_adapt: true}
    args: *stepped
  from-zero:
    init: *decaying
    args: {<<: *stepped, parameters: [{parameter: {value: [0, 0, 0]}}]}
  grad-clip-and-always-adapt:
    dtypes: [float32]
    init:
      learning_rate: 0.125
      beta1: 0.75
      beta2: 0.875
      epsilon: 9.313225746154785e-10
      lamb_weight_decay: 0.0
      grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}
      always_adapt: true
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}], steps: 3, via: step}
