# What older releases lack across many APIs. `absent` results are `skipped` there, and must pass on later releases.
api-added-later:
  severity: absent
  reason: This release does not have the API yet.
  check: [missing, raised, wrong-error, assertion]
  match: this Paddle has no|(object|(module|object) '[\w.]+') has no attribute
  where:
    - {api: [paddle.Tensor.__abs__, paddle.Tensor.__lshift__, paddle.Tensor.__pos__, paddle.Tensor.__rand__, paddle.Tensor.__rfloordiv__, paddle.Tensor.__rlshift__, paddle.Tensor.__rmatmul__, paddle.Tensor.__rmod__, paddle.Tensor.__ror__, paddle.Tensor.__rrshift__, paddle.Tensor.__rshift__, paddle.Tensor.__rxor__, paddle.Tensor.baddbmm, paddle.Tensor.baddbmm_, paddle.Tensor.bernoulli_, paddle.Tensor.bitwise_invert, paddle.Tensor.bitwise_invert_, paddle.Tensor.bitwise_left_shift, paddle.Tensor.bitwise_left_shift_, paddle.Tensor.bitwise_right_shift, paddle.Tensor.bitwise_right_shift_, paddle.Tensor.cholesky_inverse, paddle.Tensor.copysign, paddle.Tensor.copysign_, paddle.Tensor.dsplit, paddle.Tensor.gammainc, paddle.Tensor.gammainc_, paddle.Tensor.gammaincc, paddle.Tensor.gammaincc_, paddle.Tensor.gammaln, paddle.Tensor.gammaln_, paddle.Tensor.histogram_bin_edges, paddle.Tensor.histogramdd, paddle.Tensor.hsplit, paddle.Tensor.isin, paddle.Tensor.isneginf, paddle.Tensor.isposinf, paddle.Tensor.isreal, paddle.Tensor.less, paddle.Tensor.less_, paddle.Tensor.log_normal_, paddle.Tensor.mT, paddle.Tensor.masked_scatter, paddle.Tensor.masked_scatter_, paddle.Tensor.matrix_transpose, paddle.Tensor.negative, paddle.Tensor.ormqr, paddle.Tensor.reduce_as, paddle.Tensor.signbit, paddle.Tensor.sinc, paddle.Tensor.sinc_, paddle.Tensor.slice_scatter, paddle.Tensor.square_, paddle.Tensor.svd_lowrank, paddle.Tensor.tensor_split, paddle.baddbmm, paddle.baddbmm_, paddle.bernoulli_, paddle.binomial, paddle.bitwise_invert, paddle.bitwise_invert_, paddle.bitwise_left_shift, paddle.bitwise_left_shift_, paddle.bitwise_right_shift, paddle.bitwise_right_shift_, paddle.block_diag, paddle.cartesian_prod, paddle.column_stack, paddle.copysign, paddle.copysign_, paddle.dsplit, paddle.dstack, paddle.flatten_, paddle.gammainc, paddle.gammainc_, paddle.gammaincc, paddle.gammaincc_, paddle.gammaln, paddle.gammaln_, paddle.histogram_bin_edges, paddle.histogramdd, paddle.hsplit, paddle.hstack, paddle.isin, paddle.isneginf, paddle.isposinf, paddle.isreal, paddle.less, paddle.less_, paddle.linalg.cholesky_inverse, paddle.linalg.cross, paddle.linalg.diagonal, paddle.linalg.lu_solve, paddle.linalg.matrix_exp, paddle.linalg.matrix_norm, paddle.linalg.matrix_transpose, paddle.linalg.ormqr, paddle.linalg.svd_lowrank, paddle.linalg.svdvals, paddle.linalg.vecdot, paddle.linalg.vector_norm, paddle.log_normal, paddle.log_normal_, paddle.masked_scatter, paddle.masked_scatter_, paddle.matrix_transpose, paddle.negative, paddle.nn.AdaptiveLogSoftmaxWithLoss, paddle.nn.FeatureAlphaDropout, paddle.nn.FractionalMaxPool2D, paddle.nn.FractionalMaxPool3D, paddle.nn.LPPool1D, paddle.nn.LPPool2D, paddle.nn.ZeroPad1D, paddle.nn.ZeroPad3D, paddle.nn.functional.adaptive_log_softmax_with_loss, paddle.nn.functional.feature_alpha_dropout, paddle.nn.functional.fractional_max_pool2d, paddle.nn.functional.fractional_max_pool3d, paddle.nn.functional.group_norm, paddle.nn.functional.lp_pool1d, paddle.nn.functional.lp_pool2d, paddle.nn.functional.pdist, paddle.optimizer.ASGD, paddle.optimizer.NAdam, paddle.optimizer.RAdam, paddle.optimizer.Rprop, paddle.pdist, paddle.positive, paddle.reduce_as, paddle.row_stack, paddle.signbit, paddle.sinc, paddle.sinc_, paddle.slice_scatter, paddle.square_, paddle.standard_gamma, paddle.tensor_split, paddle.vecdot, paddle.vstack], forms: false, paddle: <3.0}
    - {api: [paddle.Tensor.argwhere, paddle.Tensor.div, paddle.Tensor.div_, paddle.Tensor.msort, paddle.Tensor.mul, paddle.Tensor.mul_, paddle.Tensor.narrow, paddle.Tensor.new_empty, paddle.Tensor.new_full, paddle.Tensor.new_ones, paddle.Tensor.new_zeros, paddle.Tensor.permute, paddle.Tensor.ravel, paddle.Tensor.repeat, paddle.Tensor.scatter_add, paddle.Tensor.scatter_add_, paddle.Tensor.scatter_reduce, paddle.Tensor.softmax, paddle.Tensor.swapaxes, paddle.Tensor.swapdims, paddle.Tensor.take_along_dim, paddle.Tensor.true_divide, paddle.Tensor.view_as_complex, paddle.Tensor.view_as_real, paddle.argwhere, paddle.as_tensor, paddle.broadcast_shapes, paddle.cat, paddle.clamp, paddle.concatenate, paddle.div, paddle.div_, paddle.eq, paddle.ger, paddle.gt, paddle.linalg.matmul, paddle.msort, paddle.mul, paddle.narrow, paddle.nn.Conv1d, paddle.nn.Conv2d, paddle.nn.Conv3d, paddle.nn.functional.dropout1d, paddle.permute, paddle.rand_like, paddle.range, paddle.ravel, paddle.scatter_add, paddle.scatter_add_, paddle.scatter_reduce, paddle.sigmoid, paddle.softmax, paddle.swapaxes, paddle.swapdims, paddle.take_along_dim, paddle.true_divide, paddle.view_as_complex, paddle.view_as_real], forms: false, paddle: <3.2}
    - {api: [paddle.Tensor.clamp, paddle.Tensor.eq, paddle.Tensor.ge, paddle.Tensor.greater, paddle.Tensor.gt, paddle.Tensor.le, paddle.Tensor.lt, paddle.Tensor.ne, paddle.Tensor.random_, paddle.Tensor.slogdet, paddle.Tensor.split_with_sizes, paddle.Tensor.sub, paddle.Tensor.sub_, paddle.adaptive_avg_pool1d, paddle.asarray, paddle.conv1d, paddle.conv2d, paddle.conv3d, paddle.ge, paddle.greater, paddle.group_norm, paddle.layer_norm, paddle.le, paddle.lt, paddle.ne, paddle.nn.AdaptiveMaxPool1d, paddle.nn.AdaptiveMaxPool2d, paddle.nn.AdaptiveMaxPool3d, paddle.nn.CircularPad1D, paddle.nn.CircularPad1d, paddle.nn.CircularPad2D, paddle.nn.CircularPad2d, paddle.nn.CircularPad3D, paddle.nn.CircularPad3d, paddle.nn.ConstantPad1D, paddle.nn.ConstantPad1d, paddle.nn.ConstantPad2D, paddle.nn.ConstantPad2d, paddle.nn.ConstantPad3D, paddle.nn.ConstantPad3d, paddle.nn.LPPool1d, paddle.nn.LPPool2d, paddle.nn.ReflectionPad1D, paddle.nn.ReflectionPad1d, paddle.nn.ReflectionPad2D, paddle.nn.ReflectionPad2d, paddle.nn.ReflectionPad3D, paddle.nn.ReflectionPad3d, paddle.nn.ReplicationPad1D, paddle.nn.ReplicationPad1d, paddle.nn.ReplicationPad2D, paddle.nn.ReplicationPad2d, paddle.nn.ReplicationPad3D, paddle.nn.ReplicationPad3d, paddle.nn.SiLU, paddle.nn.functional.logsigmoid, paddle.nn.functional.swiglu, paddle.sub, paddle.sub_, paddle.subtract_], forms: false, paddle: <3.3}
    - {api: [paddle.nn.MultiLabelMarginLoss, paddle.nn.functional.multi_label_margin_loss, paddle.randn_like], forms: false, paddle: <3.1}

