norm-along-the-axis-of-a-scalar:
  severity: crash
  reason: The axis 0 or -1 of a 0-D tensor is accepted, but the result is an infinity, and the gradient is garbage
    or a crash.
  check: [crash, values, special, gradient, gradient-special, gradient-raised]
  unstable: true
  where:
    - {api: paddle.linalg.norm, case: axis-of-a-scalar, paddle: '>=3.0'}
    - {api: paddle.linalg.vector_norm, case: least-of-a-scalar, paddle: '>=3.0'}

hsigmoid-sparse-gradient-crashes:
  severity: crash
  reason: is_sparse is documented, but with it the backward pass dies.
  check: [crash, gradient-raised]
  match: killed by SIGSEGV|the type it holds is \w+SelectedRows
  where:
    - {api: paddle.nn.functional.hsigmoid_loss, case: sparse-own-tree, input: given}

backward-of-an-empty-product-crashes:
  severity: crash
  reason: In 3.0 the backward pass of a matrix product without elements may kill the process.
  check: [crash, gradient-raised]
  unstable: true
  where:
    - {api: paddle.matmul, case: broadcast-batches-of-nothing, input: grad-of-x, paddle: '>=3.0,<3.1'}
    - {api: [paddle.nn.GRUCell, paddle.nn.LSTMCell, paddle.nn.SimpleRNNCell], case: empty-batch-without-states, input: [given, grad-of-*], paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.functional.cross_entropy, case: no-soft-weighted-samples, input: given, mode: static, paddle: '>=3.0,<3.1'}

legacy-slice-misreads-bounds-in-views:
  severity: crash
  reason: The bounds are read as if they were contiguous, and before 3.0 the process may then die.
  check: [crash, shape]
  unstable: true
  where:
    - {api: paddle.strided_slice, case: bounds-in-views, input: strided, paddle: <3.0}

integer-matmul-does-not-broadcast-batches:
  severity: crash
  reason: Batch dimensions broadcast for floats. For integers the result has those of x, or the process dies.
  check: [crash, shape]
  unstable: true
  where:
    - {api: paddle.matmul, case: broadcast-integer-batches}

einsum-of-one-operand-conjugates-its-gradient:
  severity: wrong
  reason: A trace, a sum or a transposition is linear with real factors, but its complex gradient comes conjugated.
  check: gradient
  match: imaginary part
  where:
    - {api: paddle.einsum, case: complex-trace, input: given, dtype: complex128, paddle: '>=3.0', min_error: 0.52, max_error: 0.61}

static-complex-zero-to-the-zeroth-is-nan:
  severity: wrong
  reason: Anything to the power 0 is 1, as dygraph has it, but a static program gives NaN for a complex zero.
  check: special
  match: got nan, wanted [01]\.0
  where:
    - {api: paddle.Tensor.__pow__, case: complex-zero-to-the-zeroth, input: given, dtype: complex64, mode: static, paddle: '>=3.1', max_wrong: 2}

causal-mask-is-finite:
  severity: wrong
  reason: Later positions are masked by adding a finite number, so they are still attended to when their scores
    are large enough.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: causal-with-large-scores, dtype: float64, paddle: '>=3.3', min_error: 0.47, max_error: 1.1}

options-in-views-are-read-as-contiguous:
  severity: wrong
  reason: Sizes, axes, shifts and bounds that are given as a non-contiguous tensor are read without its strides.
  check: [values, gradient, shape, raised]
  match: output at|gradient of|got \[2, 0\]|\b77\b
  where:
    - {api: [paddle.expand, paddle.reshape], case: shape-in-a-view, input: strided, dtype: float32, mode: dygraph, max_error: 0.0}
    - {api: paddle.roll, case: shifts-in-a-view, input: strided, dtype: float32, mode: dygraph, min_error: 1.6, max_error: 1.9}
    - {api: paddle.sum, case: axes-in-a-view, input: strided, dtype: float32, mode: dygraph, max_error: 0.0}
    - {api: paddle.strided_slice, case: bounds-in-views, input: strided, dtype: float32, mode: dygraph, paddle: '>=3.0', max_error: 0.0}

running-extreme-of-a-scalar-loses-its-gradient:
  severity: wrong
  reason: For a 0-D tensor with int32 indices the gradient is zero, and from 3.3 the backward pass raises.
  check: [gradient, gradient-raised]
  match: got 0\.0,|\(index\) of scatter
  where:
    - {api: [paddle.cummax, paddle.cummin], case: scalar-with-int32-indices, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}

