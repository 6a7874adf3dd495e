momentum-ignores-rescale-grad:
  severity: wrong
  reason: The CPU kernel never multiplies the gradient by rescale_grad.
  check: values

asgd-static-does-not-average:
  severity: wrong
  reason: A static program updates copies of the step count and of the stored gradients. With more than one batch it
    leaves the documented average from the second step on.
  check: values
  in_python: true

asgd-averages-the-decay:
  severity: wrong
  reason: The documented rule decays the current parameter, but the decay is added to the gradient and averaged
    with it.
  check: values
