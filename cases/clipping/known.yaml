clipping-refuses-0-d-gradients:
  severity: raises
  reason: A 0-D parameter is valid, but its gradient's norm is taken along an axis, or its shape is changed to [1].
  check: raised
  match: should have dimensions = 1|Attr\(axis\) value should be in range
