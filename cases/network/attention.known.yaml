causal-mask-is-finite:
  severity: wrong
  reason: Later positions are masked by adding -10000, so they are still attended to when their scores are large
    enough. PyTorch excludes them.
  check: [values, gradient]
  in_python: true

attention-drops-out-in-evaluation:
  severity: wrong
  reason: On the CPU, training=False is not passed on, so dropout is applied all the same.
  check: [values, gradient]

attention-causal-needs-a-gpu:
  severity: raises
  reason: The fallback for devices without a fused kernel applies the causal mask with an operator that only GPUs
    have.
  check: raised
  match: Softmax mask fuse op only supports GPU

attention-takes-a-zero-scale-for-none:
  severity: wrong
  reason: A scale of 0 weighs every key alike, but it is replaced by the default.
  check: values
  in_python: true
