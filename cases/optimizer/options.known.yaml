tensor-betas-start-from-the-default-powers:
  severity: wrong
  reason: When the betas are tensors, their powers start at 0.9 and 0.999 whatever they hold, so the bias correction
    is wrong.
  check: assertion
  match: got 0\.74[27]\d*, wanted 0\.54
  where:
    - {api: paddle.optimizer.Adam, case: 'test_betas_may_be_tensors[Adam]'}
    - {api: paddle.optimizer.AdamW, case: 'test_betas_may_be_tensors[AdamW]'}
