warm-restarts-state-omits-the-cycle:
  severity: wrong
  reason: The state holds neither the position in the cycle nor its length, so a resumed schedule starts its first
    cycle again.
  check: values
  in_python: true
  where:
    - {api: paddle.optimizer.lr.CosineAnnealingWarmRestarts, input: resumed, mode: dygraph, min_error: 0.036, max_error: 0.76}
