lp-pool-computes-in-float32:
  severity: imprecise
  reason: The powers and the root of float64 values are taken in float32.
  check: [values, gradient]
