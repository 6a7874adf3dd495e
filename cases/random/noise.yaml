api: paddle.nn.functional.dropout
cases:
  <<: &any-dropout
    evaluation: {derive: true, args: {x: &small {shape: [2, 3, 4, 5]}, p: 0.375, training: false}}
    never: {dtypes: &single [float32], args: {x: *small, p: 0.0}}
    always: {dtypes: *single, args: {x: *small, p: 1.0}}
    p-above-one: {args: {x: *small, p: 1.5}, raises: {type: ValueError}}
  training: &training {args: {x: &x {shape: [300, 400]}, p: 0.375}}
  defaults: &defaults {dtypes: *single, args: {x: *x}}
  decimal-p: {dtypes: [float64], args: {x: {shape: [30, 40]}, p: 0.1}}
  p-tensor: {dtypes: *single, verbatim: true, args: {x: *x, p: {value: [0.25]}}}
  unscaled-training: {args: {x: *x, p: 0.25, mode: downscale_in_infer}}
  downscaled-evaluation: {args: {x: *small, p: 0.25, training: false, mode: downscale_in_infer}}
  one-axis: {dtypes: *single, args: {x: {shape: [3, 40000]}, p: 0.375, axis: 1}}
  two-axes-unscaled: {dtypes: *single, args: {x: {shape: [200, 3, 200]}, p: 0.375, axis: [0, 2], mode: downscale_in_infer}}
  axis-in-evaluation: {dtypes: *single, args: {x: *small, p: 0.25, axis: 1, training: false, mode: downscale_in_infer}}
  in-place: {dtypes: *single, modes: [dygraph], args: {x: {shape: [300, 400], stop_gradient: true}, p: 0.375, inplace: true}}
  unknown-mode: {args: {x: *small, mode: upscale}, raises: {type: ValueError}}
  bad-axis: {args: {x: *small, axis: 4}, raises: {type: ValueError}}
  downscaled-vector: {dtypes: *single, args: {x: {shape: [5]}, p: 0.25, training: false, mode: downscale_in_infer}}
---
api: paddle.nn.functional.dropout1d
cases:
  batch: {derive: true, dtypes: *single, args: {input: {shape: [200, 300, 2]}, p: 0.375}}
  single-sample: {args: {input: &channels {shape: [60000, 2]}, p: 0.375}}
  defaults: {dtypes: *single, args: {input: *channels}}
  evaluation: {args: {input: {shape: [2, 3, 4]}, training: false}}
  wrong-rank: {args: {input: *small}, raises: {type: [ValueError, RuntimeError]}}
---
api: paddle.nn.functional.dropout2d
cases:
  <<: *any-dropout
  channels-first: &channels-first {args: {x: &images {shape: [200, 300, 2, 2]}, p: 0.375}}
  channels-last: {dtypes: *single, args: {x: {shape: [40, 2, 3, 50]}, p: 0.25, data_format: NHWC}}
  defaults: &image-defaults {dtypes: *single, args: {x: *images}}
  wrong-rank: &wrong-rank {args: {x: {shape: [2, 3, 4]}}, raises: {type: ValueError}}
  unknown-layout: {args: {x: *small, data_format: CHWN}, raises: {type: ValueError}}
---
api: paddle.nn.functional.dropout3d
cases:
  channels-first: {derive: true, dtypes: *single, args: {x: {shape: [200, 200, 2, 2, 2]}, p: 0.375}}
  channels-last: {args: {x: {shape: [40, 2, 3, 2, 50]}, p: 0.25, data_format: NDHWC}}
  defaults: {dtypes: *single, args: {x: {shape: [100, 200, 2, 1, 2]}}}
  evaluation: {args: {x: {shape: [2, 3, 4, 2, 2]}, training: false}}
  wrong-rank: *wrong-rank
---
api: paddle.nn.functional.alpha_dropout
cases:
  <<: *any-dropout
  training: *training
  defaults: *defaults
---
api: paddle.nn.functional.feature_alpha_dropout
cases:
  <<: *any-dropout
  training: *channels-first
  defaults: *image-defaults
  no-channels: {args: {x: {shape: [5]}}, raises: {type: ValueError}}
---
api: paddle.nn.functional.rrelu
cases:
  training: {derive: true, args: {x: *x, lower: 0.25, upper: 0.625}}
  defaults: *defaults
  evaluation: {args: {x: *small, lower: 0.25, upper: 0.625, training: false}}
  default-evaluation: {dtypes: *single, args: {x: *small, training: false}}
  reversed-bounds: {args: {x: *small, lower: 0.5, upper: 0.25}, raises: {type: ValueError}}
  decimal-bounds-in-evaluation:
    dtypes: [float64]
    args: {x: {shape: [3, 4]}, lower: 0.1, upper: 0.3, training: false}
---
api: paddle.nn.functional.gumbel_softmax
cases:
  defaults: {derive: true, args: {x: &logits {shape: [50000, 3]}}}
  warm-middle-axis: {dtypes: *single, args: {x: &middle {shape: [200, 3, 250]}, temperature: 2.5, axis: 1}}
  hard: {args: {x: *logits, temperature: 0.5, hard: true}}
  hard-middle-axis: {dtypes: *single, args: {x: *middle, hard: true, axis: -2}}
  zero-temperature: {args: {x: *small, temperature: 0.0}, raises: {type: ValueError}}
