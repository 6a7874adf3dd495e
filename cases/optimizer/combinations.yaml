# Options that have cases of their own, used together.
api: paddle.optimizer.Adam
cases:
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
---
api: paddle.optimizer.Adamax
cases:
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
---
api: paddle.optimizer.NAdam
cases:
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
api: paddle.optimizer.RAdam
cases:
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
---
api: paddle.optimizer.Adagrad
cases:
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
api: paddle.optimizer.Momentum
cases:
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
---
api: paddle.optimizer.ASGD
cases:
  weight-decay-and-grad-clip:
    dtypes: [float32]
    paddle: ">=3.0"
    init: {learning_rate: 0.125, weight_decay: 0.5, grad_clip: {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}}
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}], steps: 3, via: step}
