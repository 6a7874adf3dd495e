recursive-schedules-ignore-last-epoch:
  severity: wrong
  reason: last_epoch is documented to restart training at that epoch. Each rate is computed from the one before, so
    the schedule goes on from the initial rate instead.
  link: https://github.com/PaddlePaddle/Paddle/issues/43004
  check: values
  in_python: true
