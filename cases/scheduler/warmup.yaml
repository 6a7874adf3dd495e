api: paddle.optimizer.lr.NoamDecay
cases:
  options:
    derive: true
    init: &noamdecay {d_model: 24, warmup_steps: 3, learning_rate: 0.5}
    args: {steps: 12}
  defaults: {init: {d_model: 64, warmup_steps: 7}, args: {steps: 12}}
  last-epoch: {init: {<<: *noamdecay, last_epoch: 4}, args: {steps: 7}}
  through-sgd:
    through: paddle.optimizer.SGD
    dtypes: [float32]
    init: {learning_rate: {api: paddle.optimizer.lr.NoamDecay, init: *noamdecay}}
    args: &train {parameters: [{parameter: {shape: [3]}}], steps: 6}
  no-model: {init: {<<: *noamdecay, d_model: 0}, args: {steps: 1}, raises: {type: ValueError}}
---
api: paddle.optimizer.lr.LinearWarmup
cases:
  options:
    derive: true
    init: &linearwarmup {learning_rate: 0.5, warmup_steps: 4, start_lr: 0.125, end_lr: 0.75}
    args: {steps: 12}
  then-steps: {init: {<<: *linearwarmup, learning_rate: {api: paddle.optimizer.lr.StepDecay, init: [0.75, 3, 0.5]}}, args: {steps: 12}}
  then-cosine: {init: {<<: *linearwarmup, learning_rate: {api: paddle.optimizer.lr.CosineAnnealingDecay, init: [0.75, 9]}}, args: {steps: 12}}
  then-restarts: {init: {<<: *linearwarmup, learning_rate: {api: paddle.optimizer.lr.CosineAnnealingWarmRestarts, init: [0.75, 2, 2]}}, args: {steps: 12}}
  then-linear: {init: {<<: *linearwarmup, learning_rate: {api: paddle.optimizer.lr.LinearLR, init: [0.75, 5]}}, args: {steps: 12}}
  last-epoch: {init: {<<: *linearwarmup, last_epoch: 4}, args: {steps: 7}}
  through-sgd:
    through: paddle.optimizer.SGD
    dtypes: [float32]
    init: {learning_rate: {api: paddle.optimizer.lr.LinearWarmup, init: *linearwarmup}}
    args: *train
  cooling: {init: {<<: *linearwarmup, end_lr: 0.0625}, args: {steps: 1}, raises: {type: [ValueError, AssertionError]}}
  no-steps: {init: {<<: *linearwarmup, warmup_steps: 0}, args: {steps: 1}, raises: {type: [ValueError, AssertionError]}}
---
api: paddle.optimizer.lr.LinearLR
cases:
  options:
    derive: true
    init: &linearlr {learning_rate: 0.5, total_steps: 8, start_factor: 0.25, end_factor: 0.875}
    args: {steps: 12}
  defaults: {init: {learning_rate: 0.5, total_steps: 5}, args: {steps: 12}}
  falling: {init: {<<: *linearlr, start_factor: 1.0, end_factor: 0.0}, args: {steps: 12}}
  last-epoch: {init: {<<: *linearlr, last_epoch: 4}, args: {steps: 7}}
  through-sgd:
    through: paddle.optimizer.SGD
    dtypes: [float32]
    init: {learning_rate: {api: paddle.optimizer.lr.LinearLR, init: *linearlr}}
    args: *train
  zero-start: {init: {<<: *linearlr, start_factor: 0.0}, args: {steps: 1}, raises: {type: ValueError}}
  no-steps: {init: {<<: *linearlr, total_steps: 0}, args: {steps: 1}, raises: {type: ValueError}}