scatter-extremes-skip-nan:
  severity: wrong
  reason: The largest or smallest value is found by comparisons that pass over NaN.
  check: special
  match: got 1\.0, wanted nan
  where:
    - {api: paddle.put_along_axis, case: amax-with-nan, dtype: float32, max_wrong: 1}
    - {api: paddle.scatter_reduce, case: amin-with-nan, dtype: float32, paddle: '>=3.2', max_wrong: 1}

kept-axis-of-a-scalar-is-added:
  severity: wrong
  reason: With keepdim the result has the rank of x, but for a 0-D tensor it has one axis.
  check: shape
  match: got \[1\], wanted \[\]
  where:
    - {api: [paddle.argmax, paddle.argmin], case: scalar-kept, input: given, dtype: float32}

matmul-does-not-broadcast-empty-batches:
  severity: wrong
  reason: For a result without elements, the batch dimensions are those of x alone.
  check: shape
  match: got \[0, 1, 3, 5\]
  where:
    - {api: paddle.matmul, case: broadcast-batches-of-nothing, dtype: float32, paddle: '>=3.1'}

empty-matmul-keeps-the-summed-axis:
  severity: wrong
  reason: In 3.0 a result without elements has every axis of x, and then the columns of y.
  check: shape
  match: got \[0, 1, 3, 4, 5\]
  where:
    - {api: paddle.matmul, case: broadcast-batches-of-nothing, dtype: float32, paddle: '>=3.0,<3.1'}

solve-takes-no-vectors-for-a-matrix:
  severity: wrong
  reason: An empty batch of vectors is taken for one matrix, so the result gains an axis.
  check: shape
  match: got \[0, 0, 4\]
  where:
    - {api: paddle.linalg.solve, case: no-batch-of-vectors, input: given, dtype: float64, paddle: '>=3.0'}
    - {api: paddle.linalg.solve, forms: false, case: no-batch-of-vectors, input: [grad-of-y, no-grad], dtype: float64, mode: dygraph, paddle: '>=3.0'}
    - {api: paddle.linalg.solve, forms: false, case: no-batch-of-vectors, input: grad-of-x, dtype: float64, mode: dygraph, paddle: '>=3.1'}

unique-of-nothing-is-not-flattened:
  severity: wrong
  reason: Without an axis the result is a vector, but an empty input keeps its shape.
  check: shape
  match: got \[0, 4\]
  where:
    - {api: paddle.unique, case: flattened-nothing, input: given, dtype: float32, mode: dygraph, paddle: '>=3.2'}

static-nuclear-norm-of-zeros-has-nan-gradient:
  severity: wrong
  reason: Zero is a subgradient, and dygraph gives it, but a static program gives NaN.
  check: gradient-special
  match: got nan
  where:
    - {api: paddle.linalg.norm, case: nuclear-of-zeros, input: given, dtype: float64, mode: static, paddle: '>=3.2'}

static-product-of-real-and-complex-stays-real:
  severity: wrong
  reason: A static program does not promote the real operand, so it declares a real result, and the backward pass
    fails or gives a real input a complex gradient.
  check: [declared, gradient, gradient-raised]
  match: is declared float32 \[.*\] and is complex64|is complex64 \[.*\], wanted float32|retrieve \(float32\) .* \(complex64\)
  where:
    - {api: paddle.kron, case: real-by-complex, input: given, dtype: float32, mode: static, paddle: '>=3.0', max_error: 0.0}
    - {api: paddle.matmul, case: real-by-complex, input: given, dtype: float32, mode: static, max_error: 0.0}

legacy-product-operator-drops-the-imaginary-part:
  severity: wrong
  reason: In the legacy static graph, a real matrix times a complex one by the operator gives the real part alone.
  check: [dtype, values]
  match: got float32, wanted complex64|imaginary part.. got 0\.0,
  where:
    - {api: paddle.Tensor.__matmul__, case: real-by-complex, input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.77, max_error: 0.86}

squeeze-static-trusts-a-tensor-of-axes:
  severity: wrong
  reason: An axis whose size is not 1 is documented to stay, but a static program declares one axis fewer for each
    that a tensor names.
  check: [declared, gradient-raised]
  match: is declared float32 \[-1, -1\]|shapes? of (grad_output|target)
  where:
    - {api: paddle.squeeze, case: axes-in-a-tensor, input: given, dtype: float32, mode: static}

promoted-product-is-not-written-to-out:
  severity: wrong
  reason: When the operands differ in dtype, the tensor given as out keeps its old values.
  check: mutation
  where:
    - {api: paddle.multiply, forms: false, case: promoted-into-out, input: given, dtype: float32, mode: dygraph, paddle: '>=3.2', min_error: 3.8, max_error: 4.3, max_wrong: 3}

