conv-same-drops-dilation:
  severity: wrong
  reason: With padding SAME the dilation is silently reset to 1, where the padding should grow with the dilated
    kernel. PyTorch keeps the dilation.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.conv1d, forms: false, case: same-with-dilation, dtype: float32, min_error: 0.27, max_error: 1.8}
    - {api: paddle.conv1d, case: same-with-dilation, input: given, dtype: float32, paddle: '>=3.3', min_error: 0.27, max_error: 1.1}
    - {api: paddle.nn.functional.conv1d_transpose, case: same-bias-dilation, dtype: float32, min_error: 0.098, max_error: 1.7}
    - {api: paddle.nn.functional.conv2d, forms: false, case: same-with-dilation, dtype: float32, min_error: 0.25, max_error: 1.6}
    - {api: paddle.conv2d, case: same-with-dilation, input: given, dtype: float32, paddle: '>=3.3', min_error: 0.25, max_error: 1.6}
    - {api: paddle.nn.functional.conv2d_transpose, case: same-bias-dilation, dtype: float32, min_error: 0.0021, max_error: 3.3}
    - {api: paddle.nn.functional.conv3d, forms: false, case: same-with-dilation, dtype: float32, min_error: 0.23, max_error: 2.1}
    - {api: paddle.conv3d, case: same-with-dilation, input: given, dtype: float32, paddle: '>=3.3', min_error: 0.23, max_error: 1.2}
    - {api: paddle.nn.functional.conv3d_transpose, case: same-bias-dilation, dtype: float32, min_error: 0.8, max_error: 2.1}

attention-of-an-empty-batch-loses-its-length:
  severity: wrong
  reason: The heads are split by a reshape to [0, 0, ...], in which 0 copies a size unless the tensor is empty.
  check: [shape, raised]
  match: got \[0, 0, 8\]|shape of X = \[0, 2, 0, 0\]
  in_python: true
  where:
    - {api: paddle.nn.MultiHeadAttention, case: self-attention, input: empty-dim0, paddle: '>=3.0'}
    - {api: paddle.nn.Transformer, case: masked, input: empty-dim0, dtype: float32, mode: static, paddle: '>=3.0'}
    - {api: paddle.nn.Transformer, case: masked, input: empty-dim0, dtype: float32, mode: dygraph, paddle: '>=3.1'}
    - {api: [paddle.nn.TransformerDecoder, paddle.nn.TransformerEncoder], case: two-layers, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: [paddle.nn.TransformerDecoder, paddle.nn.TransformerEncoder], case: two-layers, input: empty-dim0, dtype: float64, mode: dygraph, paddle: '>=3.1'}
    - {api: [paddle.nn.TransformerDecoderLayer, paddle.nn.TransformerEncoderLayer], case: masked, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: [paddle.nn.TransformerDecoderLayer, paddle.nn.TransformerEncoderLayer], case: masked, input: empty-dim0, dtype: float64, mode: dygraph, paddle: '>=3.1'}

static-gradient-of-dependent-outputs-is-wrong:
  severity: wrong
  reason: Where one output is computed from another, static.gradients does not add up what comes back from the two.
  check: gradient
  where:
    - {api: paddle.nn.LSTMCell, case: given-states, input: [given, ties, tiny, zeros], mode: static, paddle: <3.0, max_error: 1.6}
    - {api: paddle.nn.LSTMCell, case: given-states, input: [grad-of-0, grad-of-1.0, grad-of-1.1, grad-of-state.weight_hh, grad-of-state.weight_ih, large, single-dim0, wide], dtype: float64, mode: static, paddle: <3.0, max_error: 0.65}
    - {api: paddle.nn.LSTMCell, case: [no-hidden-bias, no-input-bias, zero-states], input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.032, max_error: 0.6}
    - {api: paddle.nn.MultiHeadAttention, case: other-widths-with-weights, input: given, dtype: float64, mode: static, paddle: <3.0, min_error: 0.011, max_error: 1.9}

