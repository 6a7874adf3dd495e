lp-pool-computes-in-float32:
  severity: imprecise
  reason: The powers and the root of float64 values are taken in float32.
  check: [values, gradient]
  where:
    - {api: [paddle.nn.LPPool1D, paddle.nn.functional.lp_pool1d], forms: false, input: given, dtype: float64, paddle: '>=3.0', max_error: 1.5e-07}
    - {api: paddle.nn.functional.lp_pool1d, forms: false, input: no-grad, dtype: float64, paddle: '>=3.0', max_error: 1.2e-07}
    - {api: [paddle.nn.LPPool1D, paddle.nn.functional.lp_pool1d], forms: false, case: uneven, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 1.2e-07}
    - {api: paddle.nn.functional.lp_pool1d, forms: false, case: uneven, input: [positional, strided-upstream], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 1.2e-07}
    - {api: paddle.nn.functional.lp_pool1d, forms: false, case: uneven, input: [fine-scalars, large, nan-in-x, offset, single-dim0, tiny, wide], dtype: float64, paddle: '>=3.0', max_error: 6.2e-07}
    - {api: paddle.nn.LPPool1D, case: uneven, input: [large, nan-in-x, offset, single-dim0, tiny, wide], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 6.2e-07}
    - {api: paddle.nn.LPPool1d, input: given, dtype: float64, paddle: '>=3.3', max_error: 1.5e-07}
    - {api: paddle.nn.LPPool1d, case: uneven, input: [large, nan-in-x, offset, single-dim0, strided, tiny, transposed, wide], dtype: float64, mode: dygraph, paddle: '>=3.3', max_error: 6.2e-07}
    - {api: paddle.nn.functional.lp_pool1d, forms: false, case: uneven, input: aliases, dtype: float64, paddle: '>=3.3', max_error: 1.2e-07}
    - {api: [paddle.nn.LPPool2D, paddle.nn.functional.lp_pool2d], forms: false, input: given, dtype: float64, paddle: '>=3.0', max_error: 2.2e-07}
    - {api: paddle.nn.functional.lp_pool2d, forms: false, input: no-grad, dtype: float64, paddle: '>=3.0', max_error: 1.8e-07}
    - {api: [paddle.nn.LPPool2D, paddle.nn.functional.lp_pool2d], forms: false, case: uneven, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 1.6e-07}
    - {api: paddle.nn.functional.lp_pool2d, forms: false, case: uneven, input: [positional, strided-upstream], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 8.3e-07}
    - {api: paddle.nn.functional.lp_pool2d, forms: false, case: uneven, input: [fine-scalars, large, nan-in-x, offset, single-dim0, tiny, wide], dtype: float64, paddle: '>=3.0', max_error: 8.5e-07}
    - {api: paddle.nn.LPPool2D, case: uneven, input: [large, nan-in-x, offset, single-dim0, tiny, wide], dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 8.5e-07}
    - {api: paddle.nn.LPPool2d, input: given, dtype: float64, paddle: '>=3.3', max_error: 2.2e-07}
    - {api: paddle.nn.LPPool2d, case: uneven, input: [large, nan-in-x, offset, single-dim0, strided, tiny, transposed, wide], dtype: float64, mode: dygraph, paddle: '>=3.3', max_error: 8.5e-07}
    - {api: paddle.nn.functional.lp_pool2d, forms: false, case: uneven, input: aliases, dtype: float64, paddle: '>=3.3', max_error: 5.1e-07}
