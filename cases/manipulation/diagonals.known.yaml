diagonal-fill-passes-through-float32:
  severity: imprecise
  reason: The scalar is stored as float32, whatever the dtype of x.
  check: values
  match: got (0\.10000000149\d*|0\.01250000018\d*|16777216),
  where:
    - {api: paddle.Tensor.fill_diagonal_, case: fine-value, dtype: float64, mode: dygraph, max_error: 3.0e-09, max_wrong: 3}
    - {api: paddle.Tensor.fill_diagonal_, case: big-value, input: given, dtype: int64, mode: dygraph, max_error: 1.2e-07, max_wrong: 3}
    - {api: paddle.diag, case: [decimal-padding, fine-padding], dtype: float64, max_error: 2.0e-09, max_wrong: 6}

diagonal-source-gets-no-gradient:
  severity: wrong
  reason: The values that are written onto the diagonal are part of the result, but only x gets a gradient. PyTorch
    gives one to both.
  check: gradient
  match: got 0\.0,
  where:
    - {api: paddle.diagonal_scatter, input: given, dtype: float32, min_error: 0.13, max_error: 1.1}
    - {api: paddle.diagonal_scatter, case: outer-axes, input: [large, single-dim0, single-dim1, ties], min_error: 0.13, max_error: 0.62}
    - {api: paddle.diagonal_scatter, case: outer-axes, input: given, dtype: [complex128, complex64, float64], min_error: 0.24, max_error: 0.53}
    - {api: paddle.diagonal_scatter, forms: false, case: outer-axes, input: grad-of-y, dtype: float64, min_error: 0.36, max_error: 0.41}
    - {api: paddle.diagonal_scatter, forms: false, input: grad-of-y, mode: dygraph, min_error: 0.23, max_error: 0.59}
    - {api: paddle.diagonal_scatter, case: outer-axes, input: [strided, transposed], dtype: float64, mode: dygraph, min_error: 0.41, max_error: 0.63}
    - {api: paddle.diagonal_scatter, forms: false, case: outer-axes, input: [positional, strided-upstream], dtype: float64, mode: dygraph, min_error: 0.19, max_error: 0.22}

fill-diagonal-stops-at-square:
  severity: wrong
  reason: In a tall matrix only the top square is filled, so a lower diagonal loses its last elements.
  check: [values, gradient]
  match: at \[3, 2\]
  where:
    - {api: paddle.Tensor.fill_diagonal_, case: tall-below, dtype: float32, mode: dygraph, min_error: 0.6, max_error: 0.79}

fill-diagonal-accepts-unequal-sides:
  severity: unchecked
  reason: Beyond two dimensions only a cube has a diagonal, but other shapes are filled with a cube's stride. NumPy
    and PyTorch raise.
  check: [not-raised, crash]
  where:
    - {api: paddle.Tensor.fill_diagonal_, case: unequal-sides, input: given, dtype: float32, mode: dygraph}

diag-refuses-offset-beyond-corner:
  severity: raises
  reason: A diagonal beyond the corner is empty, but its length comes out negative.
  check: raised
  match: The meta data must be valid
  where:
    - {api: paddle.diag, case: beyond-corner, dtype: float32, paddle: <3.1}

diag-embed-static-refuses-first-dim:
  severity: raises
  reason: The check refuses the lowest dim of the range that its own message gives.
  check: raised
  match: Dim1 is out of range
  in_python: true
  where:
    - {api: paddle.diag_embed, case: below, input: given, dtype: float32, mode: static, paddle: <3.0}

vander-complex-gradient:
  severity: wrong
  reason: The gradient of the complex powers is wrong.
  check: gradient
  match: (real|imaginary) part
  where:
    - {api: paddle.vander, case: three-columns, input: given, dtype: [complex128, complex64], mode: dygraph, paddle: <3.0, min_error: 0.46, max_error: 0.84}

diag-embed-has-no-gradient:
  severity: wrong
  reason: The result is cut off from autograd without an error, so no gradient reaches the input. In PyTorch it
    gets the diagonal of the incoming one.
  check: gradient
  match: got 0\.0,
  where:
    - {api: paddle.diag_embed, case: batch, input: given, dtype: [float32, float64], min_error: 0.27, max_error: 0.37}
    - {api: paddle.diag_embed, case: batch, input: [large, single-dim0, single-dim1, single-dim2, ties], min_error: 0.21, max_error: 0.64}
    - {api: paddle.diag_embed, case: [defaults, reversed-dims], input: given, dtype: float32, min_error: 0.32, max_error: 0.5}
    - {api: paddle.diag_embed, case: below, input: given, dtype: float32, mode: dygraph, min_error: 0.32, max_error: 0.37}
    - {api: paddle.diag_embed, case: batch, input: [strided, transposed], dtype: float64, mode: dygraph, min_error: 0.21, max_error: 0.28}
    - {api: paddle.diag_embed, forms: false, case: batch, input: [positional, strided-upstream], dtype: float64, mode: dygraph, min_error: 0.3, max_error: 0.35}
    - {api: paddle.diag_embed, case: below, input: given, dtype: float32, mode: static, paddle: '>=3.0', min_error: 0.32, max_error: 0.37}
