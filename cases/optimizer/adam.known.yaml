sparse-adam-is-a-step-ahead:
  severity: wrong
  reason: With a sparse gradient the powers of the betas are advanced before they are used, so each step is too
    short.
  link: https://github.com/PaddlePaddle/Paddle/issues/53052
  check: values
  where:
    - {api: paddle.optimizer.Adam, case: [sparse, sparse-first-step, sparse-lazy], mode: dygraph, min_error: 0.012, max_error: 0.27}

radam-static-crashes-on-zero-size:
  severity: crash
  reason: A parameter without elements kills the process.
  check: crash
  where:
    - {api: paddle.optimizer.RAdam, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.3'}
