transpose-accepts-short-perm:
  severity: unchecked
  reason: A perm with fewer axes than x is not a permutation, but dygraph returns a view of the lower rank. NumPy
    and PyTorch raise.
  check: [not-raised, crash]

moveaxis-rewrites-the-list-that-it-is-given:
  severity: wrong
  reason: Negative axes are made positive in the caller's own list, which then means other axes at another rank.
  check: mutation
  match: the list .* was changed
  in_python: true
