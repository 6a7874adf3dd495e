parameter-vectors-refuse-a-generator:
  severity: raises
  reason: Any iterable of parameters is documented, but it is indexed and measured as a list. PyTorch takes a
    generator.
  check: raised
  match: '''generator'''
  in_python: true

spectral-norm-gradient-lacks-a-sum:
  severity: wrong
  reason: Every element depends on sigma, but the backward pass takes each element's share from its own upstream
    gradient alone.
  check: gradient
