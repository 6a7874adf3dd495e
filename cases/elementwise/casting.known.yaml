cast-to-half-truncates:
  severity: imprecise
  reason: The bits that a half cannot hold are cut off, not rounded.
  check: [values, special]
  match: ; error|got inf, wanted 65504