keyword-added-later:
  severity: absent
  reason: This release does not take the argument yet.
  check: [raised, wrong-error, assertion]
  match: unexpected keyword argument|positional arguments? but \d+ (were|was) given
  where:
    - {api: [paddle.Tensor.argsort, paddle.Tensor.histogram, paddle.Tensor.median, paddle.Tensor.nanmedian, paddle.Tensor.nanquantile, paddle.Tensor.put_along_axis_, paddle.Tensor.quantile, paddle.Tensor.round, paddle.Tensor.round_, paddle.Tensor.solve, paddle.Tensor.sort, paddle.Tensor.vsplit, paddle.bernoulli, paddle.histogram, paddle.linalg.matrix_rank, paddle.median, paddle.nanmedian, paddle.nanquantile, paddle.nn.Embedding, paddle.nn.KLDivLoss, paddle.nn.LSTM, paddle.nn.LSTMCell, paddle.nn.ThresholdedReLU, paddle.nn.TransformerDecoder, paddle.nn.TransformerDecoderLayer, paddle.nn.TransformerEncoder, paddle.nn.TransformerEncoderLayer, paddle.nn.functional.kl_div, paddle.nn.functional.thresholded_relu, paddle.nn.functional.thresholded_relu_, paddle.sort, paddle.vsplit], forms: false, paddle: <3.0}
    - {api: [paddle.Tensor.exponential_, paddle.Tensor.mean, paddle.Tensor.norm, paddle.Tensor.repeat_interleave, paddle.Tensor.var, paddle.add, paddle.all, paddle.amax, paddle.amin, paddle.any, paddle.arange, paddle.argsort, paddle.bitwise_or, paddle.bmm, paddle.chunk, paddle.clip, paddle.complex, paddle.concat, paddle.cos, paddle.cumsum, paddle.diff, paddle.divide, paddle.empty, paddle.empty_like, paddle.equal, paddle.expand, paddle.eye, paddle.flatten, paddle.floor, paddle.full, paddle.full_like, paddle.greater_than, paddle.index_select, paddle.is_complex, paddle.isfinite, paddle.isinf, paddle.isnan, paddle.linalg.norm, paddle.log, paddle.logical_and, paddle.logical_not, paddle.logical_or, paddle.logical_xor, paddle.logsumexp, paddle.matmul, paddle.maximum, paddle.mean, paddle.minimum, paddle.multinomial, paddle.multiply, paddle.nn.Conv1D, paddle.nn.Conv2D, paddle.nn.Conv3D, paddle.nn.Silu, paddle.nn.functional.embedding, paddle.nn.functional.one_hot, paddle.nn.functional.pad, paddle.nn.functional.sigmoid, paddle.nn.functional.silu, paddle.nn.functional.softmax, paddle.nonzero, paddle.norm, paddle.ones, paddle.ones_like, paddle.outer, paddle.polar, paddle.pow, paddle.randn, paddle.repeat_interleave, paddle.roll, paddle.rsqrt, paddle.sign, paddle.sin, paddle.sqrt, paddle.squeeze, paddle.stack, paddle.standard_normal, paddle.take_along_axis, paddle.transpose, paddle.tril, paddle.triu, paddle.uniform, paddle.unique_consecutive, paddle.unsqueeze, paddle.var, paddle.where, paddle.zeros, paddle.zeros_like], forms: false, paddle: <3.2}
    - {api: [paddle.Tensor.index_add, paddle.Tensor.index_add_, paddle.Tensor.unique, paddle.abs, paddle.acos, paddle.acosh, paddle.atanh, paddle.bucketize, paddle.ceil, paddle.cosh, paddle.cross, paddle.cumprod, paddle.diagonal, paddle.dot, paddle.exp, paddle.expm1, paddle.fft.fft, paddle.fft.fft2, paddle.fft.fftn, paddle.fft.fftshift, paddle.fft.hfft, paddle.fft.hfft2, paddle.fft.hfftn, paddle.fft.ifft, paddle.fft.ifft2, paddle.fft.ifftn, paddle.fft.ifftshift, paddle.fft.ihfft, paddle.fft.ihfft2, paddle.fft.ihfftn, paddle.fft.irfft, paddle.fft.irfft2, paddle.fft.irfftn, paddle.fft.rfft, paddle.fft.rfft2, paddle.fft.rfftn, paddle.floor_divide, paddle.frac, paddle.gather, paddle.greater_equal, paddle.index_add, paddle.index_add_, paddle.is_floating_point, paddle.is_tensor, paddle.less_equal, paddle.less_than, paddle.linalg.solve, paddle.linspace, paddle.log10, paddle.log1p, paddle.log2, paddle.masked_select, paddle.nn.CTCLoss, paddle.nn.Dropout, paddle.nn.GroupNorm, paddle.nn.LayerNorm, paddle.nn.functional.adaptive_avg_pool1d, paddle.nn.functional.adaptive_avg_pool2d, paddle.nn.functional.adaptive_avg_pool3d, paddle.nn.functional.adaptive_max_pool1d, paddle.nn.functional.adaptive_max_pool2d, paddle.nn.functional.adaptive_max_pool3d, paddle.nn.functional.conv1d, paddle.nn.functional.conv2d, paddle.nn.functional.conv3d, paddle.nn.functional.cosine_similarity, paddle.nn.functional.cross_entropy, paddle.nn.functional.ctc_loss, paddle.nn.functional.dropout, paddle.nn.functional.gelu, paddle.nn.functional.glu, paddle.nn.functional.grid_sample, paddle.nn.functional.interpolate, paddle.nn.functional.layer_norm, paddle.nn.functional.log_sigmoid, paddle.nn.functional.normalize, paddle.nn.functional.pairwise_distance, paddle.nn.functional.scaled_dot_product_attention, paddle.nn.functional.tanh, paddle.normal, paddle.not_equal, paddle.prod, paddle.quantile, paddle.rand, paddle.randperm, paddle.remainder, paddle.round, paddle.scatter, paddle.searchsorted, paddle.sinh, paddle.subtract, paddle.sum, paddle.tanh, paddle.tile, paddle.trace, paddle.unbind, paddle.unflatten, paddle.unique], forms: false, paddle: <3.3}
    - {api: [paddle.isin, paddle.linalg.vector_norm, paddle.nn.functional.group_norm, paddle.nn.functional.lp_pool1d, paddle.nn.functional.lp_pool2d, paddle.tensor_split], forms: false, paddle: '>=3.0,<3.3'}
    - {api: [paddle.nn.SmoothL1Loss, paddle.nn.Upsample, paddle.nn.functional.smooth_l1_loss], forms: false, paddle: <3.1}
    - {api: [paddle.randn_like, paddle.unfold], forms: false, paddle: '>=3.1,<3.3'}
    - {api: paddle.view, forms: false, paddle: '>=3.1,<3.2'}

