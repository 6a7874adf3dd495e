api: paddle.nn.functional.ctc_loss
cases:
  own-blank:
    derive: true
    args:
      <<: &lengths {labels: {shape: [4, 3]}, input_lengths: &batch {shape: [4]}, label_lengths: *batch}
      log_probs: &frames {shape: [9, 4, 5]}
      blank: 4
      reduction: none
  defaults:
    args: &ctc {<<: *lengths, log_probs: *frames}
  sum:
    args: {<<: *ctc, blank: 2, reduction: sum}
  normalised-by-time:
    args: {<<: *lengths, log_probs: {shape: [9, 4, 5], stop_gradient: true}, norm_by_times: true}
  repeated-and-empty-labels:
    args:
      log_probs: {shape: [5, 2, 3]}
      labels: &repeated {value: [[1, 1, 1], [2, 1, 2]], dtype: int32}
      input_lengths: {value: [5, 4], dtype: int64}
      label_lengths: {value: [3, 0], dtype: int64}
      reduction: none
  too-few-frames:
    args: &impossible
      log_probs: {shape: [4, 2, 3], stop_gradient: true}
      labels: *repeated
      input_lengths: {value: [4, 4], dtype: int64}
      label_lengths: {value: [3, 3], dtype: int64}
      reduction: none
  infinity-zeroed:
    args: {<<: *impossible, zero_infinity: true}
  blank-is-no-class:
    args: {<<: *ctc, blank: 5}
    raises: {type: ValueError}
  unknown-reduction:
    args: {<<: *ctc, reduction: max}
    raises: &refused {type: [AssertionError, ValueError]}
---
api: paddle.nn.functional.rnnt_loss
cases:
  own-blank:
    derive: true
    args: &rnnt
      input: {shape: [4, 6, 3, 5]}
      label: &symbols {shape: [4, 2]}
      input_lengths: *batch
      label_lengths: *batch
      blank: 2
      fastemit_lambda: 0.0
      reduction: none
  defaults:
    args: {input: {shape: [4, 6, 3, 5], stop_gradient: true}, label: *symbols, input_lengths: *batch, label_lengths: *batch}
  sum:
    args: {<<: *rnnt, blank: 0, reduction: sum}
  mean:
    args: {<<: *rnnt, reduction: mean}
  int64-lengths:
    args: {<<: *rnnt, input_lengths: &int64 {shape: [4], dtype: int64}, label_lengths: *int64}
  unknown-reduction:
    args: {<<: *rnnt, reduction: max}
    raises: *refused
  mean-of-no-samples:
    dtypes: [float32]
    args:
      input: {shape: [0, 4, 2, 3], stop_gradient: true}
      label: {shape: [0, 1], dtype: int32}
      input_lengths: {shape: [0], dtype: int32}
      label_lengths: {shape: [0], dtype: int32}
---
api: paddle.nn.functional.hsigmoid_loss
cases:
  full-tree:
    derive: true
    args: {input: &x {shape: [6, 4]}, label: &labels {shape: [6, 1]}, num_classes: 8, weight: {shape: [7, 4]}, bias: {shape: [7, 1]}}
  without-bias:
    args: {input: *x, label: *labels, num_classes: 4, weight: {shape: [3, 4]}}
  paths-of-two-lengths:
    args: {input: *x, label: {value: [[0], [1], [2], [3], [4], [5]], dtype: int64}, num_classes: 6, weight: {shape: [5, 4]}}
  own-tree:
    args:
      input: *x
      label: *labels
      num_classes: 5
      weight: {shape: [5, 4]}
      bias: {shape: [5, 1]}
      path_table: &paths {shape: [6, 3]}
      path_code: *paths
  one-class:
    args: {input: *x, label: *labels, num_classes: 1, weight: {shape: [1, 4]}}
    raises: {type: ValueError, match: num_classes}
  sparse-own-tree:
    dtypes: [float64]
    args:
      input: {shape: [6, 4]}
      label: {shape: [6, 1]}
      num_classes: 5
      weight: {shape: [5, 4]}
      path_table: {shape: [6, 3]}
      path_code: {shape: [6, 3]}
      is_sparse: true
---
api: paddle.nn.HSigmoidLoss
cases:
  full-tree:
    derive: true
    init: {feature_size: 4, num_classes: 8}
    args: [*x, *labels]
  without-bias:
    init: {feature_size: 4, num_classes: 4, bias_attr: false}
    args: [*x, *labels]
  own-tree:
    init: {feature_size: 4, num_classes: 5, is_custom: true}
    args: [*x, *labels, *paths, *paths]
  too-few-features:
    init: {feature_size: 4, num_classes: 8}
    args: [{shape: [2, 1]}, {value: [[5], [2]], dtype: int64}]
    raises: {type: [ValueError, RuntimeError]}
---
api: paddle.nn.functional.adaptive_log_softmax_with_loss
cases:
  two-clusters:
    derive: true
    args: &adaptive
      input: {shape: [24, 8]}
      label: {shape: [24]}
      head_weight: {shape: [8, 5]}
      tail_weights: [[{shape: [8, 6]}, {shape: [6, 4]}], [{shape: [8, 6]}, {shape: [6, 2]}]]
      cutoffs: [3, 7, 9]
      head_bias: {shape: [5]}
  at-the-cutoffs:
    args: {<<: *adaptive, input: {shape: [6, 8]}, label: {value: [0, 2, 3, 6, 7, 8], dtype: int64}, head_bias: null}
  one-sample:
    args: {<<: *adaptive, input: {shape: [8]}, label: {value: 4, dtype: int64}}
  label-too-large:
    args: {<<: *adaptive, label: {value: 9, shape: [24], dtype: int64}}
    raises: {type: ValueError}
---
api: paddle.nn.AdaptiveLogSoftmaxWithLoss
cases:
  shortlist:
    derive: true
    init: {in_features: 16, n_classes: 9, cutoffs: [3, 7]}
    args: &samples [{shape: [6, 16]}, {shape: [6]}]
  with-bias:
    init: {in_features: 16, n_classes: 9, cutoffs: [4], div_value: 2.0, head_bias: true}
    args: *samples
  falling-cutoffs:
    init: {in_features: 16, n_classes: 9, cutoffs: [7, 3]}
    args: *samples
    raises: {type: ValueError, match: cutoffs}
