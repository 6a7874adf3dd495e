api: paddle.nn.functional.cross_entropy
cases:
  defaults:
    derive: true
    args: &hard {input: &scores {shape: [6, 5]}, label: &labels {shape: [6], dtype: int64}}
  weighted-pixels:
    derive: true
    args: &pixels
      input: &image {shape: [2, 5, 3, 4]}
      label: &pixel-labels {shape: [2, 3, 4], dtype: int64}
      weight: &weight {shape: [5]}
      ignore_index: 255
      axis: 1
  soft:
    derive: true
    args: &soft {input: *scores, label: *scores, soft_label: true, reduction: none}
  sum:
    args: {<<: *hard, reduction: sum}
  each:
    args: {<<: *hard, reduction: none}
  column-of-labels:
    args: {input: *scores, label: &column {shape: [6, 1], dtype: int64}, reduction: none}
  int32-labels:
    args: {input: *scores, label: {shape: [6], dtype: int32}}
  sequences:
    args: {input: {shape: [2, 3, 5]}, label: {shape: [2, 3], dtype: int64}, reduction: none}
  far-apart:
    args: {input: {value: [[0, -100], [200, 0]]}, label: {value: [1, 1], dtype: int64}, reduction: none}
  masked-class:
    args: {input: {value: [[0, -inf, 1]], stop_gradient: true}, label: {value: [2], dtype: int64}}
  weighted:
    args: {<<: *hard, weight: *weight}
  weighted-sum:
    args: {<<: *hard, weight: *weight, reduction: sum}
  each-weighted-pixel:
    args: {<<: *pixels, reduction: none}
  ignored-class:
    args: {<<: *hard, ignore_index: 2}
  ignored-class-zero:
    args: {<<: *hard, ignore_index: 0}
  ignored-by-default-each:
    args: {input: *scores, label: &padded {value: [1, -100, 4, 0, -100, 2], dtype: int64}, reduction: none}
  ignored-by-default-weighted:
    args: {input: *scores, label: *padded, weight: *weight}
  ignored-by-default-mean:
    args: {input: *scores, label: *padded}
  everything-ignored:
    args: {input: *scores, label: {value: 3, shape: [6], dtype: int64}, ignore_index: 3}
  everything-ignored-weighted:
    dtypes: [float32]
    args:
      input: &constant {shape: [1, 5], stop_gradient: true}
      label: &three {value: [3], dtype: int64}
      weight: {shape: [5], stop_gradient: true}
      ignore_index: 3
  soft-mean:
    args: {<<: *soft, reduction: mean}
  soft-weighted:
    args: {<<: *soft, weight: *weight, reduction: mean}
  soft-pixels:
    args: {input: *image, label: *image, soft_label: true, axis: 1, reduction: sum}
  soft-weighted-pixels:
    args: {input: *image, label: *image, weight: *weight, soft_label: true, axis: 1}
  probabilities:
    args: {input: &probabilities {shape: [6, 5], range: [0.0625, 1]}, label: *labels, use_softmax: false}
  probabilities-ignored:
    args: {input: *probabilities, label: *labels, use_softmax: false, ignore_index: 1, reduction: none}
  probabilities-of-pixels:
    args: {<<: *pixels, input: {shape: [2, 5, 3, 4], range: [0.0625, 1]}, use_softmax: false}
  probabilities-soft:
    args: {<<: *soft, input: *probabilities, use_softmax: false}
  smoothed:
    args: &smoothed {input: &four {shape: [6, 4]}, label: *labels, label_smoothing: 0.25}
  smoothed-soft:
    args: {<<: *soft, input: *four, label: *four, label_smoothing: 0.25}
  smoothed-weighted:
    args: {<<: *smoothed, weight: {shape: [4]}}
  smoothed-each:
    args: {<<: *smoothed, reduction: none}
  smoothed-column-of-labels:
    args: {<<: *smoothed, label: *column}
  smoothed-ignored:
    args: {<<: *smoothed, ignore_index: 0, reduction: sum}
  smoothed-pixels:
    args: {input: *image, label: *pixel-labels, axis: 1, label_smoothing: 0.25}
  label-too-large:
    args: {input: *scores, label: &fives {value: 5, shape: [6], dtype: int64}}
    raises: &bad-label {type: [ValueError, IndexError]}
  negative-label:
    args: {input: *scores, label: &negative {value: -1, shape: [6], dtype: int64}}
    raises: *bad-label
  weight-of-another-length:
    args: {<<: *hard, weight: {shape: [4]}}
    raises: {type: ValueError}
  unknown-reduction: &unknown-reduction
    args: {<<: *hard, reduction: max}
    raises: {type: ValueError, match: reduction}
  no-soft-weighted-samples:
    dtypes: [float64]
    args: {input: {shape: [0, 5]}, label: {shape: [0, 5]}, soft_label: true, weight: {shape: [5]}, reduction: sum}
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
  masked:
    dtypes: [float32, float64]
    args: {input: {value: [[-inf, 0.5, -inf, 1.5], [1, -inf, -inf, -inf]]}, label: {value: [3, 0], dtype: int64}}
