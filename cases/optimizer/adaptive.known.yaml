rprop-indexes-its-first-parameter:
  severity: raises
  reason: The dtype is taken from the parameter's first row, which a 0-D or empty parameter does not have.
  check: raised
  match: IndexError
  in_python: true
  where:
    - {api: paddle.optimizer.Rprop, case: plain, input: 0-d, paddle: '>=3.0'}
    - {api: paddle.optimizer.Rprop, case: plain, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.3'}
