recursive-schedules-ignore-last-epoch:
  severity: wrong
  reason: Each rate is computed from the one before, so a schedule that starts at last_epoch goes on from the initial
    rate.
  link: https://github.com/PaddlePaddle/Paddle/issues/43004
  check: values
  where:
    - {api: paddle.optimizer.lr.CosineAnnealingDecay, case: last-epoch, mode: dygraph, min_error: 0.3, max_error: 0.34}
    - {api: paddle.optimizer.lr.LinearLR, case: last-epoch, mode: dygraph, min_error: 0.74, max_error: 0.82}
