api: paddle.optimizer.lr.ReduceOnPlateau
cases:
  stalls:
    derive: true
    init: &options {learning_rate: 0.5, factor: 0.75, patience: 2}
    args: &wandering {metrics: [8, 7, 7.5, 7, 7.25, 6, 9, 9, 5.75, 9, 9.25, 9, 9, 9, 9, 9, 3, 3]}
  defaults:
    init: {learning_rate: 0.5}
    args: {metrics: [1, 0.9998, 0.99975, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
  maximise: {init: {<<: *options, mode: max}, args: *wandering}
  relative-threshold: {init: {<<: *options, patience: 0, threshold: 0.25}, args: &falling {metrics: [8, 7, 5, 4.875, 4.5, 3, 3]}}
  absolute-threshold: {init: {<<: *options, patience: 0, threshold: 0.25, threshold_mode: abs}, args: *falling}
  relative-threshold-rising:
    init: {<<: *options, mode: max, patience: 0, threshold: 0.25}
    args: &rising {metrics: [4, 4.5, 6, 6.125, 7, 9, 9]}
  absolute-threshold-rising: {init: {<<: *options, mode: max, patience: 0, threshold: 0.25, threshold_mode: abs}, args: *rising}
  cooldown: {init: &resting {<<: *options, patience: 1, cooldown: 2}, args: &flat {metrics: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}
  resumed-in-cooldown: {init: *resting, args: {<<: *flat, resume_after: 4}}
  floor: {init: {<<: *options, patience: 0, min_lr: 0.25}, args: *flat}
  small-changes-ignored: {init: {<<: *options, patience: 0, epsilon: 0.0625}, args: *flat}
  growing: {init: {<<: *options, factor: 1.5}, args: *flat, raises: {type: ValueError}}
  unknown-mode: {init: {<<: *options, mode: mean}, args: *flat, raises: {type: ValueError}}
  unknown-threshold-mode: {init: {<<: *options, threshold_mode: both}, args: *flat, raises: {type: ValueError}}
