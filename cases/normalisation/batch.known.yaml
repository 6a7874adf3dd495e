batch-norm-evaluation-gradient-ignores-batch-statistics:
  severity: wrong
  reason: In evaluation mode the backward pass treats the statistics as constants even when the forward pass took
    the batch's.
  check: gradient

batch-norm-copies-a-single-value:
  severity: wrong
  reason: With one value per channel the result is the bias. The CPU kernel returns x, and leaves the running statistics
    alone.
  check: [values, gradient]

batch-norm-does-not-update-strided-statistics:
  severity: wrong
  reason: Running statistics that are non-contiguous views keep their old values. PyTorch updates them.
  check: values
  match: running_(mean|var) after the call

batch-norm-takes-statistics-of-another-length:
  severity: unchecked
  reason: The length of running_mean is not compared with the number of channels. PyTorch refuses the call.
  check: [not-raised, crash]

legacy-batch-norm-limits-epsilon:
  severity: raises
  reason: The legacy static operator refuses an epsilon above 0.001, which dygraph takes.
  check: raised
  match: should be less or equal than 0\.001

legacy-batch-norm-gradient-needs-a-weight:
  severity: raises
  reason: The weight is optional, but the legacy static backward operator requires it.
  check: gradient-raised
  match: No Input\(Scale\) found

onednn-batch-norm-needs-weight-and-bias:
  severity: crash
  reason: Without a weight or a bias the predictor dies. It is right once oneDNN is switched off.
  check: crash
