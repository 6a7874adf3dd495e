unknown-keywords-are-ignored:
  severity: strict
  reason: A keyword that the API does not have is ignored, so a misspelt option goes unnoticed. The documentation
    promises no error.
  check: not-raised
