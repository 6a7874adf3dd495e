lbfgs-ignores-weight-decay:
  severity: wrong
  reason: weight_decay is documented and stored, and `step` never applies it.
  check: values
  in_python: true
  where:
    - {api: paddle.optimizer.LBFGS, case: weight-decay, mode: dygraph, min_error: 0.11, max_error: 0.29}

lbfgs-does-not-restore-its-state:
  severity: wrong
  reason: '`set_state_dict` accepts what `state_dict` gave, and drops the history.'
  check: values
  in_python: true
  where:
    - {api: paddle.optimizer.LBFGS, case: history-outlasts-a-step, input: resumed, dtype: float64, mode: dygraph, min_error: 0.16, max_error: 0.54}
