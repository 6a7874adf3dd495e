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
