pad-image-value-passes-through-float32:
  severity: imprecise
  reason: The kernel that pads spatial axes takes the value as float32, whatever the dtype of x.
  link: https://github.com/PaddlePaddle/Paddle/pull/75970
  check: values
  where:
    - {api: paddle.nn.functional.pad, case: fraction-in-image, dtype: float64, paddle: <3.3, max_error: 1.5e-09, max_wrong: 216}
    - {api: paddle.nn.functional.pad, case: large-integer, input: given, dtype: int64, paddle: <3.3, max_error: 1.2e-07, max_wrong: 18}

pad-format-inferred-later:
  severity: absent
  reason: This release takes NCHW for the default data_format at every rank.
  check: raised
  match: data format should be in .* but got NCHW
  where:
    - {api: paddle.nn.functional.pad, forms: false, paddle: <3.0}

max-pool-mask-ignores-ceil-mode:
  severity: wrong
  reason: With return_mask, ceil_mode is not passed to the kernel.
  check: shape
  match: ^output\.[01]
  where:
    - {api: [paddle.nn.functional.max_pool1d, paddle.nn.functional.max_pool2d, paddle.nn.functional.max_pool3d], case: mask-with-ceil-mode, dtype: float32, paddle: <3.0}

max-unpool-int64-indices-added-later:
  severity: absent
  reason: This release takes int32 indices only.
  check: raised
  match: retrieve \(int32\) does not match the type of data \(int64\)
  where:
    - {api: [paddle.nn.MaxUnPool1D, paddle.nn.MaxUnPool2D, paddle.nn.MaxUnPool3D, paddle.nn.functional.max_unpool1d, paddle.nn.functional.max_unpool2d, paddle.nn.functional.max_unpool3d], forms: false, paddle: <3.0}

max-unpool1d-refuses-output-size:
  severity: raises
  reason: The input is given a second spatial axis, but output_size is not.
  check: raised
  match: output_size should be a sequence containing 2 or 4 elements
  where:
    - {api: paddle.nn.functional.max_unpool1d, case: output-size, dtype: float32, paddle: <3.0}

embedding-static-max-norm-is-ignored:
  severity: wrong
  reason: A static program looks the ids up in the table as it was before max_norm rescaled it.
  check: values
  where:
    - {api: paddle.nn.Embedding, case: max-norm, input: given, dtype: float32, mode: static, paddle: '>=3.0,<3.1', min_error: 0.37, max_error: 0.52}
    - {api: paddle.nn.functional.embedding, case: max-norm, input: given, mode: static, paddle: '>=3.0,<3.1', min_error: 0.17, max_error: 0.25}
    - {api: paddle.nn.functional.embedding, case: max-norm-of-order-1, input: given, dtype: float32, mode: static, paddle: '>=3.0,<3.1', min_error: 0.41, max_error: 0.58}

attention-drops-out-in-evaluation:
  severity: wrong
  reason: On the CPU, training=False is not passed on, so dropout is applied all the same.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: evaluation, dtype: float32, paddle: <3.3, min_error: 0.058, max_error: 1.7}

attention-causal-needs-a-gpu:
  severity: raises
  reason: The fallback for devices without a fused kernel applies the causal mask with an operator that only GPUs
    have.
  check: raised
  match: Softmax mask fuse op only supports GPU
  where:
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: causal, dtype: float64, paddle: <3.3}
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: causal-with-more-keys, dtype: float32, paddle: <3.3}
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: causal-ignores-mask, dtype: float32, paddle: '>=3.0,<3.3'}
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: causal-with-large-scores, dtype: float64, paddle: <3.3}

attention-operands-added-later:
  severity: absent
  reason: This release does not take grouped queries, operands without a batch, or a boolean mask yet.
  check: raised
  match: has error dim|index out of range|Type promotion only support
  where:
    - {api: paddle.nn.functional.scaled_dot_product_attention, forms: false, paddle: <3.3}

backward-from-dependent-outputs-raises:
  severity: raises
  reason: The backward pass fails when it starts from both the outputs and the final states of a recurrent layer.
  check: gradient-raised
  match: Unable to find next node in the GradTensorHolder
  where:
    - {api: [paddle.nn.GRU, paddle.nn.LSTM], case: [defaults, lengths], input: given, dtype: float32, mode: dygraph, paddle: <3.1}
    - {api: [paddle.nn.GRU, paddle.nn.LSTM, paddle.nn.SimpleRNN], case: [lengths-both-ways-from-given-states, two-layers-both-ways], input: given, dtype: float64, mode: dygraph, paddle: <3.1}
    - {api: [paddle.nn.GRU, paddle.nn.LSTM, paddle.nn.SimpleRNN], case: given-states, input: [given, large, single-dim0, ties, tiny, wide, zeros], mode: dygraph, paddle: <3.1}
    - {api: [paddle.nn.GRU, paddle.nn.LSTM, paddle.nn.SimpleRNN], case: given-states, input: [strided, strided-upstream, transposed], dtype: float64, mode: dygraph, paddle: <3.1}
    - {api: paddle.nn.RNN, case: defaults, input: [given, grad-of-0, grad-of-state.cell.bias_hh, grad-of-state.cell.bias_ih, grad-of-state.cell.weight_hh, grad-of-state.cell.weight_ih, large, single-dim0, strided, strided-upstream, ties, tiny, transposed, wide, zeros], dtype: float32, mode: dygraph, paddle: <3.1}
    - {api: paddle.nn.RNN, case: defaults, input: empty-dim0, dtype: float32, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.SimpleRNN, case: [defaults, lengths, relu], input: given, dtype: float32, mode: dygraph, paddle: <3.1}
    - {api: paddle.nn.SimpleRNN, case: given-states, input: empty-dim0, mode: dygraph, paddle: '>=3.0,<3.1'}

static-gradient-of-dependent-outputs-is-wrong:
  severity: wrong
  reason: Where one output is computed from another, static.gradients does not add up what comes back from the two.
  check: gradient
  where:
    - {api: paddle.nn.LSTMCell, case: given-states, input: [given, ties, tiny, zeros], mode: static, paddle: <3.0, max_error: 1.6}
    - {api: paddle.nn.LSTMCell, case: given-states, input: [grad-of-0, grad-of-1.0, grad-of-1.1, grad-of-state.weight_hh, grad-of-state.weight_ih, large, single-dim0, wide], dtype: float64, mode: static, paddle: <3.0, max_error: 0.65}
    - {api: paddle.nn.LSTMCell, case: [no-hidden-bias, no-input-bias, zero-states], input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.032, max_error: 0.6}
    - {api: paddle.nn.MultiHeadAttention, case: other-widths-with-weights, input: given, dtype: float64, mode: static, paddle: <3.0, min_error: 0.011, max_error: 1.9}
