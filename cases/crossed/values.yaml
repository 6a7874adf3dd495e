# Options that the derived NaN, infinities, ties and magnitudes do not meet.
api: paddle.dist
cases:
  largest-with-nan:
    dtypes: [float32]
    args: {x: {value: [[1, nan, 3], [4, 6, 5]]}, y: {value: [[0, 0, 0], [0, 0, 0]]}, p: inf}
  largest-with-ties:
    dtypes: [float32]
    args: {x: {value: [3, -3, 1]}, y: {value: [0, 0, 0], stop_gradient: true}, p: inf}
---
api: paddle.cdist
cases:
  largest-with-nan:
    dtypes: [float32]
    args: {x: {value: [[1, nan, 3], [4, 6, 5]]}, y: {value: [[0, 0, 0], [0, 0, 0]]}, p: inf}
---
api: paddle.pdist
cases:
  largest-with-nan:
    dtypes: [float32]
    args: {x: {value: [[1, nan, 3], [4, 6, 5]]}, p: inf}
---
api: paddle.nn.functional.pairwise_distance
cases:
  largest-with-nan:
    dtypes: [float32]
    args: {x: {value: [[1, nan, 3], [4, 6, 5]]}, y: {value: [[0, 0, 0], [0, 0, 0]]}, p: inf}
---
api: paddle.nn.functional.normalize
cases:
  largest-with-nan:
    dtypes: [float32]
    args: {x: {value: [[1, nan, 3], [4, 6, 5]]}, p: inf}
  largest-with-ties:
    dtypes: [float32]
    args: {x: {value: [[3, -3, 1]]}, p: inf}
---
api: paddle.nn.functional.lp_pool1d
cases:
  maximum-with-nan:
    dtypes: [float32]
    args: {x: {value: [[[nan, 1, 3, 4]]]}, norm_type: inf, kernel_size: 2}
---
api: paddle.nn.functional.lp_pool2d
cases:
  maximum-with-nan:
    dtypes: [float32]
    args: {x: {value: [[[[1, nan], [3, 4]]]]}, norm_type: inf, kernel_size: 2}
---
api: paddle.linalg.norm
cases:
  nuclear-of-zeros:
    dtypes: [float64]
    args: {x: {value: [[0, 0, 0], [0, 0, 0]]}, p: nuc}
---
api: paddle.put_along_axis
cases:
  amax-with-nan:
    dtypes: [float32]
    args: {arr: {value: [1, 2]}, indices: {value: [0, 1], dtype: int64}, values: {value: [nan, 3]}, axis: 0, reduce: amax}
---
api: paddle.scatter_reduce
cases:
  amin-with-nan:
    dtypes: [float32]
    args: {input: {value: [1, 2]}, dim: 0, index: {value: [0, 1], dtype: int64}, src: {value: [nan, 3]}, reduce: amin}
  product-with-a-zero:
    dtypes: [float32]
    args: {input: {value: [0, 2]}, dim: 0, index: {value: [0, 1], dtype: int64}, src: {value: [5, 3]}, reduce: prod}
---
api: paddle.nn.functional.scaled_dot_product_attention
cases:
  causal-with-large-scores:
    dtypes: [float64]
    args:
      query: {value: [[[[200]], [[1]]]], stop_gradient: true}
      key: {value: [[[[-200]], [[200]]]], stop_gradient: true}
      value: {value: [[[[1]], [[2]]]]}
      is_causal: true
---
api: paddle.full_like
cases:
  beyond-float32:
    dtypes: [float64]
    args: {x: {shape: [2]}, fill_value: 1e300}
---
api: paddle.nn.functional.smooth_l1_loss
cases:
  decimal-delta:
    dtypes: [float64]
    args: {input: {shape: [3, 4]}, label: {shape: [3, 4]}, reduction: none, delta: 0.7}
---
api: paddle.nn.functional.rrelu
cases:
  decimal-bounds-in-evaluation:
    dtypes: [float64]
    args: {x: {shape: [3, 4]}, lower: 0.1, upper: 0.3, training: false}
---
api: paddle.trapezoid
cases:
  even-spacing:
    dtypes: [float32]
    derive: true
    args: {y: {shape: [7, 3]}, dx: 0.375, axis: 0}
---
api: paddle.nn.functional.softmax_with_cross_entropy
cases:
  either-output:
    dtypes: [float64]
    derive: true
    args: {logits: {shape: [6, 5]}, label: {shape: [6, 1], dtype: int64}, return_softmax: true}
---
api: paddle.nn.functional.hsigmoid_loss
cases:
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
