clip-grad-by-value-lost-in-static-mode:
  severity: raises
  reason: ClipGradByValue has no implementation for PIR programs, although optimizers document it for both modes.
  check: raised
  match: NotImplementedError
  in_python: true
