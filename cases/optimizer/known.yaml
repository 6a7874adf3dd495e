optimizer-options-pass-through-float32:
  severity: imprecise
  reason: Decay rates, momentum and epsilon are held in float32, also for float64 parameters.
  check: values
  where:
    - {api: paddle.optimizer.Adadelta, case: plain, input: fine-scalars, dtype: float64, max_error: 2.9e-09}
    - {api: paddle.optimizer.Adadelta, case: defaults, dtype: float64, max_error: 2.5e-07}
    - {api: paddle.optimizer.Adagrad, case: default-epsilon, dtype: float64, max_error: 7.2e-11}
    - {api: paddle.optimizer.Adam, case: plain, input: fine-scalars, dtype: float64, mode: static, max_error: 1.1e-09}
    - {api: paddle.optimizer.Adam, case: [default-betas, default-epsilon, defaults], input: given, dtype: float64, mode: static, max_error: 4.3e-06}
    - {api: paddle.optimizer.Adamax, case: plain, input: fine-scalars, dtype: float64, max_error: 8.5e-09}
    - {api: paddle.optimizer.Adamax, case: [default-betas, defaults], dtype: float64, max_error: 2.3e-07}
    - {api: paddle.optimizer.Adamax, case: default-epsilon, dtype: float64, max_error: 1.1e-10}
    - {api: paddle.optimizer.Lamb, case: plain, input: fine-scalars, dtype: float64, max_error: 1.3e-09}
    - {api: paddle.optimizer.Lamb, case: [clipped-and-scheduled, default-betas, default-epsilon, defaults, large-epsilon], dtype: float64, max_error: 1.6e-07}
    - {api: paddle.optimizer.Lamb, case: [group-betas, groups], dtype: float64, mode: dygraph, max_error: 2.7e-10}
    - {api: paddle.optimizer.Momentum, case: plain, input: fine-scalars, dtype: float64, max_error: 4.5e-09}
    - {api: paddle.optimizer.Momentum, case: default-momentum, dtype: float64, max_error: 3.3e-08}
    - {api: paddle.optimizer.Momentum, case: defaults, dtype: float64, max_error: 1.6e-10}
    - {api: paddle.optimizer.NAdam, case: plain, input: fine-scalars, dtype: float64, paddle: '>=3.0', max_error: 7.9e-10}
    - {api: paddle.optimizer.NAdam, case: [default-betas, default-epsilon, defaults], dtype: float64, paddle: '>=3.0', max_error: 3.0e-08}
    - {api: paddle.optimizer.RAdam, case: plain, input: fine-scalars, dtype: float64, paddle: '>=3.0', max_error: 9.7e-10}
    - {api: paddle.optimizer.RAdam, case: default-betas, dtype: float64, paddle: '>=3.0', max_error: 2.0e-07}
    - {api: paddle.optimizer.RAdam, case: [default-epsilon, defaults], dtype: float64, paddle: '>=3.0', max_error: 1.8e-10}
    - {api: paddle.optimizer.RMSProp, case: plain, input: fine-scalars, dtype: float64, max_error: 1.5e-08}
    - {api: paddle.optimizer.RMSProp, case: [default-epsilon, defaults], dtype: float64, max_error: 2.0e-07}
    - {api: paddle.optimizer.Rprop, case: plain, input: fine-scalars, dtype: float64, mode: static, paddle: '>=3.0', max_error: 3.4e-09}
    - {api: paddle.optimizer.Rprop, case: defaults, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 2.5e-07}

nadam-momentum-decay-passes-through-float32:
  severity: imprecise
  reason: The default momentum_decay, 0.004, is held in float32, also for float64 parameters.
  check: values
  where:
    - {api: paddle.optimizer.NAdam, case: plain, input: [0-d, apply_gradients, given, inf-in-parameters, large, nan-in-parameters, neginf-in-parameters, single-dim0, single-dim1, single-dim2, tiny, wide], dtype: float64, paddle: '>=3.0', max_error: 9.0e-12}
    - {api: paddle.optimizer.NAdam, case: plain, input: [minimize, resumed], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 2.2e-12}
    - {api: paddle.optimizer.NAdam, case: [clipped-and-scheduled, large-epsilon, weight-decay], dtype: float64, paddle: '>=3.0', max_error: 3.3e-12}
    - {api: paddle.optimizer.NAdam, case: [group-betas, groups], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 2.0e-12}
    - {api: paddle.optimizer.NAdam, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, paddle: '>=3.3', max_error: 2.2e-12}

