pad-image-value-passes-through-float32:
  severity: imprecise
  reason: The kernel that pads spatial axes takes the value as float32, whatever the dtype of x.
  check: values
  where:
    - {api: paddle.nn.functional.pad, case: [fraction-in-image, large-integer], paddle: <3.3, max_error: 1.0e-07}

pad-format-inferred-later:
  severity: absent
  reason: This release takes NCHW for the default data_format at every rank.
  check: raised
  match: data format should be in .* but got NCHW
  where:
    - {api: paddle.nn.functional.pad, paddle: <3.0}

max-pool-mask-ignores-ceil-mode:
  severity: wrong
  reason: With return_mask, ceil_mode is not passed to the kernel.
  check: shape
  match: ^output\.[01]
  where:
    - {api: 'paddle.nn.functional.max_pool*d', case: mask-with-ceil-mode, paddle: <3.0}

max-unpool-int64-indices-added-later:
  severity: absent
  reason: This release takes int32 indices only.
  check: raised
  match: retrieve \(int32\) does not match the type of data \(int64\)
  where:
    - {api: 'paddle.nn.functional.max_unpool*d', case: defaults, paddle: <3.0}

max-unpool1d-refuses-output-size:
  severity: raises
  reason: The input is given a second spatial axis, but output_size is not.
  check: raised
  match: output_size should be a sequence containing 2 or 4 elements
  where:
    - {api: paddle.nn.functional.max_unpool1d, case: output-size, paddle: <3.0}

embedding-static-max-norm-is-ignored:
  severity: wrong
  reason: A static program looks the ids up in the table as it was before max_norm rescaled it.
  check: values
  where:
    - {api: [paddle.nn.functional.embedding, paddle.nn.Embedding], case: 'max-norm*', mode: static, paddle: '>=3.0,<3.1', max_error: 1}

attention-drops-out-in-evaluation:
  severity: wrong
  reason: On the CPU, training=False is not passed on, so dropout is applied all the same.
  check: [values, gradient]
  where:
    - {api: &attention paddle.nn.functional.scaled_dot_product_attention, case: evaluation, paddle: <3.3, max_error: 100}

attention-causal-needs-a-gpu:
  severity: raises
  reason: The fallback for devices without a fused kernel applies the causal mask with an operator that only GPUs have.
  check: raised
  match: Softmax mask fuse op only supports GPU
  where:
    - {api: *attention, case: 'causal*', device: cpu, paddle: <3.3}

attention-operands-added-later:
  severity: absent
  reason: This release does not take grouped queries, operands without a batch, or a boolean mask yet.
  check: raised
  match: has error dim|index out of range|Type promotion only support
  where:
    - {api: *attention, case: grouped-queries, paddle: <3.3}
    - {api: *attention, case: [no-batch, boolean-mask], paddle: <3.1}

backward-from-dependent-outputs-raises:
  severity: raises
  reason: The backward pass fails when it starts from both the outputs and the final states of a recurrent layer.
  check: gradient-raised
  match: Unable to find next node in the GradTensorHolder
  where:
    - {api: [paddle.nn.SimpleRNN, paddle.nn.GRU, paddle.nn.LSTM, paddle.nn.RNN], mode: dygraph, paddle: <3.1}

static-gradient-of-dependent-outputs-is-wrong:
  severity: wrong
  reason: Where one output is computed from another, static.gradients does not add up what comes back from the two.
  check: gradient
  where:
    - {api: paddle.nn.LSTMCell, mode: static, paddle: <3.0, max_error: 5}
    - {api: paddle.nn.MultiHeadAttention, case: other-widths-with-weights, mode: static, paddle: <3.0, max_error: 5}
