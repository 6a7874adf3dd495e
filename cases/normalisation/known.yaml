normalisation-scalars-pass-through-float32:
  severity: imprecise
  reason: epsilon, momentum and 1 / p are held in float32, whatever the dtype of x.
  check: [values, gradient]
  where:
    - {api: &batch [paddle.nn.functional.batch_norm, 'paddle.nn.BatchNorm*'], case: '*defaults', dtype: float64, max_error: 8.0e-08}
    - {api: *batch, input: fine-scalars, max_error: 8.5e-09}
    - {api: &layer [paddle.nn.functional.layer_norm, paddle.nn.LayerNorm], case: defaults, dtype: float64, max_error: 1.7e-13}
    - {api: *layer, input: fine-scalars, max_error: 1.0e-11}
    - {api: &instance [paddle.nn.functional.instance_norm, 'paddle.nn.InstanceNorm*'], case: defaults, dtype: float64, max_error: 4.4e-13}
    - {api: *instance, input: fine-scalars, max_error: 2.1e-10}
    - {api: &group [paddle.nn.functional.group_norm, paddle.nn.GroupNorm], case: defaults, dtype: float64, paddle: <3.3, max_error: 2.6e-13}
    - {api: *group, input: fine-scalars, paddle: <3.3, max_error: 3.7e-10}
    - {api: paddle.nn.functional.normalize, case: fractional-order, dtype: float64, max_error: 2.2e-08}

weight-and-bias-get-gradients-only-together:
  severity: wrong
  reason: The CPU kernels write the gradients of weight and bias only when both are wanted. One alone stays zero or unwritten.
  unstable: true
  check: [gradient, gradient-special]
  match: gradient of (state\.)?(weight|bias)
  where:
    - {api: *batch, input: ['grad-of-*weight', 'grad-of-*bias'], max_error: 1.0e+300}
    - {api: [paddle.nn.functional.batch_norm, paddle.nn.functional.instance_norm], case: [weight-alone, bias-alone], input: given, max_error: 1.0e+300}
    - {api: [paddle.nn.BatchNorm1D, paddle.nn.BatchNorm3D], case: one-parameter, input: given, max_error: 1.0e+300}

batch-norm-evaluation-gradient-ignores-batch-statistics:
  severity: wrong
  reason: In evaluation mode the backward pass treats the statistics as constants even when the forward pass took the batch's.
  check: gradient
  where:
    - {api: *batch, case: '*batch-statistics', max_error: 1.1}

batch-norm-copies-a-single-value:
  severity: wrong
  reason: With one value per channel the result is the bias. The CPU kernel returns x, and leaves the running statistics alone.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.batch_norm, case: one-value-per-channel, max_error: 1.1}

batch-norm-does-not-update-strided-statistics:
  severity: wrong
  reason: Running statistics that are non-contiguous views keep their old values.
  check: values
  match: running_(mean|var) after the call
  where:
    - {api: paddle.nn.functional.batch_norm, case: training, input: strided, max_error: 0.32}

batch-norm-takes-statistics-of-another-length:
  severity: unchecked
  reason: The length of running_mean is not compared with the number of channels.
  check: [not-raised, crash]
  where:
    - {api: paddle.nn.functional.batch_norm, case: training, input: misfit-*}
    - {api: paddle.nn.functional.batch_norm, case: evaluation, input: misfit-*, paddle: <3.3}

layer-norm-input-gradient-needs-the-weights:
  severity: wrong
  reason: With a frozen weight, the gradient of the input is wrong.
  check: gradient
  match: gradient of (x|0)
  where:
    - {api: *layer, input: [grad-of-x, grad-of-0], max_error: 2.2}

layer-norm-limits-epsilon:
  severity: raises
  reason: An epsilon above 0.001 is refused. No such limit is documented, and the other normalisations have none.
  check: raised
  match: should be between ?0\.0 and 0\.001
  where:
    - {api: paddle.nn.functional.layer_norm, case: large-epsilon}

layer-norm-needs-a-batch-axis:
  severity: raises
  reason: normalized_shape may be the whole shape of x, but the operator wants an axis before it.
  check: raised
  match: begin_norm_axis.* should be ?greater than zero
  where:
    - {api: paddle.nn.functional.layer_norm, case: every-axis}

