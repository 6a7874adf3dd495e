clip-grad-norm-exhausts-a-generator:
  severity: wrong
  reason: The parameters are iterated twice, so with a generator, which the documentation allows, nothing is clipped.
    PyTorch clips them.
  check: values
  match: got 4\.0,
  in_python: true

clip-grad-norm-pads-the-norm:
  severity: imprecise
  reason: An undocumented 1e-6 is added to the norm, so gradients are scaled to just below max_norm, even those that
    are at the limit. PyTorch adds it too.
  check: values
  in_python: true
