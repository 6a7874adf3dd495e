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

weight-and-bias-get-gradients-only-together:
  severity: wrong
  reason: The CPU kernels write the gradients of weight and bias only when both are wanted. One alone stays zero
    or unwritten.
  check: [gradient, gradient-special]
  match: gradient of (state\.)?(weight|bias)
  unstable: true
  where:
    - {api: [paddle.nn.functional.batch_norm, paddle.nn.BatchNorm*], input: [grad-of-*weight, grad-of-*bias], max_error: 1.0e+300}
    - {api: [paddle.nn.functional.batch_norm, paddle.nn.functional.instance_norm], case: [weight-alone, bias-alone], input: given, max_error: 1.0e+300}
    - {api: [paddle.nn.BatchNorm1D, paddle.nn.BatchNorm3D], case: one-parameter, input: given, max_error: 1.0e+300}

batch-norm-evaluation-gradient-ignores-batch-statistics:
  severity: wrong
  reason: In evaluation mode the backward pass treats the statistics as constants even when the forward pass took
    the batch's.
  check: gradient
  where:
    - {api: paddle.nn.BatchNorm, case: batch-statistics, input: given, mode: dygraph, min_error: 0.049, max_error: 0.41}
    - {api: paddle.nn.BatchNorm, case: batch-statistics, input: grad-of-0, dtype: float64, mode: dygraph, min_error: 0.32, max_error: 0.37}
    - {api: paddle.nn.BatchNorm, case: batch-statistics, input: given, mode: static, paddle: '>=3.0', min_error: 0.049, max_error: 0.41}
    - {api: paddle.nn.BatchNorm2D, case: batch-statistics, input: given, mode: dygraph, min_error: 0.11, max_error: 0.26}
    - {api: paddle.nn.BatchNorm2D, case: batch-statistics, input: grad-of-0, dtype: float64, mode: dygraph, min_error: 0.31, max_error: 0.35}
    - {api: paddle.nn.BatchNorm2D, case: batch-statistics, input: given, mode: static, paddle: '>=3.0', min_error: 0.11, max_error: 0.26}
    - {api: paddle.nn.functional.batch_norm, case: evaluation-on-batch-statistics, input: given, mode: dygraph, min_error: 0.061, max_error: 0.57}
    - {api: paddle.nn.functional.batch_norm, case: evaluation-on-batch-statistics, input: grad-of-x, dtype: float64, mode: dygraph, min_error: 0.2, max_error: 0.23}
    - {api: paddle.nn.functional.batch_norm, case: evaluation-on-batch-statistics, input: given, mode: static, paddle: '>=3.0', min_error: 0.061, max_error: 0.57}

batch-norm-copies-a-single-value:
  severity: wrong
  reason: With one value per channel the result is the bias. The CPU kernel returns x, and leaves the running statistics
    alone.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.batch_norm, case: one-value-per-channel, mode: dygraph, min_error: 0.23, max_error: 1.1}
    - {api: paddle.nn.functional.batch_norm, case: one-value-per-channel, input: given, mode: static, paddle: '>=3.0', min_error: 0.24, max_error: 1.1}

batch-norm-does-not-update-strided-statistics:
  severity: wrong
  reason: Running statistics that are non-contiguous views keep their old values.
  check: values
  match: running_(mean|var) after the call
  where:
    - {api: paddle.nn.functional.batch_norm, case: training, input: strided, dtype: float64, mode: dygraph, min_error: 0.14, max_error: 0.32}

batch-norm-takes-statistics-of-another-length:
  severity: unchecked
  reason: The length of running_mean is not compared with the number of channels.
  check: [not-raised, crash]
  where:
    - {api: paddle.nn.functional.batch_norm, case: training, input: [misfit-first, misfit-last], dtype: float64, mode: dygraph}
    - {api: paddle.nn.functional.batch_norm, case: evaluation, input: [misfit-first, misfit-last], dtype: float64, mode: dygraph, paddle: <3.3}
    - {api: paddle.nn.functional.batch_norm, case: training, input: [misfit-first, misfit-last], dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.functional.batch_norm, case: evaluation, input: [misfit-first, misfit-last], dtype: float64, mode: static, paddle: '>=3.0,<3.3'}

layer-norm-input-gradient-needs-the-weights:
  severity: wrong
  reason: With a frozen weight, the gradient of the input is wrong, and so is that of everything before it.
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

