bilinear-of-no-features-is-unwritten:
  severity: wrong
  reason: With no input features the result is the bias, but the sum that it is added to is left as the memory was.
  check: [values, special]
  match: ^output
  unstable: true
  where:
    - {api: paddle.nn.functional.bilinear, input: empty-dim1, max_error: 1.0e+300}

embedding-accepts-minus-one:
  severity: unchecked
  reason: Ids must not be negative, but -1 is also the kernel's mark for no padding_idx, so it is looked up as padding.
  check: [not-raised, crash]
  where:
    - {api: paddle.nn.functional.embedding, case: id-of-minus-one, input: given, dtype: float32}

embedding-checks-padding-after-wrapping:
  severity: unchecked
  reason: A negative padding_idx has the table's length added before its range is checked, so one below the range
    passes.
  check: not-raised
  where:
    - {api: paddle.nn.functional.embedding, case: padding-before-table, input: given, dtype: float32}

embedding-sparse-gradient-reaches-padding:
  severity: wrong
  reason: The row of padding_idx is not to be updated, but a sparse gradient includes it.
  check: gradient
  match: gradient of weight at \[2, .*wanted 0\.0
  where:
    - {api: paddle.nn.functional.embedding, case: sparse-with-padding, input: given, dtype: float32, mode: dygraph, min_error: 2.6, max_error: 3.0}

embedding-max-norm-fails-in-static-mode:
  severity: raises
  reason: max_norm branches on the weight's size, which in a static program is a tensor without a value.
  check: raised
  match: bool\(Tensor\) is not supported in static graph mode
  where:
    - {api: paddle.nn.Embedding, case: max-norm, input: given, dtype: float32, mode: static, paddle: '>=3.1'}
    - {api: paddle.nn.functional.embedding, case: max-norm, input: given, mode: static, paddle: '>=3.1'}
    - {api: paddle.nn.functional.embedding, case: max-norm-of-order-1, input: given, dtype: float32, mode: static, paddle: '>=3.1'}

embedding-max-norm-falls-short:
  severity: imprecise
  reason: Rows are divided by their norm plus an undocumented 1e-7, also in float64.
  check: [values, mutation]
  where:
    - {api: paddle.nn.functional.embedding, case: max-norm, input: given, dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 7.6e-08}

pad-ignores-surplus-widths:
  severity: unchecked
  reason: There may be at most two widths for each axis, but further ones are dropped in silence.
  check: not-raised
  where:
    - {api: paddle.nn.functional.pad, case: too-many-widths, input: given, dtype: float32, paddle: '>=3.0'}

pad-static-value-passes-through-float32:
  severity: imprecise
  reason: A static program stores the value as float32, whatever the dtype of x.
  check: values
  where:
    - {api: paddle.nn.functional.pad, case: every-axis, input: fine-scalars, dtype: float64, mode: static, max_error: 7.5e-09, max_wrong: 156}

attention-static-scale-passes-through-float32:
  severity: imprecise
  reason: A static program stores the scale of the scores as float32, whatever the dtype of the query.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: added-mask, input: large, dtype: float64, mode: static, paddle: '>=3.0', max_error: 1.1e-07}

transformer-epsilon-passes-through-float32:
  severity: imprecise
  reason: The layer norms round their epsilon to float32, also beside float64 inputs.
  check: values
  where:
    - {api: paddle.nn.TransformerDecoderLayer, case: defaults-in-evaluation, input: given, dtype: float64, max_error: 1.2e-13}
    - {api: paddle.nn.TransformerEncoderLayer, case: defaults-in-evaluation, input: given, dtype: float64, max_error: 1.6e-13}

attention-of-an-empty-batch-loses-its-length:
  severity: wrong
  reason: The heads are split by a reshape to [0, 0, ...], in which 0 copies a size unless the tensor is empty.
  check: [shape, raised]
  match: got \[0, 0, 8\]|shape of X = \[0, 2, 0, 0\]
  where:
    - {api: paddle.nn.MultiHeadAttention, case: self-attention, input: empty-dim0, paddle: '>=3.0'}
    - {api: paddle.nn.Transformer, case: masked, input: empty-dim0, dtype: float32, mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.Transformer, case: masked, input: empty-dim0, dtype: float32, mode: dygraph, paddle: '>=3.1'}
    - {api: [paddle.nn.TransformerDecoder, paddle.nn.TransformerEncoder], case: two-layers, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: [paddle.nn.TransformerDecoder, paddle.nn.TransformerEncoder], case: two-layers, input: empty-dim0, dtype: float64, mode: dygraph, paddle: '>=3.1'}
    - {api: [paddle.nn.TransformerDecoderLayer, paddle.nn.TransformerEncoderLayer], case: masked, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: [paddle.nn.TransformerDecoderLayer, paddle.nn.TransformerEncoderLayer], case: masked, input: empty-dim0, dtype: float64, mode: dygraph, paddle: '>=3.1'}
