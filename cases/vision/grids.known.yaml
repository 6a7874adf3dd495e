grid-sample-gradient-of-grid-alone-crashes:
  severity: crash
  reason: The backward kernel writes the gradient of x even when none is wanted, as when an image is warped by a
    learnt grid. PyTorch gives the gradient.
  check: crash

affine-grid-static-shape-tensor-means-volume:
  severity: wrong
  reason: Given out_shape as a tensor, a static program declares a grid for a volume although theta is planar, which
    also breaks the gradient.
  check: [declared, gradient-raised]
  match: \[4, -1, -1, -1, 3\]|shapes of target and grad are different

grid-sample-nearest-in-volume-loses-the-edge:
  severity: wrong
  reason: In a volume, the nearest mode gives zero for points near the edge whose nearest element lies inside.
  check: [values, gradient]

affine-grid-of-one-row-is-nan:
  severity: wrong
  reason: With aligned corners, an axis of one element makes the whole grid NaN, even where theta ignores that axis.
    PyTorch gives a finite grid.
  check: special
  match: got nan
