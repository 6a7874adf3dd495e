optimizer-options-pass-through-float32:
  severity: imprecise
  reason: Decay rates, momentum, weight decay and epsilon are held in float32, also for float64 parameters. In Adam
    and AdamW, 1 - beta2 then cancels most of the remaining digits.
  check: values

tensor-betas-start-from-the-default-powers:
  severity: wrong
  reason: When the betas are tensors, their powers start at 0.9 and 0.999 whatever they hold, so the bias correction
    is wrong.
  check: [assertion, values]
  match: got 0\.74[27]\d*, wanted 0\.54|output\.\d
  in_python: true
