recursive-schedules-ignore-last-epoch:
  severity: wrong
  reason: last_epoch is documented to restart training at that epoch. Each rate is computed from the one before, so
    the schedule goes on from the initial rate instead.
  link: https://github.com/PaddlePaddle/Paddle/issues/43004
  check: values
  in_python: true
  where:
    - {api: paddle.optimizer.lr.CosineAnnealingDecay, case: last-epoch, mode: dygraph, min_error: 0.3, max_error: 0.34}
    - {api: paddle.optimizer.lr.LinearLR, case: last-epoch, mode: dygraph, min_error: 0.74, max_error: 0.82}
