nadam-momentum-decay-passes-through-float32:
  severity: imprecise
  reason: The default momentum_decay, 0.004, is held in float32, also for float64 parameters.
  check: values
  where:
    - {api: paddle.optimizer.NAdam, case: plain, input: [0-d, apply_gradients, given, inf-in-parameters, large, nan-in-parameters, neginf-in-parameters, single-dim0, single-dim1, single-dim2, tiny, wide], dtype: float64, paddle: '>=3.0', max_error: 9.0e-12}
    - {api: paddle.optimizer.NAdam, case: plain, input: [minimize, resumed], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 2.2e-12}
    - {api: paddle.optimizer.NAdam, case: [clipped-and-scheduled, large-epsilon, weight-decay], dtype: float64, paddle: '>=3.0', max_error: 3.3e-12}
    - {api: paddle.optimizer.NAdam, case: [group-betas, groups], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 2.0e-12}
    - {api: paddle.optimizer.NAdam, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, paddle: '>=3.3', max_error: 2.2e-12}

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
