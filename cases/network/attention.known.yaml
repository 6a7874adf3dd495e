causal-mask-is-finite:
  severity: wrong
  reason: Later positions are masked by adding -10000, so they are still attended to when their scores are large
    enough. PyTorch excludes them.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: causal-with-large-scores, dtype: float64, paddle: '>=3.3', min_error: 0.47, max_error: 1.1}

attention-drops-out-in-evaluation:
  severity: wrong
  reason: On the CPU, training=False is not passed on, so dropout is applied all the same.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: evaluation, dtype: float32, paddle: <3.3, min_error: 0.058, max_error: 1.7}

attention-causal-needs-a-gpu:
  severity: raises
  reason: The fallback for devices without a fused kernel applies the causal mask with an operator that only GPUs
    have.
  check: raised
  match: Softmax mask fuse op only supports GPU
  where:
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: causal, dtype: float64, paddle: <3.3}
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: causal-with-more-keys, dtype: float32, paddle: <3.3}
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: causal-ignores-mask, dtype: float32, paddle: '>=3.0,<3.3'}
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: causal-with-large-scores, dtype: float64, paddle: <3.3}

attention-takes-a-zero-scale-for-none:
  severity: wrong
  reason: A scale of 0 weighs every key alike, but it is replaced by the default.
  check: values
  in_python: true
  where:
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: zero-scale, paddle: '>=3.3', max_error: 1.0}