pool-ceil-mode-adds-window-beyond-input:
  severity: wrong
  reason: ceil_mode adds a last window even if it starts beyond the input, and pools nothing into NaN or the lowest
    float. PyTorch leaves that window out.
  link: https://github.com/PaddlePaddle/Paddle/issues/51542
  check: shape
  match: got \[2, 3(, 4)+\], wanted \[2, 3(, 3)+\]
  where:
    - {api: [paddle.nn.functional.avg_pool1d, paddle.nn.functional.avg_pool2d, paddle.nn.functional.avg_pool3d, paddle.nn.functional.max_pool1d, paddle.nn.functional.max_pool2d, paddle.nn.functional.max_pool3d], case: ceil-mode-window-beyond-input, dtype: float32}
    - {api: [paddle.nn.functional.lp_pool1d, paddle.nn.functional.lp_pool2d], case: ceil-mode-window-beyond-input, dtype: float32, paddle: '>=3.0'}
    - {api: [paddle.nn.LPPool1d, paddle.nn.LPPool2d], case: ceil-mode-window-beyond-input, input: given, dtype: float32, paddle: '>=3.3'}

avg-pool-gradient-scale-is-float32:
  severity: imprecise
  reason: The gradient is multiplied by the reciprocal of the window's size, which is rounded to float32.
  check: gradient
  where:
    - {api: [paddle.nn.AdaptiveAvgPool1D, paddle.nn.functional.adaptive_avg_pool1d], forms: false, case: uneven, input: given, dtype: float64, max_error: 6.0e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool1d, forms: false, case: uneven, input: [large, single-dim0, ties, tiny, zeros], dtype: float64, max_error: 6.0e-08}
    - {api: [paddle.nn.AdaptiveAvgPool1D, paddle.nn.functional.adaptive_avg_pool1d], forms: false, case: uneven, input: [strided, transposed], dtype: float64, mode: dygraph, max_error: 6.0e-08}
    - {api: [paddle.nn.functional.adaptive_avg_pool1d, paddle.nn.functional.adaptive_avg_pool3d, paddle.nn.functional.avg_pool1d], forms: false, case: uneven, input: [positional, strided-upstream], dtype: float64, mode: dygraph, max_error: 6.0e-08}
    - {api: paddle.nn.AdaptiveAvgPool1D, case: uneven, input: [large, single-dim0, ties, tiny, zeros], dtype: float64, mode: dygraph, max_error: 6.0e-08}
    - {api: paddle.adaptive_avg_pool1d, case: uneven, input: given, dtype: float64, paddle: '>=3.3', max_error: 6.0e-08}
    - {api: paddle.adaptive_avg_pool1d, case: uneven, input: [large, single-dim0, strided, ties, tiny, transposed, zeros], dtype: float64, mode: dygraph, paddle: '>=3.3', max_error: 6.0e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool1d, forms: false, case: uneven, input: aliases, dtype: float64, paddle: '>=3.3', max_error: 6.0e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool2d, input: given, dtype: float64, max_error: 5.6e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool2d, case: uneven, input: [large, single-dim0, ties, tiny, zeros], dtype: float64, max_error: 9.6e-08}
    - {api: [paddle.nn.functional.adaptive_avg_pool2d, paddle.nn.functional.avg_pool1d, paddle.nn.functional.avg_pool2d], case: uneven, input: [strided, transposed], dtype: float64, mode: dygraph, max_error: 6.0e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool2d, forms: false, case: uneven, input: [positional, strided-upstream], dtype: float64, mode: dygraph, max_error: 3.8e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool2d, forms: false, case: uneven, input: aliases, dtype: float64, paddle: '>=3.3', max_error: 5.0e-08}
    - {api: [paddle.nn.functional.adaptive_avg_pool3d, paddle.nn.functional.avg_pool1d, paddle.nn.functional.avg_pool2d, paddle.nn.functional.avg_pool3d], input: given, dtype: float64, max_error: 6.0e-08}
    - {api: [paddle.nn.functional.adaptive_avg_pool3d, paddle.nn.functional.avg_pool1d], case: uneven, input: [large, single-dim0, ties, tiny, zeros], dtype: float64, max_error: 6.0e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool3d, case: uneven, input: [strided, transposed], dtype: float64, mode: dygraph, max_error: 5.6e-08}
    - {api: paddle.nn.functional.adaptive_avg_pool3d, forms: false, case: uneven, input: aliases, dtype: float64, paddle: '>=3.3', max_error: 5.1e-08}
    - {api: paddle.nn.functional.avg_pool2d, case: uneven, input: [large, single-dim0, ties, tiny, zeros], dtype: float64, max_error: 8.5e-08}
    - {api: paddle.nn.functional.avg_pool2d, forms: false, case: uneven, input: [positional, strided-upstream], dtype: float64, mode: dygraph, max_error: 5.8e-08}
    - {api: paddle.nn.functional.avg_pool3d, case: uneven, input: [large, single-dim0, ties, tiny, zeros], dtype: float64, max_error: 6.7e-08}
    - {api: paddle.nn.functional.avg_pool3d, case: uneven, input: [strided, transposed], dtype: float64, mode: dygraph, max_error: 4.9e-08}
    - {api: paddle.nn.functional.avg_pool3d, forms: false, case: uneven, input: [positional, strided-upstream], dtype: float64, mode: dygraph, max_error: 3.2e-08}

