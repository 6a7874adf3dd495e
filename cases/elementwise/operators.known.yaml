static-complex-zero-to-the-zeroth-is-nan:
  severity: wrong
  reason: Anything to the power 0 is 1, as dygraph has it, but a static program gives NaN for a complex zero.
  check: special
  match: got nan, wanted [01]\.0

static-division-by-scalar-takes-its-reciprocal:
  severity: wrong
  reason: A static program multiplies by 1 / y, which Python refuses for zero and float32 cannot hold for a tiny
    y.
  check: [raised, special]
  match: ZeroDivisionError|got (nan|inf), wanted
  in_python: true

division-by-scalar-takes-its-reciprocal:
  severity: wrong
  reason: x is multiplied by 1 / y, which float32 cannot hold for a tiny y.
  check: special
  match: got (nan|inf), wanted

comparison-wraps-a-large-number:
  severity: strict
  reason: A Python integer that the dtype cannot hold is wrapped into it, so 44 equals 300 in uint8. PyTorch does the
    same, and the docs are silent.
  check: values
  match: 'input0=(0|44): got'
