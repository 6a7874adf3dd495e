grid-sample-gradient-of-grid-alone-crashes:
  severity: crash
  reason: The backward kernel writes the gradient of x even when none is wanted, as when an image is warped by a
    learnt grid.
  check: crash
  where:
    - {api: paddle.nn.functional.grid_sample, input: grad-of-grid, dtype: float64, paddle: <3.0}
    - {api: paddle.nn.functional.grid_sample, input: grad-of-grid, dtype: float64, paddle: '>=3.3'}

affine-grid-static-shape-tensor-means-volume:
  severity: wrong
  reason: Given out_shape as a tensor, a static program declares a grid for a volume although theta is planar, which
    also breaks the gradient.
  check: [declared, gradient-raised]
  match: \[4, -1, -1, -1, 3\]|shapes of target and grad are different
  where:
    - {api: paddle.nn.functional.affine_grid, case: shape-as-tensor, input: given, dtype: float32, mode: static}

fold-ignores-bottom-and-right-padding:
  severity: raises
  reason: Four paddings are documented, but the blocks are counted as if the bottom and right equalled the top and
    left.
  check: raised
  match: expected size of input.s dimension 2 to match
  where:
    - {api: paddle.nn.functional.fold, case: padding-of-each-side, dtype: float64}

interpolate-step-is-float32:
  severity: imprecise
  reason: Source coordinates and weights are computed in float32, whatever the dtype of x.
  check: [values, gradient]
  where:
    - {api: paddle.nn.UpsamplingBilinear2D, case: uneven-step, input: [given, large, nan-in-x, no-grad, offset, single-dim0, ties, tiny, wide, zeros], dtype: float64, max_error: 2.9e-06}
    - {api: paddle.nn.UpsamplingBilinear2D, case: uneven-step, input: [strided, strided-upstream, transposed], dtype: float64, mode: dygraph, max_error: 2.4e-06}
    - {api: paddle.nn.functional.interpolate, case: [bicubic-uneven-step, bilinear-uneven-step, long-uneven-step], dtype: float64, max_error: 1.2e-06}
    - {api: paddle.nn.functional.interpolate, case: [linear-uneven-step, trilinear-uneven-step], dtype: float64, paddle: '>=3.0', max_error: 1.4e-06}
    - {api: paddle.nn.functional.interpolate, case: scale-just-below-a-size, dtype: float64, paddle: '>=3.3', max_error: 1.7e-06}
    - {api: paddle.nn.functional.upsample, case: [bicubic-uneven-step, uneven-step], dtype: float64, max_error: 2.3e-06}

interpolate-nearest-rounds-below-a-boundary:
  severity: wrong
  reason: The source index is the floor of a float32 product, which can fall just short of a whole number and pick
    the element before.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.interpolate, case: nearest-at-a-boundary, dtype: float32, min_error: 0.82, max_error: 1.5}

interpolate-to-one-element-takes-the-first:
  severity: wrong
  reason: For an output axis of one element the step is set to 0, so the axis's start is sampled, not its centre
    as documented.
  link: https://github.com/PaddlePaddle/Paddle/issues/46214
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.interpolate, case: [bicubic-to-one-element, bilinear-to-one-element], dtype: float32, min_error: 1.7, max_error: 2.2}
    - {api: paddle.nn.functional.interpolate, case: linear-to-one-element, input: given, dtype: float32, paddle: '>=3.0', min_error: 1.3, max_error: 3.0}
    - {api: paddle.nn.functional.interpolate, forms: false, case: linear-to-one-element, input: no-grad, dtype: float32, mode: dygraph, paddle: '>=3.0,<3.3', min_error: 2.6, max_error: 3.0}
    - {api: paddle.nn.functional.interpolate, case: trilinear-to-one-element, dtype: float32, paddle: '>=3.0,<3.3', min_error: 1.6, max_error: 1.9}

interpolate-takes-channels-last-for-first:
  severity: wrong
  reason: The area mode and recompute_scale_factor ignore data_format, and take the last axes for the spatial ones.
  check: shape
  match: got \[2, (5, 3, 4|14, 6, 3)\]
  where:
    - {api: paddle.nn.functional.interpolate, case: area-channels-last, dtype: float32}
    - {api: paddle.nn.functional.interpolate, case: recomputed-scale-channels-last, dtype: float32, paddle: '>=3.1'}

interpolate-area-refuses-scale:
  severity: raises
  reason: Either size or scale_factor may be given, but the area mode reads only size.
  check: raised
  match: output size can not be None in AREA mode
  where:
    - {api: paddle.nn.functional.interpolate, case: area-scaled, dtype: float32}

interpolate-static-size-is-rounded-up:
  severity: wrong
  reason: A static program works out the declared size and the real one in different precisions, so they can differ
    by one.
  check: declared
  match: is declared \w+ \[.*\] and is
  where:
    - {api: paddle.nn.functional.interpolate, case: scale-just-below-a-size, input: given, mode: static, paddle: '>=3.3'}

interpolate-size-comes-from-float32-scale:
  severity: wrong
  reason: The scale is rounded to float32 before the output's size is floored, which can make it one too large.
  check: shape
  match: got \[1, 2, 3, 89\], wanted \[1, 2, 3, 88\]
  where:
    - {api: paddle.nn.functional.interpolate, case: scale-just-below-a-size, paddle: <3.3}

grid-sample-nearest-in-volume-loses-the-edge:
  severity: wrong
  reason: In a volume, the nearest mode gives zero for points near the edge whose nearest element lies inside.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.grid_sample, case: volume-nearest-zeros-unaligned, input: given, dtype: float64, paddle: <3.2, min_error: 0.91, max_error: 1.1}

interpolate-format-inferred-later:
  severity: absent
  reason: This release takes NCHW for the default data_format at every rank.
  check: raised
  match: NCHW received but only
  where:
    - {api: [paddle.nn.Upsample, paddle.nn.functional.interpolate, paddle.nn.functional.upsample], forms: false, paddle: <3.0}

interpolate-static-area-refuses-list:
  severity: raises
  reason: For one spatial axis the size is passed on as a list, which a static adaptive_avg_pool1d refuses.
  check: raised
  match: The type of 'pool_size' in adaptive_pool1d
  where:
    - {api: paddle.nn.functional.interpolate, case: area-1d, input: given, dtype: float32, mode: static, paddle: <3.0}