dtype-added-later:
  severity: absent
  reason: This release has no kernel for the dtype yet.
  check: [raised, gradient-raised, wrong-error]
  match: is not registered|Check data type error for op|[Tt]he data type of .* must be|There are no kernels|is not
    implemented for
  where:
    - {api: [paddle.Tensor.__add__, paddle.Tensor.__radd__, paddle.Tensor.add, paddle.Tensor.add_], forms: false, dtype: [bool, int8, uint8], paddle: <3.0}
    - {api: [paddle.Tensor.__eq__, paddle.Tensor.__ne__, paddle.Tensor.all, paddle.Tensor.any, paddle.Tensor.cross, paddle.Tensor.detach, paddle.Tensor.diag, paddle.Tensor.equal, paddle.Tensor.equal_, paddle.Tensor.gather, paddle.Tensor.inverse, paddle.Tensor.isfinite, paddle.Tensor.isinf, paddle.Tensor.isnan, paddle.Tensor.log, paddle.Tensor.log10, paddle.Tensor.log10_, paddle.Tensor.log1p, paddle.Tensor.log1p_, paddle.Tensor.log2, paddle.Tensor.log2_, paddle.Tensor.log_, paddle.Tensor.not_equal, paddle.Tensor.not_equal_, paddle.Tensor.pow_, paddle.Tensor.prod, paddle.Tensor.qr, paddle.Tensor.reciprocal_, paddle.Tensor.sign, paddle.Tensor.sqrt_, paddle.Tensor.square, paddle.Tensor.tile, paddle.all, paddle.any, paddle.cross, paddle.diag, paddle.einsum, paddle.equal, paddle.equal_, paddle.eye, paddle.flip, paddle.gather, paddle.inverse, paddle.isfinite, paddle.isinf, paddle.isnan, paddle.kron, paddle.linalg.det, paddle.linalg.inv, paddle.linalg.qr, paddle.linalg.slogdet, paddle.linalg.triangular_solve, paddle.log, paddle.log10, paddle.log10_, paddle.log1p, paddle.log1p_, paddle.log2, paddle.log2_, paddle.log_, paddle.meshgrid, paddle.nn.functional.embedding, paddle.nn.functional.softsign, paddle.not_equal, paddle.not_equal_, paddle.pow_, paddle.prod, paddle.sign, paddle.square, paddle.tile, paddle.trace, paddle.vander], forms: false, dtype: [complex128, complex64], paddle: <3.0}
    - {api: paddle.Tensor.__getitem__, forms: false, dtype: [complex128, complex64, int8, uint8], paddle: <3.0}
    - {api: paddle.Tensor.__getitem__, forms: false, dtype: float16, paddle: <3.2}
    - {api: paddle.Tensor.__getitem__, forms: false, dtype: bfloat16, paddle: <3.1}
    - {api: [paddle.Tensor.__pow__, paddle.Tensor.__rpow__, paddle.Tensor.cumsum, paddle.Tensor.cumsum_, paddle.Tensor.lu, paddle.Tensor.lu_unpack, paddle.Tensor.masked_fill, paddle.Tensor.masked_fill_, paddle.Tensor.nonzero, paddle.Tensor.pow, paddle.cumsum, paddle.cumsum_, paddle.linalg.lu, paddle.linalg.lu_unpack, paddle.linalg.matrix_rank, paddle.linalg.svd, paddle.masked_fill, paddle.masked_fill_, paddle.nonzero, paddle.pow], forms: false, dtype: [complex128, complex64], paddle: <3.1}
    - {api: paddle.Tensor.__setitem__, forms: false, dtype: [bfloat16, complex128, complex64, float16, int16, int8, uint8], paddle: <3.1}
    - {api: [paddle.Tensor.__setitem__, paddle.Tensor.masked_fill, paddle.Tensor.masked_fill_, paddle.Tensor.roll, paddle.masked_fill, paddle.masked_fill_, paddle.roll], forms: false, dtype: bool, paddle: <3.0}
    - {api: [paddle.Tensor.acos, paddle.Tensor.acosh, paddle.Tensor.asin, paddle.Tensor.asinh, paddle.Tensor.atan, paddle.Tensor.atanh, paddle.Tensor.cos, paddle.Tensor.cosh, paddle.Tensor.digamma, paddle.Tensor.erf, paddle.Tensor.erfinv, paddle.Tensor.hypot, paddle.Tensor.i0, paddle.Tensor.i0e, paddle.Tensor.i1, paddle.Tensor.i1e, paddle.Tensor.lgamma, paddle.Tensor.logcumsumexp, paddle.Tensor.logsumexp, paddle.Tensor.polygamma, paddle.Tensor.rsqrt, paddle.Tensor.sigmoid, paddle.Tensor.sin, paddle.Tensor.sinh, paddle.Tensor.stanh, paddle.Tensor.tan, paddle.acos, paddle.acosh, paddle.asin, paddle.asinh, paddle.atan, paddle.atanh, paddle.cos, paddle.cosh, paddle.digamma, paddle.erf, paddle.erfinv, paddle.hypot, paddle.i0, paddle.i0e, paddle.i1, paddle.i1e, paddle.lgamma, paddle.logcumsumexp, paddle.logsumexp, paddle.matmul, paddle.nn.Sigmoid, paddle.nn.Tanh, paddle.nn.functional.sigmoid, paddle.nn.functional.tanh, paddle.polygamma, paddle.rsqrt, paddle.sin, paddle.sinh, paddle.stanh, paddle.tan], forms: false, dtype: [int32, int64], paddle: <3.0}
    - {api: [paddle.Tensor.argsort, paddle.argsort], forms: false, dtype: [bfloat16, float16, int16, uint8], paddle: <3.2}
    - {api: [paddle.Tensor.cast, paddle.Tensor.matmul, paddle.Tensor.mean, paddle.Tensor.stft, paddle.nn.RNNTLoss, paddle.nn.functional.rnnt_loss, paddle.nn.functional.scaled_dot_product_attention, paddle.signal.stft, paddle.to_tensor], forms: false, paddle: <3.0}
    - {api: [paddle.Tensor.ceil, paddle.Tensor.ceil_, paddle.Tensor.floor, paddle.Tensor.floor_, paddle.ceil, paddle.floor], forms: false, dtype: [bfloat16, float16], paddle: <3.2}
    - {api: [paddle.Tensor.nanquantile, paddle.Tensor.quantile, paddle.nanquantile, paddle.quantile], forms: false, paddle: '>=3.0,<3.3'}
    - {api: [paddle.Tensor.reciprocal, paddle.Tensor.sqrt, paddle.mean, paddle.reciprocal, paddle.sqrt, paddle.tanh], forms: false, dtype: [complex128, complex64, int32, int64], paddle: <3.0}
    - {api: [paddle.Tensor.round, paddle.Tensor.round_, paddle.round], forms: false, dtype: [complex128, complex64, int32, int64], paddle: <3.1}
    - {api: [paddle.Tensor.sort, paddle.sort], forms: false, dtype: [int16, uint8], paddle: <3.2}
    - {api: paddle.Tensor.tanh, forms: false, dtype: [complex64, int32, int64], paddle: <3.0}
    - {api: [paddle.Tensor.view_as, paddle.fft.hfft, paddle.fft.hfft2, paddle.fft.hfftn, paddle.fft.irfft, paddle.fft.irfft2, paddle.fft.irfftn, paddle.view_as], forms: false, dtype: [float32, float64], paddle: <3.0}
    - {api: paddle.add, forms: false, dtype: [bool, int16, int8, uint8], paddle: <3.0}
    - {api: [paddle.assign, paddle.concat], forms: false, dtype: [complex128, complex64, int16], paddle: <3.0}
    - {api: paddle.cast, forms: false, dtype: [complex128, complex64, float32, float64, int64, int8], paddle: <3.0}
    - {api: [paddle.clip, paddle.nn.MaxUnPool1D, paddle.nn.MaxUnPool2D, paddle.nn.MaxUnPool3D, paddle.nn.functional.max_unpool1d, paddle.nn.functional.max_unpool2d, paddle.nn.functional.max_unpool3d], forms: false, dtype: int64, paddle: <3.0}
    - {api: paddle.empty_like, forms: false, dtype: [complex128, complex64, float16], paddle: <3.0}
    - {api: [paddle.expand, paddle.ones_like, paddle.zeros_like], forms: false, dtype: [complex128, complex64, uint8], paddle: <3.0}
    - {api: [paddle.floor_divide, paddle.sum], forms: false, dtype: [int8, uint8], paddle: <3.0}
    - {api: paddle.full_like, forms: false, dtype: [complex64, uint8], paddle: <3.0}
    - {api: paddle.linalg.lu_solve, forms: false, dtype: [complex128, complex64], paddle: '>=3.0,<3.1'}
    - {api: [paddle.ones_like, paddle.zeros_like], forms: false, dtype: int8, paddle: <3.2}
    - {api: paddle.outer, forms: false, dtype: [complex128, complex64], paddle: <3.3}
    - {api: [paddle.put_along_axis, paddle.take_along_axis], forms: false, dtype: uint8, paddle: <3.0}
    - {api: [paddle.randn, paddle.standard_normal], forms: false, dtype: [bfloat16, complex128, complex64, float16], paddle: <3.0}
    - {api: paddle.subtract, forms: false, dtype: int16, paddle: <3.0}
    - {api: paddle.transpose, forms: false, dtype: [int16, int8, uint8], paddle: <3.0}
    - {api: paddle.kron, case: real-by-complex, input: given, dtype: float32, mode: static, paddle: <3.0}

