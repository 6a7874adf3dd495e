recursive-schedules-ignore-last-epoch:
  severity: wrong
  reason: Each rate is computed from the one before, so a schedule that starts at last_epoch goes on from the initial
    rate.
  link: https://github.com/PaddlePaddle/Paddle/issues/43004
  check: values
  where:
    - {api: paddle.optimizer.lr.CosineAnnealingDecay, case: last-epoch, mode: dygraph, min_error: 0.3, max_error: 0.34}
    - {api: paddle.optimizer.lr.LinearLR, case: last-epoch, mode: dygraph, min_error: 0.74, max_error: 0.82}

warm-restarts-state-omits-the-cycle:
  severity: wrong
  reason: The state holds neither the position in the cycle nor its length, so a resumed schedule starts its first
    cycle again.
  check: values
  where:
    - {api: paddle.optimizer.lr.CosineAnnealingWarmRestarts, input: resumed, mode: dygraph, min_error: 0.036, max_error: 0.76}
