text-is-taken-for-a-tensor:
  severity: strict
  reason: Text in place of a tensor is not refused by a call that has nothing to compute. No error is documented,
    though PyTorch raises one.
  check: not-raised
  where:
    - {api: paddle.assign, case: tensor, input: text-for-tensor, dtype: float64, mode: dygraph}
    - {api: paddle.nn.functional.alpha_dropout, forms: false, case: evaluation, input: text-for-tensor, dtype: float64, mode: dygraph}
    - {api: paddle.nn.functional.feature_alpha_dropout, forms: false, case: evaluation, input: text-for-tensor, dtype: float64, mode: dygraph, paddle: '>=3.0'}

backward-of-an-empty-product-crashes:
  severity: crash
  reason: In 3.0 the backward pass of a matrix product without elements may kill the process.
  check: [crash, gradient-raised]
  unstable: true
  where:
    - {api: paddle.matmul, case: broadcast-batches-of-nothing, input: grad-of-x, paddle: '>=3.0,<3.1'}
    - {api: [paddle.nn.GRUCell, paddle.nn.LSTMCell, paddle.nn.SimpleRNNCell], case: empty-batch-without-states, input: [given, grad-of-*], paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.functional.cross_entropy, case: no-soft-weighted-samples, input: given, mode: static, paddle: '>=3.0,<3.1'}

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

static-helper-operators-lack-dtypes:
  severity: raises
  reason: The call works in dygraph, but a static program needs an operator for it that has no kernel for the dtype.
  check: [raised, gradient-raised]
  match: op \[pd_op\.(flatten|strided_slice_grad)\] kernel output args
  where:
    - {api: paddle.cumprod, case: complex-flattened, input: given, dtype: complex64, mode: static, paddle: '>=3.1'}
    - {api: paddle.Tensor.__getitem__, case: half-precision-with-a-step, input: given, dtype: float16, mode: static, paddle: '>=3.0'}

infinity-norm-drops-nan:
  severity: wrong
  reason: The largest magnitude is found by comparisons that pass over NaN. PyTorch gives NaN, except in cdist.
  check: special
  match: wanted nan
  where:
    - {api: paddle.linalg.vector_norm, case: largest, input: nan-in-x, dtype: float64, paddle: '>=3.0', max_wrong: 1}
    - {api: [paddle.cdist, paddle.nn.functional.normalize], case: largest-with-nan, dtype: float32, max_wrong: 2}
    - {api: [paddle.dist, paddle.nn.functional.pairwise_distance], case: largest-with-nan, dtype: float32, max_wrong: 1}
    - {api: paddle.pdist, case: largest-with-nan, dtype: float32, paddle: '>=3.0', max_wrong: 1}

infinity-norm-gives-each-tie-the-whole-gradient:
  severity: wrong
  reason: Elements of equal size share the gradient of their maximum. Each gets all of it, which is no subgradient.
    PyTorch shares it evenly.
  link: https://github.com/PaddlePaddle/Paddle/pull/74197
  check: gradient
  match: along (x|0) itself
  where:
    - {api: paddle.linalg.vector_norm, case: largest, input: ties, dtype: float64, paddle: '>=3.0', min_error: 1.3, max_error: 1.5}
    - {api: paddle.dist, case: largest-with-ties, input: given, dtype: float32, min_error: 0.8, max_error: 0.89}
    - {api: paddle.nn.functional.normalize, case: largest-with-ties, input: given, dtype: float32, min_error: 1.4, max_error: 1.7}

slice-refuses-start-after-end:
  severity: raises
  reason: A slice that starts after its end is empty, as in Python.
  check: raised
  match: end should be greater than start
  where:
    - {api: paddle.Tensor.__getitem__, case: empty-slice, dtype: float32, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: empty-slice, dtype: float32, mode: dygraph, paddle: <3.0}
    - {api: paddle.slice, case: two-axes, input: single-dim2, paddle: <3.0}
    - {api: paddle.slice, case: start-after-end, dtype: float32, paddle: <3.0}

backwards-slice-misreads-its-end:
  severity: wrong
  reason: With a negative step, an end of -1 is read as before the first element, and an end before the first as
    0.
  check: [shape, values, gradient, gradient-raised]
  match: got \[[\d, ]+\], wanted|output at|gradient of 0|can not be accumulated
  where:
    - {api: paddle.Tensor.__getitem__, case: [backwards-from-before, backwards-to-first, backwards-to-last], dtype: float32, paddle: <3.0, max_error: 0.0}
    - {api: paddle.Tensor.__setitem__, case: backwards-to-first, input: given, dtype: float32, paddle: <3.0, max_error: 0.0}
    - {api: paddle.Tensor.__setitem__, case: backwards-to-first, input: grad-of-2, dtype: float32, mode: dygraph, paddle: <3.0, max_error: 0.0}
    - {api: paddle.Tensor.__setitem__, case: backwards-to-last, dtype: float32, paddle: <3.0, min_error: 0.95, max_error: 2.8}
    - {api: paddle.Tensor.__setitem__, case: backwards-to-first, input: grad-of-0, dtype: float32, mode: dygraph, paddle: <3.0, min_error: 1.1, max_error: 1.3}
    - {api: paddle.strided_slice, case: [backwards-to-first, backwards-to-last], dtype: float32, paddle: <3.0, max_error: 0.0}

legacy-program-loses-gradient:
  severity: wrong
  reason: The legacy static graph passes no gradient through these operators, to an empty input, or to an input
    that is also an output.
  check: gradient
  match: got 0\.0,|is object
  where:
    - {api: paddle.atleast_1d, forms: false, case: several, input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.37, max_error: 1.1}
    - {api: paddle.atleast_1d, forms: false, case: several, input: ties, mode: static, paddle: <3.0, min_error: 0.27, max_error: 1.1}
    - {api: paddle.atleast_1d, case: several, input: given, dtype: float64, mode: static, paddle: <3.0, min_error: 0.26, max_error: 0.91}
    - {api: paddle.atleast_1d, forms: false, case: several, input: [empty-dim0, empty-dim1, empty-dim2, large, last-output-alone, single-dim0, single-dim1, single-dim2], dtype: float64, mode: static, paddle: <3.0, min_error: 0.078, max_error: 1.1}
    - {api: paddle.atleast_2d, forms: false, case: several, input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.92, max_error: 1.1}
    - {api: paddle.atleast_2d, forms: false, case: several, input: ties, mode: static, paddle: <3.0, min_error: 0.45, max_error: 1.1}
    - {api: paddle.atleast_2d, case: several, input: given, dtype: float64, mode: static, paddle: <3.0, min_error: 0.46, max_error: 0.51}
    - {api: paddle.atleast_2d, forms: false, case: several, input: [empty-dim0, large, last-output-alone, single-dim0, single-dim1, single-dim2], dtype: float64, mode: static, paddle: <3.0, min_error: 0.086, max_error: 0.92}
    - {api: paddle.atleast_3d, forms: false, case: several, input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.6, max_error: 0.67}
    - {api: paddle.atleast_3d, forms: false, case: several, input: ties, mode: static, paddle: <3.0, min_error: 0.5, max_error: 1.1}
    - {api: paddle.atleast_3d, case: several, input: given, dtype: float64, mode: static, paddle: <3.0, min_error: 0.69, max_error: 0.77}
    - {api: paddle.atleast_3d, forms: false, case: several, input: [large, last-output-alone, single-dim0, single-dim1, single-dim2], dtype: float64, mode: static, paddle: <3.0, min_error: 0.46, max_error: 1.1}
    - {api: paddle.concat, forms: false, case: one-part-is-empty, input: given, dtype: float32, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: paddle.diag, input: given, dtype: float64, mode: static, paddle: <3.0, min_error: 0.25, max_error: 1.1}
    - {api: paddle.diag, forms: false, case: [from-matrix, from-vector], input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.21, max_error: 1.1}
    - {api: paddle.diag, forms: false, case: from-matrix, input: ties, mode: static, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.diag, forms: false, case: from-matrix, input: [large, single-dim0], dtype: float64, mode: static, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.diag, case: [defaults, matrix-below, vector-above], input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.26, max_error: 1.1}
    - {api: paddle.diagflat, input: given, dtype: [float32, float64], mode: static, paddle: <3.0, min_error: 0.22, max_error: 0.51}
    - {api: paddle.diagflat, forms: false, case: vector, input: ties, mode: static, paddle: <3.0, min_error: 0.28, max_error: 0.39}
    - {api: paddle.diagflat, forms: false, case: vector, input: [0-d, large, single-dim0], dtype: float64, mode: static, paddle: <3.0, min_error: 0.035, max_error: 0.43}
    - {api: paddle.put_along_axis, case: [not-broadcast, spare-values], input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.51, max_error: 1.1}
    - {api: paddle.nn.functional.label_smooth, case: [defaults, own-prior, uniform], input: given, mode: static, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.label_smooth, case: uniform, input: [ties, wide, zeros], mode: static, paddle: <3.0, min_error: 0.15, max_error: 1.1}
    - {api: paddle.nn.functional.label_smooth, case: uniform, input: [fine-scalars, large, single-dim0], dtype: float64, mode: static, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.label_smooth, case: uniform, input: tiny, mode: static, paddle: <3.0, min_error: 0.0015, max_error: 0.003}

layer-norm-input-gradient-needs-the-weights:
  severity: wrong
  reason: When the weight needs no gradient, the input's gradient is not the derivative of the output. Everything
    before a frozen layer norm is then trained on wrong gradients.
  check: gradient
  where:
    - {api: paddle.nn.LayerNorm, case: two-axes, input: grad-of-0, dtype: float64, min_error: 1.9, max_error: 2.2}
    - {api: paddle.nn.LayerNorm, case: [defaults, no-bias], input: grad-of-0, dtype: float64, mode: dygraph, min_error: 0.26, max_error: 0.46}
    - {api: paddle.nn.LayerNorm, case: bias-switched-off, input: grad-of-0, dtype: float64, mode: dygraph, paddle: '>=3.3', min_error: 0.52, max_error: 0.58}
    - {api: paddle.nn.Transformer, case: masked, input: [grad-of-0, grad-of-1, grad-of-2, grad-of-4, grad-of-state.encoder.layers.0.self_attn.q_proj.weight], dtype: float32, min_error: 0.027, max_error: 0.34}
    - {api: paddle.nn.TransformerDecoder, case: two-layers, input: [grad-of-0, grad-of-1, grad-of-3, grad-of-state.layers.0.self_attn.q_proj.bias, grad-of-state.layers.0.self_attn.q_proj.weight], dtype: float64, paddle: '>=3.0', min_error: 0.02, max_error: 0.27}
    - {api: paddle.nn.TransformerDecoderLayer, case: masked, input: [grad-of-0, grad-of-1, grad-of-3, grad-of-state.self_attn.q_proj.bias, grad-of-state.self_attn.q_proj.weight], dtype: float64, paddle: '>=3.0', min_error: 0.11, max_error: 0.4}
    - {api: paddle.nn.TransformerEncoder, case: two-layers, input: [grad-of-0, grad-of-1, grad-of-state.layers.0.self_attn.k_proj.weight, grad-of-state.layers.0.self_attn.q_proj.bias, grad-of-state.layers.0.self_attn.q_proj.weight], dtype: float64, paddle: '>=3.0', min_error: 0.039, max_error: 1.2}
    - {api: paddle.nn.TransformerEncoderLayer, case: masked, input: [grad-of-0, grad-of-1, grad-of-state.self_attn.k_proj.weight, grad-of-state.self_attn.q_proj.bias, grad-of-state.self_attn.q_proj.weight], dtype: float64, paddle: '>=3.0', min_error: 0.037, max_error: 0.56}
    - {api: paddle.nn.functional.layer_norm, forms: false, case: last-axis, input: grad-of-x, dtype: float64, min_error: 1.3, max_error: 1.6}
    - {api: paddle.nn.functional.layer_norm, forms: false, case: [two-axes, weight-alone], input: grad-of-x, dtype: float64, mode: dygraph, min_error: 1.3, max_error: 1.9}

