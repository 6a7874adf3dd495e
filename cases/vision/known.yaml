interpolate-step-is-float32:
  severity: imprecise
  reason: Source coordinates and weights are computed in float32, whatever the dtype of x.
  check: [values, gradient]
