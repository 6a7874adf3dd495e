tensor-split-static-refuses-empty-parts:
  severity: raises
  reason: More parts than elements give empty parts by the documented formula, as in dygraph and PyTorch, but a
    static program refuses.
  check: raised
  match: len\(num_or_sections\) must not be more
  in_python: true

split-gradient-refuses-empty-section:
  severity: raises
  reason: A section of size 0 is valid, but the backward pass keeps no record of it.
  check: gradient-raised
  match: Unable to fill empty grad inputs
