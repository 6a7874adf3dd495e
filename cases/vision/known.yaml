grid-sample-gradient-of-grid-alone-crashes:
  severity: crash
  reason: The backward kernel writes the gradient of x even when none is wanted, as when an image is warped by a learnt grid.
  check: crash
  where:
    - {api: paddle.nn.functional.grid_sample, input: grad-of-grid}

affine-grid-static-shape-tensor-means-volume:
  severity: wrong
  reason: Given out_shape as a tensor, a static program declares a grid for a volume although theta is planar, which also breaks the gradient.
  check: [declared, gradient-raised]
  match: \[4, -1, -1, -1, 3\]
  where:
    - {api: paddle.nn.functional.affine_grid, case: shape-as-tensor, mode: static}

fold-ignores-bottom-and-right-padding:
  severity: raises
  reason: Four paddings are documented, but the blocks are counted as if the bottom and right equalled the top and left.
  check: raised
  match: expected size of input.s dimension 2 to match
  where:
    - {api: paddle.nn.functional.fold, case: padding-of-each-side}

interpolate-step-is-float32:
  severity: imprecise
  reason: Source coordinates and weights are computed in float32, whatever the dtype of x.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.interpolate, case: '*-uneven-step', dtype: float64, max_error: 1.0e-06}

interpolate-nearest-rounds-below-a-boundary:
  severity: wrong
  reason: The source index is the floor of a float32 product, which can fall just short of a whole number and pick the element before.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.interpolate, case: nearest-at-a-boundary, max_error: 5}

interpolate-to-one-element-takes-the-first:
  severity: wrong
  reason: For an output axis of one element the step is set to 0, so the axis's start is sampled, not its centre as documented.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.interpolate, case: '*-to-one-element', max_error: 5}

interpolate-takes-channels-last-for-first:
  severity: wrong
  reason: The area mode and recompute_scale_factor ignore data_format, and take the last axes for the spatial ones.
  check: shape
  match: got \[2, (5, 3, 4|14, 6, 3)\]
  where:
    - {api: paddle.nn.functional.interpolate, case: [area-channels-last, recomputed-scale-channels-last]}

interpolate-area-refuses-scale:
  severity: raises
  reason: Either size or scale_factor may be given, but the area mode reads only size.
  check: raised
  match: output size can not be None in AREA mode
  where:
    - {api: paddle.nn.functional.interpolate, case: area-scaled}
