api: paddle.optimizer.lr.CosineAnnealingDecay
cases:
  options:
    derive: true
    init: &cosineannealingdecay {learning_rate: 0.5, T_max: 10, eta_min: 0.125}
    args: {steps: 12}
  defaults: {init: {learning_rate: 1, T_max: 10}, args: {steps: 12}}
  several-periods: {init: {<<: *cosineannealingdecay, T_max: 3}, args: {steps: 14}}
  last-epoch: {init: {<<: *cosineannealingdecay, last_epoch: 4}, args: {steps: 7}}
  through-sgd:
    through: paddle.optimizer.SGD
    dtypes: [float32]
    init: {learning_rate: {api: paddle.optimizer.lr.CosineAnnealingDecay, init: *cosineannealingdecay}}
    args: &train {parameters: [{parameter: {shape: [3]}}], steps: 6}
  no-period: {init: {<<: *cosineannealingdecay, T_max: 0}, args: {steps: 1}, raises: {type: [ValueError, AssertionError]}}
  fractional-period: {init: {<<: *cosineannealingdecay, T_max: 2.5}, args: {steps: 1}, raises: {type: TypeError}}
---
api: paddle.optimizer.lr.CosineAnnealingWarmRestarts
cases:
  options:
    derive: true
    init: &cosineannealingwarmrestarts {learning_rate: 0.5, T_0: 3, T_mult: 2, eta_min: 0.125}
    args: {steps: 12}
  defaults: {init: {learning_rate: 0.5, T_0: 4}, args: {steps: 12}}
  tripling: {init: {<<: *cosineannealingwarmrestarts, T_0: 2, T_mult: 3}, args: {steps: 30}}
  last-epoch: {init: {<<: *cosineannealingwarmrestarts, last_epoch: 4}, args: {steps: 7}}
  through-sgd:
    through: paddle.optimizer.SGD
    dtypes: [float32]
    init: {learning_rate: {api: paddle.optimizer.lr.CosineAnnealingWarmRestarts, init: *cosineannealingwarmrestarts}}
    args: *train
  no-period: {init: {<<: *cosineannealingwarmrestarts, T_0: 0}, args: {steps: 1}, raises: {type: ValueError}}
  shrinking: {init: {<<: *cosineannealingwarmrestarts, T_mult: 0}, args: {steps: 1}, raises: {type: ValueError}}
---
api: paddle.optimizer.lr.OneCycleLR
cases:
  options:
    derive: true
    init: &onecyclelr {max_learning_rate: 0.5, total_steps: 16, divide_factor: 8.0, end_learning_rate: 0.015625, phase_pct: 0.25}
    args: {steps: 16}
  defaults: {init: {max_learning_rate: 0.5, total_steps: 20}, args: {steps: 20}}
  linear: {init: {<<: *onecyclelr, anneal_strategy: linear}, args: {steps: 16}}
  three-phase: {init: {<<: *onecyclelr, three_phase: true}, args: {steps: 16}}
  three-phase-linear: {init: {<<: *onecyclelr, three_phase: true, anneal_strategy: linear, phase_pct: 0.375}, args: {steps: 16}}
  last-epoch: {init: {<<: *onecyclelr, last_epoch: 4}, args: {steps: 7}}
  through-sgd:
    through: paddle.optimizer.SGD
    dtypes: [float32]
    init: {learning_rate: {api: paddle.optimizer.lr.OneCycleLR, init: *onecyclelr}}
    args: *train
  unknown-strategy: {init: {<<: *onecyclelr, anneal_strategy: exp}, args: {steps: 1}, raises: {type: ValueError}}
  no-third-phase: {init: {<<: *onecyclelr, three_phase: true, phase_pct: 0.75}, args: {steps: 1}, raises: {type: ValueError}}
---
api: paddle.optimizer.lr.CyclicLR
cases:
  options:
    derive: true
    init: &cycliclr {base_learning_rate: 0.125, max_learning_rate: 0.75, step_size_up: 3, step_size_down: 2}
    args: {steps: 17}
  defaults: {init: {base_learning_rate: 0.125, max_learning_rate: 0.5, step_size_up: 4}, args: {steps: 17}}
  triangular2: {init: {<<: *cycliclr, mode: triangular2}, args: {steps: 17}}
  exp-range: {init: {<<: *cycliclr, mode: exp_range, exp_gamma: 0.875}, args: {steps: 17}}
  exp-range-default: {init: {<<: *cycliclr, mode: exp_range}, args: {steps: 17}}
  gamma-unused: {init: {<<: *cycliclr, exp_gamma: 0.5}, args: {steps: 17}}
  last-epoch: {init: {<<: *cycliclr, last_epoch: 4}, args: {steps: 7}}
  through-sgd:
    through: paddle.optimizer.SGD
    dtypes: [float32]
    init: {learning_rate: {api: paddle.optimizer.lr.CyclicLR, init: *cycliclr}}
    args: *train
  unknown-mode: {init: {<<: *cycliclr, mode: square}, args: {steps: 1}, raises: {type: ValueError}}
  no-steps: {init: {<<: *cycliclr, step_size_up: 0}, args: {steps: 1}, raises: {type: ValueError}}
