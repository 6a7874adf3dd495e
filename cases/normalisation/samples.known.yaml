layer-norm-limits-epsilon:
  severity: raises
  reason: An epsilon above 0.001 is refused. No such limit is documented, and the other normalisations have none.
    PyTorch takes the call.
  check: raised
  match: should be between ?0\.0 and 0\.001

layer-norm-needs-a-batch-axis:
  severity: raises
  reason: normalized_shape may be the whole shape of x, but the operator wants an axis before it. PyTorch takes
    the call.
  check: raised
  match: begin_norm_axis.* should be ?greater than zero

group-norm-gradient-is-wrong-without-a-weight:
  severity: wrong
  reason: The CPU backward pass is wrong when there is no weight, or when an element of the weight is zero.
  check: gradient

group-norm-variance-cancels:
  severity: wrong
  reason: The variance is the mean square less the squared mean, which cancels when the mean is far from zero.
  check: values

group-norm-needs-the-input-gradient:
  severity: raises
  reason: When only the parameters need a gradient, the backward pass fails.
  check: gradient-raised
  match: tensor shall not be nullptr

legacy-instance-norm-drops-a-lone-parameter:
  severity: wrong
  reason: A legacy static program uses weight and bias only when both are given.
  check: [values, gradient]
  in_python: true

instance-norm-needs-the-input-gradient:
  severity: raises
  reason: When only the parameters need a gradient, as after a frozen layer, the backward pass fails. PyTorch gives
    the gradient.
  check: gradient-raised
  match: X@GRAD in InstanceNormGradInferMeta

instance-norm-ignores-data-format:
  severity: unchecked
  reason: Only channels-first formats are documented. NHWC is accepted, and normalised as if it were NCHW.
  check: not-raised
  in_python: true

onednn-layer-norm-takes-one-axis:
  severity: raises
  reason: The oneDNN kernel normalises the last axis only, and is chosen all the same for several.
  check: raised
  match: only last logical axis

onednn-layer-norm-ignores-a-lone-weight:
  severity: wrong
  reason: With a weight and no bias the predictor's result is wrong. It is right once oneDNN is switched off.
  check: values
