# Most cases use numbers that float32 holds exactly. Paddle rounds the others (see known.yaml), and what
# that excuses would hide a small fault.
api: paddle.optimizer.AdamW
cases:
  plain:
    derive: true
    init: &exact {learning_rate: 0.125, beta1: 0.75, beta2: 0.875, epsilon: 9.313225746154785e-10, weight_decay: 0.5}
    args: {parameters: &two [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}]}
  defaults:
    args: {parameters: *two, steps: 6}
  default-decay-and-betas:
    init: {learning_rate: 0.5}
    args: {parameters: *two, steps: 6}
  default-epsilon:
    init: {learning_rate: 0.125, beta1: 0.75, beta2: 0.875, weight_decay: 0.5}
    args: {parameters: [{parameter: {shape: [4]}, grad: [&faint {shape: [4], range: [-4e-8, 4e-8]}, *faint, *faint]}]}
  first-step:
    dtypes: [float64]
    init: {learning_rate: 0.1, weight_decay: 0.0}
    args: {parameters: [{parameter: {value: [0]}, grad: [{value: [1]}]}]}
  large-parameter:
    init: *exact
    args: {parameters: [{parameter: {shape: [342, 345]}}], steps: 2}
  many-steps:
    init: *exact
    args: {parameters: [{parameter: {shape: [3]}}], steps: 12}
  no-decay:
    init: {<<: *exact, weight_decay: 0.0}
    args: {parameters: *two}
  decay-alone:
    init: *exact
    args: {parameters: [{parameter: {shape: [2]}, grad: [{value: [0, 0]}, {value: [0, 0]}]}]}
  large-epsilon:
    init: {<<: *exact, epsilon: 0.5}
    args: {parameters: *two}
  zero-betas:
    init: {<<: *exact, beta1: 0.0, beta2: 0.0}
    args: {parameters: *two}
  tensor-betas:
    dtypes: [float32]
    modes: [dygraph]
    init: {<<: *exact, beta1: {value: 0.5}, beta2: {value: 0.625}}
    args: {parameters: *two}
  tensor-decay:
    modes: [dygraph]
    init: {<<: *exact, weight_decay: {value: 0.25}}
    args: {parameters: *two}
  amsgrad:
    paddle: ">=3.0"
    init: {<<: *exact, beta2: 0.5, amsgrad: true}
    args:
      parameters: [{parameter: {shape: [4]}, grad: [{shape: [4], range: [4, 8]}, {shape: [4]}, {shape: [4]}, {shape: [4]}]}]
  lazy-mode-on-dense-gradients:
    init: {<<: *exact, lazy_mode: true}
    args: {parameters: [{parameter: {shape: [2]}, grad: [{value: [1, 2]}, {value: [0, -1]}]}]}
  multi-precision:
    init: {<<: *exact, multi_precision: true}
    args: {parameters: *two}
  own-learning-rate:
    init: *exact
    args: {parameters: [{parameter: {shape: [3, 4]}, learning_rate: 3.0}, {parameter: {shape: [5]}}]}
  own-regularizer:
    init: *exact
    args:
      parameters:
        - {parameter: {shape: [3, 4]}, regularizer: {api: paddle.regularizer.L2Decay, init: [0.75]}}
        - {parameter: {shape: [5]}}
  frozen-parameter:
    init: *exact
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}, trainable: false}]}
  unused-parameter:
    init: *exact
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}, grad: [null, null, null, null]}]}
  gradient-on-some-steps:
    modes: [dygraph]
    init: *exact
    args:
      parameters: [{parameter: {shape: [3]}}, {parameter: {shape: [5]}, grad: [{shape: [5]}, null, {shape: [5]}, null]}]
  # Adam hardly notices the scale of its gradients, unless epsilon is large.
  clipped-by-global-norm:
    init: {<<: *exact, epsilon: 0.25, grad_clip: &clip {api: paddle.nn.ClipGradByGlobalNorm, init: [1.5]}}
    args: {parameters: [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}, {parameter: {shape: [2]}, need_clip: false}]}
  clipped-by-value:
    modes: [dygraph]
    init: {<<: *exact, grad_clip: {api: paddle.nn.ClipGradByValue, init: [0.5]}}
    args: {parameters: *two}
  scheduled:
    init:
      <<: *exact
      learning_rate: {api: paddle.optimizer.lr.StepDecay, init: {learning_rate: 0.5, step_size: 2, gamma: 0.25}}
    args: {parameters: *two, steps: 6}
  groups:
    modes: [dygraph]
    init: *exact
    args:
      parameters:
        - {params: [{parameter: {shape: [3, 4]}}], learning_rate: 0.5, weight_decay: 0.25}
        - {params: [{parameter: {shape: [5]}}]}
        - {params: [{parameter: {shape: [6]}}], epsilon: 0.25, grad_clip: *clip}
  group-betas:
    modes: [dygraph]
    init: *exact
    args: {parameters: [{params: [{parameter: {shape: [3]}}], beta1: 0.5, beta2: 0.625}, {params: [{parameter: {shape: [5]}}]}]}
  beta1-of-one:
    init: {beta1: 1.0}
    args: {parameters: *two}
    raises: {type: ValueError, match: beta1}
  negative-beta1:
    init: {beta1: -0.5}
    args: {parameters: *two}
    raises: {type: ValueError, match: beta1}
  beta2-of-one:
    init: {beta2: 1.0}
    args: {parameters: *two}
    raises: {type: ValueError, match: beta2}
  negative-beta2:
    init: {beta2: -0.5}
    args: {parameters: *two}
    raises: {type: ValueError, match: beta2}
  negative-epsilon:
    init: {epsilon: -1.0}
    args: {parameters: *two}
    raises: {type: ValueError, match: epsilon}
  decay-as-text:
    init: {weight_decay: strong}
    args: {parameters: *two}
    raises: {type: TypeError, match: weight_decay}
  learning-rate-as-text:
    init: {learning_rate: fast}
    args: {parameters: *two}
    raises: {type: TypeError, match: learning rate}
  no-parameters:
    modes: [dygraph]
    args: {parameters: null}
    raises: {type: AttributeError, match: parameters}
  not-a-clipper:
    init: {grad_clip: 1.0}
    args: {parameters: *two}
    raises: {type: TypeError, match: grad_clip}
  later-group-has-its-own-betas:
    dtypes: [float32]
    modes: [dygraph]
    init: {learning_rate: 0.25, beta1: 0.75, beta2: 0.875}
    args:
      parameters: [{params: [{parameter: {shape: [3]}}]}, {params: [{parameter: {shape: [5]}}], beta1: 0.5, beta2: 0.625}]
