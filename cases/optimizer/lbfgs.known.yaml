lbfgs-ignores-weight-decay:
  severity: wrong
  reason: weight_decay is documented and stored, and `step` never applies it.
  check: values
  in_python: true

lbfgs-does-not-restore-its-state:
  severity: wrong
  reason: '`set_state_dict` accepts what `state_dict` gave, and drops the history.'
  check: values
  in_python: true
