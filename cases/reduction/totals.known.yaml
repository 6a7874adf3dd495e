empty-sum-ignores-dtype:
  severity: wrong
  reason: A result without elements keeps the dtype of x, whatever `dtype` says. PyTorch follows `dtype`.
  check: [dtype, declared]
  match: got float32, wanted float64|declared float64 \[0\] and is float32
  where:
    - {api: [paddle.nansum, paddle.sum], case: empty-result-in-another-dtype, input: given, dtype: float32, paddle: '>=3.0'}

prod-gradient-divides-by-zero:
  severity: wrong
  reason: The whole product is divided by each element, which gives NaN at a zero. The gradient is the product of
    the others, as in PyTorch.
  link: https://github.com/PaddlePaddle/Paddle/pull/64127
  check: gradient-special
  match: got nan
  where:
    - {api: paddle.prod, case: one-axis, input: [ties, zeros]}
    - {api: paddle.prod, case: one-zero, input: given}

prod-complex-gradient-is-not-conjugated:
  severity: wrong
  reason: The gradient of a complex product is the conjugate of the other elements' product, as in PyTorch. Paddle
    leaves out the conjugation.
  check: gradient
  where:
    - {api: paddle.prod, input: given, dtype: [complex128, complex64], paddle: '>=3.0', min_error: 0.076, max_error: 1.1}

all-and-any-declare-the-dtype-of-x:
  severity: wrong
  reason: A static program declares the result with the dtype of x, though it is bool.
  check: declared
  match: is declared (float|int|complex).* and is bool
  where:
    - {api: [paddle.all, paddle.any], forms: false, input: given, dtype: float32, mode: static}
    - {api: [paddle.all, paddle.any], input: given, dtype: [float64, int64], mode: static}
    - {api: [paddle.all, paddle.any], forms: false, case: one-axis, input: [axis-1, axis-2, axis-3, large, single-dim0, single-dim1, single-dim2], dtype: float64, mode: static}
    - {api: [paddle.all, paddle.any], forms: false, case: one-axis, input: given, dtype: int32, mode: static}
    - {api: [paddle.all, paddle.any], input: given, dtype: complex64, mode: static, paddle: '>=3.0'}
    - {api: [paddle.all, paddle.any], forms: false, case: one-axis, input: given, dtype: complex128, mode: static, paddle: '>=3.0'}
    - {api: [paddle.all, paddle.any], forms: false, case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.3'}
    - {api: paddle.any, forms: false, case: one-axis, input: aliases, dtype: float64, mode: static, paddle: '>=3.2'}
    - {api: [paddle.all, paddle.any], mode: inference, max_error: 1.0e+305}

logsumexp-subtracts-an-infinite-maximum:
  severity: wrong
  reason: The kernel shifts each row by its maximum, which gives NaN for a row that holds inf, or only -inf. PyTorch
    gives that infinity.
  check: special
  match: got nan, wanted -?inf
  where:
    - {api: paddle.logsumexp, case: one-axis, input: inf-in-x, max_wrong: 1}
    - {api: paddle.logsumexp, case: masked-row, input: given, max_wrong: 1}

sum-accumulates-in-half-precision:
  severity: wrong
  reason: The total is kept in the dtype of x, where adding 1 stops having an effect.
  check: values
  where:
    - {api: paddle.sum, case: many-halves, input: given, mode: dygraph, paddle: <3.1, min_error: 0.47, max_error: 0.99}
    - {api: paddle.sum, case: many-halves, input: given, dtype: bfloat16, paddle: <3.1, min_error: 0.89, max_error: 0.99}
    - {api: paddle.sum, case: many-halves, input: given, dtype: float16, mode: static, paddle: '>=3.0,<3.1', min_error: 0.47, max_error: 0.53}

sum-static-refuses-a-scalar-tensor-among-axes:
  severity: raises
  reason: A static program stacks the axes, and gives integers another shape than 0-D tensors.
  check: raised
  match: The shape of input\[0\] and input\[1\] is expected to be equal
  where:
    - {api: paddle.sum, case: tensor-among-axes, input: given, dtype: float32, mode: static, paddle: '>=3.0,<3.3'}

trace-is-wrong-for-descending-axes:
  severity: wrong
  reason: With axis1 after axis2, the offset selects another diagonal than the documented one.
  check: [values, special, gradient]
  match: (output|gradient of \w+) at
  where:
    - {api: paddle.trace, case: other-plane, input: given, dtype: [float32, float64], paddle: <3.1, min_error: 0.62, max_error: 2.7}
    - {api: paddle.trace, case: other-plane, input: [inf-in-x, large, nan-in-x, neginf-in-x, offset, single-dim0, single-dim1, single-dim2, ties, tiny, wide, zeros], paddle: <3.1, min_error: 0.19, max_error: 6.8}
    - {api: paddle.trace, forms: false, case: other-plane, input: no-grad, dtype: float64, paddle: <3.1, min_error: 0.62, max_error: 0.69}
    - {api: paddle.trace, case: other-plane, dtype: [int32, int64], paddle: <3.1, min_error: 0.31, max_error: 18.0, max_wrong: 3}
    - {api: paddle.trace, case: negative-axes, dtype: float32, paddle: <3.1, min_error: 0.95, max_error: 1.7}
    - {api: paddle.trace, forms: false, case: other-plane, input: long, dtype: float32, mode: dygraph, paddle: <3.1, min_error: 0.095, max_error: 0.11}
    - {api: paddle.trace, case: other-plane, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.62, max_error: 2.2}
    - {api: paddle.trace, forms: false, case: other-plane, input: [positional, strided-upstream], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.62, max_error: 2.7}
    - {api: paddle.trace, case: other-plane, input: given, mode: dygraph, paddle: <3.1, min_error: 0.62, max_error: 18.0}
    - {api: paddle.trace, forms: false, case: other-plane, input: given, dtype: [complex128, complex64], mode: static, paddle: '>=3.0,<3.1', min_error: 1.0, max_error: 2.7}
