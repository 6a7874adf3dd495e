fractional-pool-accepts-a-larger-output:
  severity: unchecked
  reason: An output larger than the input has empty windows. They give the lowest float, and their gradient corrupts
    the heap.
  check: not-raised

fractional-pool-departs-from-its-formula:
  severity: wrong
  reason: The kernel rescales random_u and shifts the windows to start at 0, so they are not those of the documented
    formula.
  check: [values, gradient]