zero-size-tensors-refused:
  severity: raises
  reason: A tensor without elements is valid, but before 3.3 many kernels, or their gradients, refuse it.
  check: [raised, gradient-raised]
  match: .
  where:
    - {api: paddle.Tensor.__getitem__, case: slices, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.__pow__, paddle.complex, paddle.equal, paddle.floor_divide, paddle.fmax, paddle.fmin, paddle.greater_equal, paddle.greater_than, paddle.heaviside, paddle.less_equal, paddle.less_than, paddle.logaddexp, paddle.logical_and, paddle.logical_or, paddle.logical_xor, paddle.maximum, paddle.minimum, paddle.not_equal, paddle.remainder], case: tensors, input: broadcast-empty, paddle: <3.1}
    - {api: paddle.Tensor.__setitem__, case: [list, list-without-gradient, mask-and-number, reversed, row, separated-tensors, slices, tensor], input: empty-dim1, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.Tensor.__setitem__, case: [broadcast-value, row, slices], input: empty-dim2, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.Tensor.__setitem__, case: [broadcast-value, columns, mask-and-number, reversed], input: empty-dim0, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.Tensor.__setitem__, input: empty-dim2, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: [broadcast-value, mask-and-number], input: empty-dim1, mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: list-without-gradient, input: empty-dim1, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: mask-and-number, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: [paddle.add, paddle.divide, paddle.hypot, paddle.multiply, paddle.nextafter, paddle.polar, paddle.subtract, paddle.where], case: tensors, input: broadcast-empty, paddle: <3.0}
    - {api: [paddle.add, paddle.divide, paddle.hypot, paddle.logaddexp, paddle.multiply, paddle.polar, paddle.subtract], case: tensors, input: empty, mode: dygraph, paddle: <3.0}
    - {api: paddle.addmm, case: scaled, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.1}
    - {api: [paddle.all, paddle.any, paddle.count_nonzero, paddle.nansum, paddle.sum], case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: [paddle.amax, paddle.amin, paddle.argmax, paddle.argmin, paddle.max, paddle.median, paddle.min, paddle.mode, paddle.nanquantile, paddle.quantile], case: one-axis, input: [empty-dim0, empty-dim2], paddle: <3.1}
    - {api: paddle.as_complex, case: batch, input: [empty-dim0, empty-dim1], mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.as_real, case: matrix, input: [empty-dim0, empty-dim1], dtype: complex64, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: [paddle.atleast_2d, paddle.atleast_3d], case: several, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: [paddle.bitwise_and, paddle.bitwise_or, paddle.bitwise_xor], case: tensors, input: broadcast-empty, dtype: int32, paddle: <3.1}
    - {api: [paddle.Tensor.bitwise_and_, paddle.Tensor.bitwise_or_, paddle.Tensor.bitwise_xor_, paddle.bitwise_and_, paddle.bitwise_or_, paddle.bitwise_xor_], case: tensors, input: empty, dtype: int32, mode: dygraph, paddle: <3.0}
    - {api: [paddle.bitwise_left_shift, paddle.bitwise_right_shift], case: arithmetic, input: broadcast-empty, dtype: int32, paddle: '>=3.0,<3.1'}
    - {api: paddle.block_diag, case: mixed-ranks, input: [empty-dim1, empty-dim2], paddle: '>=3.0,<3.1'}
    - {api: paddle.bmm, case: batches, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.1}
    - {api: [paddle.cdist, paddle.linalg.corrcoef, paddle.linalg.cov], case: default, input: empty-dim0, paddle: <3.0}
    - {api: paddle.chunk, case: halves, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.clone, case: tensor, input: [empty-dim0, empty-dim1], mode: dygraph, paddle: <3.0}
    - {api: paddle.column_stack, case: vector-and-matrix, input: empty-dim0, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.concat, forms: false, case: uneven, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: <3.1}
    - {api: paddle.concat, forms: false, case: uneven, input: [empty-dim0, empty-dim2], dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.copysign, case: tensors, input: broadcast-empty, paddle: '>=3.0,<3.1'}
    - {api: [paddle.Tensor.cumprod_, paddle.cumprod_], case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.cumulative_trapezoid, paddle.trapezoid], forms: false, case: points-like-y, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: <3.3}
    - {api: [paddle.cumulative_trapezoid, paddle.trapezoid], case: points-like-y, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.1}
    - {api: paddle.diag, case: from-matrix, input: empty-dim1, paddle: <3.1}
    - {api: paddle.dist, case: default, input: [empty-dim0, empty-dim1], paddle: <3.1}
    - {api: paddle.Tensor.__rtruediv__, input: empty, mode: dygraph, paddle: <3.0}
    - {api: paddle.dstack, case: matrix-and-rank-3, input: [empty-dim0, empty-dim1], paddle: '>=3.0,<3.1'}
    - {api: paddle.einsum, case: batched-product, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: [paddle.Tensor.equal_, paddle.Tensor.floor_divide_, paddle.Tensor.floor_mod_, paddle.Tensor.greater_equal_, paddle.Tensor.greater_than_, paddle.Tensor.less_equal_, paddle.Tensor.less_than_, paddle.Tensor.logical_and_, paddle.Tensor.logical_or_, paddle.Tensor.logical_xor_, paddle.Tensor.mod_, paddle.Tensor.not_equal_, paddle.Tensor.remainder_, paddle.equal_, paddle.floor_divide_, paddle.floor_mod_, paddle.greater_equal_, paddle.greater_than_, paddle.less_equal_, paddle.less_than_, paddle.logical_and_, paddle.logical_or_, paddle.logical_xor_, paddle.mod_, paddle.not_equal_, paddle.remainder_], case: tensors, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.erfinv_, paddle.Tensor.exp_, paddle.Tensor.reciprocal_, paddle.Tensor.rsqrt_, paddle.Tensor.sqrt_, paddle.expm1_], case: tensor, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.expand, case: new-and-single-axes, input: [empty-dim0, empty-dim1], mode: dygraph, paddle: <3.0}
    - {api: paddle.expand_as, case: new-and-single-axes, input: empty-dim0, mode: dygraph, paddle: <3.1}
    - {api: paddle.expand_as, case: new-and-single-axes, input: [empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.expand_as, forms: false, case: new-and-single-axes, input: empty-dim0, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.flatten, forms: false, case: middle-axes, input: empty-dim2, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.flatten, paddle.nn.Flatten], case: middle-axes, input: empty-dim2, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.__rfloordiv__, paddle.Tensor.__rmod__, paddle.less_than], case: tensors, input: broadcast-empty, dtype: float64, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: [paddle.frac, paddle.tanh], case: tensor, input: empty, mode: dygraph, paddle: <3.0}
    - {api: paddle.frexp, forms: false, case: tensor, input: empty, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.gather, case: middle-axis, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: [paddle.gcd, paddle.lcm], case: tensors, input: [broadcast-empty, empty], dtype: int32, paddle: <3.0}
    - {api: paddle.histogramdd, case: weighted-in-ranges, input: [empty-dim0, empty-dim1], mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.histogramdd, forms: false, case: weighted-in-ranges, input: [empty-dim0, empty-dim1], dtype: float64, mode: static, paddle: '>=3.0,<3.3'}
    - {api: paddle.hstack, case: rank-3, input: [empty-dim0, empty-dim2], paddle: '>=3.0,<3.1'}
    - {api: paddle.index_fill, forms: false, case: middle-axis, input: [empty-dim0, empty-dim2], paddle: <3.0}
    - {api: paddle.Tensor.index_fill, case: middle-axis, input: [empty-dim0, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.index_put, input: [empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.inner, case: batches, input: [empty-dim0, empty-dim1], paddle: <3.0}
    - {api: paddle.inner, case: batches, input: empty-dim2, paddle: <3.1}
    - {api: paddle.ldexp, case: tensors, input: [broadcast-empty, empty], paddle: <3.0}
    - {api: paddle.lerp, case: tensor-weight, input: [broadcast-empty, empty], paddle: <3.1}
    - {api: paddle.linalg.cholesky, case: lower, input: empty-dim1, paddle: <3.0}
    - {api: paddle.linalg.cholesky_inverse, case: lower, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.cholesky_solve, case: lower, input: empty-dim0, paddle: <3.0}
    - {api: paddle.linalg.cholesky_solve, case: lower, input: [empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.linalg.det, case: batch, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.linalg.eig, case: batch, input: [empty-dim0, empty-dim1], paddle: <3.3}
    - {api: paddle.linalg.eigh, case: one-matrix, input: empty-dim0, paddle: <3.1}
    - {api: paddle.linalg.eigvals, case: batch, input: empty-dim0, paddle: <3.1}
    - {api: paddle.linalg.eigvalsh, case: one-matrix, input: empty-dim0, paddle: <3.0}
    - {api: paddle.linalg.inv, case: batch, input: [empty-dim0, empty-dim1], paddle: <3.1}
    - {api: paddle.linalg.lstsq, forms: false, case: by-svd, input: empty-dim0, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.linalg.lstsq, case: by-svd, input: empty-dim2, paddle: <3.1}
    - {api: paddle.linalg.lstsq, case: by-svd, input: empty-dim1, paddle: <3.0}
    - {api: paddle.linalg.lstsq, case: by-svd, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.linalg.lu, case: square, input: [empty-dim0, empty-dim1], paddle: <3.1}
    - {api: paddle.linalg.matrix_exp, case: batch, input: [empty-dim0, empty-dim1], paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.matrix_norm, case: defaults, input: [empty-dim0, empty-dim1, empty-dim2], paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.matrix_power, case: cube, input: empty-dim0, paddle: <3.0}
    - {api: paddle.linalg.matrix_power, case: cube, input: empty-dim1, paddle: <3.1}
    - {api: paddle.linalg.matrix_rank, case: full, input: empty-dim0, paddle: <3.0}
    - {api: paddle.linalg.matrix_rank, case: full, input: [empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.linalg.norm, case: along-an-axis, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.linalg.pca_lowrank, case: constant, input: empty-dim0, paddle: <3.1}
    - {api: [paddle.linalg.pinv, paddle.linalg.qr], case: tall, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.linalg.slogdet, forms: false, case: batch, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.linalg.solve, case: batch, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.linalg.svd, case: tall, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.linalg.svd, case: tall, input: [empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.linalg.svd, case: tall, input: empty-dim0, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.linalg.svd_lowrank, case: constant, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.svdvals, case: tall, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.svdvals, case: tall, input: [empty-dim1, empty-dim2], mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.triangular_solve, case: upper, input: empty-dim0, paddle: <3.0}
    - {api: paddle.linalg.triangular_solve, case: upper, input: [empty-dim1, empty-dim2], paddle: <3.1}
    - {api: [paddle.logsumexp, paddle.mean, paddle.prod, paddle.std, paddle.var], case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.masked_fill, input: [empty-dim0, empty-dim1], paddle: <3.0}
    - {api: paddle.masked_fill, case: tensor-value, input: empty-dim2, paddle: <3.0}
    - {api: paddle.matmul, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.median, case: lower-with-index, input: [empty-dim0, empty-dim2], dtype: float64, paddle: '>=3.0,<3.1'}
    - {api: paddle.mm, case: matrices, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.multigammaln, case: three-dimensions, input: empty, paddle: <3.0}
    - {api: paddle.multiplex, case: three, input: [empty-dim0, empty-dim1], paddle: <3.1}
    - {api: [paddle.nanmean, paddle.sort], case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.nanmean, forms: false, case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.nn.AdaptiveLogSoftmaxWithLoss, case: shortlist, input: empty-dim0, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: [paddle.nn.BatchNorm, paddle.nn.BatchNorm1D, paddle.nn.BatchNorm2D, paddle.nn.BatchNorm3D], case: training, input: empty-dim0, mode: dygraph, paddle: <3.1}
    - {api: [paddle.nn.BatchNorm, paddle.nn.BatchNorm1D, paddle.nn.BatchNorm2D, paddle.nn.BatchNorm3D], case: training, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.BiRNN, case: defaults, input: empty-dim0, dtype: float64, mode: dygraph, paddle: <3.1}
    - {api: paddle.nn.BiRNN, case: defaults, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.ClipGradByGlobalNorm, case: above-the-limit, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.nn.ClipGradByNorm, case: above-the-limit, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float32, paddle: <3.0}
    - {api: paddle.nn.ClipGradByValue, case: pairs, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: [paddle.nn.Conv1D, paddle.nn.Conv2D, paddle.nn.Conv3D, paddle.nn.functional.conv1d, paddle.nn.functional.conv2d, paddle.nn.functional.conv3d], forms: false, case: every-option, input: empty-dim0, paddle: <3.1}
    - {api: [paddle.nn.Conv1DTranspose, paddle.nn.Conv2DTranspose, paddle.nn.Conv3DTranspose, paddle.nn.functional.conv1d_transpose, paddle.nn.functional.conv2d_transpose, paddle.nn.functional.conv3d_transpose], case: every-option, input: empty-dim0, paddle: <3.0}
    - {api: [paddle.nn.GRUCell, paddle.nn.LSTMCell, paddle.nn.SimpleRNNCell], case: given-states, input: empty-dim0, paddle: <3.0}
    - {api: [paddle.nn.InstanceNorm1D, paddle.nn.InstanceNorm2D, paddle.nn.InstanceNorm3D, paddle.nn.functional.instance_norm], case: affine, input: empty-dim0, paddle: <3.1}
    - {api: paddle.nn.Linear, case: with-bias, input: [empty-dim0, empty-dim1], paddle: <3.0}
    - {api: paddle.nn.MultiHeadAttention, case: self-attention, input: empty-dim0, paddle: <3.0}
    - {api: paddle.nn.RNN, case: defaults, input: empty-dim0, dtype: float32, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.SimpleRNN, case: given-states, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.Transformer, case: masked, input: empty-dim0, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.nn.Transformer, case: masked, input: empty-dim0, dtype: float32, mode: dygraph, paddle: <3.1}
    - {api: [paddle.nn.TransformerDecoder, paddle.nn.TransformerEncoder], case: two-layers, input: empty-dim0, dtype: float64, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: [paddle.nn.TransformerDecoderLayer, paddle.nn.TransformerEncoderLayer], case: masked, input: empty-dim0, dtype: float64, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.UpsamplingBilinear2D, case: uneven-step, input: empty-dim0, dtype: float64, paddle: <3.1}
    - {api: paddle.nn.UpsamplingNearest2D, case: size, input: empty-dim0, paddle: <3.1}
    - {api: paddle.nn.functional.adaptive_log_softmax_with_loss, case: two-clusters, input: empty-dim0, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.functional.batch_norm, input: empty-dim0, mode: dygraph, paddle: <3.1}
    - {api: paddle.nn.functional.batch_norm, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: [paddle.nn.functional.binary_cross_entropy, paddle.nn.functional.binary_cross_entropy_with_logits, paddle.nn.functional.kl_div, paddle.nn.functional.l1_loss], forms: false, case: defaults, input: empty-dim0, dtype: float64, mode: static, paddle: <3.0}
    - {api: [paddle.nn.functional.cosine_embedding_loss, paddle.nn.functional.triplet_margin_with_distance_loss], case: own-margin, input: empty-dim0, paddle: <3.1}
    - {api: [paddle.nn.functional.cosine_similarity, paddle.nn.functional.normalize], case: last-axis, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: [paddle.nn.functional.cross_entropy, paddle.nn.functional.interpolate], input: empty-dim0, paddle: <3.1}
    - {api: paddle.nn.functional.dice_loss, case: without-epsilon, input: empty-dim0, paddle: <3.1}
    - {api: paddle.nn.functional.elu_, case: own-alpha, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.fold, case: every-option, input: empty-dim0, paddle: '>=3.1,<3.2'}
    - {api: paddle.nn.functional.gather_tree, case: beams, input: [empty-dim0, empty-dim1, empty-dim2], dtype: int32, paddle: <3.1}
    - {api: [paddle.nn.functional.gaussian_nll_loss, paddle.nn.functional.hinge_embedding_loss, paddle.nn.functional.mse_loss, paddle.nn.functional.poisson_nll_loss, paddle.nn.functional.smooth_l1_loss, paddle.nn.functional.soft_margin_loss, paddle.nn.functional.softmax_with_cross_entropy, paddle.nn.functional.upsample], case: defaults, input: empty-dim0, paddle: <3.1}
    - {api: paddle.nn.functional.glu, case: middle-axis, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.kl_div, case: defaults, input: empty-dim0, mode: dygraph, paddle: <3.1}
    - {api: paddle.nn.functional.linear, case: with-bias, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.nn.functional.local_response_norm, case: image, input: empty-dim0, dtype: float32, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.margin_ranking_loss, case: own-margin, input: empty-dim0, paddle: <3.0}
    - {api: [paddle.nn.functional.multi_label_soft_margin_loss, paddle.nn.functional.multi_margin_loss], case: weighted, input: empty-dim0, paddle: <3.1}
    - {api: paddle.nn.functional.pairwise_distance, case: euclidean, input: [empty-dim0, empty-dim1], paddle: <3.0}
    - {api: [paddle.Tensor.sigmoid_, paddle.nn.functional.relu_], case: plain, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.scaled_dot_product_attention, case: added-mask, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.functional.sigmoid_focal_loss, case: normalised, input: empty-dim0, paddle: <3.0}
    - {api: paddle.nn.functional.softmax_, input: [empty-dim0, empty-dim1], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.softmax_, case: middle-axis, input: empty-dim2, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.square_error_cost, case: plain, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.tanh, case: plain, input: empty, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.triplet_margin_loss, case: own-options, input: empty-dim0, paddle: <3.1}
    - {api: [paddle.nn.utils.clip_grad_norm_, paddle.nn.utils.clip_grad_value_], case: above-the-limit, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.utils.parameters_to_vector, case: several, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.utils.vector_to_parameters, case: several, input: [empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.optimizer.ASGD, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: [paddle.optimizer.Adadelta, paddle.optimizer.Adagrad, paddle.optimizer.Adam, paddle.optimizer.AdamW, paddle.optimizer.Adamax, paddle.optimizer.Lamb, paddle.optimizer.Momentum, paddle.optimizer.RMSProp, paddle.optimizer.SGD], case: plain, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.optimizer.Rprop, case: plain, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0,<3.3'}
    - {api: paddle.outer, case: vectors, input: [empty-dim0, empty-dim1], paddle: <3.0}
    - {api: paddle.outer, case: vectors, input: [empty-dim0, empty-dim1], paddle: '>=3.1,<3.3'}
    - {api: paddle.ger, case: vectors, input: [empty-dim0, empty-dim1], dtype: float64, mode: dygraph, paddle: '>=3.2,<3.3'}
    - {api: paddle.pow, forms: false, case: tensors, input: broadcast-empty, paddle: <3.1}
    - {api: paddle.Tensor.pow, case: tensors, input: broadcast-empty, dtype: float64, mode: dygraph, paddle: <3.1}
    - {api: paddle.put_along_axis, input: [empty-dim0, empty-dim2], paddle: <3.0}
    - {api: paddle.reshape, case: inferred-size, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.scatter, input: empty-dim1, paddle: <3.0}
    - {api: paddle.scatter, case: accumulate, input: empty-dim2, paddle: <3.0}
    - {api: [paddle.select_scatter, paddle.unflatten], case: middle-axis, input: [empty-dim0, empty-dim2], paddle: <3.1}
    - {api: paddle.signal.istft, case: defaults, input: empty-dim0, dtype: complex64, paddle: <3.0}
    - {api: paddle.signal.istft, case: defaults, input: empty-dim0, dtype: complex64, mode: dygraph, paddle: '>=3.1,<3.3'}
    - {api: paddle.signal.stft, case: windowed, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.signal.stft, forms: false, case: windowed, input: empty-dim0, dtype: float64, mode: static, paddle: <3.3}
    - {api: paddle.slice_scatter, case: steps, input: [empty-dim0, empty-dim2], paddle: '>=3.0,<3.1'}
    - {api: paddle.split, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.split, case: equal-parts, input: empty-dim1, mode: dygraph, paddle: <3.0}
    - {api: paddle.stack, case: three, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.take, case: matrix-index, input: empty-dim2, paddle: <3.1}
    - {api: [paddle.take_along_axis, paddle.unbind], case: middle-axis, input: [empty-dim0, empty-dim2], paddle: <3.0}
    - {api: paddle.tensordot, case: paired-axes, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.topk, case: one-axis, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: <3.1}
    - {api: paddle.topk, forms: false, case: one-axis, input: [empty-dim0, empty-dim2], dtype: float64, mode: static, paddle: <3.3}
    - {api: paddle.unflatten, case: middle-axis, input: empty-dim1, mode: dygraph, paddle: <3.0}
    - {api: paddle.unsqueeze, case: one-axis, input: [empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.vander, forms: false, case: three-columns, input: empty-dim0, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.view, case: shape, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.3}
    - {api: paddle.vstack, case: matrices, input: empty-dim1, paddle: '>=3.0,<3.1'}
    - {api: paddle.matmul, case: broadcast-batches-of-nothing, dtype: float32, paddle: <3.0}
    - {api: paddle.linalg.solve, case: no-batch-of-vectors, dtype: float64, paddle: <3.0}
    - {api: paddle.linalg.pinv, case: hermitian-without-rows, dtype: float64, paddle: <3.1}
    - {api: paddle.nn.functional.cross_entropy, case: no-soft-weighted-samples, dtype: float64, paddle: <3.1}
    - {api: [paddle.nn.GRUCell, paddle.nn.LSTMCell, paddle.nn.SimpleRNNCell], case: empty-batch-without-states, dtype: float32, paddle: <3.0}
    - {api: paddle.nn.functional.softmax_with_cross_entropy, case: either-output, input: empty-dim0, dtype: float64, paddle: <3.1}
    - {api: paddle.trapezoid, case: even-spacing, input: [empty-dim0, empty-dim1, single-dim0], dtype: float32, paddle: <3.0}

zero-size-tensors-mishandled:
  severity: wrong
  reason: Before 3.3 many kernels give a tensor without elements the wrong shape, or leave their result unwritten.
  check: [values, special, shape, dtype, declared, gradient, gradient-special, mutation, structure]
  match: .
  where:
    - {api: paddle.add_n, forms: false, case: two, input: empty, paddle: <3.0, max_error: 0.0}
    - {api: [paddle.all, paddle.any], forms: false, case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.0,<3.3', max_error: 0.0}
    - {api: paddle.atan2, case: tensors, input: broadcast-empty, paddle: <3.0, min_error: 1.4e+16, max_error: 1.9e+127}
    - {api: paddle.bincount, case: weighted, input: empty-dim0, paddle: <3.3, max_error: 0.0}
    - {api: paddle.concat, forms: false, case: uneven, input: empty-dim1, dtype: float64, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: paddle.diff, forms: false, case: both-ends, input: empty-dim1, dtype: float64, mode: static, paddle: <3.1, max_error: 0.0}
    - {api: paddle.frac, forms: false, case: tensor, input: empty, dtype: float64, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: paddle.histogram, case: own-range, input: [empty-dim0, empty-dim1], paddle: '>=3.0,<3.3', max_error: 0.0}
    - {api: paddle.kthvalue, forms: false, case: one-axis, input: empty-dim0, dtype: float64, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: paddle.linalg.lstsq, case: by-svd, input: empty-dim0, mode: dygraph, paddle: '>=3.0,<3.1', max_error: 0.0}
    - {api: paddle.linalg.lstsq, case: by-svd, input: empty-dim1, paddle: '>=3.0,<3.1', min_error: 1.4e+16, max_error: 1.9e+127}
    - {api: paddle.linalg.multi_dot, case: three, input: [empty-dim1, empty-dim2], paddle: <3.1, min_error: 0.95, max_error: 1.9e+127}
    - {api: paddle.linalg.svd, case: tall, input: empty-dim0, mode: dygraph, paddle: '>=3.0,<3.1', max_error: 0.0}
    - {api: [paddle.logaddexp, paddle.polar], forms: false, case: tensors, input: empty, dtype: float64, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: [paddle.matmul, paddle.mm], case: matrices, input: [empty-dim1, empty-dim2], paddle: '>=3.0,<3.1', min_error: 0.95, max_error: 1.9e+127}
    - {api: paddle.matmul, case: batches, input: [empty-dim0, empty-dim1, empty-dim2], paddle: '>=3.0,<3.1', max_error: 0.0}
    - {api: paddle.mv, case: plain, input: [empty-dim0, empty-dim1], paddle: <3.1, min_error: 0.95, max_error: 1.9e+127}
    - {api: paddle.nn.LayerNorm, case: two-axes, input: empty-dim0, paddle: <3.1, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.layer_norm, forms: false, case: last-axis, input: empty-dim0, paddle: <3.1, min_error: 0.95, max_error: 1.1}
    - {api: paddle.nn.functional.linear, case: with-bias, input: empty-dim2, paddle: '>=3.0,<3.1', min_error: 9800000000000000.0, max_error: 1.8e+127}
    - {api: paddle.nn.functional.local_response_norm, forms: false, case: image, input: empty-dim0, dtype: float32, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: paddle.optimizer.ASGD, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.1,<3.3', min_error: 0.096, max_error: 0.16}
    - {api: paddle.optimizer.NAdam, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, paddle: '>=3.0,<3.3', max_error: 2.2e-12}
    - {api: paddle.outer, case: vectors, input: empty-dim1, paddle: '>=3.0,<3.1', min_error: 0.95, max_error: 1.1}
    - {api: paddle.reshape, forms: false, case: inferred-size, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: paddle.tensordot, case: paired-axes, input: [empty-dim0, empty-dim2], paddle: '>=3.0,<3.1', min_error: 1.4e+16, max_error: 1.9e+127}
    - {api: paddle.unflatten, forms: false, case: middle-axis, input: empty-dim1, dtype: float64, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: [paddle.unique, paddle.unique_consecutive], forms: false, case: everything, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0,<3.3', max_error: 0.0}

zero-size-tensors-crash:
  severity: crash
  reason: Before 3.3 many kernels divide by the size of a tensor without elements, or read from it.
  check: crash
  where:
    - {api: paddle.Tensor.__getitem__, case: slices, input: [empty-dim0, empty-dim2], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.Tensor.__getitem__, case: reversed, input: empty-dim1, paddle: <3.0}
    - {api: paddle.Tensor.__getitem__, case: matrix-of-indices, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__getitem__, case: separated-tensors, input: empty-dim1, mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: broadcast-value, input: empty-dim1, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: [reversed, row, slices], input: empty-dim1, mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: [broadcast-value, row, slices], input: empty-dim2, mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: [broadcast-value, reversed], input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.fill_, paddle.Tensor.zero_], case: matrix, input: [empty-dim0, empty-dim1], mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.fill_diagonal_, case: wide, input: [empty-dim0, empty-dim1], mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.abs_, paddle.Tensor.acos_, paddle.Tensor.acosh_, paddle.Tensor.asin_, paddle.Tensor.asinh_, paddle.Tensor.atan_, paddle.Tensor.atanh_, paddle.Tensor.cos_, paddle.Tensor.cosh_, paddle.Tensor.digamma_, paddle.Tensor.i0_, paddle.Tensor.lgamma_, paddle.Tensor.log10_, paddle.Tensor.log1p_, paddle.Tensor.log2_, paddle.Tensor.log_, paddle.Tensor.neg_, paddle.Tensor.round_, paddle.Tensor.sin_, paddle.Tensor.sinh_, paddle.Tensor.tan_, paddle.Tensor.trunc_, paddle.abs_, paddle.acos_, paddle.acosh_, paddle.asin_, paddle.asinh_, paddle.atan_, paddle.atanh_, paddle.cos_, paddle.cosh_, paddle.digamma_, paddle.erf_, paddle.i0_, paddle.lgamma_, paddle.log10_, paddle.log1p_, paddle.log2_, paddle.log_, paddle.neg_, paddle.sin_, paddle.sinh_, paddle.tan_, paddle.trunc_], case: tensor, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.cast_, paddle.cast_], case: to-float32, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.ceil_, paddle.Tensor.floor_], case: floats, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.chunk, forms: false, case: halves, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.chunk, case: halves, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: [paddle.Tensor.clip_, paddle.Tensor.logit_, paddle.logit_], input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.column_stack, case: vector-and-matrix, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.concat, forms: false, case: uneven, input: [empty-dim0, empty-dim2], dtype: float64, mode: static, paddle: <3.0}
    - {api: [paddle.cummax, paddle.cummin], case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], paddle: <3.1}
    - {api: [paddle.Tensor.cumsum_, paddle.cumsum_], case: one-axis, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.fill_diagonal_tensor_, case: outer-axes, input: [empty-dim0, empty-dim1], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.diff, case: both-ends, input: [empty-dim0, empty-dim2], paddle: <3.1}
    - {api: [paddle.dsplit, paddle.hsplit], case: parts, input: [empty-dim0, empty-dim1, empty-dim2], paddle: '>=3.0,<3.1'}
    - {api: paddle.einsum, case: batched-product, input: [empty-dim0, empty-dim1, empty-dim2], paddle: '>=3.0,<3.1'}
    - {api: paddle.expand, case: new-and-single-axes, input: [empty-dim0, empty-dim1], paddle: '>=3.0,<3.1'}
    - {api: paddle.expand_as, forms: false, case: new-and-single-axes, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: [paddle.fft.hfft, paddle.fft.irfft], case: middle-axis, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: [paddle.fft.hfft2, paddle.fft.irfft2], case: outer-axes, input: empty-dim1, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.index_add_, paddle.index_add_], case: with-repeats, input: [empty-dim0, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.kthvalue, paddle.nanmedian], case: one-axis, input: empty-dim2, paddle: <3.1}
    - {api: paddle.linalg.cholesky, case: lower, input: empty-dim0, paddle: <3.0}
    - {api: paddle.linalg.cholesky_solve, case: lower, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.det, case: batch, input: empty-dim1, mode: dygraph, paddle: <3.1}
    - {api: paddle.linalg.det, case: batch, input: empty-dim1, dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.eigvals, case: batch, input: empty-dim1, paddle: <3.1}
    - {api: paddle.linalg.matrix_power, case: cube, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.slogdet, forms: false, case: batch, input: empty-dim1, mode: dygraph, paddle: <3.1}
    - {api: paddle.linalg.svdvals, case: tall, input: [empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.0,<3.1'}
    - {api: paddle.linalg.triangular_solve, case: upper, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: paddle.masked_scatter, case: same-shape, input: empty-dim2, mode: dygraph, paddle: '>=3.2,<3.3'}
    - {api: paddle.meshgrid, case: three, input: [empty-dim1, empty-dim2], paddle: <3.0}
    - {api: paddle.nan_to_num, case: defaults, input: empty, mode: dygraph, paddle: <3.0}
    - {api: paddle.nanmedian, case: lower-with-index, input: empty-dim2, dtype: float64, paddle: '>=3.0,<3.1'}
    - {api: [paddle.nn.GRUCell, paddle.nn.LSTMCell], case: given-states, input: empty-dim0, paddle: '>=3.0,<3.1'}
    - {api: [paddle.nn.Pad1D, paddle.nn.Pad2D, paddle.nn.ZeroPad2D, paddle.nn.functional.zeropad2d], case: each-side, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: [paddle.nn.functional.adaptive_avg_pool1d, paddle.nn.functional.adaptive_max_pool1d, paddle.nn.functional.avg_pool1d, paddle.nn.functional.max_pool1d], case: uneven, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: [paddle.nn.functional.binary_cross_entropy, paddle.nn.functional.binary_cross_entropy_with_logits, paddle.nn.functional.l1_loss], case: defaults, input: empty-dim0, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.channel_shuffle, case: three-groups, input: [empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.nn.functional.glu, forms: false, case: middle-axis, input: empty-dim0, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.nn.functional.glu, case: middle-axis, input: empty-dim0, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.nn.functional.hardtanh_, case: own-bounds, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.leaky_relu_, case: own-slope, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.max_unpool1d, case: uneven, input: [empty-dim0, empty-dim1], mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.pad, case: [constant, reflect-2d], input: [empty-dim0, empty-dim1], mode: dygraph, paddle: <3.0}
    - {api: paddle.nn.functional.pad, case: constant, input: empty-dim2, mode: dygraph, paddle: <3.0}
    - {api: [paddle.nn.functional.pixel_shuffle, paddle.nn.functional.pixel_unshuffle], case: by-2, input: [empty-dim1, empty-dim2], paddle: <3.1}
    - {api: paddle.nn.functional.thresholded_relu_, case: own-threshold, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.optimizer.RAdam, case: plain, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: static, paddle: '>=3.0,<3.3'}
    - {api: [paddle.Tensor.polygamma_, paddle.polygamma_], case: first, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.pow_, paddle.pow_], case: [cube, root], input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.renorm_, paddle.renorm_], case: some-slices-shrink, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.reshape_, paddle.reshape_], case: inferred-size, input: [empty-dim1, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.rot90, case: once, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: <3.0}
    - {api: paddle.Tensor.scale_, case: scale-then-bias, input: empty, dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.split, forms: false, input: [empty-dim0, empty-dim2], dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.split, forms: false, case: equal-parts, input: empty-dim1, dtype: float64, mode: static, paddle: <3.1}
    - {api: paddle.split, input: [empty-dim0, empty-dim2], mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: paddle.split, case: equal-parts, input: empty-dim1, mode: dygraph, paddle: '>=3.0,<3.1'}
    - {api: [paddle.Tensor.squeeze_, paddle.squeeze_], case: one-axis, input: [empty-dim0, empty-dim1], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.strided_slice, case: both-directions, input: [empty-dim0, empty-dim2], paddle: <3.0}
    - {api: [paddle.Tensor.t_, paddle.t_], case: matrix, input: [empty-dim0, empty-dim1], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: paddle.tensor_split, case: unequal-parts, input: [empty-dim0, empty-dim1, empty-dim2], paddle: '>=3.0,<3.1'}
    - {api: paddle.tile, case: each-axis, input: [empty-dim1, empty-dim2], paddle: <3.0}
    - {api: [paddle.Tensor.transpose_, paddle.transpose_], case: cycle, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.tril_, paddle.Tensor.triu_, paddle.tril_, paddle.triu_], case: batch, input: [empty-dim0, empty-dim1, empty-dim2], dtype: float64, mode: dygraph, paddle: <3.0}
    - {api: [paddle.Tensor.unsqueeze_, paddle.unsqueeze_], case: one-axis, input: empty-dim0, dtype: float64, mode: dygraph, paddle: <3.0}
