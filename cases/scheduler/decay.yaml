api: paddle.optimizer.lr.StepDecay
cases:
  options:
    derive: true
    init: &stepdecay {learning_rate: 0.5, step_size: 3, gamma: 0.75}
    args: {steps: 12}
  defaults: {init: {learning_rate: 0.5, step_size: 2}, args: {steps: 12}}
  last-epoch: {init: {<<: *stepdecay, last_epoch: 4}, args: {steps: 7}}
  through-sgd:
    through: paddle.optimizer.SGD
    dtypes: [float32]
    init: {learning_rate: {api: paddle.optimizer.lr.StepDecay, init: *stepdecay}}
    args: &train {parameters: [{parameter: {shape: [3]}}], steps: 6}
  growing: {init: {<<: *stepdecay, gamma: 1.5}, args: {steps: 1}, raises: {type: ValueError}}
  no-steps: {init: {<<: *stepdecay, step_size: 0}, args: {steps: 1}, raises: {type: [ValueError, AssertionError]}}
  fractional-step: {init: {<<: *stepdecay, step_size: 1.5}, args: {steps: 1}, raises: {type: TypeError}}
  negative-rate: {init: {<<: *stepdecay, learning_rate: -0.5}, args: {steps: 1}, raises: {type: ValueError}}
---
api: paddle.optimizer.lr.MultiStepDecay
cases:
  options:
    derive: true
    init: &multistepdecay {learning_rate: 0.5, milestones: [2, 3, 8], gamma: 0.75}
    args: {steps: 12}
  defaults: {init: {learning_rate: 0.5, milestones: {tuple: [0, 4]}}, args: {steps: 12}}
  last-epoch: {init: {<<: *multistepdecay, last_epoch: 4}, args: {steps: 7}}
  through-sgd:
    through: paddle.optimizer.SGD
    dtypes: [float32]
    init: {learning_rate: {api: paddle.optimizer.lr.MultiStepDecay, init: *multistepdecay}}
    args: *train
  unordered: {init: {<<: *multistepdecay, milestones: [4, 2]}, args: {steps: 1}, raises: {type: ValueError}}
  growing: {init: {<<: *multistepdecay, gamma: 1.5}, args: {steps: 1}, raises: {type: ValueError}}
---
api: paddle.optimizer.lr.PiecewiseDecay
cases:
  options:
    derive: true
    init: &piecewisedecay {boundaries: [2, 3, 8], values: [0.5, 0.75, 0.25, 0.125]}
    args: {steps: 12}
  last-epoch: {init: {<<: *piecewisedecay, last_epoch: 4}, args: {steps: 7}}
  through-sgd:
    through: paddle.optimizer.SGD
    dtypes: [float32]
    init: {learning_rate: {api: paddle.optimizer.lr.PiecewiseDecay, init: *piecewisedecay}}
    args: *train
  too-few-values: {init: {<<: *piecewisedecay, values: [0.5, 0.25, 0.125]}, args: {steps: 1}, raises: {type: ValueError}}
---
api: paddle.optimizer.lr.ExponentialDecay
cases:
  options:
    derive: true
    init: &exponentialdecay {learning_rate: 0.5, gamma: 0.75}
    args: {steps: 12}
  last-epoch: {init: {<<: *exponentialdecay, last_epoch: 4}, args: {steps: 7}}
  through-sgd:
    through: paddle.optimizer.SGD
    dtypes: [float32]
    init: {learning_rate: {api: paddle.optimizer.lr.ExponentialDecay, init: *exponentialdecay}}
    args: *train
  growing: {init: {<<: *exponentialdecay, gamma: 1.5}, args: {steps: 1}, raises: {type: [ValueError, AssertionError]}}
---
api: paddle.optimizer.lr.NaturalExpDecay
cases:
  options:
    derive: true
    init: &naturalexpdecay {learning_rate: 0.5, gamma: 0.25}
    args: {steps: 12}
  last-epoch: {init: {<<: *naturalexpdecay, last_epoch: 4}, args: {steps: 7}}
  through-sgd:
    through: paddle.optimizer.SGD
    dtypes: [float32]
    init: {learning_rate: {api: paddle.optimizer.lr.NaturalExpDecay, init: *naturalexpdecay}}
    args: *train
  growing: {init: {<<: *naturalexpdecay, gamma: -0.5}, args: {steps: 1}, raises: {type: [ValueError, AssertionError]}}
---
api: paddle.optimizer.lr.InverseTimeDecay
cases:
  options:
    derive: true
    init: &inversetimedecay {learning_rate: 0.5, gamma: 0.25}
    args: {steps: 12}
  last-epoch: {init: {<<: *inversetimedecay, last_epoch: 4}, args: {steps: 7}}
  through-sgd:
    through: paddle.optimizer.SGD
    dtypes: [float32]
    init: {learning_rate: {api: paddle.optimizer.lr.InverseTimeDecay, init: *inversetimedecay}}
    args: *train
  text-for-rate: {init: {<<: *inversetimedecay, learning_rate: fast}, args: {steps: 1}, raises: {type: TypeError}}
---
api: paddle.optimizer.lr.PolynomialDecay
cases:
  options:
    derive: true
    init: &polynomialdecay {learning_rate: 0.5, decay_steps: 7, end_lr: 0.125, power: 2.5}
    args: {steps: 12}
  defaults: {init: {learning_rate: 0.5, decay_steps: 5}, args: {steps: 12}}
  cycle: {init: {<<: *polynomialdecay, cycle: true}, args: {steps: 24}}
  last-epoch: {init: {<<: *polynomialdecay, last_epoch: 4}, args: {steps: 7}}
  through-sgd:
    through: paddle.optimizer.SGD
    dtypes: [float32]
    init: {learning_rate: {api: paddle.optimizer.lr.PolynomialDecay, init: *polynomialdecay}}
    args: *train
  no-steps: {init: {<<: *polynomialdecay, decay_steps: 0}, args: {steps: 1}, raises: {type: [ValueError, AssertionError]}}
  negative-power: {init: {<<: *polynomialdecay, power: -1.0}, args: {steps: 1}, raises: {type: [ValueError, AssertionError]}}
