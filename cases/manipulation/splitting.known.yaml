tensor-split-static-refuses-empty-parts:
  severity: raises
  reason: More parts than elements give empty parts by the documented formula, as in dygraph and PyTorch, but a
    static program refuses.
  check: raised
  match: len\(num_or_sections\) must not be more
  in_python: true
  where:
    - {api: paddle.dsplit, forms: false, case: parts, input: single-dim2, dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: paddle.hsplit, forms: false, case: parts, input: single-dim1, dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: paddle.tensor_split, forms: false, case: unequal-parts, input: single-dim1, dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: paddle.vsplit, forms: false, case: parts, input: single-dim0, dtype: float64, mode: static, paddle: '>=3.0'}

split-gradient-refuses-empty-section:
  severity: raises
  reason: A section of size 0 is valid, but the backward pass keeps no record of it.
  check: gradient-raised
  match: Unable to fill empty grad inputs
  where:
    - {api: paddle.split, case: empty-section, input: given, dtype: float32, mode: dygraph, paddle: <3.0}
