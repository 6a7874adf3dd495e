# Options that have cases of their own, used together.
api: paddle.nn.functional.cross_entropy
cases:
  negative-axis-no-softmax-sum:
    dtypes: [float32]
    args:
      input: {shape: [2, 5, 3, 4], range: [0.0625, 1]}
      label: {shape: [2, 3, 4], dtype: int64}
      weight: {shape: [5]}
      ignore_index: 255
      axis: -3
      use_softmax: false
      reduction: sum
  negative-axis-and-none:
    dtypes: [float32]
    args:
      input: {shape: [2, 5, 3, 4]}
      label: {shape: [2, 3, 4], dtype: int64}
      weight: {shape: [5]}
      ignore_index: 255
      axis: -3
      reduction: none
  soft-label-and-negative-axis:
    dtypes: [float32]
    args: {input: {shape: [2, 5, 3, 4]}, label: {shape: [2, 5, 3, 4]}, soft_label: true, axis: -3, reduction: sum}
---
api: paddle.nn.functional.softmax_with_cross_entropy
cases:
  negative-axis-and-ignore-index:
    dtypes: [float32]
    args: {logits: {shape: [2, 5, 3, 4]}, label: {shape: [2, 1, 3, 4], dtype: int64}, axis: -3, ignore_index: 2}
  soft-label-and-negative-axis:
    dtypes: [float32]
    args: {logits: {shape: [2, 5, 3, 4]}, label: {shape: [2, 5, 3, 4]}, soft_label: true, axis: -3}
---
api: paddle.nn.functional.nll_loss
cases:
  sum-and-ignore-index:
    dtypes: [float32]
    args:
      input: {shape: [6, 5]}
      label: {shape: [6], dtype: int64}
      weight: {shape: [5]}
      reduction: sum
      ignore_index: 2
---
api: paddle.nn.functional.pairwise_distance
cases:
  keepdim-and-p-inf:
    dtypes: [float32]
    args: {x: {shape: [6, 5]}, y: {shape: [6, 5]}, epsilon: 0.125, keepdim: true, p: inf}
  p-minus-inf-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [6, 5]}, y: {shape: [6, 5]}, epsilon: 0.125, p: -inf, keepdim: true}
---
api: paddle.nn.functional.cosine_similarity
cases:
  negative-axis-and-eps:
    dtypes: [float32]
    args: {x1: {shape: [3, 4, 5]}, x2: {shape: [3, 4, 5]}, axis: -1, eps: 0.0009765625}
---
api: paddle.nn.functional.margin_ranking_loss
cases:
  margin-and-none:
    dtypes: [float32]
    args: {input: {shape: [6, 5]}, other: {shape: [6, 5]}, label: {shape: [6, 5]}, margin: 0.375, reduction: none}
---
api: paddle.nn.functional.cosine_embedding_loss
cases:
  margin-and-sum:
    dtypes: [float32]
    args: {input1: {shape: [6, 5]}, input2: {shape: [6, 5]}, label: {shape: [6]}, margin: -0.375, reduction: sum}
---
api: paddle.nn.functional.triplet_margin_loss
cases:
  swap-and-sum:
    dtypes: [float32]
    args:
      input: {shape: [6, 5]}
      positive: {shape: [6, 5]}
      negative: {shape: [6, 5]}
      margin: 1.5
      p: 4
      epsilon: 0.125
      swap: true
      reduction: sum
  none-and-swap:
    dtypes: [float32]
    args:
      input: {shape: [6, 5]}
      positive: {shape: [6, 5]}
      negative: {shape: [6, 5]}
      margin: 1.5
      p: 4
      epsilon: 0.125
      reduction: none
      swap: true
---
api: paddle.nn.functional.triplet_margin_with_distance_loss
cases:
  swap-sum-margin-distance-function:
    dtypes: [float32]
    verbatim: true
    args:
      input: {shape: [16, 3]}
      positive: {shape: [16, 3]}
      negative: {shape: [16, 3]}
      swap: true
      reduction: sum
      margin: 0.25
      distance_function: {api: paddle.nn.PairwiseDistance, init: {p: 1, epsilon: 0.0}}
  none-swap-distance-function:
    dtypes: [float32]
    verbatim: true
    args:
      input: {shape: [16, 3]}
      positive: {shape: [16, 3]}
      negative: {shape: [16, 3]}
      margin: 0.25
      reduction: none
      swap: true
      distance_function: {api: paddle.nn.PairwiseDistance, init: {p: 1, epsilon: 0.0}}
---
api: paddle.nn.functional.multi_margin_loss
cases:
  none-margin-p:
    dtypes: [float32]
    args: {input: {shape: [6, 4]}, label: {shape: [6], dtype: int32}, reduction: none, margin: 0.75, p: 2}
  weight-and-sum:
    dtypes: [float32]
    args: {input: {shape: [6, 4]}, label: {shape: [6]}, margin: 0.75, weight: {shape: [4]}, reduction: sum}
---
api: paddle.nn.functional.smooth_l1_loss
cases:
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
  sum-and-weight:
    dtypes: [float32]
    args: {input: {shape: [3, 4, 5]}, label: {shape: [3, 4, 5]}, reduction: sum, weight: {shape: [5]}}
---
api: paddle.nn.functional.binary_cross_entropy_with_logits
cases:
  none-and-weight:
    dtypes: [float32]
    args: {logit: {shape: [3, 4, 5]}, label: {shape: [3, 4, 5]}, reduction: none, weight: {shape: [5]}}
---
api: paddle.nn.functional.hinge_embedding_loss
cases:
  sum-and-margin:
    dtypes: [float32]
    args: {input: {shape: [3, 4, 5]}, label: {shape: [3, 4, 5]}, reduction: sum, margin: 0.375}
---
api: paddle.nn.functional.multi_label_soft_margin_loss
cases:
  weight-and-sum:
    dtypes: [float32]
    args: {input: {shape: [3, 5]}, label: {shape: [3, 5]}, weight: {shape: [5]}, reduction: sum}
  weight-and-none:
    dtypes: [float32]
    args: {input: {shape: [3, 5]}, label: {shape: [3, 5]}, weight: {shape: [5]}, reduction: none}