sparse-adam-is-a-step-ahead:
  severity: wrong
  reason: With a sparse gradient the powers of the betas are advanced before they are used, so each step is too
    short.
  link: https://github.com/PaddlePaddle/Paddle/issues/53052
  check: values
  where:
    - {api: paddle.optimizer.Adam, case: [sparse, sparse-first-step, sparse-lazy], mode: dygraph, min_error: 0.012, max_error: 0.27}

momentum-ignores-rescale-grad:
  severity: wrong
  reason: The CPU kernel never multiplies the gradient by rescale_grad.
  check: values
  where:
    - {api: paddle.optimizer.Momentum, case: rescaled, min_error: 0.071, max_error: 0.39}

asgd-static-does-not-average:
  severity: wrong
  reason: With more than one batch, a static program leaves the documented average from the second step on.
  check: values
  where:
    - {api: paddle.optimizer.ASGD, case: [plain, three-batches, weight-decay-is-not-averaged], input: given, mode: static, paddle: '>=3.0', min_error: 0.037, max_error: 0.25}
    - {api: paddle.optimizer.ASGD, case: plain, input: [nan-in-parameters, tiny, wide], mode: static, paddle: '>=3.0', min_error: 0.037, max_error: 0.16}
    - {api: paddle.optimizer.ASGD, case: plain, input: [0-d, apply_gradients, fine-scalars, large, single-dim0, single-dim1, single-dim2], dtype: float64, mode: static, paddle: '>=3.0', min_error: 0.069, max_error: 0.34}
    - {api: paddle.optimizer.ASGD, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.3', min_error: 0.096, max_error: 0.16}

asgd-averages-the-decay:
  severity: wrong
  reason: The documented rule decays the current parameter, but the decay is added to the gradient and averaged
    with it.
  check: values
  where:
    - {api: paddle.optimizer.ASGD, case: weight-decay-is-not-averaged, input: given, dtype: float32, mode: dygraph, paddle: '>=3.0', min_error: 0.0079, max_error: 0.019}
    - {api: paddle.optimizer.ASGD, case: weight-decay-is-not-averaged, dtype: float64, mode: dygraph, paddle: '>=3.0', min_error: 0.0035, max_error: 0.0081}

radam-static-crashes-on-zero-size:
  severity: crash
  reason: A parameter without elements kills the process.
  check: crash
  where:
    - {api: paddle.optimizer.RAdam, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.3'}

rprop-indexes-its-first-parameter:
  severity: raises
  reason: The dtype is taken from the parameter's first row, which a 0-D or empty parameter does not have.
  check: raised
  match: IndexError
  where:
    - {api: paddle.optimizer.Rprop, case: plain, input: 0-d, paddle: '>=3.0'}
    - {api: paddle.optimizer.Rprop, case: plain, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.3'}

lbfgs-ignores-weight-decay:
  severity: wrong
  reason: weight_decay is documented and stored, and `step` never applies it.
  check: values
  where:
    - {api: paddle.optimizer.LBFGS, case: weight-decay, mode: dygraph, min_error: 0.11, max_error: 0.29}

lbfgs-does-not-restore-its-state:
  severity: wrong
  reason: '`set_state_dict` accepts what `state_dict` gave, and drops the history.'
  check: values
  where:
    - {api: paddle.optimizer.LBFGS, case: history-outlasts-a-step, input: resumed, dtype: float64, mode: dygraph, min_error: 0.16, max_error: 0.54}

parameter-vectors-refuse-a-generator:
  severity: raises
  reason: Any iterable of parameters is documented, but it is indexed and measured as a list.
  check: raised
  match: '''generator'''
  where:
    - {api: [paddle.nn.utils.parameters_to_vector, paddle.nn.utils.vector_to_parameters], case: generator, input: given, mode: dygraph}

spectral-norm-gradient-lacks-a-sum:
  severity: wrong
  reason: Every element depends on sigma, but the backward pass takes each element's share from its own upstream
    gradient alone.
  check: gradient
  where:
    - {api: paddle.nn.SpectralNorm, case: converged, input: given, min_error: 1.0, max_error: 1.2}

surplus-of-a-vector-added-later:
  severity: absent
  reason: This release takes no vector that is longer than the parameters together.
  check: raised
  match: Sum of Attr\(num_or_sections\) must be equal
  where:
    - {api: paddle.nn.utils.vector_to_parameters, forms: false, paddle: <3.2}