zero-size-tensors-refused:
  severity: raises
  reason: A tensor without elements is valid, but before 3.3 many kernels, or their gradients, refuse it.
  check: [raised, gradient-raised]
  match: .
  where:
    - {api: paddle.Tensor.__getitem__, case: slices, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.__pow__, paddle.complex, paddle.equal, paddle.floor_divide, paddle.fmax, paddle.fmin, paddle.greater_equal, paddle.greater_than, paddle.heaviside, paddle.less_equal, paddle.less_than, paddle.logaddexp, paddle.logical_and, paddle.logical_or, paddle.logical_xor, paddle.maximum, paddle.minimum, paddle.not_equal, paddle.remainder], case: tensors, input: broadcast-empty, paddle: <3.1}
    - {api: paddle.Tensor.__setitem__, case: [list, list-without-gradient, mask-and-number, reversed, row, separated-tensors, slices, tensor], input: empty-dim1, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.Tensor.__setitem__, case: [broadcast-value, row, slices], input: empty-dim2, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.Tensor.__setitem__, case: [broadcast-value, columns, mask-and-number, reversed], input: empty-dim0, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.Tensor.__setitem__, input: empty-dim2, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: [broadcast-value, mask-and-number], input: empty-dim1, mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: list-without-gradient, input: empty-dim1, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: mask-and-number, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: [paddle.add, paddle.divide, paddle.hypot, paddle.multiply, paddle.nextafter, paddle.polar, paddle.subtract, paddle.where], case: tensors, input: broadcast-empty, paddle: <3.0}
    - {api: [paddle.add, paddle.divide, paddle.hypot, paddle.logaddexp, paddle.multiply, paddle.polar, paddle.subtract], case: tensors, input: empty, mode: dygraph, paddle: <3.0}
    - {api: paddle.addmm, case: scaled, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.1}
    - {api: [paddle.all, paddle.any, paddle.count_nonzero, paddle.nansum, paddle.sum], case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: [paddle.amax, paddle.amin, paddle.argmax, paddle.argmin, paddle.max, paddle.median, paddle.min, paddle.mode, paddle.nanquantile, paddle.quantile], case: one-axis, input: [empty-dim0, empty-dim2], paddle: <3.1}
    - {api: paddle.as_complex, case: batch, input: [empty-dim0, empty-dim1], mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.as_real, case: matrix, input: [empty-dim0, empty-dim1], dtype: complex64, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: [paddle.atleast_2d, paddle.atleast_3d], case: several, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: [paddle.bitwise_and, paddle.bitwise_or, paddle.bitwise_xor], case: tensors, input: broadcast-empty, dtype: int32, paddle: <3.1}
    - {api: [paddle.Tensor.bitwise_and_, paddle.Tensor.bitwise_or_, paddle.Tensor.bitwise_xor_, paddle.bitwise_and_, paddle.bitwise_or_, paddle.bitwise_xor_], case: tensors, input: empty, dtype: int32, mode: dygraph, paddle: <3.0}
    - {api: [paddle.bitwise_left_shift, paddle.bitwise_right_shift], case: arithmetic, input: broadcast-empty, dtype: int32, paddle: '>=3.0,<3.1'}
    - {api: paddle.block_diag, case: mixed-ranks, input: [empty-dim1, empty-dim2], paddle: '>=3.0,<3.1'}
    - {api: paddle.bmm, case: batches, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.1}
    - {api: [paddle.cdist, paddle.linalg.corrcoef, paddle.linalg.cov], case: default, input: empty-dim0, paddle: <3.0}
    - {api: paddle.chunk, case: halves, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.clone, case: tensor, input: [empty-dim0, empty-dim1], mode: dygraph, paddle: <3.0}
    - {api: paddle.column_stack, case: vector-and-matrix, input: empty-dim0, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.concat, forms: false, case: uneven, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: <3.1}
    - {api: paddle.concat, forms: false, case: uneven, input: [empty-dim0, empty-dim2], dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.copysign, case: tensors, input: broadcast-empty, paddle: '>=3.0,<3.1'}
    - {api: [paddle.Tensor.cumprod_, paddle.cumprod_], case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.cumulative_trapezoid, paddle.trapezoid], forms: false, case: points-like-y, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: <3.3}
    - {api: [paddle.cumulative_trapezoid, paddle.trapezoid], case: points-like-y, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.1}
    - {api: paddle.diag, case: from-matrix, input: empty-dim1, paddle: <3.1}
    - {api: paddle.dist, case: default, input: [empty-dim0, empty-dim1], paddle: <3.1}
    - {api: paddle.Tensor.__rtruediv__, input: empty, mode: dygraph, paddle: <3.0}
    - {api: paddle.dstack, case: matrix-and-rank-3, input: [empty-dim0, empty-dim1], paddle: '>=3.0,<3.1'}
    - {api: paddle.einsum, case: batched-product, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: [paddle.Tensor.equal_, paddle.Tensor.floor_divide_, paddle.Tensor.floor_mod_, paddle.Tensor.greater_equal_, paddle.Tensor.greater_than_, paddle.Tensor.less_equal_, paddle.Tensor.less_than_, paddle.Tensor.logical_and_, paddle.Tensor.logical_or_, paddle.Tensor.logical_xor_, paddle.Tensor.mod_, paddle.Tensor.not_equal_, paddle.Tensor.remainder_, paddle.equal_, paddle.floor_divide_, paddle.floor_mod_, paddle.greater_equal_, paddle.greater_than_, paddle.less_equal_, paddle.less_than_, paddle.logical_and_, paddle.logical_or_, paddle.logical_xor_, paddle.mod_, paddle.not_equal_, paddle.remainder_], case: tensors, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.erfinv_, paddle.Tensor.exp_, paddle.Tensor.reciprocal_, paddle.Tensor.rsqrt_, paddle.Tensor.sqrt_, paddle.expm1_], case: tensor, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.expand, case: new-and-single-axes, input: [empty-dim0, empty-dim1], mode: dygraph, paddle: <3.0}
    - {api: paddle.expand_as, case: new-and-single-axes, input: empty-dim0, mode: dygraph, paddle: <3.1}
    - {api: paddle.expand_as, case: new-and-single-axes, input: [empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.expand_as, forms: false, case: new-and-single-axes, input: empty-dim0, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.flatten, forms: false, case: middle-axes, input: empty-dim2, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.flatten, paddle.nn.Flatten], case: middle-axes, input: empty-dim2, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.__rfloordiv__, paddle.Tensor.__rmod__, paddle.less_than], case: tensors, input: broadcast-empty, dtype: float64, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: [paddle.frac, paddle.tanh], case: tensor, input: empty, mode: dygraph, paddle: <3.0}
    - {api: paddle.frexp, forms: false, case: tensor, input: empty, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.gather, case: middle-axis, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: [paddle.gcd, paddle.lcm], case: tensors, input: [broadcast-empty, empty], dtype: int32, paddle: <3.0}
    - {api: paddle.histogramdd, case: weighted-in-ranges, input: [empty-dim0, empty-dim1], mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.histogramdd, forms: false, case: weighted-in-ranges, input: [empty-dim0, empty-dim1], dtype: float64, mode: static, paddle: '>=3.0,<3.3'}
    - {api: paddle.hstack, case: rank-3, input: [empty-dim0, empty-dim2], paddle: '>=3.0,<3.1'}
    - {api: paddle.index_fill, forms: false, case: middle-axis, input: [empty-dim0, empty-dim2], paddle: <3.0}
    - {api: paddle.Tensor.index_fill, case: middle-axis, input: [empty-dim0, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.index_put, input: [empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.inner, case: batches, input: [empty-dim0, empty-dim1], paddle: <3.0}
    - {api: paddle.inner, case: batches, input: empty-dim2, paddle: <3.1}
    - {api: paddle.ldexp, case: tensors, input: [broadcast-empty, empty], paddle: <3.0}
    - {api: paddle.lerp, case: tensor-weight, input: [broadcast-empty, empty], paddle: <3.1}
    - {api: paddle.linalg.cholesky, case: lower, input: empty-dim1, paddle: <3.0}
    - {api: paddle.linalg.cholesky_inverse, case: lower, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.cholesky_solve, case: lower, input: empty-dim0, paddle: <3.0}
    - {api: paddle.linalg.cholesky_solve, case: lower, input: [empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.linalg.det, case: batch, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.linalg.eig, case: batch, input: [empty-dim0, empty-dim1], paddle: <3.3}
    - {api: paddle.linalg.eigh, case: one-matrix, input: empty-dim0, paddle: <3.1}
    - {api: paddle.linalg.eigvals, case: batch, input: empty-dim0, paddle: <3.1}
    - {api: paddle.linalg.eigvalsh, case: one-matrix, input: empty-dim0, paddle: <3.0}
    - {api: paddle.linalg.inv, case: batch, input: [empty-dim0, empty-dim1], paddle: <3.1}
    - {api: paddle.linalg.lstsq, forms: false, case: by-svd, input: empty-dim0, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.linalg.lstsq, case: by-svd, input: empty-dim2, paddle: <3.1}
    - {api: paddle.linalg.lstsq, case: by-svd, input: empty-dim1, paddle: <3.0}
    - {api: paddle.linalg.lstsq, case: by-svd, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.linalg.lu, case: square, input: [empty-dim0, empty-dim1], paddle: <3.1}
    - {api: paddle.linalg.matrix_exp, case: batch, input: [empty-dim0, empty-dim1], paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.matrix_norm, case: defaults, input: [empty-dim0, empty-dim1, empty-dim2], paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.matrix_power, case: cube, input: empty-dim0, paddle: <3.0}
    - {api: paddle.linalg.matrix_power, case: cube, input: empty-dim1, paddle: <3.1}
    - {api: paddle.linalg.matrix_rank, case: full, input: empty-dim0, paddle: <3.0}
    - {api: paddle.linalg.matrix_rank, case: full, input: [empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.linalg.norm, case: along-an-axis, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.linalg.pca_lowrank, case: constant, input: empty-dim0, paddle: <3.1}
    - {api: [paddle.linalg.pinv, paddle.linalg.qr], case: tall, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.linalg.slogdet, forms: false, case: batch, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.linalg.solve, case: batch, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.linalg.svd, case: tall, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.linalg.svd, case: tall, input: [empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.linalg.svd, case: tall, input: empty-dim0, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.linalg.svd_lowrank, case: constant, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.svdvals, case: tall, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.svdvals, case: tall, input: [empty-dim1, empty-dim2], mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.triangular_solve, case: upper, input: empty-dim0, paddle: <3.0}
    - {api: paddle.linalg.triangular_solve, case: upper, input: [empty-dim1, empty-dim2], paddle: <3.1}
    - {api: [paddle.logsumexp, paddle.mean, paddle.prod, paddle.std, paddle.var], case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.masked_fill, input: [empty-dim0, empty-dim1], paddle: <3.0}
    - {api: paddle.masked_fill, case: tensor-value, input: empty-dim2, paddle: <3.0}
    - {api: paddle.matmul, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.median, case: lower-with-index, input: [empty-dim0, empty-dim2], dtype: float64, paddle: '>=3.0,<3.1'}
    - {api: paddle.mm, case: matrices, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.multigammaln, case: three-dimensions, input: empty, paddle: <3.0}
    - {api: paddle.multiplex, case: three, input: [empty-dim0, empty-dim1], paddle: <3.1}
    - {api: [paddle.nanmean, paddle.sort], case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.nanmean, forms: false, case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.nn.AdaptiveLogSoftmaxWithLoss, case: shortlist, input: empty-dim0, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: [paddle.nn.BatchNorm, paddle.nn.BatchNorm1D, paddle.nn.BatchNorm2D, paddle.nn.BatchNorm3D], case: training, input: empty-dim0, mode: dygraph, paddle: <3.1}
    - {api: [paddle.nn.BatchNorm, paddle.nn.BatchNorm1D, paddle.nn.BatchNorm2D, paddle.nn.BatchNorm3D], case: training, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.BiRNN, case: defaults, input: empty-dim0, dtype: float64, mode: dygraph, paddle: <3.1}
    - {api: paddle.nn.BiRNN, case: defaults, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.ClipGradByGlobalNorm, case: above-the-limit, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.nn.ClipGradByNorm, case: above-the-limit, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float32, paddle: <3.0}
    - {api: paddle.nn.ClipGradByValue, case: pairs, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: [paddle.nn.Conv1D, paddle.nn.Conv2D, paddle.nn.Conv3D, paddle.nn.functional.conv1d, paddle.nn.functional.conv2d, paddle.nn.functional.conv3d], forms: false, case: every-option, input: empty-dim0, paddle: <3.1}
    - {api: [paddle.nn.Conv1DTranspose, paddle.nn.Conv2DTranspose, paddle.nn.Conv3DTranspose, paddle.nn.functional.conv1d_transpose, paddle.nn.functional.conv2d_transpose, paddle.nn.functional.conv3d_transpose], case: every-option, input: empty-dim0, paddle: <3.0}
    - {api: [paddle.nn.GRUCell, paddle.nn.LSTMCell, paddle.nn.SimpleRNNCell], case: given-states, input: empty-dim0, paddle: <3.0}
    - {api: [paddle.nn.InstanceNorm1D, paddle.nn.InstanceNorm2D, paddle.nn.InstanceNorm3D, paddle.nn.functional.instance_norm], case: affine, input: empty-dim0, paddle: <3.1}
    - {api: paddle.nn.Linear, case: with-bias, input: [empty-dim0, empty-dim1], paddle: <3.0}
    - {api: paddle.nn.MultiHeadAttention, case: self-attention, input: empty-dim0, paddle: <3.0}
    - {api: paddle.nn.RNN, case: defaults, input: empty-dim0, dtype: float32, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.SimpleRNN, case: given-states, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.Transformer, case: masked, input: empty-dim0, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.nn.Transformer, case: masked, input: empty-dim0, dtype: float32, mode: dygraph, paddle: <3.1}
    - {api: [paddle.nn.TransformerDecoder, paddle.nn.TransformerEncoder], case: two-layers, input: empty-dim0, dtype: float64, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: [paddle.nn.TransformerDecoderLayer, paddle.nn.TransformerEncoderLayer], case: masked, input: empty-dim0, dtype: float64, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.UpsamplingBilinear2D, case: uneven-step, input: empty-dim0, dtype: float64, paddle: <3.1}
    - {api: paddle.nn.UpsamplingNearest2D, case: size, input: empty-dim0, paddle: <3.1}
    - {api: paddle.nn.functional.adaptive_log_softmax_with_loss, case: two-clusters, input: empty-dim0, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.functional.batch_norm, input: empty-dim0, mode: dygraph, paddle: <3.1}
    - {api: paddle.nn.functional.batch_norm, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: [paddle.nn.functional.binary_cross_entropy, paddle.nn.functional.binary_cross_entropy_with_logits, paddle.nn.functional.kl_div, paddle.nn.functional.l1_loss], forms: false, case: defaults, input: empty-dim0, dtype: float64, mode: static, paddle: <3.0}
    - {api: [paddle.nn.functional.cosine_embedding_loss, paddle.nn.functional.triplet_margin_with_distance_loss], case: own-margin, input: empty-dim0, paddle: <3.1}
    - {api: [paddle.nn.functional.cosine_similarity, paddle.nn.functional.normalize], case: last-axis, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: [paddle.nn.functional.cross_entropy, paddle.nn.functional.interpolate], input: empty-dim0, paddle: <3.1}
    - {api: paddle.nn.functional.dice_loss, case: without-epsilon, input: empty-dim0, paddle: <3.1}
    - {api: paddle.nn.functional.elu_, case: own-alpha, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.fold, case: every-option, input: empty-dim0, paddle: '>=3.1,<3.2'}
    - {api: paddle.nn.functional.gather_tree, case: beams, input: [empty-dim0, empty-dim1, empty-dim2], dtype: int32, paddle: <3.1}
    - {api: [paddle.nn.functional.gaussian_nll_loss, paddle.nn.functional.hinge_embedding_loss, paddle.nn.functional.mse_loss, paddle.nn.functional.poisson_nll_loss, paddle.nn.functional.smooth_l1_loss, paddle.nn.functional.soft_margin_loss, paddle.nn.functional.softmax_with_cross_entropy, paddle.nn.functional.upsample], case: defaults, input: empty-dim0, paddle: <3.1}
    - {api: paddle.nn.functional.glu, case: middle-axis, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.kl_div, case: defaults, input: empty-dim0, mode: dygraph, paddle: <3.1}
    - {api: paddle.nn.functional.linear, case: with-bias, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.nn.functional.local_response_norm, case: image, input: empty-dim0, dtype: float32, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.margin_ranking_loss, case: own-margin, input: empty-dim0, paddle: <3.0}
    - {api: [paddle.nn.functional.multi_label_soft_margin_loss, paddle.nn.functional.multi_margin_loss], case: weighted, input: empty-dim0, paddle: <3.1}
    - {api: paddle.nn.functional.pairwise_distance, case: euclidean, input: [empty-dim0, empty-dim1], paddle: <3.0}
    - {api: [paddle.Tensor.sigmoid_, paddle.nn.functional.relu_], case: plain, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: added-mask, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.functional.sigmoid_focal_loss, case: normalised, input: empty-dim0, paddle: <3.0}
    - {api: paddle.nn.functional.softmax_, input: [empty-dim0, empty-dim1], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.softmax_, case: middle-axis, input: empty-dim2, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.square_error_cost, case: plain, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.tanh, case: plain, input: empty, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.triplet_margin_loss, case: own-options, input: empty-dim0, paddle: <3.1}
    - {api: [paddle.nn.utils.clip_grad_norm_, paddle.nn.utils.clip_grad_value_], case: above-the-limit, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.utils.parameters_to_vector, case: several, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.utils.vector_to_parameters, case: several, input: [empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.optimizer.ASGD, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: [paddle.optimizer.Adadelta, paddle.optimizer.Adagrad, paddle.optimizer.Adam, paddle.optimizer.AdamW, paddle.optimizer.Adamax, paddle.optimizer.Lamb, paddle.optimizer.Momentum, paddle.optimizer.RMSProp, paddle.optimizer.SGD], case: plain, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.optimizer.Rprop, case: plain, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0,<3.3'}
    - {api: paddle.outer, case: vectors, input: [empty-dim0, empty-dim1], paddle: <3.0}
    - {api: paddle.outer, case: vectors, input: [empty-dim0, empty-dim1], paddle: '>=3.1,<3.3'}
    - {api: paddle.ger, case: vectors, input: [empty-dim0, empty-dim1], dtype: float64, mode: dygraph, paddle: '>=3.2,<3.3'}
    - {api: paddle.pow, forms: false, case: tensors, input: broadcast-empty, paddle: <3.1}
    - {api: paddle.Tensor.pow, case: tensors, input: broadcast-empty, dtype: float64, mode: dygraph, paddle: <3.1}
    - {api: paddle.put_along_axis, input: [empty-dim0, empty-dim2], paddle: <3.0}
    - {api: paddle.reshape, case: inferred-size, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.scatter, input: empty-dim1, paddle: <3.0}
    - {api: paddle.scatter, case: accumulate, input: empty-dim2, paddle: <3.0}
    - {api: [paddle.select_scatter, paddle.unflatten], case: middle-axis, input: [empty-dim0, empty-dim2], paddle: <3.1}
    - {api: paddle.signal.istft, case: defaults, input: empty-dim0, dtype: complex64, paddle: <3.0}
    - {api: paddle.signal.istft, case: defaults, input: empty-dim0, dtype: complex64, mode: dygraph, paddle: '>=3.1,<3.3'}
    - {api: paddle.signal.stft, case: windowed, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.signal.stft, forms: false, case: windowed, input: empty-dim0, dtype: float64, mode: static, paddle: <3.3}
    - {api: paddle.slice_scatter, case: steps, input: [empty-dim0, empty-dim2], paddle: '>=3.0,<3.1'}
    - {api: paddle.split, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.split, case: equal-parts, input: empty-dim1, mode: dygraph, paddle: <3.0}
    - {api: paddle.stack, case: three, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.take, case: matrix-index, input: empty-dim2, paddle: <3.1}
    - {api: [paddle.take_along_axis, paddle.unbind], case: middle-axis, input: [empty-dim0, empty-dim2], paddle: <3.0}
    - {api: paddle.tensordot, case: paired-axes, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.topk, case: one-axis, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: <3.1}
    - {api: paddle.topk, forms: false, case: one-axis, input: [empty-dim0, empty-dim2], dtype: float64, mode: static, paddle: <3.3}
    - {api: paddle.unflatten, case: middle-axis, input: empty-dim1, mode: dygraph, paddle: <3.0}
    - {api: paddle.unsqueeze, case: one-axis, input: [empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.vander, forms: false, case: three-columns, input: empty-dim0, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.view, case: shape, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.3}
    - {api: paddle.vstack, case: matrices, input: empty-dim1, paddle: '>=3.0,<3.1'}
    - {api: paddle.matmul, case: broadcast-batches-of-nothing, dtype: float32, paddle: <3.0}
    - {api: paddle.linalg.solve, case: no-batch-of-vectors, dtype: float64, paddle: <3.0}
    - {api: paddle.linalg.pinv, case: hermitian-without-rows, dtype: float64, paddle: <3.1}
    - {api: paddle.nn.functional.cross_entropy, case: no-soft-weighted-samples, dtype: float64, paddle: <3.1}
    - {api: [paddle.nn.GRUCell, paddle.nn.LSTMCell, paddle.nn.SimpleRNNCell], case: empty-batch-without-states, dtype: float32, paddle: <3.0}
    - {api: paddle.nn.functional.softmax_with_cross_entropy, case: either-output, input: empty-dim0, dtype: float64, paddle: <3.1}
    - {api: paddle.trapezoid, case: even-spacing, input: [empty-dim0, empty-dim1, single-dim0], dtype: float32, paddle: <3.0}
    - {api: paddle.cumulative_trapezoid, case: empty-beside-the-axis, input: given, dtype: float32, mode: dygraph, paddle: <3.1}
    - {api: paddle.cumulative_trapezoid, case: empty-beside-the-axis, input: given, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.linalg.eigh, case: complex-without-rows, input: given, dtype: complex128, paddle: <3.0}
    - {api: paddle.linalg.svd, case: full-basis-without-columns, input: given, dtype: float32, paddle: <3.1}
    - {api: [paddle.nansum, paddle.sum], case: empty-result-in-another-dtype, input: given, dtype: float32, paddle: <3.0}
    - {api: paddle.trapezoid, case: single-point-on-a-middle-axis, input: given, dtype: float32, paddle: <3.0}
    - {api: paddle.linalg.solve, case: no-batch-of-vectors, paddle: <3.1}

zero-size-tensors-mishandled:
  severity: wrong
  reason: Before 3.3 many kernels give a tensor without elements the wrong shape, or leave their result unwritten.
  check: [values, special, shape, dtype, declared, gradient, gradient-special, mutation, structure, gradient-raised]
  match: .
  where:
    - {api: paddle.add_n, forms: false, case: two, input: empty, paddle: <3.0, max_error: 0.0}
    - {api: [paddle.all, paddle.any], forms: false, case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.0,<3.3', max_error: 0.0}
    - {api: paddle.atan2, case: tensors, input: broadcast-empty, paddle: <3.0, min_error: 1.4e+16, max_error: 1.9e+127}
    - {api: paddle.bincount, case: weighted, input: empty-dim0, paddle: <3.3, max_error: 0.0}
    - {api: paddle.concat, forms: false, case: uneven, input: empty-dim1, dtype: float64, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: paddle.diff, forms: false, case: both-ends, input: empty-dim1, dtype: float64, mode: static, paddle: <3.1, max_error: 0.0}
    - {api: paddle.frac, forms: false, case: tensor, input: empty, dtype: float64, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: paddle.histogram, case: own-range, input: [empty-dim0, empty-dim1], paddle: '>=3.0,<3.3', max_error: 0.0}
    - {api: paddle.kthvalue, forms: false, case: one-axis, input: empty-dim0, dtype: float64, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: paddle.linalg.lstsq, case: by-svd, input: empty-dim0, mode: dygraph, paddle: '>=3.0,<3.1', max_error: 0.0}
    - {api: paddle.linalg.lstsq, case: by-svd, input: empty-dim1, paddle: '>=3.0,<3.1', min_error: 1.4e+16, max_error: 1.9e+127}
    - {api: paddle.linalg.multi_dot, case: three, input: [empty-dim1, empty-dim2], paddle: <3.1, min_error: 0.95, max_error: 1.9e+127}
    - {api: paddle.linalg.svd, case: tall, input: empty-dim0, mode: dygraph, paddle: '>=3.0,<3.1', max_error: 0.0}
    - {api: [paddle.logaddexp, paddle.polar], forms: false, case: tensors, input: empty, dtype: float64, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: [paddle.matmul, paddle.mm], case: matrices, input: [empty-dim1, empty-dim2], paddle: '>=3.0,<3.1', min_error: 0.95, max_error: 1.9e+127}
    - {api: paddle.matmul, case: batches, input: [empty-dim0, empty-dim1, empty-dim2], paddle: '>=3.0,<3.1', max_error: 0.0}
    - {api: paddle.mv, case: plain, input: [empty-dim0, empty-dim1], paddle: <3.1, min_error: 0.95, max_error: 1.9e+127}
    - {api: paddle.nn.LayerNorm, case: two-axes, input: empty-dim0, paddle: <3.1, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.layer_norm, forms: false, case: last-axis, input: empty-dim0, paddle: <3.1, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.linear, case: with-bias, input: empty-dim2, paddle: '>=3.0,<3.1', min_error: 9800000000000000.0, max_error: 1.8e+127}
    - {api: paddle.nn.functional.local_response_norm, forms: false, case: image, input: empty-dim0, dtype: float32, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: paddle.optimizer.ASGD, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.1,<3.3', min_error: 0.096, max_error: 0.16}
    - {api: paddle.optimizer.NAdam, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, paddle: '>=3.0,<3.3', max_error: 2.2e-12}
    - {api: paddle.outer, case: vectors, input: empty-dim1, paddle: '>=3.0,<3.1', min_error: 0.95, max_error: 1.1}
    - {api: paddle.reshape, forms: false, case: inferred-size, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: paddle.tensordot, case: paired-axes, input: [empty-dim0, empty-dim2], paddle: '>=3.0,<3.1', min_error: 1.4e+16, max_error: 1.9e+127}
    - {api: paddle.unflatten, forms: false, case: middle-axis, input: empty-dim1, dtype: float64, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: [paddle.unique, paddle.unique_consecutive], forms: false, case: everything, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0,<3.3', max_error: 0.0}
    - {api: paddle.outer, input: empty*, paddle: <3.1, max_error: 1.0e+300}
    - {api: paddle.nn.functional.layer_norm, input: empty*, paddle: <3.1, max_error: 1.0e+300}
    - {api: paddle.nn.LayerNorm, input: empty*, paddle: <3.1, max_error: 1.0e+300}
    - {api: [paddle.reshape, paddle.unflatten], case: inferred*, input: empty-dim*, mode: static, paddle: <3.0, max_error: 1.0e+305}

zero-size-tensors-crash:
  severity: crash
  reason: Before 3.3 many kernels divide by the size of a tensor without elements, or read from it.
  check: crash
  where:
    - {api: paddle.Tensor.__getitem__, case: slices, input: [empty-dim0, empty-dim2], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.Tensor.__getitem__, case: reversed, input: empty-dim1, paddle: <3.0}
    - {api: paddle.Tensor.__getitem__, case: matrix-of-indices, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__getitem__, case: separated-tensors, input: empty-dim1, mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: broadcast-value, input: empty-dim1, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: [reversed, row, slices], input: empty-dim1, mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: [broadcast-value, row, slices], input: empty-dim2, mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: [broadcast-value, reversed], input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.fill_, paddle.Tensor.zero_], case: matrix, input: [empty-dim0, empty-dim1], mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.fill_diagonal_, case: wide, input: [empty-dim0, empty-dim1], mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.abs_, paddle.Tensor.acos_, paddle.Tensor.acosh_, paddle.Tensor.asin_, paddle.Tensor.asinh_, paddle.Tensor.atan_, paddle.Tensor.atanh_, paddle.Tensor.cos_, paddle.Tensor.cosh_, paddle.Tensor.digamma_, paddle.Tensor.i0_, paddle.Tensor.lgamma_, paddle.Tensor.log10_, paddle.Tensor.log1p_, paddle.Tensor.log2_, paddle.Tensor.log_, paddle.Tensor.neg_, paddle.Tensor.round_, paddle.Tensor.sin_, paddle.Tensor.sinh_, paddle.Tensor.tan_, paddle.Tensor.trunc_, paddle.abs_, paddle.acos_, paddle.acosh_, paddle.asin_, paddle.asinh_, paddle.atan_, paddle.atanh_, paddle.cos_, paddle.cosh_, paddle.digamma_, paddle.erf_, paddle.i0_, paddle.lgamma_, paddle.log10_, paddle.log1p_, paddle.log2_, paddle.log_, paddle.neg_, paddle.sin_, paddle.sinh_, paddle.tan_, paddle.trunc_], case: tensor, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.cast_, paddle.cast_], case: to-float32, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.ceil_, paddle.Tensor.floor_], case: floats, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.chunk, forms: false, case: halves, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.chunk, case: halves, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: [paddle.Tensor.clip_, paddle.Tensor.logit_, paddle.logit_], input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.column_stack, case: vector-and-matrix, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.concat, forms: false, case: uneven, input: [empty-dim0, empty-dim2], dtype: float64, mode: static, paddle: <3.0}
    - {api: [paddle.cummax, paddle.cummin], case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.1}
    - {api: [paddle.Tensor.cumsum_, paddle.cumsum_], case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.fill_diagonal_tensor_, case: outer-axes, input: [empty-dim0, empty-dim1], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.diff, case: both-ends, input: [empty-dim0, empty-dim2], paddle: <3.1}
    - {api: [paddle.dsplit, paddle.hsplit], case: parts, input: [empty-dim0, empty-dim1, empty-dim2], paddle: '>=3.0,<3.1'}
    - {api: paddle.einsum, case: batched-product, input: [empty-dim0, empty-dim1, empty-dim2], paddle: '>=3.0,<3.1'}
    - {api: paddle.expand, case: new-and-single-axes, input: [empty-dim0, empty-dim1], paddle: '>=3.0,<3.1'}
    - {api: paddle.expand_as, forms: false, case: new-and-single-axes, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: [paddle.fft.hfft, paddle.fft.irfft], case: middle-axis, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: [paddle.fft.hfft2, paddle.fft.irfft2], case: outer-axes, input: empty-dim1, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.index_add_, paddle.index_add_], case: with-repeats, input: [empty-dim0, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.kthvalue, paddle.nanmedian], case: one-axis, input: empty-dim2, paddle: <3.1}
    - {api: paddle.linalg.cholesky, case: lower, input: empty-dim0, paddle: <3.0}
    - {api: paddle.linalg.cholesky_solve, case: lower, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.det, case: batch, input: empty-dim1, mode: dygraph, paddle: <3.1}
    - {api: paddle.linalg.det, case: batch, input: empty-dim1, dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.eigvals, case: batch, input: empty-dim1, paddle: <3.1}
    - {api: paddle.linalg.matrix_power, case: cube, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.slogdet, forms: false, case: batch, input: empty-dim1, mode: dygraph, paddle: <3.1}
    - {api: paddle.linalg.svdvals, case: tall, input: [empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.triangular_solve, case: upper, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: paddle.masked_scatter, case: same-shape, input: empty-dim2, mode: dygraph, paddle: '>=3.2,<3.3'}
    - {api: paddle.meshgrid, case: three, input: [empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.nan_to_num, case: defaults, input: empty, mode: dygraph, paddle: <3.0}
    - {api: paddle.nanmedian, case: lower-with-index, input: empty-dim2, dtype: float64, paddle: '>=3.0,<3.1'}
    - {api: [paddle.nn.GRUCell, paddle.nn.LSTMCell], case: given-states, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: [paddle.nn.Pad1D, paddle.nn.Pad2D, paddle.nn.ZeroPad2D, paddle.nn.functional.zeropad2d], case: each-side, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: [paddle.nn.functional.adaptive_avg_pool1d, paddle.nn.functional.adaptive_max_pool1d, paddle.nn.functional.avg_pool1d, paddle.nn.functional.max_pool1d], case: uneven, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: [paddle.nn.functional.binary_cross_entropy, paddle.nn.functional.binary_cross_entropy_with_logits, paddle.nn.functional.l1_loss], case: defaults, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.channel_shuffle, case: three-groups, input: [empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.nn.functional.glu, forms: false, case: middle-axis, input: empty-dim0, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.nn.functional.glu, case: middle-axis, input: empty-dim0, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.functional.hardtanh_, case: own-bounds, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.leaky_relu_, case: own-slope, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.max_unpool1d, case: uneven, input: [empty-dim0, empty-dim1], mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.pad, case: [constant, reflect-2d], input: [empty-dim0, empty-dim1], mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.pad, case: constant, input: empty-dim2, mode: dygraph, paddle: <3.0}
    - {api: [paddle.nn.functional.pixel_shuffle, paddle.nn.functional.pixel_unshuffle], case: by-2, input: [empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.nn.functional.thresholded_relu_, case: own-threshold, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.optimizer.RAdam, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.0,<3.3'}
    - {api: [paddle.Tensor.polygamma_, paddle.polygamma_], case: first, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.pow_, paddle.pow_], case: [cube, root], input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.renorm_, paddle.renorm_], case: some-slices-shrink, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.reshape_, paddle.reshape_], case: inferred-size, input: [empty-dim1, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.rot90, case: once, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.scale_, case: scale-then-bias, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.split, forms: false, input: [empty-dim0, empty-dim2], dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.split, forms: false, case: equal-parts, input: empty-dim1, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.split, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.split, case: equal-parts, input: empty-dim1, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: [paddle.Tensor.squeeze_, paddle.squeeze_], case: one-axis, input: [empty-dim0, empty-dim1], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.strided_slice, case: both-directions, input: [empty-dim0, empty-dim2], paddle: <3.0}
    - {api: [paddle.Tensor.t_, paddle.t_], case: matrix, input: [empty-dim0, empty-dim1], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.tensor_split, case: unequal-parts, input: [empty-dim0, empty-dim1, empty-dim2], paddle: '>=3.0,<3.1'}
    - {api: paddle.tile, case: each-axis, input: [empty-dim1, empty-dim2], paddle: <3.0}
    - {api: [paddle.Tensor.transpose_, paddle.transpose_], case: cycle, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.tril_, paddle.Tensor.triu_, paddle.tril_, paddle.triu_], case: batch, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.unsqueeze_, paddle.unsqueeze_], case: one-axis, input: empty-dim0, dtype: float64, mode: dygraph, paddle: <3.0}

gradient-misses-a-write-to-shared-memory:
  severity: wrong
  reason: A write in place changes the values of a view and of its base, but only the written tensor's gradient
    takes it into account. PyTorch's gradients follow the write.
  link: https://github.com/PaddlePaddle/Paddle/pull/57737
  check: assertion
  match: got \[\[1\.0, 1\.0\], \[(1\.0, 1\.0|0\.0, 0\.0)\]\]
  where:
    - {api: paddle.Tensor.__setitem__, case: test_an_element_overwritten_through_a_view_has_no_gradient}
    - {api: paddle.Tensor.scale_, case: [test_gradient_of_a_base_follows_a_write_to_its_view, test_gradient_of_a_view_follows_a_write_to_its_base]}

complex-second-gradients-are-wrong:
  severity: wrong
  reason: The second gradients of complex functions are not the derivatives of the first ones, which hold conjugates.
    PyTorch's for sin agree with finite differences.
  link: https://github.com/PaddlePaddle/Paddle/issues/75393
  check: assertion
  match: ': gradient 0 by [01] is (-1\.412|-0\.6184|0\.6588|1\.534|-1\.188|-0\.1216|0\.2544|0\.1564),'
  where:
    - {api: paddle.divide, forms: false, case: 'test_second_gradient[divide-complex128]'}
    - {api: paddle.log, forms: false, case: 'test_second_gradient[log-complex128]', paddle: '>=3.0'}
    - {api: paddle.matmul, forms: false, case: 'test_second_gradient[matmul-complex128]'}
    - {api: paddle.multiply, forms: false, case: 'test_second_gradient[multiply-complex128]'}
    - {api: paddle.sin, forms: false, case: 'test_second_gradient[sin-complex128]'}
    - {api: paddle.square, forms: false, case: 'test_second_gradient[square-complex128]', paddle: '>=3.0'}
    - {api: paddle.tanh, forms: false, case: 'test_second_gradient[tanh-complex128]'}

saturated-slope-cancels:
  severity: imprecise
  reason: The slope is computed from a result that was already rounded to its limit, so it is 0. PyTorch's tanh
    and sigmoid lose it too.
  link: https://github.com/PaddlePaddle/Paddle/issues/79627
  check: assertion
  match: the slope is 0\.0
  where:
    - {api: paddle.nn.functional.mish, forms: false, case: 'test_a_tiny_slope_keeps_its_digits[mish]'}
    - {api: paddle.nn.functional.sigmoid, forms: false, case: 'test_a_tiny_slope_keeps_its_digits[sigmoid]'}
    - {api: paddle.stanh, forms: false, case: 'test_a_tiny_slope_keeps_its_digits[stanh]'}
    - {api: paddle.tanh, forms: false, case: 'test_a_tiny_slope_keeps_its_digits[tanh]'}

broadcast-gradient-is-summed-one-by-one:
  severity: imprecise
  reason: The gradient of a broadcast operand is added to one float32 total, so a million rows are 1% off. PyTorch's
    sum does not drift.
  link: https://github.com/PaddlePaddle/Paddle/pull/79750
  check: assertion
  match: the sum is off by 1\.0%
  where:
    - {api: paddle.add, forms: false, case: 'test_gradient_of_a_broadcast_row_does_not_drift[add]'}
    - {api: paddle.divide, forms: false, case: 'test_gradient_of_a_broadcast_row_does_not_drift[divide]'}
    - {api: paddle.expand, forms: false, case: 'test_gradient_of_a_broadcast_row_does_not_drift[expand]'}
    - {api: paddle.multiply, forms: false, case: 'test_gradient_of_a_broadcast_row_does_not_drift[multiply]'}
    - {api: paddle.nn.functional.linear, case: 'test_gradient_of_a_broadcast_row_does_not_drift[linear]'}
    - {api: paddle.subtract, forms: false, case: 'test_gradient_of_a_broadcast_row_does_not_drift[subtract]'}
    - {api: paddle.tile, forms: false, case: 'test_gradient_of_a_broadcast_row_does_not_drift[tile]'}

categorical-probs-takes-logits-for-weights:
  severity: wrong
  reason: Samples and the entropy follow the softmax of the logits, but probs divides the logits by their sum, and
    can be negative. PyTorch gives the softmax.
  link: https://github.com/PaddlePaddle/Paddle/issues/54733
  check: assertion
  match: got \[0\.5, 0\.375, 0\.25, -0\.125\]
  in_python: true
  where:
    - {api: paddle.distribution.Categorical, case: test_probabilities_are_those_of_the_samples}

sum-of-squares-overflows:
  severity: strict
  reason: The squares are summed unscaled and overflow or underflow, although their root fits the dtype. The norms
    of PyTorch and NumPy do the same.
  link: https://github.com/PaddlePaddle/Paddle/issues/79620
  check: [values, special]
  match: got (inf|-?0\.0), wanted
  where:
    - {api: paddle.cdist, case: squares-overflow, input: given, dtype: float32, max_error: 0.0, max_wrong: 4}
    - {api: paddle.dist, case: squares-overflow, input: given, dtype: float32, max_error: 0.0, max_wrong: 1}
    - {api: [paddle.linalg.matrix_norm, paddle.pdist], case: squares-overflow, input: given, dtype: float32, paddle: '>=3.0', max_error: 0.0, max_wrong: 1}
    - {api: [paddle.linalg.matrix_norm, paddle.linalg.vector_norm], case: squares-underflow, input: given, dtype: float32, paddle: '>=3.0', min_error: 0.95, max_error: 1.1}
    - {api: paddle.linalg.norm, case: [high-powers-overflow, squares-overflow], input: given, dtype: float32, max_error: 0.0, max_wrong: 1}
    - {api: paddle.linalg.norm, case: squares-underflow, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}
    - {api: paddle.linalg.vector_norm, case: [high-powers-overflow, squares-overflow], input: given, dtype: float32, paddle: '>=3.0', max_error: 0.0, max_wrong: 1}
    - {api: paddle.nn.functional.layer_norm, forms: false, case: squares-overflow, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}
    - {api: paddle.layer_norm, case: squares-overflow, input: given, dtype: float32, paddle: '>=3.3', min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.normalize, case: square-overflows, dtype: float32, min_error: 0.95, max_error: 1.1}
    - {api: [paddle.nn.functional.pairwise_distance, paddle.std], case: square-overflows, dtype: float32, max_error: 0.0, max_wrong: 1}
    - {api: paddle.renorm, case: squares-overflow, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}

axis-below-the-range-is-not-checked:
  severity: crash
  reason: An axis below -rank must raise, as in PyTorch. It is used to index before the list of dimensions, so the
    call returns, raises or dies by chance.
  check: [crash, timeout, not-raised]
  unstable: true
  where:
    - {api: paddle.gather, case: middle-axis, input: bad-axis-5, mode: static}
    - {api: paddle.gather, case: middle-axis, input: bad-axis-5, mode: dygraph, paddle: <3.0}
    - {api: paddle.unfold, case: overlapping, input: bad-axis-5, mode: dygraph}

qr-of-tiny-numbers-underflows:
  severity: wrong
  reason: The squares of a column's tiny elements underflow, so it is taken for zero and Q R is not the input. PyTorch
    factors the matrix correctly.
  check: values
  match: got -?0\.0, wanted
  where:
    - {api: paddle.linalg.qr, case: squares-underflow, input: given, dtype: float32, min_error: 0.23, max_error: 0.27}

equal-has-a-tolerance:
  severity: wrong
  reason: The kernel counts floats that differ by less than 1e-15 (1e-8 before 3.1) as equal. Equality is exact,
    as in PyTorch and NumPy. So do equal_all and isin, and allclose and isclose even with both tolerances 0.
  link: https://github.com/PaddlePaddle/Paddle/issues/60489
  check: values
  where:
    - {api: [paddle.equal, paddle.not_equal], forms: false, case: tensors, input: extremes, dtype: [float32, float64], min_error: 0.95, max_error: 1.1, max_wrong: 6}
    - {api: [paddle.Tensor.__eq__, paddle.Tensor.__ne__, paddle.Tensor.equal, paddle.Tensor.equal_, paddle.Tensor.not_equal, paddle.Tensor.not_equal_, paddle.equal_, paddle.not_equal_], case: tensors, input: extremes, dtype: [float32, float64], mode: dygraph, min_error: 0.95, max_error: 1.1, max_wrong: 6}
    - {api: paddle.eq, case: tensors, input: extremes, dtype: [float32, float64], mode: dygraph, paddle: '>=3.2', min_error: 0.95, max_error: 1.1, max_wrong: 6}
    - {api: [paddle.Tensor.eq, paddle.Tensor.ne, paddle.ne], case: tensors, input: extremes, dtype: [float32, float64], mode: dygraph, paddle: '>=3.3', min_error: 0.95, max_error: 1.1, max_wrong: 6}
    - {api: [paddle.equal, paddle.not_equal], case: tensors, input: magnitudes, paddle: <3.1, min_error: 0.95, max_error: 1.1, max_wrong: 2}
    - {api: [paddle.equal, paddle.equal_all, paddle.not_equal], case: neighbours, input: given, paddle: <3.1, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: [paddle.Tensor.__eq__, paddle.Tensor.__ne__], case: decimal, input: given, dtype: float64, paddle: <3.1, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: [paddle.allclose, paddle.isclose], case: no-tolerance, input: given, dtype: float64, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.equal_all, case: distinct-tiny-numbers, input: given, dtype: float64, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.isin, case: distinct-tiny-numbers, input: given, dtype: float64, paddle: '>=3.0', min_error: 0.95, max_error: 1.1, max_wrong: 1}

activation-scalars-pass-through-float32:
  severity: imprecise
  reason: Slopes, bounds and other constants are stored as float32, whatever the dtype of x.
  link: https://github.com/PaddlePaddle/Paddle/pull/75363
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.celu, forms: false, case: own-alpha, input: fine-scalars, dtype: float64, max_error: 5.4e-09}
    - {api: paddle.nn.functional.elu, forms: false, case: own-alpha, input: fine-scalars, dtype: float64, max_error: 1.0e-08}
    - {api: paddle.nn.functional.hardsigmoid, forms: false, case: own-line, input: fine-scalars, dtype: float64, max_error: 1.0e-08}
    - {api: paddle.nn.functional.hardsigmoid, case: defaults, dtype: float64, max_error: 6.6e-08}
    - {api: paddle.nn.functional.hardtanh, forms: false, case: own-bounds, input: fine-scalars, dtype: float64, max_error: 1.0e-08, max_wrong: 1}
    - {api: paddle.nn.functional.leaky_relu, forms: false, case: own-slope, input: fine-scalars, dtype: float64, paddle: <3.3, max_error: 1.0e-08}
    - {api: paddle.nn.functional.leaky_relu, case: default-slope, dtype: float64, paddle: <3.3, max_error: 4.5e-08}
    - {api: paddle.nn.functional.selu, forms: false, case: own-constants, input: fine-scalars, dtype: float64, max_error: 2.0e-08}
    - {api: paddle.nn.functional.selu, case: defaults, dtype: float64, max_error: 2.1e-07}
    - {api: paddle.nn.functional.softshrink, forms: false, case: own-threshold, input: fine-scalars, dtype: float64, max_error: 2.7e-08}
    - {api: paddle.nn.functional.rrelu, case: decimal-bounds-in-evaluation, dtype: float64, max_error: 5.8e-09}
    - {api: paddle.nn.functional.softplus, case: small-beta, dtype: float64, paddle: <3.3, max_error: 9.6e-08}

static-scalars-pass-through-float32:
  severity: imprecise
  reason: A static program stores the scalars of operators such as scale and full_like as float32, whatever the
    dtype of x. Arithmetic with Python numbers is built from them, and so are several functions and losses.
  check: [values, gradient]
  match: .
  where:
    - {api: paddle.Tensor.__setitem__, case: list-without-gradient, input: fine-scalars, dtype: float64, mode: static, paddle: <3.0, max_error: 1.0e-08, max_wrong: 6}
    - {api: paddle.Tensor.__setitem__, case: [mask-and-fine-number, tensor-and-fine-number], input: given, dtype: float64, mode: static, paddle: <3.0, max_error: 2.3e-09, max_wrong: 6}
    - {api: [paddle.add, paddle.subtract], case: int-that-float32-cannot-hold, input: given, mode: static, max_error: 1.2e-07, max_wrong: 12}
    - {api: paddle.add, case: decimal, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 2.2e-09}
    - {api: paddle.add, case: decimal-alpha, input: given, dtype: float64, mode: static, paddle: '>=3.3', max_error: 1.9e-08}
    - {api: paddle.deg2rad, case: tensor, input: given, dtype: float64, mode: static, max_error: 1.6e-08}
    - {api: paddle.deg2rad, forms: false, case: tensor, input: [0-d, extremes, infinities, kinks, large, magnitudes, nans, no-grad, rank-6], dtype: float64, mode: static, max_error: 1.6e-08}
    - {api: paddle.Tensor.__truediv__, case: [float, int], input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 6.0e-08}
    - {api: paddle.Tensor.__truediv__, case: int, input: [0-d, extremes, infinities, kinks, large, magnitudes, nans, no-grad, rank-6], dtype: float64, mode: static, paddle: '>=3.0', max_error: 6.0e-08}
    - {api: paddle.full_like, case: integer-that-float32-cannot-hold, input: given, mode: static, max_error: 1.2e-07, max_wrong: 12}
    - {api: paddle.multigammaln, case: three-dimensions, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 5.4e-08}
    - {api: paddle.multigammaln, forms: false, case: three-dimensions, input: [0-d, extremes, kinks, large, magnitudes, no-grad, rank-6], dtype: float64, mode: static, paddle: '>=3.0', max_error: 6.2e-08}
    - {api: paddle.multiply, case: decimal, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 3.0e-08}
    - {api: paddle.multiply, case: int-that-float32-cannot-hold, input: given, mode: static, paddle: '>=3.0', max_error: 1.2e-07, max_wrong: 12}
    - {api: paddle.nan_to_num, case: decimal-replacements, input: given, dtype: float64, mode: static, max_error: 8.0e-08, max_wrong: 3}
    - {api: paddle.rad2deg, case: tensor, input: given, dtype: float64, mode: static, max_error: 2.4e-08}
    - {api: paddle.rad2deg, forms: false, case: tensor, input: [0-d, extremes, infinities, kinks, large, magnitudes, nans, no-grad, rank-6], dtype: float64, mode: static, max_error: 2.4e-08}
    - {api: paddle.scale, case: decimals, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 5.8e-08}
    - {api: paddle.subtract, case: decimal, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 1.3e-09}
    - {api: paddle.subtract, case: decimal-alpha, input: given, dtype: float64, mode: static, paddle: '>=3.3', max_error: 1.2e-08}
    - {api: paddle.nn.functional.cosine_similarity, case: below-the-default-eps, input: given, dtype: float64, mode: static, max_error: 1.7e-08}
    - {api: paddle.nn.functional.gaussian_nll_loss, case: clamped-by-default, input: given, dtype: float64, mode: static, max_error: 5.1e-09}
    - {api: paddle.nn.functional.gaussian_nll_loss, case: full-sum, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 1.4e-08}
    - {api: paddle.nn.functional.kl_div, case: mean-over-the-batch, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 6.0e-08}
    - {api: paddle.nn.functional.margin_ranking_loss, forms: false, case: own-margin, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 2.5e-09}
    - {api: paddle.nn.functional.multi_label_margin_loss, case: [defaults, each], input: given, dtype: float64, mode: static, paddle: '>=3.1', max_error: 6.0e-08}
    - {api: paddle.nn.functional.multi_label_margin_loss, forms: false, case: defaults, input: [large, no-grad, offset, ties, tiny, wide, zeros], dtype: float64, mode: static, paddle: '>=3.1', max_error: 3.0e-08}
    - {api: paddle.nn.functional.pairwise_distance, forms: false, case: euclidean, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 3.5e-10}
    - {api: paddle.nn.functional.poisson_nll_loss, case: stirling, input: given, dtype: float64, mode: static, max_error: 6.6e-09}
    - {api: paddle.nn.functional.poisson_nll_loss, case: zero-rate, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 6.6e-10}
    - {api: paddle.nn.functional.sigmoid_focal_loss, case: normalised, input: fine-scalars, dtype: float64, mode: static, max_error: 1.2e-10}
    - {api: paddle.nn.functional.triplet_margin_loss, forms: false, case: own-options, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 8.3e-09}
    - {api: paddle.nn.functional.triplet_margin_with_distance_loss, forms: false, case: own-margin, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 9.6e-09}
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: added-mask, input: large, dtype: float64, mode: static, paddle: '>=3.0', max_error: 1.1e-07}
    - {api: [paddle.fft.fftfreq, paddle.fft.rfftfreq], case: even, dtype: float64, mode: static, paddle: '>=3.3', max_error: 2.5e-08}
    - {api: [paddle.fft.fftfreq, paddle.fft.rfftfreq], case: odd, input: given, dtype: float64, mode: static, paddle: '>=3.3', max_error: 9.0e-08}
    - {api: [paddle.multigammaln], input: positional, dtype: float64, mode: to_static, max_error: 1.0e+305}

clip-static-bounds-pass-through-float32:
  severity: imprecise
  reason: A static program stores scalar bounds as float32, whatever the dtype of x. Large integer bounds are rounded,
    and float64 bounds beyond its range clip nothing. ClipGradByValue is built on it.
  check: values
  where:
    - {api: paddle.clip, forms: false, case: fractional-bounds, input: fine-scalars, dtype: float64, mode: static, max_error: 1.0e-08, max_wrong: 9}
    - {api: [paddle.Tensor.clip, paddle.clip], forms: false, case: decimal-bounds, input: given, dtype: float64, mode: static, max_error: 3.5e-08, max_wrong: 2}
    - {api: paddle.clip, forms: false, case: bounds-that-float32-cannot-hold, input: given, mode: static, max_error: 1.2e-07, max_wrong: 2}
    - {api: paddle.Tensor.clip, case: bounds-that-float32-cannot-hold, input: given, dtype: int32, mode: static, max_error: 1.2e-07, max_wrong: 2}
    - {api: [paddle.Tensor.clip, paddle.clip], forms: false, case: huge-bounds, input: given, dtype: float64, mode: static, min_error: 9.5e+99, max_error: 1.1e+100, max_wrong: 2}
    - {api: [paddle.Tensor.clip, paddle.clip], forms: false, case: bounds-that-float64-cannot-hold, input: given, dtype: int64, mode: static, max_error: 1.2e-15, max_wrong: 3}
    - {api: paddle.clamp, case: decimal-bounds, input: given, dtype: float64, mode: static, paddle: '>=3.2', max_error: 3.5e-08, max_wrong: 2}
    - {api: paddle.clamp, case: bounds-that-float32-cannot-hold, input: given, dtype: int32, mode: static, paddle: '>=3.2', max_error: 1.2e-07, max_wrong: 2}
    - {api: paddle.clamp, case: huge-bounds, input: given, dtype: float64, mode: static, paddle: '>=3.2', min_error: 9.5e+99, max_error: 1.1e+100, max_wrong: 2}
    - {api: paddle.clamp, case: bounds-that-float64-cannot-hold, input: given, dtype: int64, mode: static, paddle: '>=3.2', max_error: 1.2e-15, max_wrong: 3}
    - {api: paddle.Tensor.clamp, case: decimal-bounds, input: given, dtype: float64, mode: static, paddle: '>=3.3', max_error: 3.5e-08, max_wrong: 2}
    - {api: paddle.Tensor.clamp, case: bounds-that-float32-cannot-hold, input: given, dtype: int32, mode: static, paddle: '>=3.3', max_error: 1.2e-07, max_wrong: 2}
    - {api: paddle.Tensor.clamp, case: huge-bounds, input: given, dtype: float64, mode: static, paddle: '>=3.3', min_error: 9.5e+99, max_error: 1.1e+100, max_wrong: 2}
    - {api: paddle.Tensor.clamp, case: bounds-that-float64-cannot-hold, input: given, dtype: int64, mode: static, paddle: '>=3.3', max_error: 1.2e-15, max_wrong: 3}
    - {api: paddle.nn.ClipGradByValue, case: pairs, input: fine-scalars, dtype: float64, mode: static, paddle: <3.0, max_error: 1.0e-08}

surplus-elements-are-ignored:
  severity: unchecked
  reason: An operand that is longer than the others allow must raise, but the call returns. PyTorch's index_add
    and solve refuse it.
  check: not-raised
  where:
    - {api: paddle.scatter, case: wider-update-at-a-scalar-index, input: given, dtype: float32}
    - {api: paddle.index_add, case: more-values-than-indices, input: given, dtype: float32}
    - {api: paddle.nn.functional.label_smooth, case: prior-of-more-classes, input: given, dtype: float32}
    - {api: paddle.linalg.solve, case: longer-vector, input: given, dtype: float32}
    - {api: paddle.index_add, case: value-does-not-fit}

gather-static-empty-shape:
  severity: wrong
  reason: For an empty x, a static program does not shape the result by the axis that was asked for. The trapezoid
    rules are built from two gathers.
  check: shape
  match: got (\[\]|\[6, 4, 0\]),|got \[0, 3\], wanted \[2, 3\]|got \[2, 3, 0\], wanted \[2, 2, 0\]
  where:
    - {api: paddle.gather, forms: false, case: middle-axis, input: [empty-dim0, empty-dim2], dtype: float64, mode: static}
    - {api: paddle.cumulative_trapezoid, case: empty-beside-the-axis, input: given, dtype: float32, mode: static, paddle: '>=3.0'}
    - {api: paddle.trapezoid, case: single-point-on-a-middle-axis, input: given, dtype: float32, mode: static, paddle: '>=3.1'}

gather-gradient-misplaced-on-inner-axis:
  severity: wrong
  reason: Along any axis but the first, the backward kernel reads the incoming gradient at the wrong offsets. The
    trapezoid rules are built from two gathers.
  link: https://github.com/PaddlePaddle/Paddle/pull/73317
  check: gradient
  match: gradient of (x|0)|gradient of (y|0)
  where:
    - {api: paddle.gather, case: middle-axis, input: given, dtype: [float32, float64], paddle: <3.1, min_error: 0.89, max_error: 2.1}
    - {api: paddle.gather, case: middle-axis, input: [single-dim1, single-dim2, ties], paddle: <3.1, min_error: 0.21, max_error: 2.0}
    - {api: paddle.gather, case: middle-axis, input: large, dtype: float64, paddle: <3.1, min_error: 0.012, max_error: 0.015}
    - {api: paddle.gather, case: scalar-index-of-columns, input: given, dtype: float32, paddle: <3.1, min_error: 2.5, max_error: 2.9}
    - {api: paddle.gather, case: tensor-axis, input: given, dtype: float32, mode: dygraph, paddle: <3.1, min_error: 0.016, max_error: 0.018}
    - {api: paddle.gather, case: middle-axis, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.065, max_error: 0.4}
    - {api: paddle.gather, forms: false, case: middle-axis, input: [axis+2, positional, strided-upstream], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.092, max_error: 0.57}
    - {api: paddle.gather, forms: false, case: middle-axis, input: large, dtype: float32, mode: dygraph, paddle: <3.1, min_error: 0.0052, max_error: 0.0058}
    - {api: paddle.gather, forms: false, case: middle-axis, input: [axis-1, axis-2], dtype: float64, paddle: '>=3.0,<3.1', min_error: 0.42, max_error: 1.8}
    - {api: paddle.gather, case: middle-axis, input: given, dtype: [complex128, complex64], paddle: '>=3.0,<3.1', min_error: 0.19, max_error: 1.8}
    - {api: paddle.cumulative_trapezoid, case: [defaults, points-like-y, shared-points], input: given, paddle: <3.1, min_error: 0.19, max_error: 2.1}
    - {api: paddle.cumulative_trapezoid, case: points-like-y, input: [large, single-dim2, ties, tiny, wide], paddle: <3.1, min_error: 0.022, max_error: 4.0}
    - {api: paddle.cumulative_trapezoid, forms: false, input: grad-of-y, dtype: float64, paddle: <3.1, min_error: 0.81, max_error: 1.1}
    - {api: paddle.cumulative_trapezoid, forms: false, case: points-like-y, input: [axis-1, axis-2], dtype: float64, paddle: <3.1, min_error: 0.55, max_error: 0.83}
    - {api: paddle.cumulative_trapezoid, case: points-like-y, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.16, max_error: 0.57}
    - {api: paddle.cumulative_trapezoid, forms: false, case: points-like-y, input: [axis+2, positional, strided-upstream], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.84, max_error: 2.2}
    - {api: paddle.trapezoid, case: [defaults, points-like-y, shared-points], input: given, paddle: <3.1, min_error: 0.071, max_error: 2.8}
    - {api: paddle.trapezoid, case: points-like-y, input: [large, single-dim2, ties, tiny, wide], paddle: <3.1, min_error: 0.11, max_error: 3.0}
    - {api: paddle.trapezoid, forms: false, input: grad-of-y, dtype: float64, paddle: <3.1, min_error: 0.55, max_error: 1.4}
    - {api: paddle.trapezoid, forms: false, case: points-like-y, input: [axis-1, axis-2], dtype: float64, paddle: <3.1, min_error: 0.089, max_error: 1.9}
    - {api: paddle.trapezoid, case: points-like-y, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 1.4, max_error: 2.2}
    - {api: paddle.trapezoid, forms: false, case: points-like-y, input: [axis+2, positional, strided-upstream], dtype: float64, mode: dygraph, paddle: <3.1, min_error: 0.26, max_error: 1.5}
    - {api: paddle.trapezoid, forms: false, case: even-spacing, input: axis-1, dtype: float32, paddle: <3.1, min_error: 0.16, max_error: 0.18}
    - {api: paddle.trapezoid, forms: false, case: even-spacing, input: axis+1, dtype: float32, mode: dygraph, paddle: <3.1, min_error: 1.6, max_error: 1.8}

static-setitem-of-a-number-keeps-the-gradient:
  severity: wrong
  reason: Elements that a number overwrites get no gradient, but a static program passes them the incoming one.
    householder_product and ormqr write their diagonal of ones in this way.
  check: gradient
  match: gradient of 0 .*wanted 0\.0|gradient of (x|0)
  where:
    - {api: paddle.Tensor.__setitem__, case: number, input: given, dtype: [bfloat16, complex128, complex64, float16, float32, float64], mode: static, paddle: '>=3.0', min_error: 0.45, max_error: 1.4}
    - {api: paddle.Tensor.__setitem__, case: [backwards-short-of-first, element-of-vector, infinite-number], input: given, dtype: float32, mode: static, paddle: '>=3.0', min_error: 0.62, max_error: 1.1}
    - {api: paddle.Tensor.__setitem__, case: fine-number, input: given, dtype: float64, mode: static, paddle: '>=3.0', min_error: 0.57, max_error: 0.64}
    - {api: paddle.Tensor.__setitem__, case: complex-number, input: given, mode: static, paddle: '>=3.0', min_error: 0.56, max_error: 0.67}
    - {api: paddle.linalg.householder_product, forms: false, case: batch, input: given, dtype: [complex128, complex64], mode: static, min_error: 0.074, max_error: 0.97}
    - {api: paddle.linalg.householder_product, forms: false, case: batch, input: given, dtype: float32, mode: static, paddle: '>=3.0', min_error: 0.73, max_error: 0.81}
    - {api: paddle.linalg.householder_product, input: given, dtype: float64, mode: static, paddle: '>=3.0', min_error: 0.18, max_error: 0.65}
    - {api: paddle.linalg.householder_product, case: [fewer-reflections, one-matrix], input: given, mode: static, paddle: '>=3.0', min_error: 0.18, max_error: 0.89}
    - {api: paddle.linalg.householder_product, forms: false, case: one-matrix, input: [grad-of-x, large, single-dim1], dtype: float64, mode: static, paddle: '>=3.0', min_error: 0.64, max_error: 0.85}
    - {api: paddle.linalg.ormqr, case: [left, left-transposed, right, right-transposed], input: given, mode: static, paddle: '>=3.0', min_error: 0.27, max_error: 1.7}

gradient-crashes-on-an-unused-output:
  severity: crash
  reason: An output that the loss does not use has no gradient, and the backward pass reads it all the same. The
    low-rank methods meet this in qr, of which they use Q alone.
  check: crash
  where:
    - {api: [paddle.broadcast_tensors, paddle.meshgrid], case: three, input: [first-output-alone, last-output-alone], dtype: float64, mode: dygraph}
    - {api: paddle.linalg.lu_unpack, forms: false, case: square, input: [first-output-alone, last-output-alone], dtype: float64, mode: dygraph}
    - {api: paddle.unstack, forms: false, case: middle-axis, input: [first-output-alone, last-output-alone], dtype: float64, mode: dygraph}
    - {api: paddle.nn.functional.softmax_with_cross_entropy, case: either-output, input: last-output-alone, dtype: float64, mode: dygraph}
    - {api: paddle.linalg.pca_lowrank, case: one-centred-element, input: given, dtype: float32, mode: dygraph}
    - {api: paddle.linalg.pca_lowrank, case: [centred, default-rank, not-centred], input: given, mode: dygraph}
    - {api: paddle.linalg.qr, forms: false, case: tall, input: [first-output-alone, last-output-alone], dtype: float64, mode: dygraph}
    - {api: paddle.linalg.svd_lowrank, case: [default-rank, full-rank, less-the-mean, tall, wide], input: given, mode: dygraph, paddle: '>=3.0'}
    - {api: paddle.linalg.svd_lowrank, forms: false, case: less-the-mean, input: [grad-of-M, grad-of-x], dtype: float64, mode: dygraph, paddle: '>=3.0'}

relu-turns-nan-into-zero:
  severity: wrong
  reason: The kernel takes a maximum that prefers zero to NaN, so a diverged value vanishes. PyTorch keeps the NaN.
    Hinge losses are built on it, so a diverged model reports a finite loss.
  link: https://github.com/PaddlePaddle/Paddle/issues/79351
  check: special
  match: got 0\.0, wanted nan|got -?\d\S*, wanted nan
  where:
    - {api: paddle.nn.functional.relu, case: plain, input: nans, max_wrong: 4}
    - {api: paddle.nn.functional.hinge_embedding_loss, case: defaults, input: nan-in-input, max_wrong: 1}
    - {api: paddle.nn.functional.margin_ranking_loss, case: own-margin, input: [nan-in-input, nan-in-other], max_wrong: 1}

axis-tensor-of-one-element-is-converted-by-numpy:
  severity: raises
  reason: A size or an axis in a tensor of shape [1] is turned into a number through NumPy, which since 2.4 allows
    that for 0-D arrays only. The call raises, or reads the number as -1; PyTorch accepts such tensors.
  check: raised
  match: 'SystemError: <built-in function \w+> returned a result with an exception set|only 0-dimensional arrays|value
    received is -1|The offsets \(-1\)|received. shape\[0\] = -1|roll> returned a result with an exception set'
  where:
    - {api: [paddle.max, paddle.mean, paddle.min, paddle.prod, paddle.sum], case: one-axis-tensor, dtype: float32, mode: dygraph, paddle: '>=3.3'}
    - {api: paddle.nn.functional.pad, case: value-in-a-tensor, dtype: float32, mode: dygraph}
    - {api: paddle.roll, case: one-shift-in-a-tensor, dtype: float32, mode: dygraph, paddle: '>=3.3'}
    - {api: paddle.reshape, case: one-size-in-a-tensor, dtype: float32, mode: dygraph, paddle: '>=3.3'}
    - {api: paddle.squeeze, case: one-axis-in-a-tensor, dtype: float32, mode: dygraph, paddle: '>=3.3'}
    - {api: paddle.crop, case: tensors-in-lists, dtype: float32, mode: dygraph}
    - {api: paddle.tile, case: tensor-in-counts, dtype: float32, mode: dygraph}
    - {api: [paddle.ones, paddle.zeros], case: one-size-in-a-tensor, input: given, dtype: float32, mode: dygraph, paddle: '>=3.3'}
    - {api: [paddle.fft.fftshift, paddle.fft.ifftshift], case: one-axis, dtype: float32, mode: dygraph, paddle: '>=3.3'}

normalisation-scalars-pass-through-float32:
  severity: imprecise
  reason: epsilon, momentum and 1 / p are held in float32, whatever the dtype of x.
  check: [values, gradient]
  where:
    - {api: paddle.nn.BatchNorm, case: training, input: fine-scalars, dtype: float64, mode: dygraph, max_error: 8.3e-09}
    - {api: paddle.nn.BatchNorm, case: training, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 8.3e-09}
    - {api: paddle.nn.BatchNorm1D, case: defaults, dtype: float64, max_error: 1.1e-07}
    - {api: paddle.nn.BatchNorm1D, case: training, input: fine-scalars, dtype: float64, mode: dygraph, max_error: 6.1e-09}
    - {api: paddle.nn.BatchNorm1D, case: training, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 6.1e-09}
    - {api: paddle.nn.BatchNorm2D, case: training, input: fine-scalars, dtype: float64, mode: dygraph, max_error: 1.2e-08}
    - {api: paddle.nn.BatchNorm2D, case: defaults, dtype: float64, max_error: 4.1e-08}
    - {api: paddle.nn.BatchNorm2D, case: training, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 1.2e-08}
    - {api: paddle.nn.BatchNorm3D, case: defaults, dtype: float64, max_error: 5.2e-08}
    - {api: paddle.nn.BatchNorm3D, case: training, input: fine-scalars, dtype: float64, mode: dygraph, max_error: 5.1e-09}
    - {api: paddle.nn.BatchNorm3D, case: training, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 5.1e-09}
    - {api: paddle.nn.GroupNorm, case: three-groups, input: fine-scalars, dtype: float64, paddle: <3.3, max_error: 3.2e-10}
    - {api: paddle.nn.GroupNorm, case: defaults, dtype: float64, paddle: <3.3, max_error: 3.5e-13}
    - {api: paddle.nn.InstanceNorm1D, case: affine, input: fine-scalars, dtype: float64, max_error: 6.5e-10}
    - {api: paddle.nn.InstanceNorm1D, case: defaults, dtype: float64, max_error: 5.8e-13}
    - {api: paddle.nn.InstanceNorm2D, case: affine, input: fine-scalars, dtype: float64, max_error: 4.7e-10}
    - {api: paddle.nn.InstanceNorm2D, case: defaults, dtype: float64, max_error: 2.5e-13}
    - {api: paddle.nn.InstanceNorm3D, case: affine, input: fine-scalars, dtype: float64, max_error: 4.4e-10}
    - {api: paddle.nn.InstanceNorm3D, case: defaults, dtype: float64, max_error: 1.6e-13}
    - {api: paddle.nn.LayerNorm, case: two-axes, input: fine-scalars, dtype: float64, max_error: 3.7e-12}
    - {api: paddle.nn.LayerNorm, case: defaults, dtype: float64, max_error: 2.3e-13}
    - {api: paddle.nn.TransformerDecoder, case: two-layers, input: fine-scalars, dtype: float64, paddle: '>=3.0', max_error: 3.5e-12}
    - {api: paddle.nn.TransformerDecoderLayer, case: masked, input: fine-scalars, dtype: float64, paddle: '>=3.0', max_error: 8.0e-12}
    - {api: paddle.nn.TransformerEncoder, case: two-layers, input: fine-scalars, dtype: float64, paddle: '>=3.0', max_error: 3.2e-12}
    - {api: paddle.nn.TransformerEncoderLayer, case: masked, input: fine-scalars, dtype: float64, paddle: '>=3.0', max_error: 7.0e-12}
    - {api: paddle.nn.functional.batch_norm, input: fine-scalars, dtype: float64, mode: dygraph, max_error: 9.1e-09}
    - {api: paddle.nn.functional.batch_norm, case: training-defaults, dtype: float64, max_error: 6.0e-08}
    - {api: paddle.nn.functional.batch_norm, case: defaults, dtype: float64, max_error: 1.8e-13}
    - {api: paddle.nn.functional.batch_norm, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 9.1e-09}
    - {api: paddle.nn.functional.group_norm, forms: false, case: three-groups, input: fine-scalars, dtype: float64, paddle: '>=3.0,<3.3', max_error: 4.9e-10}
    - {api: paddle.nn.functional.group_norm, forms: false, case: defaults, dtype: float64, paddle: '>=3.0,<3.3', max_error: 2.2e-13}
    - {api: paddle.nn.functional.instance_norm, case: affine, input: fine-scalars, dtype: float64, max_error: 2.8e-10}
    - {api: paddle.nn.functional.instance_norm, case: defaults, dtype: float64, max_error: 3.2e-13}
    - {api: paddle.nn.functional.layer_norm, forms: false, case: last-axis, input: fine-scalars, dtype: float64, max_error: 3.9e-12}
    - {api: paddle.nn.functional.layer_norm, forms: false, case: defaults, dtype: float64, max_error: 2.3e-13}
    - {api: paddle.layer_norm, case: defaults, input: given, dtype: float64, paddle: '>=3.3', max_error: 2.3e-13}
    - {api: paddle.nn.functional.normalize, case: fractional-order, dtype: float64, max_error: 2.9e-08}
    - {api: paddle.nn.TransformerDecoderLayer, case: defaults-in-evaluation, input: given, dtype: float64, max_error: 1.2e-13}
    - {api: paddle.nn.TransformerEncoderLayer, case: defaults-in-evaluation, input: given, dtype: float64, max_error: 1.6e-13}

negative-axis-is-not-normalised:
  severity: crash
  reason: A negative axis is used as it is, so it indexes before the list of dimensions.
  link: https://github.com/PaddlePaddle/Paddle/issues/50835
  check: [crash, timeout, values, special, shape, mutation, declared, raised, gradient, gradient-special, gradient-raised]
  unstable: true
  where:
    - {api: paddle.gather, input: axis-*, paddle: <3.0}
    - {api: paddle.repeat_interleave, input: axis-*, mode: static, paddle: <3.0}
    - {api: paddle.gather, case: last-axis-of-vector, dtype: float64, paddle: <3.0}
