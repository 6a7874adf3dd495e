unknown-keywords-are-ignored:
  severity: strict
  reason: A keyword that the API does not have is ignored, so a misspelt option goes unnoticed. The documentation
    promises no error.
  check: not-raised

expand-takes-a-negative-size:
  severity: unchecked
  reason: A size below -1 in a shape tensor is taken for -1. PyTorch raises.
  check: not-raised
