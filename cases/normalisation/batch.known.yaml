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
  reason: Running statistics that are non-contiguous views keep their old values. PyTorch updates them.
  check: values
  match: running_(mean|var) after the call
  where:
    - {api: paddle.nn.functional.batch_norm, case: training, input: strided, dtype: float64, mode: dygraph, min_error: 0.14, max_error: 0.32}

batch-norm-takes-statistics-of-another-length:
  severity: unchecked
  reason: The length of running_mean is not compared with the number of channels. PyTorch refuses the call.
  check: [not-raised, crash]
  where:
    - {api: paddle.nn.functional.batch_norm, case: training, input: [misfit-first, misfit-last], dtype: float64, mode: dygraph}
    - {api: paddle.nn.functional.batch_norm, case: evaluation, input: [misfit-first, misfit-last], dtype: float64, mode: dygraph, paddle: <3.3}
    - {api: paddle.nn.functional.batch_norm, case: training, input: [misfit-first, misfit-last], dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.functional.batch_norm, case: evaluation, input: [misfit-first, misfit-last], dtype: float64, mode: static, paddle: '>=3.0,<3.3'}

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

onednn-batch-norm-needs-weight-and-bias:
  severity: crash
  reason: Without a weight or a bias the predictor dies. It is right once oneDNN is switched off.
  check: crash
  match: .
  where:
    - {api: [paddle.nn.functional.batch_norm, paddle.nn.BatchNorm1D, paddle.nn.BatchNorm2D, paddle.nn.BatchNorm3D], mode: inference, max_error: 1.0e+305}
