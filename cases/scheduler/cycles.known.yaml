warm-restarts-state-omits-the-cycle:
  severity: wrong
  reason: The state holds neither the position in the cycle nor its length, so a resumed schedule starts its first
    cycle again.
  check: values
  in_python: true