max-pool-skips-nan:
  severity: wrong
  reason: The maximum of a window that holds a NaN is NaN, but the comparison passes over it, and the mask points
    elsewhere. PyTorch gives NaN.
  check: [special, values]
  match: wanted nan|^output\.1 at
  where:
    - {api: paddle.nn.functional.adaptive_max_pool1d, forms: false, case: uneven, input: nan-in-x, min_error: 0.95, max_error: 2.1, max_wrong: 1}
    - {api: paddle.nn.AdaptiveMaxPool1D, case: uneven, input: nan-in-x, dtype: float64, mode: dygraph, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.nn.AdaptiveMaxPool1d, case: uneven, input: nan-in-x, dtype: float64, mode: dygraph, paddle: '>=3.3', min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.nn.functional.adaptive_max_pool2d, forms: false, case: uneven, input: nan-in-x, min_error: 8.5, max_error: 17.0, max_wrong: 1}
    - {api: paddle.nn.AdaptiveMaxPool2D, case: uneven, input: nan-in-x, dtype: float64, mode: dygraph, min_error: 8.5, max_error: 9.5, max_wrong: 1}
    - {api: paddle.nn.AdaptiveMaxPool2d, case: uneven, input: nan-in-x, dtype: float64, mode: dygraph, paddle: '>=3.3', min_error: 8.5, max_error: 9.5, max_wrong: 1}
    - {api: paddle.nn.functional.adaptive_max_pool3d, forms: false, case: uneven, input: nan-in-x, min_error: 46.0, max_error: 110.0, max_wrong: 1}
    - {api: paddle.nn.AdaptiveMaxPool3D, case: uneven, input: nan-in-x, dtype: float64, mode: dygraph, min_error: 46.0, max_error: 52.0, max_wrong: 1}
    - {api: paddle.nn.AdaptiveMaxPool3d, case: uneven, input: nan-in-x, dtype: float64, mode: dygraph, paddle: '>=3.3', min_error: 46.0, max_error: 52.0, max_wrong: 1}
    - {api: paddle.nn.functional.fractional_max_pool2d, case: overlapping, input: nan-in-x, paddle: '>=3.0', min_error: 17.0, max_error: 20.0, max_wrong: 1}
    - {api: paddle.nn.functional.fractional_max_pool3d, case: overlapping, input: nan-in-x, paddle: '>=3.0', min_error: 68.0, max_error: 86.0, max_wrong: 1}
    - {api: [paddle.nn.functional.max_pool1d, paddle.nn.functional.max_pool2d], case: uneven, input: nan-in-x, max_error: 0.0, max_wrong: 1}
    - {api: paddle.nn.functional.max_pool2d, case: mask, input: nan-in-x, min_error: 0.95, max_error: 11.0, max_wrong: 1}
    - {api: paddle.nn.functional.max_pool3d, case: uneven, input: nan-in-x, max_error: 0.0, max_wrong: 2}
    - {api: [paddle.nn.functional.lp_pool1d, paddle.nn.functional.lp_pool2d], case: maximum-with-nan, dtype: float32, paddle: '>=3.0', max_error: 0.0, max_wrong: 1}
    - {api: [paddle.nn.LPPool1d, paddle.nn.LPPool2d], case: maximum-with-nan, input: given, dtype: float32, paddle: '>=3.3', max_error: 0.0, max_wrong: 1}
