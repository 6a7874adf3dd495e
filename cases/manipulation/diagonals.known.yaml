diagonal-fill-passes-through-float32:
  severity: imprecise
  reason: The scalar is stored as float32, whatever the dtype of x.
  check: values
  match: got (0\.10000000149\d*|0\.01250000018\d*|16777216),

diagonal-source-gets-no-gradient:
  severity: wrong
  reason: The values that are written onto the diagonal are part of the result, but only x gets a gradient. PyTorch
    gives one to both.
  check: gradient
  match: got 0\.0,

fill-diagonal-stops-at-square:
  severity: wrong
  reason: In a tall matrix only the top square is filled, so a lower diagonal loses its last elements.
  check: [values, gradient]
  match: at \[3, 2\]

fill-diagonal-accepts-unequal-sides:
  severity: unchecked
  reason: Beyond two dimensions only a cube has a diagonal, but other shapes are filled with a cube's stride. NumPy
    and PyTorch raise.
  check: [not-raised, crash]

diag-refuses-offset-beyond-corner:
  severity: raises
  reason: A diagonal beyond the corner is empty, but its length comes out negative.
  check: raised
  match: The meta data must be valid

diag-embed-static-refuses-first-dim:
  severity: raises
  reason: The check refuses the lowest dim of the range that its own message gives.
  check: raised
  match: Dim1 is out of range
  in_python: true

vander-complex-gradient:
  severity: wrong
  reason: The gradient of the complex powers is wrong.
  check: gradient
  match: (real|imaginary) part

diag-embed-has-no-gradient:
  severity: wrong
  reason: The result is cut off from autograd without an error, so no gradient reaches the input. In PyTorch it
    gets the diagonal of the incoming one.
  check: gradient
  match: got 0\.0,