layer-norm-limits-epsilon:
  severity: raises
  reason: An epsilon above 0.001 is refused. No such limit is documented, and the other normalisations have none.
  check: raised
  match: should be between ?0\.0 and 0\.001
  where:
    - {api: paddle.nn.functional.layer_norm, forms: false, case: large-epsilon}
    - {api: paddle.layer_norm, case: large-epsilon, input: given, paddle: '>=3.3'}

layer-norm-needs-a-batch-axis:
  severity: raises
  reason: normalized_shape may be the whole shape of x, but the operator wants an axis before it.
  check: raised
  match: begin_norm_axis.* should be ?greater than zero
  where:
    - {api: paddle.nn.functional.layer_norm, forms: false, case: every-axis}
    - {api: paddle.layer_norm, case: every-axis, input: given, paddle: '>=3.3'}

group-norm-gradient-is-wrong-without-a-weight:
  severity: wrong
  reason: The CPU backward pass is wrong when there is no weight, or when an element of the weight is zero.
  check: gradient
  where:
    - {api: paddle.nn.GroupNorm, case: [no-weight, not-affine], input: given, paddle: '>=3.3', min_error: 0.019, max_error: 0.078}
    - {api: paddle.nn.GroupNorm, case: no-weight, input: grad-of-0, dtype: float64, mode: dygraph, paddle: '>=3.3', min_error: 0.066, max_error: 0.074}
    - {api: paddle.nn.functional.group_norm, forms: false, case: three-groups, input: ties, paddle: '>=3.0', min_error: 0.0057, max_error: 0.88}
    - {api: paddle.nn.functional.group_norm, forms: false, case: [bias-alone, defaults, zero-weight], input: given, paddle: '>=3.0', max_error: 0.49}
    - {api: paddle.nn.functional.group_norm, forms: false, case: [bias-alone, zero-weight], input: grad-of-x, dtype: float64, mode: dygraph, paddle: '>=3.0', min_error: 0.0098, max_error: 0.39}
    - {api: paddle.nn.functional.group_norm, forms: false, case: zero-weight, input: grad-of-weight, dtype: float64, mode: dygraph, paddle: '>=3.1', min_error: 0.21, max_error: 0.25}
    - {api: paddle.group_norm, case: three-groups, input: ties, dtype: float64, mode: dygraph, paddle: '>=3.3', min_error: 0.13, max_error: 0.88}
    - {api: paddle.group_norm, case: [bias-alone, defaults, zero-weight], input: given, paddle: '>=3.3', max_error: 0.49}

group-norm-variance-cancels:
  severity: wrong
  reason: The variance is the mean square less the squared mean, which cancels when the mean is far from zero.
  check: values
  where:
    - {api: paddle.nn.GroupNorm, case: three-groups, input: offset, dtype: float32, min_error: 0.051, max_error: 0.057}
    - {api: paddle.nn.GroupNorm, case: three-groups, input: offset, dtype: float64, max_error: 3.3e-10}
    - {api: paddle.nn.functional.group_norm, forms: false, case: three-groups, input: offset, dtype: float32, paddle: '>=3.0', min_error: 0.089, max_error: 0.099}
    - {api: paddle.nn.functional.group_norm, forms: false, case: three-groups, input: offset, dtype: float64, paddle: '>=3.0', max_error: 3.9e-10}
    - {api: paddle.group_norm, case: three-groups, input: offset, dtype: float64, mode: dygraph, paddle: '>=3.3', max_error: 3.9e-10}

group-norm-needs-the-input-gradient:
  severity: raises
  reason: When only the parameters need a gradient, the backward pass fails.
  check: gradient-raised
  match: tensor shall not be nullptr
  where:
    - {api: paddle.nn.GroupNorm, input: grad-of-state.weight, paddle: <3.1}
    - {api: paddle.nn.GroupNorm, input: grad-of-state.bias, dtype: float64, paddle: <3.1}
    - {api: paddle.nn.functional.group_norm, forms: false, input: [grad-of-bias, grad-of-weight], dtype: float64, paddle: '>=3.0,<3.1'}

