api: paddle.nn.ClipGradByNorm
cases:
  above-the-limit:
    derive: true
    init: {clip_norm: 0.75}
    args: &pairs
      - - {tuple: [{parameter: {shape: [3, 4]}}, {shape: [3, 4]}]}
        - {tuple: [{parameter: {shape: [5]}}, {shape: [5]}]}
        - {tuple: [{parameter: {shape: [2]}}, {shape: [2], range: [-0.25, 0.25]}]}
  below-the-limit:
    init: {clip_norm: 100.0}
    args: *pairs
  at-the-limit:
    init: {clip_norm: 5.0}
    args: &norm-five [[{tuple: [{parameter: {shape: [2]}}, {value: [3, 4]}]}]]
  just-above-the-limit:
    init: {clip_norm: 4.9990234375}
    args: *norm-five
  just-below-the-limit:
    init: {clip_norm: 5.0009765625}
    args: *norm-five
  small-gradients-and-limit:
    init: {clip_norm: 0.00000095367431640625}
    args: [[{tuple: [{parameter: {shape: [4]}}, {shape: [4], range: [-1e-5, 1e-5]}]}]]
  each-below-and-together-above:
    init: {clip_norm: 6}
    args: [[{tuple: [{parameter: {shape: [2]}}, {value: [3, 4]}]}, {tuple: [{parameter: {shape: [2]}}, {value: [-4, 3]}]}]]
  plain-tensors-as-parameters:
    init: {clip_norm: 1.0}
    modes: [dygraph]
    args: [[{tuple: [{shape: [3, 4]}, {shape: [3, 4]}]}]]
  need-clip-false:
    init: {clip_norm: 0.5}
    args:
      - - {tuple: [{parameter: {shape: [3, 4]}, need_clip: false}, {shape: [3, 4]}]}
        - {tuple: [{parameter: {shape: [5]}}, {shape: [5]}]}
  nothing-needs-clipping:
    init: {clip_norm: 0.5}
    args: [[{tuple: [{parameter: {shape: [3, 4]}, need_clip: false}, {shape: [3, 4]}]}]]
  none-gradient:
    init: {clip_norm: 0.5}
    args: [[{tuple: [{parameter: {shape: [2]}}, null]}, {tuple: [{parameter: {shape: [5]}}, {shape: [5]}]}]]
  through-sgd:
    through: paddle.optimizer.SGD
    init: {learning_rate: 0.5, grad_clip: &clipper {api: paddle.nn.ClipGradByNorm, init: {clip_norm: 1.5}}}
    args: {parameters: &two [{parameter: {shape: [3, 4]}}, {parameter: {shape: [5]}}]}
  through-sgd-below-the-limit:
    through: paddle.optimizer.SGD
    init: {learning_rate: 0.5, grad_clip: {api: paddle.nn.ClipGradByNorm, init: {clip_norm: 64.0}}}
    args: {parameters: *two}
  through-sgd-with-need-clip-false:
    through: paddle.optimizer.SGD
    init: {learning_rate: 0.5, grad_clip: *clipper}
    args: {parameters: [{parameter: {shape: [3, 4]}, need_clip: false}, {parameter: {shape: [5]}}]}
  through-sgd-before-weight-decay:
    through: paddle.optimizer.SGD
    init: {learning_rate: 0.5, weight_decay: 0.5, grad_clip: *clipper}
    args: {parameters: *two}
  need-clip-keyword:
    init: {clip_norm: 1.0, need_clip: true}
    args: *pairs
    raises: {type: TypeError, match: need_clip}
  three-tuples:
    init: {clip_norm: 1.0}
    args: [[{tuple: [{parameter: {shape: [3]}}, {shape: [3]}, {shape: [3]}]}]]
    raises: {type: ValueError, match: too many values}
  one-tuples:
    init: {clip_norm: 1.0}
    args: [[{tuple: [{parameter: {shape: [3]}}]}]]
    raises: {type: ValueError, match: not enough values}
  unsupported-dtypes:
    dtypes: [int32, float16, float64]
    devices: [cpu]
    modes: [dygraph]
    init: {clip_norm: 1.0}
    args: [[{tuple: [{shape: [3]}, {shape: [3]}]}]]
    raises: {type: RuntimeError, match: not registered}
  negative-limit:
    init: {clip_norm: -1.0}
    args: *norm-five
    raises: {type: [ValueError, AssertionError]}