group-norm-gradient-is-wrong-without-a-weight:
  severity: wrong
  reason: The CPU backward pass is wrong when there is no weight, or when an element of the weight is zero.
  check: gradient
  where:
    - {api: paddle.nn.functional.group_norm, case: [bias-alone, defaults, zero-weight], max_error: 0.5}
    - {api: paddle.nn.functional.group_norm, input: ties, max_error: 0.9}
    - {api: paddle.nn.GroupNorm, case: [no-weight, not-affine], max_error: 0.08}

group-norm-variance-cancels:
  severity: wrong
  reason: The variance is the mean square less the squared mean, which cancels when the mean is far from zero.
  check: values
  where:
    - {api: paddle.nn.functional.group_norm, input: offset, dtype: float32, max_error: 0.1}
    - {api: paddle.nn.functional.group_norm, input: offset, dtype: float64, max_error: 2.9e-10}

group-norm-needs-the-input-gradient:
  severity: raises
  reason: When only the parameters need a gradient, the backward pass fails.
  check: gradient-raised
  match: tensor shall not be nullptr
  where:
    - {api: *group, input: grad-of-*, paddle: <3.1}

legacy-batch-norm-limits-epsilon:
  severity: raises
  reason: The legacy static operator refuses an epsilon above 0.001, which dygraph takes.
  check: raised
  match: should be less or equal than 0\.001
  where:
    - {api: *batch, mode: static, paddle: <3.0}

legacy-batch-norm-gradient-needs-a-weight:
  severity: raises
  reason: The weight is optional, but the legacy static backward operator requires it.
  check: gradient-raised
  match: No Input\(Scale\) found
  where:
    - {api: paddle.nn.functional.batch_norm, case: '*defaults', mode: static, paddle: <3.0}

legacy-instance-norm-drops-a-lone-parameter:
  severity: wrong
  reason: A legacy static program uses weight and bias only when both are given.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.instance_norm, case: [weight-alone, bias-alone], mode: static, paddle: <3.0, max_error: 1.7}

normalize-takes-epsilon-for-a-nan-norm:
  severity: wrong
  reason: The maximum of a NaN norm and epsilon is epsilon, so the NaN's neighbours become huge finite values.
  link: https://github.com/PaddlePaddle/Paddle/issues/73693
  check: special
  match: got -?\d\S*, wanted nan
  where:
    - {api: paddle.nn.functional.normalize, input: nan-in-x, paddle: <3.1}

instance-norm-needs-the-input-gradient:
  severity: raises
  reason: When only the parameters need a gradient, as after a frozen layer, the backward pass fails.
  check: gradient-raised
  match: X@GRAD in InstanceNormGradInferMeta
  where:
    - {api: *instance, input: grad-of-*}

instance-norm-ignores-data-format:
  severity: unchecked
  reason: Only channels-first formats are documented. NHWC is accepted, and normalised as if it were NCHW.
  check: not-raised
  where:
    - {api: paddle.nn.functional.instance_norm, case: channels-last}

normalize-sums-squares-one-by-one:
  severity: imprecise
  reason: The norm of millions of float32 elements is summed in float32, and is off by one per cent.
  link: https://github.com/PaddlePaddle/Paddle/issues/75212
  check: values
  where:
    - {api: paddle.nn.functional.normalize, input: long, max_error: 0.011}

normalize-epsilon-leaks-into-the-gradient:
  severity: wrong
  reason: epsilon is a lower bound on the norm, but it also changes the gradient of vectors whose norm is above it.
  link: https://github.com/PaddlePaddle/Paddle/pull/74448
  check: gradient
  where:
    - {api: paddle.nn.functional.normalize, case: own-epsilon, max_error: 0.085}

local-response-norm-divides-alpha-by-size:
  severity: wrong
  reason: The documented formula multiplies the sum of squares by alpha. Paddle multiplies their mean, as Caffe and PyTorch do.
  check: values
  match: got 0\.5, wanted 0\.25
  where:
    - {api: paddle.nn.functional.local_response_norm, case: documented-formula, max_error: 1.1}
