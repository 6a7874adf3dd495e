adamw-options-pass-through-float32:
  severity: imprecise
  reason: The betas, their powers and the decay are held in float32, also for float64 parameters, and 1 - beta2
    cancels most of their digits.
  check: values
  where:
    - {api: paddle.optimizer.AdamW, case: plain, input: fine-scalars, dtype: float64, max_error: 3.6e-09}
    - {api: paddle.optimizer.AdamW, case: [default-epsilon, defaults, first-step], dtype: float64, mode: static, max_error: 1.4e-05}
    - {api: paddle.optimizer.AdamW, case: default-decay-and-betas, max_error: 1.1e-05}
    - {api: paddle.optimizer.AdamW, case: defaults, dtype: float64, mode: dygraph, max_error: 2.7e-12}

adamw-tensor-betas-start-from-defaults:
  severity: wrong
  reason: With betas given as tensors, their running powers start from 0.9 and 0.999, so the bias correction is
    wrong.
  check: values
  where:
    - {api: paddle.optimizer.AdamW, case: tensor-betas, dtype: float32, mode: dygraph, min_error: 0.047, max_error: 0.075}
