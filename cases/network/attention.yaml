api: paddle.nn.functional.scaled_dot_product_attention
cases:
  added-mask:
    derive: true
    args:
      query: {shape: [2, 3, 6, 4]}
      key: {shape: [2, 5, 6, 4]}
      value: {shape: [2, 5, 6, 4]}
      attn_mask: {shape: [2, 1, 3, 5]}
  defaults:
    args: {query: {shape: [2, 3, 6, 4]}, key: {shape: [2, 5, 6, 4]}, value: {shape: [2, 5, 6, 4]}}
  boolean-mask:
    dtypes: [float32]
    args:
      query: {shape: [2, 3, 6, 4]}
      key: {shape: [2, 5, 6, 4]}
      value: {shape: [2, 5, 6, 4]}
      attn_mask: {shape: [2, 6, 3, 5], dtype: bool}
  causal:
    dtypes: [float64]
    args: {query: {shape: [2, 5, 3, 4]}, key: {shape: [2, 5, 3, 4]}, value: {shape: [2, 5, 3, 4]}, is_causal: true}
  causal-with-more-keys:
    dtypes: [float32]
    args: {query: {shape: [2, 3, 6, 4]}, key: {shape: [2, 5, 6, 4]}, value: {shape: [2, 5, 6, 4]}, is_causal: true}
  causal-ignores-mask:
    dtypes: [float32]
    args:
      query: {shape: [2, 5, 3, 4]}
      key: {shape: [2, 5, 3, 4]}
      value: {shape: [2, 5, 3, 4]}
      attn_mask: {shape: [2, 1, 5, 5], stop_gradient: true}
      is_causal: true
  scale:
    dtypes: [float64]
    args: {query: {shape: [2, 3, 6, 4]}, key: {shape: [2, 5, 6, 4]}, value: {shape: [2, 5, 6, 4]}, scale: 0.125}
  grouped-queries:
    dtypes: [float32]
    args: {query: {shape: [2, 3, 6, 4]}, key: {shape: [2, 5, 2, 4]}, value: {shape: [2, 5, 2, 4]}}
  no-batch:
    dtypes: [float32]
    args: {query: {shape: [3, 2, 4]}, key: {shape: [5, 2, 4]}, value: {shape: [5, 2, 4]}}
  evaluation:
    dtypes: [float32]
    args:
      query: {shape: [2, 3, 6, 4]}
      key: {shape: [2, 5, 6, 4]}
      value: {shape: [2, 5, 6, 4]}
      dropout_p: 0.5
      training: false
  heads-do-not-divide:
    args: {query: {shape: [2, 3, 6, 4]}, key: {shape: [2, 5, 4, 4]}, value: {shape: [2, 5, 4, 4]}}
    raises: {type: [AssertionError, ValueError]}
  every-weight-dropped:
    dtypes: [float32]
    args: {query: {shape: [2, 3, 6, 4]}, key: {shape: [2, 5, 6, 4]}, value: {shape: [2, 5, 6, 4]}, dropout_p: 1.0}
  grouped-queries-forbidden:
    paddle: ">=3.3"
    args: {query: {shape: [2, 3, 6, 4]}, key: {shape: [2, 5, 2, 4]}, value: {shape: [2, 5, 2, 4]}, enable_gqa: false}
    raises: {type: [AssertionError, ValueError]}
  causal-with-large-scores:
    dtypes: [float64]
    args:
      query: {value: [[[[200]], [[1]]]], stop_gradient: true}
      key: {value: [[[[-200]], [[200]]]], stop_gradient: true}
      value: {value: [[[[1]], [[2]]]]}
      is_causal: true
  zero-scale:
    dtypes: [float32]
    paddle: '>=3.3'
    args: {query: &pair {value: [[[[1]], [[2]]]], stop_gradient: true}, key: *pair, value: *pair, scale: 0.0}
---
api: paddle.nn.MultiHeadAttention
cases:
  self-attention:
    derive: true
    init: {embed_dim: 8, num_heads: 2}
    args: [{shape: [3, 4, 8], range: [-1, 1]}]
  other-widths-with-weights:
    dtypes: [float64]
    init: {embed_dim: 8, num_heads: 2, kdim: 6, vdim: 7, need_weights: true}
    args: [{shape: [3, 4, 8], range: [-1, 1]}, {shape: [3, 5, 6]}, {shape: [3, 5, 7]}, {shape: [3, 1, 4, 5]}]
  boolean-mask:
    dtypes: [float32]
    init: {embed_dim: 8, num_heads: 2, bias_attr: false}
    args:
      - {shape: [3, 4, 8], range: [-1, 1]}
      - {shape: [3, 5, 8], range: [-1, 1]}
      - {shape: [3, 5, 8], range: [-1, 1]}
      - {shape: [3, 2, 4, 5], dtype: bool}
  integer-mask-in-evaluation:
    dtypes: [float32]
    training: false
    init: {embed_dim: 8, num_heads: 2, dropout: 0.5}
    args:
      - {shape: [3, 4, 8], range: [-1, 1]}
      - {shape: [3, 5, 8], range: [-1, 1]}
      - {shape: [3, 5, 8], range: [-1, 1]}
      - {shape: [4, 5], dtype: int64}
  heads-do-not-divide:
    init: {embed_dim: 8, num_heads: 3}
    args: [{shape: [3, 4, 8], range: [-1, 1]}]
    raises: {type: [AssertionError, ValueError]}
  every-weight-dropped:
    dtypes: [float32]
    init: {embed_dim: 8, num_heads: 2, dropout: 1.0}
    verbatim: true
    args: [{shape: [3, 4, 8], range: [-1, 1]}]