legacy-expand-declares-wrong-sizes:
  severity: wrong
  reason: Given the shape as a tensor, the legacy static graph declares the size of x for a new leading axis.
  check: declared
  match: is declared float32 \[3, -1\]
  where:
    - {api: paddle.expand, case: shape-in-a-view, dtype: float32, mode: static, paddle: <3.0}

mode-cannot-keep-the-axis-of-a-scalar:
  severity: raises
  reason: A 0-D tensor is accepted, but with keepdim the size of its axis is looked up.
  check: raised
  match: If keepdim is True
  where:
    - {api: paddle.mode, case: scalar-kept, input: given, dtype: float32, paddle: '>=3.1'}

flatten-in-place-refuses-a-scalar:
  severity: raises
  reason: flatten takes a 0-D tensor, but flatten_ refuses the default axes for it.
  check: raised
  match: The start_axis should be
  where:
    - {api: paddle.Tensor.flatten_, case: all-of-a-scalar, input: given, dtype: float32, mode: dygraph}
    - {api: paddle.flatten_, case: all-of-a-scalar, input: given, dtype: float32, mode: dygraph, paddle: '>=3.0'}

static-isin-refuses-an-empty-axis:
  severity: raises
  reason: With assume_unique the result is reshaped, and a static program reads a size of 0 as one to copy.
  check: raised
  match: The index of 0 in `shape`
  where:
    - {api: paddle.isin, case: unique-without-columns, input: given, dtype: float32, mode: static, paddle: '>=3.0'}

static-hermitian-pinv-refuses-no-rows:
  severity: raises
  reason: The cutoff is taken from the largest eigenvalue, of which an empty matrix has none.
  check: raised
  match: Cannot perform reduction along an axis
  where:
    - {api: paddle.linalg.pinv, case: hermitian-without-rows, input: given, dtype: float64, mode: static, paddle: '>=3.1'}

weight-gradient-of-an-empty-batch-raises:
  severity: raises
  reason: The gradient of a weight is zero for an empty batch, but the backward pass reads a tensor that was never
    allocated.
  check: gradient-raised
  match: Required tensor shall not be nullptr
  where:
    - {api: paddle.nn.functional.cross_entropy, case: no-soft-weighted-samples, input: given, dtype: float64, paddle: '>=3.1'}
    - {api: paddle.nn.functional.cross_entropy, forms: false, case: no-soft-weighted-samples, input: grad-of-weight, dtype: float64, mode: dygraph, paddle: '>=3.1'}
    - {api: [paddle.nn.GRUCell, paddle.nn.LSTMCell, paddle.nn.SimpleRNNCell], case: empty-batch-without-states, input: given, dtype: float32, paddle: '>=3.1'}
    - {api: [paddle.nn.GRUCell, paddle.nn.LSTMCell, paddle.nn.SimpleRNNCell], case: empty-batch-without-states, input: [grad-of-state.weight_hh, grad-of-state.weight_ih], dtype: float32, mode: dygraph, paddle: '>=3.1'}

interpolate-static-refuses-scales-in-tensors:
  severity: raises
  reason: Scales are documented to be tensors or to hold them, but a static program branches on those in a list,
    and reads a float64 one as float32.
  check: raised
  match: bool\(Tensor\) is not supported|Attr\(scale\) should be greater|trying to retrieve \(float
  where:
    - {api: paddle.nn.functional.interpolate, case: scales-in-scalar-tensors, input: given, dtype: float32, mode: static}
    - {api: paddle.nn.functional.interpolate, case: scale-in-a-float64-tensor, input: given, dtype: float64, mode: static}

static-helper-operators-lack-dtypes:
  severity: raises
  reason: The call works in dygraph, but a static program needs an operator for it that has no kernel for the dtype.
  check: [raised, gradient-raised]
  match: op \[pd_op\.(flatten|strided_slice_grad)\] kernel output args
  where:
    - {api: paddle.cumprod, case: complex-flattened, input: given, dtype: complex64, mode: static, paddle: '>=3.1'}
    - {api: paddle.Tensor.__getitem__, case: half-precision-with-a-step, input: given, dtype: float16, mode: static, paddle: '>=3.0'}

surplus-elements-are-ignored:
  severity: unchecked
  reason: An operand that is longer than the others allow must raise, but the call returns.
  check: not-raised
  where:
    - {api: paddle.scatter, case: wider-update-at-a-scalar-index, input: given, dtype: float32}
    - {api: paddle.index_add, case: more-values-than-indices, input: given, dtype: float32}
    - {api: paddle.nn.functional.label_smooth, case: prior-of-more-classes, input: given, dtype: float32}
    - {api: paddle.linalg.solve, case: longer-vector, input: given, dtype: float32}