---
api: paddle.nn.functional.softmax_with_cross_entropy
cases:
  defaults:
    derive: true
    args: &fused {logits: *scores, label: *column}
  pixels:
    args: {logits: *image, label: {shape: [2, 1, 3, 4], dtype: int64}, axis: 1, ignore_index: 2}
  soft:
    args: {logits: *image, label: *image, soft_label: true, axis: 2}
  with-softmax:
    args: {<<: *fused, return_softmax: true}
  without-the-stable-algorithm:
    args: {<<: *fused, numeric_stable_mode: false}
  ignored-by-default:
    args: {logits: {shape: [2, 5]}, label: {value: [[-100], [3]], dtype: int64}}
  either-output:
    dtypes: [float64]
    derive: true
    args: {logits: {shape: [6, 5]}, label: {shape: [6, 1], dtype: int64}, return_softmax: true}
  negative-axis-and-ignore-index:
    dtypes: [float32]
    args: {logits: {shape: [2, 5, 3, 4]}, label: {shape: [2, 1, 3, 4], dtype: int64}, axis: -3, ignore_index: 2}
  soft-label-and-negative-axis:
    dtypes: [float32]
    args: {logits: {shape: [2, 5, 3, 4]}, label: {shape: [2, 5, 3, 4]}, soft_label: true, axis: -3}
---
api: paddle.nn.functional.nll_loss
cases:
  weighted:
    derive: true
    args: {<<: *hard, weight: *weight}
  defaults:
    args: {input: *scores, label: {value: [-100, 1, 4, 0, 3, 2], dtype: int64}}
  first-class-ignored:
    args: {input: *scores, label: {value: [2, 1, 4, 0, 3, 1], dtype: int64}, weight: *weight, ignore_index: 2}
  first-pixel-ignored:
    args: {input: {shape: [1, 5, 2, 2]}, label: {value: [[[255, 1], [4, 0]]], dtype: int64}, ignore_index: 255}
  everything-ignored:
    dtypes: [float32]
    args: {input: *constant, label: *three, ignore_index: 3}
  later-rows-ignored:
    dtypes: [float64]
    verbatim: true
    args: {input: *scores, label: *padded}
  sum:
    args: {<<: *hard, weight: *weight, reduction: sum}
  each:
    args: {<<: *hard, weight: *weight, ignore_index: 0, reduction: none}
  pixels:
    args: &nll-pixels {input: *image, label: *pixel-labels, weight: *weight}
  each-pixel:
    args: {<<: *nll-pixels, ignore_index: 255, reduction: none}
  sequences:
    args: {input: {shape: [2, 5, 3]}, label: {shape: [2, 3], dtype: int64}, reduction: none}
  volumes:
    args: {input: {shape: [2, 5, 3, 2, 4]}, label: {shape: [2, 3, 2, 4], dtype: int64}, reduction: sum}
  label-too-large:
    args: {input: *scores, label: *fives}
    raises: *bad-label
  negative-label:
    args: {input: *scores, label: *negative}
    raises: *bad-label
  unknown-reduction: *unknown-reduction
  sum-and-ignore-index:
    dtypes: [float32]
    args:
      input: {shape: [6, 5]}
      label: {shape: [6], dtype: int64}
      weight: {shape: [5]}
      reduction: sum
      ignore_index: 2
---
api: paddle.nn.functional.label_smooth
cases:
  uniform:
    derive: true
    args: {label: {shape: [6, 4], range: [0, 1]}, epsilon: 0.25}
  own-prior:
    args: {label: {shape: [2, 3, 5]}, prior_dist: {shape: [1, 5], range: [0, 1]}, epsilon: 0.375}
  defaults:
    args: {label: *probabilities}
  epsilon-above-one:
    args: {label: *probabilities, epsilon: 1.5}
    raises: {type: ValueError, match: epsilon}
  prior-of-more-classes:
    dtypes: [float32]
    args: {label: {shape: [2, 5]}, prior_dist: {shape: [1, 6], range: [0, 1]}}
    raises: {type: Exception}
---
api: paddle.nn.functional.dice_loss
cases:
  without-epsilon:
    derive: true
    args: {input: {shape: [3, 4, 5]}, label: {shape: [3, 4, 1]}, epsilon: 0.0}
  defaults:
    args: {input: *scores, label: {shape: [6, 1], dtype: int32}}
  own-epsilon:
    args: {input: *scores, label: *column, epsilon: 0.5}
  labels-of-lower-rank:
    args: *hard
    raises: {type: [AssertionError, ValueError]}
---
api: paddle.nn.functional.npair_loss
cases:
  own-penalty:
    derive: true
    args: {anchor: *four, positive: *four, labels: {shape: [6]}, l2_reg: 0.5}
  defaults:
    dtypes: [float32]
    args: {anchor: *four, positive: *four, labels: *labels}
  similarities-far-apart:
    dtypes: [float32]
    args:
      anchor: {value: [[16], [16]], stop_gradient: true}
      positive: {value: [[8], [-8]], stop_gradient: true}
      labels: {value: [0, 1], dtype: int64}
