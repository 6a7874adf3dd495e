transpose-accepts-short-perm:
  severity: unchecked
  reason: A perm with fewer axes than x is not a permutation, but dygraph returns a view of the lower rank. NumPy
    and PyTorch raise.
  check: [not-raised, crash]
  where:
    - {api: paddle.transpose, case: too-few-axes, input: given, dtype: float32, mode: dygraph}
    - {api: paddle.transpose, case: too-few-axes, input: given, dtype: float32, mode: dygraph, paddle: '>=3.2'}

moveaxis-rewrites-the-list-that-it-is-given:
  severity: wrong
  reason: Negative axes are made positive in the caller's own list, which then means other axes at another rank.
  check: mutation
  match: the list .* was changed
  in_python: true
  where:
    - {api: paddle.moveaxis, case: several-axes, input: [all-nan, empty-dim0, empty-dim1, empty-dim2, extremes, given, inf-in-x, large, nan-in-x, neginf-in-x, single-dim0, single-dim1, single-dim2, ties]}
    - {api: paddle.moveaxis, forms: false, case: several-axes, input: no-grad, dtype: float64}
    - {api: paddle.moveaxis, case: several-axes, input: [strided, transposed], dtype: float64, mode: dygraph}
    - {api: paddle.moveaxis, forms: false, case: several-axes, input: [positional, strided-upstream], dtype: float64, mode: dygraph}
