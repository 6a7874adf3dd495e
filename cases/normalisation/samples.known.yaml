layer-norm-limits-epsilon:
  severity: raises
  reason: An epsilon above 0.001 is refused. No such limit is documented, and the other normalisations have none.
    PyTorch takes the call.
  check: raised
  match: should be between ?0\.0 and 0\.001
  where:
    - {api: paddle.nn.functional.layer_norm, forms: false, case: large-epsilon}
    - {api: paddle.layer_norm, case: large-epsilon, input: given, paddle: '>=3.3'}

layer-norm-needs-a-batch-axis:
  severity: raises
  reason: normalized_shape may be the whole shape of x, but the operator wants an axis before it. PyTorch takes
    the call.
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

legacy-instance-norm-drops-a-lone-parameter:
  severity: wrong
  reason: A legacy static program uses weight and bias only when both are given.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.nn.functional.instance_norm, case: [bias-alone, weight-alone], input: given, mode: static, paddle: <3.0, min_error: 0.33, max_error: 1.7}

instance-norm-needs-the-input-gradient:
  severity: raises
  reason: When only the parameters need a gradient, as after a frozen layer, the backward pass fails. PyTorch gives
    the gradient.
  check: gradient-raised
  match: X@GRAD in InstanceNormGradInferMeta
  where:
    - {api: [paddle.nn.InstanceNorm1D, paddle.nn.InstanceNorm2D, paddle.nn.InstanceNorm3D], input: [grad-of-state.bias, grad-of-state.scale], dtype: float64}
    - {api: paddle.nn.functional.instance_norm, input: [grad-of-bias, grad-of-weight], dtype: float64}

instance-norm-ignores-data-format:
  severity: unchecked
  reason: Only channels-first formats are documented. NHWC is accepted, and normalised as if it were NCHW.
  check: not-raised
  in_python: true
  where:
    - {api: paddle.nn.functional.instance_norm, case: channels-last, input: given, dtype: float32}

onednn-layer-norm-takes-one-axis:
  severity: raises
  reason: The oneDNN kernel normalises the last axis only, and is chosen all the same for several.
  check: raised
  match: only last logical axis
  where:
    - {api: [paddle.nn.functional.layer_norm, paddle.nn.LayerNorm], mode: inference, max_error: 1.0e+305}

onednn-layer-norm-ignores-a-lone-weight:
  severity: wrong
  reason: With a weight and no bias the predictor's result is wrong. It is right once oneDNN is switched off.
  check: values
  match: .
  where:
    - {api: [paddle.nn.functional.layer_norm, paddle.nn.LayerNorm], mode: inference, max_error: 1.0e+305}
