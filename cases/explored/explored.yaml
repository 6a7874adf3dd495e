# Calls that `paddle-conform explore` found to fail, each made small.
api: paddle.nn.functional.softshrink
cases:
  zero-threshold-at-zero:
    dtypes: [float32]
    args: {x: {value: [-1, 0, 1]}, threshold: 0}
---
api: paddle.nn.functional.silu
cases:
  far-below-zero:
    dtypes: [float32]
    args: {x: {value: [-2048]}}
---
api: paddle.nn.functional.celu
cases:
  far-above-zero:
    dtypes: [float32]
    args: {x: {value: [2048]}, alpha: 0.75}
---
api: paddle.range
cases:
  odd-start-that-float64-cannot-hold:
    dtypes: [int64]
    args: {start: 9007199254740993, end: 9007199254740997, dtype: int64}
---
api: paddle.Tensor.__rtruediv__
cases:
  complex-number-over-a-scalar:
    dtypes: [float32]
    args: [{value: 8.0, stop_gradient: true}, {complex: [0.5, -2.0]}]
---
api: paddle.logaddexp
cases:
  no-integers:
    dtypes: [int64]
    args: {x: {shape: [0, 2]}, y: {shape: [0, 2]}}
---
api: paddle.multiplex
cases:
  more-rows-than-inputs:
    dtypes: [float32]
    args: {inputs: [{shape: [5, 3]}, {shape: [5, 3]}], index: {value: [[1], [0]], dtype: int32}}
---
api: paddle.linalg.svd
cases:
  full-basis-without-columns:
    dtypes: [float32]
    args: {x: {shape: [3, 5, 0], stop_gradient: true}, full_matrices: true}
---
api: paddle.linalg.pca_lowrank
cases:
  one-centred-element:
    dtypes: [float32]
    args: {x: {value: [[1.5]]}}
---
api: paddle.linalg.eigh
cases:
  complex-without-rows:
    dtypes: [complex128]
    args: {x: {shape: [0, 0], stop_gradient: true}}
---
api: paddle.inner
cases:
  one-element-and-a-batch:
    dtypes: [float32]
    args: {x: {shape: [1, 1]}, y: {shape: [2, 5, 1]}}
---
api: paddle.linalg.cholesky_solve
cases:
  factor-shared-by-a-batch-of-one:
    dtypes: [float32]
    args: {x: {shape: [1, 3, 2]}, y: {shape: [3, 3]}}
---
api: paddle.linalg.lstsq
cases:
  one-square-system-in-a-batch:
    dtypes: [float32]
    args: {x: {shape: [1, 3, 3]}, y: {shape: [1, 3, 2]}, driver: gelsd}
---
api: paddle.nn.functional.npair_loss
cases:
  similarities-far-apart:
    dtypes: [float32]
    args:
      anchor: {value: [[16], [16]], stop_gradient: true}
      positive: {value: [[8], [-8]], stop_gradient: true}
      labels: {value: [0, 1], dtype: int64}
---
api: paddle.nn.functional.rnnt_loss
cases:
  mean-of-no-samples:
    dtypes: [float32]
    args:
      input: {shape: [0, 4, 2, 3], stop_gradient: true}
      label: {shape: [0, 1], dtype: int32}
      input_lengths: {shape: [0], dtype: int32}
      label_lengths: {shape: [0], dtype: int32}
---
api: paddle.nn.HSigmoidLoss
cases:
  too-few-features:
    init: {feature_size: 4, num_classes: 8}
    args: [{shape: [2, 1]}, {value: [[5], [2]], dtype: int64}]
    raises: {type: [ValueError, RuntimeError]}
---
api: paddle.diag
cases:
  decimal-padding:
    dtypes: [float64]
    args: {x: {shape: [3]}, padding_value: 0.0125}
---
api: paddle.view
cases:
  no-columns-as-bytes:
    dtypes: [float32]
    args: {x: {shape: [2, 0], stop_gradient: true}, shape_or_dtype: uint8}
---
api: paddle.as_strided
cases:
  beyond-the-buffer:
    args: {x: {shape: [2, 3], stop_gradient: true}, shape: [4, 3], stride: [1, 4]}
    raises: {type: [ValueError, RuntimeError]}
---
api: paddle.nn.functional.conv3d_transpose
cases:
  padding-leaves-no-output:
    args: {x: {shape: [1, 1, 2, 1, 1]}, weight: {shape: [1, 1, 1, 1, 1]}, padding: [0, 1, 1]}
    raises: {type: [ValueError, RuntimeError]}
---
api: paddle.nn.functional.fractional_max_pool3d
cases:
  output-larger-than-the-input:
    args: {x: {shape: [1, 1, 1, 1, 1]}, output_size: 2, random_u: 0.875}
    raises: {type: [ValueError, RuntimeError]}
---
api: paddle.nn.functional.max_pool3d
cases:
  same-with-mask-and-a-long-kernel:
    dtypes: [float32]
    args: {x: {shape: [1, 1, 1, 1, 1], stop_gradient: true}, kernel_size: [2, 3, 4], stride: [2, 1, 3], padding: SAME, return_mask: true}
---
api: paddle.nn.functional.local_response_norm
cases:
  image-without-columns:
    args: {x: {shape: [2, 4, 3, 0]}, size: 3}
---
api: paddle.trapezoid
cases:
  single-point-on-a-middle-axis:
    dtypes: [float32]
    args: {y: {shape: [2, 1, 3], stop_gradient: true}, axis: 1}
---
api: paddle.cumulative_trapezoid
cases:
  empty-beside-the-axis:
    dtypes: [float32]
    args: {y: {shape: [2, 3, 0], stop_gradient: true}, axis: 1}
---
api: paddle.sum
cases:
  empty-result-in-another-dtype:
    dtypes: [float32]
    args: {x: {shape: [2, 0], stop_gradient: true}, axis: 0, dtype: float64}
---
api: paddle.nansum
cases:
  empty-result-in-another-dtype:
    dtypes: [float32]
    args: {x: {shape: [2, 0], stop_gradient: true}, axis: 0, dtype: float64}
---
api: paddle.unique
cases:
  rows-by-a-negative-axis:
    dtypes: [float32]
    args: {x: {value: [[2, 1, 1], [2, 1, 1], [0, 5, 5], [2, 0, 0], [2, 1, 1]]}, return_counts: true, axis: -2}
---
api: paddle.unique_consecutive
cases:
  columns-without-elements:
    dtypes: [float32]
    args: {x: {shape: [0, 3]}, return_counts: true, axis: 1}
---
api: paddle.mode
cases:
  empty-first-axis:
    args: {x: {shape: [0, 3, 2]}, axis: 0}
    raises: {type: [ValueError, RuntimeError]}
---
api: paddle.nn.functional.upsample
cases:
  bicubic-uneven-step:
    dtypes: [float64]
    args: {x: {shape: [1, 1, 2, 7]}, size: [9, 5], mode: bicubic}
