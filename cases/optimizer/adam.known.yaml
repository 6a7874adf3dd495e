sparse-adam-is-a-step-ahead:
  severity: wrong
  reason: With a sparse gradient the powers of the betas are advanced before they are used, so each step is too
    short.
  link: https://github.com/PaddlePaddle/Paddle/issues/53052
  check: values

radam-static-crashes-on-zero-size:
  severity: crash
  reason: A parameter without elements kills the process.
  check: crash
