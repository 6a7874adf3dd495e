# With `via: closure` the loss is sum((grad * parameter - 1) ** 2).
api: paddle.optimizer.LBFGS
cases:
  few-iterations:
    derive: true
    init: &few {learning_rate: 0.5, max_iter: 4}
    args: &once
      parameters:
        - {parameter: {shape: [2, 2]}, grad: [&a {value: [[0.5, 1], [1.5, 2]]}]}
        - {parameter: {shape: [3]}, grad: [&b {value: [0.75, -1.25, 3]}]}
      via: closure
  history-outlasts-a-step:
    init: {learning_rate: 0.5, max_iter: 1}
    args:
      parameters: [{parameter: {shape: [2, 2]}, grad: [*a, *a, *a, *a]}, {parameter: {shape: [3]}, grad: [*b, *b, *b, *b]}]
      via: closure
  default-learning-rate:
    init: {max_iter: 4}
    args: *once
  default-iterations:
    dtypes: [float64]
    init: {learning_rate: 0.125}
    args: *once
  short-history:
    init: {<<: *few, history_size: 1}
    args: *once
  few-evaluations:
    init: {learning_rate: 0.5, max_eval: 3}
    args: *once
  coarse-gradient-tolerance:
    init: {learning_rate: 0.5, tolerance_grad: 2.0}
    args: *once
  coarse-change-tolerance:
    init: {learning_rate: 0.5, tolerance_change: 0.25}
    args: *once
  weight-decay:
    init: {<<: *few, weight_decay: 0.5}
    args: *once
  # Without a line search this rate diverges.
  line-search:
    init: {learning_rate: 8.0, max_iter: 60, max_eval: 400, line_search_fn: strong_wolfe}
    args: *once
  unknown-line-search:
    init: {line_search_fn: armijo}
    args: *once
    raises: {type: RuntimeError, match: strong_wolfe}
