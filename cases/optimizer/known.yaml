optimizer-options-pass-through-float32:
  severity: imprecise
  reason: Decay rates, momentum and epsilon are held in float32, also for float64 parameters.
  check: values
  where:
    - api: [paddle.optimizer.Adamax, paddle.optimizer.NAdam, paddle.optimizer.RAdam, paddle.optimizer.Lamb,
        paddle.optimizer.Adagrad, paddle.optimizer.Adadelta, paddle.optimizer.RMSProp, paddle.optimizer.Momentum]
      case: default*
      dtype: float64
      max_error: 2.0e-07
    - api: [paddle.optimizer.Adamax, paddle.optimizer.NAdam, paddle.optimizer.RAdam, paddle.optimizer.Lamb,
        paddle.optimizer.Adadelta, paddle.optimizer.RMSProp, paddle.optimizer.Momentum]
      input: fine-scalars
      max_error: 2.0e-08
    - {api: paddle.optimizer.Lamb, case: [clipped-and-scheduled, large-epsilon, group*], dtype: float64, max_error: 5.0e-09}
    - {api: [paddle.optimizer.Adam, paddle.optimizer.Rprop], case: default*, dtype: float64, mode: static, max_error: 3.2e-06}
    - {api: [paddle.optimizer.Adam, paddle.optimizer.Rprop], input: fine-scalars, mode: static, max_error: 3.0e-09}

nadam-momentum-decay-passes-through-float32:
  severity: imprecise
  reason: The default momentum_decay, 0.004, is held in float32, also for float64 parameters.
  check: values
  where:
    - {api: paddle.optimizer.NAdam, dtype: float64, max_error: 1.0e-11}

sparse-adam-is-a-step-ahead:
  severity: wrong
  reason: With a sparse gradient the powers of the betas are advanced before they are used, so each step is too short.
  link: https://github.com/PaddlePaddle/Paddle/issues/53052
  check: values
  where:
    - {api: paddle.optimizer.Adam, case: sparse*, max_error: 0.27}

momentum-ignores-rescale-grad:
  severity: wrong
  reason: The CPU kernel never multiplies the gradient by rescale_grad.
  check: values
  where:
    - {api: paddle.optimizer.Momentum, case: rescaled, device: cpu, max_error: 0.39}

asgd-static-does-not-average:
  severity: wrong
  reason: With more than one batch, a static program leaves the documented average from the second step on.
  check: values
  where:
    - {api: paddle.optimizer.ASGD, case: [plain, three-batches, weight-decay-is-not-averaged], mode: static, max_error: 0.35}

asgd-averages-the-decay:
  severity: wrong
  reason: The documented rule decays the current parameter, but the decay is added to the gradient and averaged with it.
  check: values
  where:
    - {api: paddle.optimizer.ASGD, case: weight-decay-is-not-averaged, mode: dygraph, max_error: 0.03}

radam-static-crashes-on-zero-size:
  severity: crash
  reason: A parameter without elements kills the process.
  check: crash
  where:
    - {api: paddle.optimizer.RAdam, input: empty-*, mode: static}

rprop-indexes-its-first-parameter:
  severity: raises
  reason: The dtype is taken from the parameter's first row, which a 0-D or empty parameter does not have.
  check: raised
  match: IndexError
  where:
    - {api: paddle.optimizer.Rprop, input: [0-d, empty-dim0]}

lbfgs-ignores-weight-decay:
  severity: wrong
  reason: weight_decay is documented and stored, and `step` never applies it.
  check: values
  where:
    - {api: paddle.optimizer.LBFGS, case: weight-decay, max_error: 0.3}

lbfgs-does-not-restore-its-state:
  severity: wrong
  reason: '`set_state_dict` accepts what `state_dict` gave, and drops the history.'
  check: values
  where:
    - {api: paddle.optimizer.LBFGS, case: history-outlasts-a-step, input: resumed, max_error: 0.55}

parameter-vectors-refuse-a-generator:
  severity: raises
  reason: Any iterable of parameters is documented, but it is indexed and measured as a list.
  check: raised
  match: '''generator'''
  where:
    - {api: [paddle.nn.utils.parameters_to_vector, paddle.nn.utils.vector_to_parameters], case: generator}

spectral-norm-gradient-lacks-a-sum:
  severity: wrong
  reason: Every element depends on sigma, but the backward pass takes each element's share from its own upstream gradient alone.
  check: gradient
  where:
    - {api: paddle.nn.SpectralNorm, case: converged, max_error: 1.2}
