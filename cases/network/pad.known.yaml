pad-ignores-surplus-widths:
  severity: unchecked
  reason: There may be at most two widths for each axis, but further ones are dropped in silence. PyTorch refuses
    the call.
  check: not-raised
  in_python: true

pad-static-value-passes-through-float32:
  severity: imprecise
  reason: A static program stores the value as float32, whatever the dtype of x.
  check: values

pad-image-value-passes-through-float32:
  severity: imprecise
  reason: The kernel that pads spatial axes takes the value as float32, whatever the dtype of x.
  link: https://github.com/PaddlePaddle/Paddle/pull/75970
  check: values

pad-second-gradient-includes-the-value:
  severity: wrong
  reason: The gradient of the gradient is padded with the constant of the forward call, and should be padded with
    zeros.
  check: assertion
  match: ': gradient 0 by upstream is (-5\.053|7\.107),'

pad-rounds-a-large-integer:
  severity: strict
  reason: The value passes through floating point, also for an int64 tensor. It is documented as a float, and PyTorch
    rounds it too.
  check: values
  match: got 9007199254740992,
  in_python: true

onednn-pad-of-every-axis-damages-memory:
  severity: crash
  reason: Padding by the operator for any rank, which a list for every axis selects, ends or hangs a predictor.
    It is right once oneDNN is switched off.
  check: [crash, raised, values, shape]
  unstable: true