legacy-batch-norm-limits-epsilon:
  severity: raises
  reason: The legacy static operator refuses an epsilon above 0.001, which dygraph takes.
  check: raised
  match: should be less or equal than 0\.001
  where:
    - {api: [paddle.nn.BatchNorm, paddle.nn.BatchNorm1D, paddle.nn.BatchNorm2D, paddle.nn.BatchNorm3D], case: training, mode: static, paddle: <3.0}
    - {api: paddle.nn.BatchNorm, case: [activated, batch-statistics, channels-last, evaluation, running-statistics], input: given, mode: static, paddle: <3.0}
    - {api: paddle.nn.BatchNorm1D, case: [channels-last, evaluation, matrix, one-parameter, running-statistics], input: given, mode: static, paddle: <3.0}
    - {api: paddle.nn.BatchNorm2D, case: [batch-statistics, channels-last, evaluation, initial-state, no-weight-or-bias, running-statistics], input: given, mode: static, paddle: <3.0}
    - {api: paddle.nn.BatchNorm3D, case: [channels-last, evaluation, one-parameter, running-statistics], input: given, mode: static, paddle: <3.0}
    - {api: paddle.nn.functional.batch_norm, case: [bias-alone, evaluation, evaluation-channels-last, evaluation-on-batch-statistics, matrix, one-value-per-channel, training, training-channels-last, training-on-running-statistics, weight-alone], input: given, mode: static, paddle: <3.0}
    - {api: paddle.nn.functional.batch_norm, input: [nan-in-bias, nan-in-running_mean, nan-in-weight, nan-in-x, offset, ties, tiny, wide, zeros], mode: static, paddle: <3.0}
    - {api: paddle.nn.functional.batch_norm, input: [empty-dim0, fine-scalars, grad-of-bias, grad-of-weight, grad-of-x, large, no-grad, single-dim0], dtype: float64, mode: static, paddle: <3.0}

legacy-batch-norm-gradient-needs-a-weight:
  severity: raises
  reason: The weight is optional, but the legacy static backward operator requires it.
  check: gradient-raised
  match: No Input\(Scale\) found
  where:
    - {api: paddle.nn.functional.batch_norm, case: [defaults, training-defaults], input: given, mode: static, paddle: <3.0}

legacy-instance-norm-drops-a-lone-parameter:
  severity: wrong
  reason: A legacy static program uses weight and bias only when both are given.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.instance_norm, case: [bias-alone, weight-alone], input: given, mode: static, paddle: <3.0, min_error: 0.33, max_error: 1.7}

normalize-takes-epsilon-for-a-nan-norm:
  severity: wrong
  reason: The maximum of a NaN norm and epsilon is epsilon, so the NaN's neighbours become huge finite values.
  link: https://github.com/PaddlePaddle/Paddle/issues/73693
  check: special
  match: got -?\d\S*, wanted nan
  where:
    - {api: paddle.nn.functional.normalize, case: last-axis, input: nan-in-x, paddle: <3.1, max_wrong: 4}

instance-norm-needs-the-input-gradient:
  severity: raises
  reason: When only the parameters need a gradient, as after a frozen layer, the backward pass fails.
  check: gradient-raised
  match: X@GRAD in InstanceNormGradInferMeta
  where:
    - {api: [paddle.nn.InstanceNorm1D, paddle.nn.InstanceNorm2D, paddle.nn.InstanceNorm3D], input: [grad-of-state.bias, grad-of-state.scale], dtype: float64}
    - {api: paddle.nn.functional.instance_norm, input: [grad-of-bias, grad-of-weight], dtype: float64}

instance-norm-ignores-data-format:
  severity: unchecked
  reason: Only channels-first formats are documented. NHWC is accepted, and normalised as if it were NCHW.
  check: not-raised
  where:
    - {api: paddle.nn.functional.instance_norm, case: channels-last, input: given, dtype: float32}

normalize-sums-squares-one-by-one:
  severity: imprecise
  reason: The norm of millions of float32 elements is summed in float32, and is off by one per cent.
  link: https://github.com/PaddlePaddle/Paddle/issues/75212
  check: values
  where:
    - {api: paddle.nn.functional.normalize, case: last-axis, input: long, dtype: float32, mode: dygraph, min_error: 0.0097, max_error: 0.011}

normalize-epsilon-leaks-into-the-gradient:
  severity: wrong
  reason: epsilon is a lower bound on the norm, but it also changes the gradient of vectors whose norm is above
    it.
  link: https://github.com/PaddlePaddle/Paddle/pull/74448
  check: gradient
  where:
    - {api: paddle.nn.functional.normalize, case: own-epsilon, input: given, min_error: 0.026, max_error: 0.085}

local-response-norm-divides-alpha-by-size:
  severity: wrong
  reason: The documented formula multiplies the sum of squares by alpha. Paddle multiplies their mean, as Caffe
    and PyTorch do.
  check: values
  match: got 0\.5, wanted 0\.25
  where:
    - {api: paddle.nn.functional.local_response_norm, forms: false, case: documented-formula, input: given, dtype: float32, min_error: 0.95, max_error: 1.1}
