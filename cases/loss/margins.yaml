api: paddle.nn.functional.pairwise_distance
cases:
  euclidean:
    derive: true
    args: {x: &x {shape: [6, 5]}, y: *x, epsilon: 0.125}
  defaults:
    args: &points {x: *x, y: *x}
  manhattan:
    args: {<<: *points, p: 1, keepdim: true}
  fractional-order:
    args: {<<: *points, p: 2.5, epsilon: 0.0}
  largest:
    args: {<<: *points, p: inf}
  smallest:
    args: {<<: *points, p: -inf}
  vectors:
    args: {x: &vector {shape: [5]}, y: *vector}
  batch-against-a-vector:
    args: {x: *x, y: *vector}
  largest-with-nan:
    dtypes: [float32]
    args: {x: {value: [[1, nan, 3], [4, 6, 5]]}, y: {value: [[0, 0, 0], [0, 0, 0]]}, p: inf}
  keepdim-and-p-inf:
    dtypes: [float32]
    args: {x: {shape: [6, 5]}, y: {shape: [6, 5]}, epsilon: 0.125, keepdim: true, p: inf}
  p-minus-inf-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [6, 5]}, y: {shape: [6, 5]}, epsilon: 0.125, p: -inf, keepdim: true}
  square-overflows: {dtypes: [float32], args: {x: {value: [[3e+20, -4e+20, 1e+20]]}, y: {shape: [1, 3]}}}
---
api: paddle.nn.functional.cosine_similarity
cases:
  last-axis:
    derive: true
    args: {x1: &cube {shape: [3, 4, 5]}, x2: *cube, axis: 2, eps: 0.0009765625}
  defaults:
    args: {x1: *cube, x2: *cube}
  below-the-default-eps:
    dtypes: [float64]
    args: {x1: &short {value: [[3.0e-06, 4.0e-06], [0, 0]], stop_gradient: true}, x2: *short}
  own-eps:
    args: {x1: *cube, x2: *cube, eps: 5.0}
  broadcast:
    args: {x1: *cube, x2: {shape: [1, 4, 5]}}
  broadcast-along-the-axis:
    args: {x1: *cube, x2: {shape: [3, 1, 5]}}
  long-vectors:
    args: {x1: &long {value: [[3.0e+10, 4.0e+10]], stop_gradient: true}, x2: *long}
  negative-axis-and-eps:
    dtypes: [float32]
    args: {x1: {shape: [3, 4, 5]}, x2: {shape: [3, 4, 5]}, axis: -1, eps: 0.0009765625}
---
api: paddle.nn.functional.margin_ranking_loss
cases:
  own-margin:
    derive: true
    args: {input: *x, other: *x, label: *x, margin: 0.375}
  defaults:
    args: &ranked {input: *x, other: *x, label: *x}
  sum:
    args: {<<: *ranked, margin: -0.5, reduction: sum}
  each:
    args: {<<: *ranked, reduction: none}
  unknown-reduction:
    args: {<<: *ranked, reduction: max}
    raises: &refused {type: ValueError}
  margin-and-none:
    dtypes: [float32]
    args: {input: {shape: [6, 5]}, other: {shape: [6, 5]}, label: {shape: [6, 5]}, margin: 0.375, reduction: none}
---
api: paddle.nn.functional.cosine_embedding_loss
cases:
  own-margin:
    derive: true
    args: {input1: *x, input2: *x, label: {shape: [6]}, margin: -0.375}
  defaults:
    args: &embedded {input1: &many {shape: [16, 3]}, input2: *many, label: {shape: [16], dtype: int64}}
  sum:
    args: {<<: *embedded, reduction: sum}
  each:
    args: {<<: *embedded, margin: 0.25, reduction: none}
  vectors:
    args: {input1: *vector, input2: *vector, label: {value: [1], dtype: int32}}
  unknown-reduction:
    args: {<<: *embedded, reduction: max}
    raises: *refused
  margin-and-sum:
    dtypes: [float32]
    args: {input1: {shape: [6, 5]}, input2: {shape: [6, 5]}, label: {shape: [6]}, margin: -0.375, reduction: sum}
---
api: paddle.nn.functional.triplet_margin_loss
cases:
  own-options:
    derive: true
    args: {input: *x, positive: *x, negative: *x, margin: 1.5, p: 4, epsilon: 0.125}
  <<: &triplets
    defaults:
      args: &triplet {input: *many, positive: *many, negative: *many}
    swapped-sum:
      args: {<<: *triplet, swap: true, reduction: sum}
    each:
      args: {<<: *triplet, margin: 0.25, reduction: none}
    negative-margin:
      args: {<<: *triplet, margin: -1.0}
      raises: *refused
    unknown-reduction:
      args: {<<: *triplet, reduction: max}
      raises: *refused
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
  <<: *triplets
  own-margin:
    derive: true
    args: {input: *x, positive: *x, negative: *x, margin: 1.5}
  own-distance:
    args: {<<: *triplet, distance_function: {api: paddle.nn.PairwiseDistance, init: {p: 1, epsilon: 0.0}}, swap: true}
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
  weighted:
    derive: true
    args: {input: &four {shape: [6, 4]}, label: &labels {shape: [6]}, margin: 0.75, weight: {shape: [4]}}
  defaults:
    args: &classes {input: *x, label: *labels}
  squared-sum:
    args: {input: *four, label: *labels, p: 2, margin: 1.5, reduction: sum}
  squared-weighted:
    args: {input: *four, label: *labels, p: 2, weight: {shape: [4]}}
  each:
    args: {input: *four, label: {shape: [6], dtype: int32}, reduction: none}
  each-weighted:
    args: {input: *four, label: *labels, weight: {shape: [4]}, reduction: none}
  label-too-large:
    args: {input: *x, label: {value: 5, shape: [6], dtype: int64}}
    raises: {type: [ValueError, IndexError]}
  unknown-reduction:
    args: {<<: *classes, reduction: max}
    raises: *refused
  none-margin-p:
    dtypes: [float32]
    args: {input: {shape: [6, 4]}, label: {shape: [6], dtype: int32}, reduction: none, margin: 0.75, p: 2}
  weight-and-sum:
    dtypes: [float32]
    args: {input: {shape: [6, 4]}, label: {shape: [6]}, margin: 0.75, weight: {shape: [4]}, reduction: sum}
---
api: paddle.nn.functional.multi_label_margin_loss
cases:
  defaults:
    derive: true
    args: &lists {input: *x, label: *x}
  sum:
    args: {input: *x, label: {shape: [6, 5], dtype: int32}, reduction: sum}
  each:
    args:
      input: {shape: [4, 3]}
      label: {value: [[2, -1, 0], [-1, 1, 2], [0, 1, 2], [1, 0, -1]], dtype: int64}
      reduction: none
  unknown-reduction:
    args: {<<: *lists, reduction: max}
    raises: *refused
