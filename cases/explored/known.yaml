unique-corrupts-the-heap-along-a-negative-axis:
  severity: crash
  reason: An axis may count from the end, but with -2 for the rows of a matrix the kernel corrupts the heap.
  check: [crash, raised, values, special, shape, declared]
  match: .
  unstable: true
  where:
    - {api: paddle.unique, case: rows-by-a-negative-axis, max_error: 1.0e+300}

unique-consecutive-divides-by-an-empty-slice:
  severity: crash
  reason: Slices without elements are all equal, but comparing them kills the process with a division by zero.
  check: crash
  where:
    - {api: paddle.unique_consecutive, case: columns-without-elements, input: given, dtype: float32, mode: dygraph, paddle: <3.2}
    - {api: paddle.unique_consecutive, case: columns-without-elements, input: given, dtype: float32, mode: static}

mode-crashes-on-an-empty-axis:
  severity: crash
  reason: An empty axis has no mode. The kernel divides by zero instead of raising.
  check: crash
  where:
    - {api: paddle.mode, case: empty-first-axis, input: given, dtype: float32, paddle: '>=3.1'}

transposed-convolution-returns-negative-sizes:
  severity: crash
  reason: Where the padding leaves no output, the result has negative sizes, and reading it kills the process.
  check: crash
  where:
    - {api: paddle.nn.functional.conv3d_transpose, case: padding-leaves-no-output, input: given, dtype: float32, mode: dygraph}

cholesky-solve-leaves-a-broadcast-gradient-unwritten:
  severity: wrong
  reason: When broadcasting adds only dimensions of size one to the factor, its gradient is unwritten memory.
  check: [gradient, gradient-special]
  match: gradient of y
  unstable: true
  where:
    - {api: paddle.linalg.cholesky_solve, case: factor-shared-by-a-batch-of-one, max_error: 1.0e+300}

svd-leaves-the-full-basis-unwritten:
  severity: wrong
  reason: For a matrix without columns, the full U is any orthogonal matrix. It is returned as unwritten memory.
  check: [values, special]
  match: U\^H U
  unstable: true
  where:
    - {api: paddle.linalg.svd, case: full-basis-without-columns, max_error: 1.0e+300}

multiplex-gradient-has-the-shape-of-the-output:
  severity: wrong
  reason: With fewer indices than rows, the gradients of the inputs have only as many rows as the output.
  check: gradient
  match: is float32 \[2, 3\], wanted float32 \[5, 3\]
  where:
    - {api: paddle.multiplex, case: more-rows-than-inputs, input: given, dtype: float32, max_error: 0.0}
    - {api: paddle.multiplex, case: more-rows-than-inputs, input: [grad-of-inputs.0, grad-of-inputs.1], dtype: float32, mode: dygraph, max_error: 0.0}

trapezoid-static-misshapes-empty-slices:
  severity: wrong
  reason: When the slices that the rule is built from are empty, a static program gives a result of the wrong shape.
  check: shape
  match: got \[0, 3\], wanted \[2, 3\]|got \[2, 3, 0\], wanted \[2, 2, 0\]
  where:
    - {api: paddle.cumulative_trapezoid, case: empty-beside-the-axis, input: given, dtype: float32, mode: static, paddle: '>=3.0'}
    - {api: paddle.trapezoid, case: single-point-on-a-middle-axis, input: given, dtype: float32, mode: static, paddle: '>=3.1'}

empty-sum-ignores-dtype:
  severity: wrong
  reason: A result without elements keeps the dtype of x, whatever `dtype` says.
  check: [dtype, declared]
  match: got float32, wanted float64|declared float64 \[0\] and is float32
  where:
    - {api: [paddle.nansum, paddle.sum], case: empty-result-in-another-dtype, input: given, dtype: float32, paddle: '>=3.0'}

empty-eigenvalues-are-complex:
  severity: wrong
  reason: The eigenvalues of a Hermitian matrix are real, but for an empty one they get the dtype of x.
  check: [dtype, declared]
  match: got complex128, wanted float64|declared float64 \[0\] and is complex128
  where:
    - {api: paddle.linalg.eigh, case: complex-without-rows, input: given, dtype: complex128, paddle: '>=3.0'}

empty-logaddexp-stays-integer:
  severity: wrong
  reason: Integers give float32, but in a static program empty ones give integers.
  check: dtype
  match: got int64, wanted float32
  where:
    - {api: paddle.logaddexp, case: no-integers, input: given, dtype: int64, mode: static, paddle: '>=3.1'}

unique-consecutive-keeps-empty-slices:
  severity: wrong
  reason: Slices without elements are all equal, but every one is kept and none is counted.
  check: shape
  match: got \[0, 3\], wanted \[0, 1\]|got \[0\], wanted \[1\]
  where:
    - {api: paddle.unique_consecutive, case: columns-without-elements, input: given, dtype: float32, mode: dygraph, paddle: '>=3.2'}

