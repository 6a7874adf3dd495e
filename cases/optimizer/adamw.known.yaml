adamw-options-pass-through-float32:
  severity: imprecise
  reason: The betas, their powers and the decay are held in float32, also for float64 parameters, and 1 - beta2 cancels most of their digits.
  check: values
  where:
    - {api: paddle.optimizer.AdamW, case: [defaults, default-decay-and-betas, default-epsilon, first-step], max_error: 2.0e-05}
    - {api: paddle.optimizer.AdamW, input: fine-scalars, max_error: 1.0e-07}

adamw-tensor-betas-start-from-defaults:
  severity: wrong
  reason: With betas given as tensors, their running powers start from 0.9 and 0.999, so the bias correction is wrong.
  check: values
  where:
    - {api: paddle.optimizer.AdamW, case: tensor-betas, max_error: 0.08}
