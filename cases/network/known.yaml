conv-same-drops-dilation:
  severity: wrong
  reason: With padding SAME the dilation is silently reset to 1, where the padding should grow with the dilated
    kernel. PyTorch keeps the dilation.
  check: [values, gradient]

attention-of-an-empty-batch-loses-its-length:
  severity: wrong
  reason: The heads are split by a reshape to [0, 0, ...], in which 0 copies a size unless the tensor is empty.
  check: [shape, raised]
  match: got \[0, 0, 8\]|shape of X = \[0, 2, 0, 0\]
  in_python: true

static-gradient-of-dependent-outputs-is-wrong:
  severity: wrong
  reason: Where one output is computed from another, static.gradients does not add up what comes back from the two.
  check: gradient

pool-ceil-mode-adds-window-beyond-input:
  severity: wrong
  reason: ceil_mode adds a last window even if it starts beyond the input, and pools nothing into NaN or the lowest
    float. PyTorch leaves that window out.
  link: https://github.com/PaddlePaddle/Paddle/issues/51542
  check: shape
  match: got \[2, 3(, 4)+\], wanted \[2, 3(, 3)+\]

avg-pool-gradient-scale-is-float32:
  severity: imprecise
  reason: The gradient is multiplied by the reciprocal of the window's size, which is rounded to float32.
  check: gradient

max-pool-skips-nan:
  severity: wrong
  reason: The maximum of a window that holds a NaN is NaN, but the comparison passes over it, and the mask points
    elsewhere. PyTorch gives NaN.
  check: [special, values]
  match: wanted nan|^output\.1 at
