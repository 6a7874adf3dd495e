optimizer-options-pass-through-float32:
  severity: imprecise
  reason: Decay rates, momentum, weight decay and epsilon are held in float32, also for float64 parameters. In Adam
    and AdamW, 1 - beta2 then cancels most of the remaining digits.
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
    - {api: paddle.optimizer.NAdam, case: plain, input: [0-d, apply_gradients, given, inf-in-parameters, large, nan-in-parameters, neginf-in-parameters, single-dim0, single-dim1, single-dim2, tiny, wide], dtype: float64, paddle: '>=3.0', max_error: 9.0e-12}
    - {api: paddle.optimizer.NAdam, case: plain, input: [minimize, resumed], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 2.2e-12}
    - {api: paddle.optimizer.NAdam, case: [clipped-and-scheduled, large-epsilon, weight-decay], dtype: float64, paddle: '>=3.0', max_error: 3.3e-12}
    - {api: paddle.optimizer.NAdam, case: [group-betas, groups], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 2.0e-12}
    - {api: paddle.optimizer.NAdam, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, paddle: '>=3.3', max_error: 2.2e-12}
    - {api: paddle.optimizer.AdamW, case: plain, input: fine-scalars, dtype: float64, max_error: 3.6e-09}
    - {api: paddle.optimizer.AdamW, case: [default-epsilon, defaults, first-step], dtype: float64, mode: static, max_error: 1.4e-05}
    - {api: paddle.optimizer.AdamW, case: default-decay-and-betas, max_error: 1.1e-05}
    - {api: paddle.optimizer.AdamW, case: defaults, dtype: float64, mode: dygraph, max_error: 2.7e-12}

tensor-betas-start-from-the-default-powers:
  severity: wrong
  reason: When the betas are tensors, their powers start at 0.9 and 0.999 whatever they hold, so the bias correction
    is wrong.
  check: [assertion, values]
  match: got 0\.74[27]\d*, wanted 0\.54|output\.\d
  in_python: true
  where:
    - {api: paddle.optimizer.Adam, case: 'test_betas_may_be_tensors[Adam]', max_error: 0.0}
    - {api: paddle.optimizer.AdamW, case: 'test_betas_may_be_tensors[AdamW]', max_error: 0.0}
    - {api: paddle.optimizer.AdamW, case: tensor-betas, dtype: float32, mode: dygraph, min_error: 0.047, max_error: 0.075}
