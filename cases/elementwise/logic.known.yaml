bitwise-out-is-not-written:
  severity: wrong
  reason: The tensor given as out keeps its old values.
  check: mutation
  match: out does not hold the result
  in_python: true

logical-out-is-not-written:
  severity: wrong
  reason: The tensor given as out keeps its old values.
  check: mutation
  match: out does not hold the result
