# Losses that compare two tensors of one shape, element by element.
api: paddle.nn.functional.mse_loss
cases: &reductions
  defaults:
    derive: true
    args: &pair {input: &x {shape: [3, 4, 5]}, label: *x}
  sum:
    args: {<<: *pair, reduction: sum}
  each:
    args: {<<: *pair, reduction: none}
  0-d:
    args: {input: &number {shape: []}, label: *number}
  unknown-reduction:
    args: {<<: *pair, reduction: max}
    raises: &bad-reduction {type: ValueError}
---
api: paddle.nn.functional.square_error_cost
cases:
  plain:
    derive: true
    args: *pair
---
api: paddle.nn.functional.l1_loss
cases:
  <<: *reductions
  integers:
    dtypes: [int32, int64]
    args: {<<: *pair, reduction: none}
---
api: paddle.nn.functional.smooth_l1_loss
cases:
  <<: *reductions
  own-delta:
    args: {<<: *pair, delta: 1.75, reduction: none}
  divided-by-delta:
    args: {<<: *pair, delta: 0.5, is_huber: false}
  decimal-delta:
    dtypes: [float64]
    args: {input: {shape: [3, 4]}, label: {shape: [3, 4]}, reduction: none, delta: 0.7}
  sum-delta-not-huber:
    dtypes: [float32]
    paddle: ">=3.1"
    args: {input: {shape: [3, 4, 5]}, label: {shape: [3, 4, 5]}, reduction: sum, delta: 1.75, is_huber: false}
  none-and-not-huber:
    dtypes: [float32]
    paddle: ">=3.1"
    args: {input: {shape: [3, 4, 5]}, label: {shape: [3, 4, 5]}, delta: 1.75, reduction: none, is_huber: false}
---
api: paddle.nn.functional.kl_div
cases:
  <<: *reductions
  mean-over-the-batch:
    args: {<<: *pair, reduction: batchmean}
  log-target:
    args: {input: *x, label: {shape: [3, 4, 5], range: [-3, 0]}, log_target: true, reduction: none}
  impossible-outcomes:
    args: {input: &four {shape: [4]}, label: {value: [0, 0.25, 0, 0.75]}, reduction: none}
  sum-and-log-target:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {input: {shape: [3, 4, 5]}, label: {shape: [3, 4, 5]}, reduction: sum, log_target: true}
  batchmean-and-log-target:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {input: {shape: [3, 4, 5]}, label: {shape: [3, 4, 5]}, reduction: batchmean, log_target: true}
---
api: paddle.nn.functional.poisson_nll_loss
cases:
  <<: *reductions
  rates:
    args: {input: &rates {shape: [3, 4, 5], range: [0.125, 4]}, label: *x, log_input: false, epsilon: 0.25}
  zero-rate:
    args: {input: {value: [0, 1], stop_gradient: true}, label: {value: [2, 3]}, log_input: false, reduction: none}
  stirling:
    args: {input: *four, label: {value: [0, 1, 1.5, 7]}, full: true, reduction: none}
  zero-epsilon:
    args: {<<: *pair, epsilon: 0}
    raises: {type: ValueError, match: epsilon}
  no-log-input-sum-full:
    dtypes: [float32]
    args:
      input: {shape: [3, 4, 5], range: [0.125, 4]}
      label: {shape: [3, 4, 5]}
      log_input: false
      epsilon: 0.25
      reduction: sum
      full: true
  epsilon-and-none:
    dtypes: [float32]
    args:
      input: {shape: [3, 4, 5], range: [0.125, 4]}
      label: {shape: [3, 4, 5]}
      log_input: false
      epsilon: 0.25
      reduction: none
---
api: paddle.nn.functional.gaussian_nll_loss
cases:
  defaults:
    derive: true
    args: &gaussian {<<: *pair, variance: {shape: [3, 4, 5], stop_gradient: true}}
  learned-variance:
    args: {<<: *pair, variance: *rates}
  full-sum:
    args: {<<: *gaussian, full: true, reduction: sum}
  each-clamped:
    args: {<<: *gaussian, epsilon: 1.5, reduction: none}
  clamped-by-default:
    args: {input: *four, label: *four, variance: {value: [1.0e-09, 1, 2, 3], stop_gradient: true}}
  variance-of-lower-rank:
    args: {<<: *pair, variance: {shape: [3, 4], stop_gradient: true}}
  variance-in-a-column:
    args: {<<: *pair, variance: {shape: [3, 4, 1], stop_gradient: true}}
  variance-shared-by-the-batch:
    args: {<<: *pair, variance: {shape: [1, 4, 5], stop_gradient: true}}
  negative-variance:
    args: {input: *four, label: *four, variance: {value: [1, -1, 2, 3]}}
    raises: {type: ValueError}
  unknown-reduction:
    args: {<<: *gaussian, reduction: max}
    raises: *bad-reduction
  full-sum-epsilon:
    dtypes: [float32]
    args:
      input: {shape: [3, 4, 5]}
      label: {shape: [3, 4, 5]}
      variance: {shape: [3, 4, 5], stop_gradient: true}
      full: true
      reduction: sum
      epsilon: 1.5
  none-and-full:
    dtypes: [float32]
    args:
      input: {shape: [3, 4, 5]}
      label: {shape: [3, 4, 5]}
      variance: {shape: [3, 4, 5], stop_gradient: true}
      epsilon: 1.5
      reduction: none
      full: true