number-beside-a-scalar-adds-an-axis:
  severity: wrong
  reason: A Python number is made a tensor of shape [1], so beside 0-D tensors the result is a vector.
  check: shape
  match: got \[1\], wanted \[\]
  where:
    - {api: paddle.Tensor.__rtruediv__, case: complex-number-over-a-scalar, input: given, dtype: float32, mode: dygraph}
    - {api: paddle.Tensor.lerp_, case: scalars-with-a-number, input: given, dtype: float64, mode: dygraph}
    - {api: paddle.Tensor.__floordiv__, case: scalar-by-a-number, input: given, dtype: int64, mode: dygraph, paddle: '>=3.0'}

softshrink-without-a-threshold-is-flat-at-zero:
  severity: wrong
  reason: With a threshold of 0 the function is the identity, but its gradient at 0 is 0.
  check: gradient
  match: '=0: got -?0\.0,'
  where:
    - {api: paddle.nn.functional.softshrink, case: zero-threshold-at-zero, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}

pca-gradient-of-a-constant-is-nan:
  severity: wrong
  reason: One centred element is 0 whatever its value, so the gradient is 0. A static program gives NaN.
  check: gradient-special
  match: got nan, wanted 0
  where:
    - {api: paddle.linalg.pca_lowrank, case: one-centred-element, input: given, dtype: float32, mode: static}

masked-max-pool-gets-a-negative-size:
  severity: raises
  reason: With return_mask, SAME is taken as no padding, so a kernel longer than the input gives a negative size.
  check: raised
  match: negative dimensions
  where:
    - {api: paddle.nn.functional.max_pool3d, case: same-with-mask-and-a-long-kernel, input: given, dtype: float32}

rnnt-static-mean-divides-by-no-samples:
  severity: raises
  reason: The mean loss of no samples is NaN, but a static program divides by their number in Python.
  check: raised
  match: division by zero
  where:
    - {api: paddle.nn.functional.rnnt_loss, case: mean-of-no-samples, input: given, dtype: float32, mode: static}

view-refuses-an-empty-last-axis:
  severity: raises
  reason: A tensor without elements is contiguous, but its last stride is 0, which a view in another dtype refuses.
  check: raised
  match: strides\[-1\] must be 1
  where:
    - {api: paddle.view, case: no-columns-as-bytes, input: given, dtype: float32, mode: dygraph}

local-response-norm-refuses-an-empty-image:
  severity: raises
  reason: An image without pixels has an empty result, as an empty batch has, but it is refused.
  check: raised
  match: size to be larger than 0
  where:
    - {api: paddle.nn.functional.local_response_norm, case: image-without-columns, dtype: float32}

as-strided-reaches-beyond-the-buffer:
  severity: unchecked
  reason: The view is not checked against the size of the buffer, so it reads memory that is not that of x.
  link: https://github.com/PaddlePaddle/Paddle/pull/79748
  check: [not-raised, crash]
  unstable: true
  where:
    - {api: paddle.as_strided, case: beyond-the-buffer}

fractional-pool-accepts-a-larger-output:
  severity: unchecked
  reason: An output larger than the input has empty windows. They give the lowest float, and their gradient corrupts
    the heap.
  check: not-raised
  where:
    - {api: paddle.nn.functional.fractional_max_pool3d, case: output-larger-than-the-input, input: given, dtype: float32, paddle: '>=3.0'}

hsigmoid-takes-features-that-do-not-fit:
  severity: unchecked
  reason: An input with fewer features than the weight has columns is accepted.
  check: [not-raised, crash]
  unstable: true
  where:
    - {api: paddle.nn.HSigmoidLoss, case: too-few-features}
    - {api: paddle.nn.HSigmoidLoss, case: full-tree, input: misfit-last, dtype: float64}

decompositions-and-sums-refused-empty-inputs:
  severity: raises
  reason: Tensors without elements are valid, as inputs and as intermediate results, but older kernels refuse them.
  check: raised
  match: should be greater than 0|Place\(undefined|holds no memory|meta data must be valid|is not initialized|must
    not empty
  where:
    - {api: paddle.cumulative_trapezoid, case: empty-beside-the-axis, input: given, dtype: float32, mode: dygraph, paddle: <3.1}
    - {api: paddle.cumulative_trapezoid, case: empty-beside-the-axis, input: given, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.linalg.eigh, case: complex-without-rows, input: given, dtype: complex128, paddle: <3.0}
    - {api: paddle.linalg.svd, case: full-basis-without-columns, input: given, dtype: float32, paddle: <3.1}
    - {api: [paddle.nansum, paddle.sum], case: empty-result-in-another-dtype, input: given, dtype: float32, paddle: <3.0}
    - {api: paddle.trapezoid, case: single-point-on-a-middle-axis, input: given, dtype: float32, paddle: <3.0}
