round-ignores-decimals-for-integers:
  severity: wrong
  reason: Integers are returned as they are, also when negative decimals ask for tens or hundreds. NumPy rounds them.
  check: values

round-overflows-when-scaling:
  severity: strict
  reason: x is multiplied by 10**decimals, which overflows for a large number that has no decimals to lose. PyTorch
    and NumPy do the same.
  check: special
  match: got -?inf

frexp-of-largest-float:
  severity: wrong
  reason: The exponent comes from a rounded logarithm, and its power of two overflows, so the mantissa is 0. It is
    just below 1, as in PyTorch and NumPy.
  check: values
  match: got -?0\.0, wanted -?0\.9999|got (128|1024)\.0
  in_python: true

nan-to-num-replaces-twice:
  severity: wrong
  reason: A NaN that was replaced by an infinity is then replaced again. PyTorch and NumPy replace each element once.
  check: special
  match: 'x=nan: got 3\.0|input0=nan: got 3\.0'
  in_python: true

nextafter-reads-beyond-0-d-y:
  severity: wrong
  reason: A 0-D y is accepted, and read as if it had the shape of x.
  check: [values, special]
  unstable: true

nan-to-num-static-limits-overflow:
  severity: wrong
  reason: The limits of float64 pass through float32 in a static program, so infinities stay infinite.
  check: special
  match: got -?inf, wanted -?1\.797