---
api: paddle.nn.functional.binary_cross_entropy
cases:
  <<: *reductions
  weighted:
    args: {<<: *pair, weight: &classes {shape: [5]}}
  each-weighted:
    args: {<<: *pair, weight: *x, reduction: none}
  certain-and-right:
    args: {input: {value: [0, 1], stop_gradient: true}, label: {value: [0, 1]}, reduction: none}
  nearly-certain-and-wrong:
    args: {input: {value: [1.0e-30, 0.9990234375], stop_gradient: true}, label: {value: [1, 0]}, reduction: none}
  not-a-probability:
    args: {input: {value: [0.5, 1.5]}, label: {value: [0, 1]}}
    raises: {type: ValueError}
  sum-and-weight:
    dtypes: [float32]
    args: {input: {shape: [3, 4, 5]}, label: {shape: [3, 4, 5]}, reduction: sum, weight: {shape: [5]}}
---
api: paddle.nn.functional.binary_cross_entropy_with_logits
cases:
  defaults:
    derive: true
    args: &logits {logit: *x, label: *x}
  weighted-sum:
    args: {<<: *logits, weight: *classes, reduction: sum}
  each:
    args: {<<: *logits, reduction: none}
  positives-weighted:
    args: {<<: *logits, weight: *x, pos_weight: *classes}
  positives-weighted-hard-labels:
    args: {logit: *four, label: {value: [0, 1, 1, 0]}, pos_weight: *four, reduction: none}
  saturated:
    args: {logit: &saturated {value: [-800, -100, 100, 800]}, label: {value: [1, 0, 0, 1]}, reduction: none}
  unknown-reduction:
    args: {<<: *logits, reduction: max}
    raises: *bad-reduction
  none-and-weight:
    dtypes: [float32]
    args: {logit: {shape: [3, 4, 5]}, label: {shape: [3, 4, 5]}, reduction: none, weight: {shape: [5]}}
---
api: paddle.nn.functional.log_loss
cases:
  own-epsilon:
    derive: true
    args: {input: &column {shape: [6, 1]}, label: *column, epsilon: 0.125}
  defaults:
    args: {input: *column, label: *column}
---
api: paddle.nn.functional.sigmoid_focal_loss
cases:
  normalised:
    derive: true
    args: {<<: *logits, normalizer: {shape: [1]}, alpha: 0.375, gamma: 3.0, reduction: mean}
  defaults:
    args: *logits
  each:
    args: {<<: *logits, normalizer: *number, gamma: 1.5, reduction: none}
  no-focus:
    args: {<<: *logits, gamma: 0}
  soft-labels:
    args: {logit: *x, label: {shape: [3, 4, 5], range: [0, 1]}}
  unknown-reduction:
    args: {<<: *logits, reduction: max}
    raises: *bad-reduction
  # 1 - sigmoid(x) is rounded to zero and raised to the power gamma - 1.
  confident-with-a-small-gamma:
    dtypes: [float32]
    args: {logit: {value: [[30, 1]]}, label: {value: [[1, 0]], stop_gradient: true}, gamma: 0.5}
---
api: paddle.nn.functional.soft_margin_loss
cases:
  <<: *reductions
  integer-labels:
    args: {input: *x, label: {shape: [3, 4, 5], dtype: int64}}
  saturated:
    args: {input: *saturated, label: {value: [1, -1, -1, 1]}, reduction: none}
---
api: paddle.nn.functional.hinge_embedding_loss
cases:
  <<: *reductions
  own-margin:
    args: {<<: *pair, margin: 0.375, reduction: none}
  sum-and-margin:
    dtypes: [float32]
    args: {input: {shape: [3, 4, 5]}, label: {shape: [3, 4, 5]}, reduction: sum, margin: 0.375}
---
api: paddle.nn.functional.multi_label_soft_margin_loss
cases:
  weighted:
    derive: true
    args: {input: &rows {shape: [3, 5]}, label: *rows, weight: *classes}
  defaults:
    args: &labelled-rows {input: *rows, label: *rows}
  sum:
    args: {<<: *labelled-rows, reduction: sum}
  each:
    args: {<<: *labelled-rows, reduction: none}
  unknown-reduction:
    args: {<<: *labelled-rows, reduction: max}
    raises: *bad-reduction
  weight-and-sum:
    dtypes: [float32]
    args: {input: {shape: [3, 5]}, label: {shape: [3, 5]}, weight: {shape: [5]}, reduction: sum}
  weight-and-none:
    dtypes: [float32]
    args: {input: {shape: [3, 5]}, label: {shape: [3, 5]}, weight: {shape: [5]}, reduction: none}
