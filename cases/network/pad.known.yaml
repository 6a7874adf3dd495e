pad-ignores-surplus-widths:
  severity: unchecked
  reason: There may be at most two widths for each axis, but further ones are dropped in silence. PyTorch refuses
    the call.
  check: not-raised
  in_python: true
  where:
    - {api: paddle.nn.functional.pad, case: too-many-widths, input: given, dtype: float32, paddle: '>=3.0'}

pad-static-value-passes-through-float32:
  severity: imprecise
  reason: A static program stores the value as float32, whatever the dtype of x.
  check: values
  where:
    - {api: paddle.nn.functional.pad, case: every-axis, input: fine-scalars, dtype: float64, mode: static, max_error: 7.5e-09, max_wrong: 156}

pad-image-value-passes-through-float32:
  severity: imprecise
  reason: The kernel that pads spatial axes takes the value as float32, whatever the dtype of x.
  link: https://github.com/PaddlePaddle/Paddle/pull/75970
  check: values
  where:
    - {api: paddle.nn.functional.pad, case: fraction-in-image, dtype: float64, paddle: <3.3, max_error: 1.5e-09, max_wrong: 216}
    - {api: paddle.nn.functional.pad, case: large-integer, input: given, dtype: int64, paddle: <3.3, max_error: 1.2e-07, max_wrong: 18}

pad-second-gradient-includes-the-value:
  severity: wrong
  reason: The gradient of the gradient is padded with the constant of the forward call, and should be padded with
    zeros.
  check: assertion
  match: ': gradient 0 by upstream is (-5\.053|7\.107),'
  where:
    - {api: paddle.nn.functional.pad, case: ['test_second_gradient[pad-constant-image]', 'test_second_gradient[pad-constant-matrix]']}

pad-rounds-a-large-integer:
  severity: strict
  reason: The value passes through floating point, also for an int64 tensor. It is documented as a float, and PyTorch
    rounds it too.
  check: values
  match: got 9007199254740992,
  in_python: true
  where:
    - {api: paddle.nn.functional.pad, case: integer-that-float64-cannot-hold, input: given, dtype: int64, max_error: 2.3e-16, max_wrong: 2}

onednn-pad-of-every-axis-damages-memory:
  severity: crash
  reason: Padding by the operator for any rank, which a list for every axis selects, ends or hangs a predictor.
    It is right once oneDNN is switched off.
  check: [crash, raised, values, shape]
  match: .
  unstable: true
  where:
    - {api: [paddle.nn.functional.pad], case: every-axis, mode: inference, max_error: 1.0e+305}
    - {api: [paddle.nn.functional.pad], case: '*every-axis*', mode: inference, max_error: 1.0e+305}
    - {api: [paddle.nn.functional.pad], case: [last-axes, vector, value-in-a-tensor, value-and-last-axis-first], mode: inference, max_error: 1.0e+305}
