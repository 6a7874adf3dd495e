# What older releases lack. `absent` results are `skipped` there, and must pass on later releases.
creation-arguments-added-later:
  severity: absent
  reason: This release does not take such an argument yet.
  check: raised
  match: 'Check data type error for op: full_like|not ''complex''|AssertionError'
  in_python: true
  where:
    - {api: [paddle.eye, paddle.full], forms: false, paddle: <3.0}
    - {api: [paddle.ones_like, paddle.zeros_like], forms: false, dtype: int8, paddle: '>=3.0,<3.2'}

scalar-type-promotion-added-later:
  severity: absent
  reason: This release does not promote beside a Python scalar yet. Complex scalars are refused or truncated, and
    booleans stay booleans.
  check: [raised, dtype, values, gradient]
  match: not 'complex'|got (float32|bool), wanted|; error

true-division-of-integers-added-later:
  severity: absent
  reason: This release divides integers to an integer.
  check: [dtype, values, raised]
  match: got int\d+, wanted float32|got -?\d+, wanted|Integer division by zero

rounding-halves-to-even-added-later:
  severity: absent
  reason: This release rounds halves away from zero.
  check: values
  match: '=-?\d+\.\d?5: got'

where-scalars-promoted-later:
  severity: absent
  reason: This release makes a float64 or int64 tensor of a Python scalar, whatever the other operand is.
  check: [dtype, values, raised]
  match: got float64, wanted float32|got 0\.1, wanted|Type promotion only support|trying to retrieve
  in_python: true

where-flat-indices-added-later:
  severity: absent
  reason: This release returns each index tensor as a column.
  check: shape
  match: got \[\d+, 1\]
  in_python: true
  where:
    - {api: [paddle.Tensor.where, paddle.where], forms: false, paddle: <3.1}

remainder-gradient-added-later:
  severity: absent
  reason: This release has no gradient for remainder.
  check: [gradient, gradient-raised]
  match: got -?0\.0,|zip\(\) argument

elementwise-broadcasting-added-later:
  severity: absent
  reason: This release wants two tensors of one shape.
  check: raised
  match: must have same shape|shall be same as rank
  where:
    - {api: [paddle.Tensor.atan2, paddle.atan2], forms: false, device: cpu, paddle: <3.0}
    - {api: [paddle.Tensor.nextafter, paddle.nextafter], forms: false, device: cpu, paddle: <3.1}

elementwise-static-dtypes-added-later:
  severity: absent
  reason: A static program of this release does not take the dtype yet.
  check: raised
  match: Check data type error for op
  in_python: true
  where:
    - {api: [paddle.Tensor.__pow__, paddle.pow], forms: false, dtype: [complex128, complex64], paddle: '>=3.0,<3.1'}
    - {api: paddle.Tensor.__rpow__, forms: false, dtype: complex64, paddle: '>=3.0,<3.1'}
    - {api: [paddle.ceil, paddle.floor], forms: false, dtype: [bfloat16, float16], paddle: '>=3.0,<3.2'}
    - {api: paddle.round, forms: false, dtype: [complex128, complex64, int32, int64], paddle: '>=3.0,<3.1'}

indexing-arguments-added-later:
  severity: absent
  reason: This release does not take negative index tensors, spare updates, or a number as static values yet.
  check: raised
  match: Input\(index\) must be no less than 0|should have same batch-size|The type of 'x' in broadcast_to must
    be
  where:
    - {api: [paddle.Tensor.__getitem__, paddle.Tensor.put_along_axis, paddle.Tensor.scatter, paddle.Tensor.scatter_, paddle.put_along_axis, paddle.scatter, paddle.scatter_], forms: false, device: cpu, paddle: <3.0}

static-setitem-dtypes-added-later:
  severity: absent
  reason: A static program of this release cannot assign in this dtype yet.
  check: raised
  match: is not in enum container
  where:
    - {api: paddle.Tensor.__setitem__, forms: false, dtype: [bfloat16, int16, int8, uint8], device: cpu, paddle: <3.0}

complex-decompositions-added-later:
  severity: absent
  reason: This release decomposes real matrices only.
  check: raised
  match: Check data type error for op
  in_python: true
  where:
    - {api: [paddle.linalg.lu, paddle.linalg.lu_solve, paddle.linalg.lu_unpack, paddle.linalg.matrix_rank, paddle.linalg.svd], forms: false, dtype: [complex128, complex64], paddle: '>=3.0,<3.1'}

ranks-widened-later:
  severity: absent
  reason: This release gives a rank as int32.
  link: https://github.com/PaddlePaddle/Paddle/pull/73295
  check: dtype
  match: got int32, wanted int64
  where:
    - {api: [paddle.Tensor.lstsq, paddle.linalg.lstsq], forms: false, device: cpu, paddle: <3.2}
    - {api: paddle.linalg.matrix_rank, forms: false, dtype: [float32, float64], device: cpu, paddle: <3.1}

nuclear-norm-added-later:
  severity: absent
  reason: This release's `norm` has no nuclear norm, or none without `axis`.
  check: raised
  match: only valid (string values are|p type is)
  in_python: true
  where:
    - {api: [paddle.Tensor.norm, paddle.linalg.norm, paddle.norm], forms: false, paddle: <3.2}

einsum-broadcasting-added-later:
  severity: absent
  reason: This release does not broadcast a label of size 1.
  check: raised
  match: Same label have different shapes
  where:
    - {api: paddle.einsum, forms: false, device: cpu, paddle: <3.0}

broadcast-to-refuses-scalar-tensor-size:
  severity: absent
  reason: This release's static broadcast_to does not take 0-D tensors in a shape yet.
  check: raised
  match: Elements in shape must be 1-D Tensors
  in_python: true
  where:
    - {api: [paddle.Tensor.broadcast_to, paddle.broadcast_to], forms: false, paddle: <3.0}

view-and-split-arguments-added-later:
  severity: absent
  reason: This release does not have these keywords, an inferred size in a view, or unequal parts in vsplit yet.
  check: raised
  match: missing a required argument|can not be viewed|must be evenly divisible
  in_python: true
  where:
    - {api: [paddle.Tensor.view, paddle.vsplit], forms: false, paddle: <3.0}
    - {api: [paddle.unfold, paddle.view], forms: false, paddle: <3.1}

pad-format-inferred-later:
  severity: absent
  reason: This release takes NCHW for the default data_format at every rank.
  check: raised
  match: data format should be in .* but got NCHW
  in_python: true
  where:
    - {api: paddle.nn.functional.pad, forms: false, paddle: <3.0}

max-unpool-int64-indices-added-later:
  severity: absent
  reason: This release takes int32 indices only.
  check: raised
  match: retrieve \(int32\) does not match the type of data \(int64\)
  where:
    - {api: [paddle.nn.MaxUnPool1D, paddle.nn.MaxUnPool2D, paddle.nn.MaxUnPool3D, paddle.nn.functional.max_unpool1d, paddle.nn.functional.max_unpool2d, paddle.nn.functional.max_unpool3d], forms: false, device: cpu, paddle: <3.0}

attention-operands-added-later:
  severity: absent
  reason: This release does not take grouped queries, operands without a batch, or a boolean mask yet.
  check: raised
  match: has error dim|index out of range|Type promotion only support
  where:
    - {api: paddle.nn.functional.scaled_dot_product_attention, forms: false, device: cpu, paddle: <3.3}

api-added-later:
  severity: absent
  reason: This release does not have the API yet.
  check: [missing, raised, wrong-error, assertion]
  match: this Paddle has no|(object|(module|object) '[\w.]+') has no attribute
  in_python: true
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
  in_python: true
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
    - {api: [paddle.Tensor.__add__, paddle.Tensor.__radd__, paddle.Tensor.add, paddle.Tensor.add_], forms: false, dtype: [bool, int8, uint8], device: cpu, paddle: <3.0}
    - {api: [paddle.Tensor.__eq__, paddle.Tensor.__ne__, paddle.Tensor.all, paddle.Tensor.any, paddle.Tensor.cross, paddle.Tensor.detach, paddle.Tensor.diag, paddle.Tensor.equal, paddle.Tensor.equal_, paddle.Tensor.gather, paddle.Tensor.inverse, paddle.Tensor.isfinite, paddle.Tensor.isinf, paddle.Tensor.isnan, paddle.Tensor.log, paddle.Tensor.log10, paddle.Tensor.log10_, paddle.Tensor.log1p, paddle.Tensor.log1p_, paddle.Tensor.log2, paddle.Tensor.log2_, paddle.Tensor.log_, paddle.Tensor.not_equal, paddle.Tensor.not_equal_, paddle.Tensor.pow_, paddle.Tensor.prod, paddle.Tensor.qr, paddle.Tensor.reciprocal_, paddle.Tensor.sign, paddle.Tensor.sqrt_, paddle.Tensor.square, paddle.Tensor.tile, paddle.all, paddle.any, paddle.cross, paddle.diag, paddle.einsum, paddle.equal, paddle.equal_, paddle.eye, paddle.flip, paddle.gather, paddle.inverse, paddle.isfinite, paddle.isinf, paddle.isnan, paddle.linalg.det, paddle.linalg.inv, paddle.linalg.qr, paddle.linalg.slogdet, paddle.linalg.triangular_solve, paddle.log, paddle.log10, paddle.log10_, paddle.log1p, paddle.log1p_, paddle.log2, paddle.log2_, paddle.log_, paddle.meshgrid, paddle.nn.functional.embedding, paddle.nn.functional.softsign, paddle.not_equal, paddle.not_equal_, paddle.pow_, paddle.prod, paddle.sign, paddle.square, paddle.tile, paddle.trace, paddle.vander], forms: false, dtype: [complex128, complex64], device: cpu, paddle: <3.0}
    - {api: paddle.Tensor.__getitem__, forms: false, dtype: [complex128, complex64, int8, uint8], device: cpu, paddle: <3.0}
    - {api: paddle.Tensor.__getitem__, forms: false, dtype: bfloat16, device: cpu, paddle: <3.1}
    - {api: paddle.Tensor.__getitem__, forms: false, dtype: float16, device: cpu, paddle: <3.2}
    - {api: [paddle.Tensor.__pow__, paddle.Tensor.__rpow__, paddle.Tensor.cumsum, paddle.Tensor.cumsum_, paddle.Tensor.lu, paddle.Tensor.lu_unpack, paddle.Tensor.masked_fill, paddle.Tensor.masked_fill_, paddle.Tensor.nonzero, paddle.Tensor.pow, paddle.cumsum, paddle.cumsum_, paddle.linalg.lu, paddle.linalg.lu_unpack, paddle.linalg.matrix_rank, paddle.linalg.svd, paddle.masked_fill, paddle.masked_fill_, paddle.nonzero, paddle.pow], forms: false, dtype: [complex128, complex64], device: cpu, paddle: <3.1}
    - {api: [paddle.Tensor.__setitem__, paddle.Tensor.masked_fill, paddle.Tensor.masked_fill_, paddle.Tensor.roll, paddle.masked_fill, paddle.masked_fill_, paddle.roll], forms: false, dtype: bool, device: cpu, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, forms: false, dtype: [bfloat16, complex128, complex64, float16, int16, int8, uint8], device: cpu, paddle: <3.1}
    - {api: [paddle.Tensor.acos, paddle.Tensor.acosh, paddle.Tensor.asin, paddle.Tensor.asinh, paddle.Tensor.atan, paddle.Tensor.atanh, paddle.Tensor.cos, paddle.Tensor.cosh, paddle.Tensor.digamma, paddle.Tensor.erf, paddle.Tensor.erfinv, paddle.Tensor.hypot, paddle.Tensor.i0, paddle.Tensor.i0e, paddle.Tensor.i1, paddle.Tensor.i1e, paddle.Tensor.lgamma, paddle.Tensor.logcumsumexp, paddle.Tensor.logsumexp, paddle.Tensor.polygamma, paddle.Tensor.rsqrt, paddle.Tensor.sigmoid, paddle.Tensor.sin, paddle.Tensor.sinh, paddle.Tensor.stanh, paddle.Tensor.tan, paddle.acos, paddle.acosh, paddle.asin, paddle.asinh, paddle.atan, paddle.atanh, paddle.cos, paddle.cosh, paddle.digamma, paddle.erf, paddle.erfinv, paddle.hypot, paddle.i0, paddle.i0e, paddle.i1, paddle.i1e, paddle.lgamma, paddle.logcumsumexp, paddle.logsumexp, paddle.matmul, paddle.nn.Sigmoid, paddle.nn.Tanh, paddle.nn.functional.sigmoid, paddle.nn.functional.tanh, paddle.polygamma, paddle.rsqrt, paddle.sin, paddle.sinh, paddle.stanh, paddle.tan], forms: false, dtype: [int32, int64], device: cpu, paddle: <3.0}
    - {api: [paddle.Tensor.argsort, paddle.argsort], forms: false, dtype: [bfloat16, float16, int16, uint8], device: cpu, paddle: <3.2}
    - {api: [paddle.Tensor.cast, paddle.Tensor.kron, paddle.Tensor.matmul, paddle.Tensor.mean, paddle.Tensor.stft, paddle.nn.RNNTLoss, paddle.nn.functional.rnnt_loss, paddle.nn.functional.scaled_dot_product_attention, paddle.signal.stft, paddle.to_tensor], forms: false, device: cpu, paddle: <3.0}
    - {api: [paddle.Tensor.ceil, paddle.Tensor.ceil_, paddle.Tensor.floor, paddle.Tensor.floor_, paddle.ceil, paddle.floor], forms: false, dtype: [bfloat16, float16], device: cpu, paddle: <3.2}
    - {api: [paddle.Tensor.nanquantile, paddle.Tensor.quantile, paddle.nanquantile, paddle.quantile], forms: false, device: cpu, paddle: '>=3.0,<3.3'}
    - {api: [paddle.Tensor.reciprocal, paddle.Tensor.sqrt, paddle.mean, paddle.reciprocal, paddle.sqrt, paddle.tanh], forms: false, dtype: [complex128, complex64, int32, int64], device: cpu, paddle: <3.0}
    - {api: [paddle.Tensor.round, paddle.Tensor.round_, paddle.round], forms: false, dtype: [complex128, complex64, int32, int64], device: cpu, paddle: <3.1}
    - {api: [paddle.Tensor.sort, paddle.sort], forms: false, dtype: [int16, uint8], device: cpu, paddle: <3.2}
    - {api: paddle.Tensor.tanh, forms: false, dtype: [complex64, int32, int64], device: cpu, paddle: <3.0}
    - {api: [paddle.Tensor.view_as, paddle.fft.hfft, paddle.fft.hfft2, paddle.fft.hfftn, paddle.fft.irfft, paddle.fft.irfft2, paddle.fft.irfftn, paddle.view_as], forms: false, dtype: [float32, float64], device: cpu, paddle: <3.0}
    - {api: paddle.add, forms: false, dtype: [bool, int16, int8, uint8], device: cpu, paddle: <3.0}
    - {api: [paddle.assign, paddle.concat], forms: false, dtype: [complex128, complex64, int16], device: cpu, paddle: <3.0}
    - {api: paddle.cast, forms: false, dtype: [complex128, complex64, float32, float64, int64, int8], device: cpu, paddle: <3.0}
    - {api: [paddle.clip, paddle.nn.MaxUnPool1D, paddle.nn.MaxUnPool2D, paddle.nn.MaxUnPool3D, paddle.nn.functional.max_unpool1d, paddle.nn.functional.max_unpool2d, paddle.nn.functional.max_unpool3d], forms: false, dtype: int64, device: cpu, paddle: <3.0}
    - {api: paddle.empty_like, forms: false, dtype: [complex128, complex64, float16], device: cpu, paddle: <3.0}
    - {api: [paddle.expand, paddle.ones_like, paddle.zeros_like], forms: false, dtype: [complex128, complex64, uint8], device: cpu, paddle: <3.0}
    - {api: [paddle.floor_divide, paddle.sum], forms: false, dtype: [int8, uint8], device: cpu, paddle: <3.0}
    - {api: paddle.full_like, forms: false, dtype: [complex64, uint8], device: cpu, paddle: <3.0}
    - {api: paddle.kron, forms: false, dtype: [complex128, complex64, float32], device: cpu, paddle: <3.0}
    - {api: paddle.linalg.lu_solve, forms: false, dtype: [complex128, complex64], device: cpu, paddle: '>=3.0,<3.1'}
    - {api: [paddle.ones_like, paddle.zeros_like], forms: false, dtype: int8, device: cpu, paddle: <3.2}
    - {api: paddle.outer, forms: false, dtype: [complex128, complex64], device: cpu, paddle: <3.3}
    - {api: [paddle.put_along_axis, paddle.take_along_axis], forms: false, dtype: uint8, device: cpu, paddle: <3.0}
    - {api: [paddle.randn, paddle.standard_normal], forms: false, dtype: [bfloat16, complex128, complex64, float16], device: cpu, paddle: <3.0}
    - {api: paddle.subtract, forms: false, dtype: int16, device: cpu, paddle: <3.0}
    - {api: paddle.transpose, forms: false, dtype: [int16, int8, uint8], device: cpu, paddle: <3.0}

surplus-of-a-vector-added-later:
  severity: absent
  reason: This release takes no vector that is longer than the parameters together.
  check: raised
  match: Sum of Attr\(num_or_sections\) must be equal
  in_python: true
  where:
    - {api: paddle.nn.utils.vector_to_parameters, forms: false, paddle: <3.2}

quantile-in-the-input-dtype-added-later:
  severity: absent
  reason: This release documents a float64 result for every input.
  check: dtype
  match: got float64, wanted float32
  in_python: true
  where:
    - {api: [paddle.Tensor.nanquantile, paddle.Tensor.quantile, paddle.nanquantile, paddle.quantile], forms: false, dtype: [float32, int32, int64], paddle: <3.0}

reduction-arguments-added-later:
  severity: absent
  reason: This release has no median mode, no tensor for q, and no float16 sum in a static program on the CPU.
  check: [raised, structure]
  match: Type of q should be|got 1 outputs|float16 can only be used on GPU
  in_python: true
  where:
    - {api: [paddle.Tensor.nanquantile, paddle.Tensor.quantile, paddle.Tensor.sum, paddle.median, paddle.nanmedian, paddle.nanquantile, paddle.quantile], forms: false, paddle: <3.0}
    - {api: paddle.sum, forms: false, dtype: float16, paddle: <3.0}

sharing-among-ties-added-later:
  severity: absent
  reason: This release documents that each of several equal extremes gets the whole gradient.
  check: gradient
  match: along \w+ itself

second-gradients-added-later:
  severity: absent
  reason: This release cannot differentiate the gradient yet, or has no complex kernel.
  check: assertion
  match: doesn't have any grad ?op|complex128\) of kernel .\w+. is not registered
  where:
    - {api: [paddle.bmm, paddle.exp, paddle.index_select, paddle.log, paddle.maximum, paddle.minimum, paddle.square, paddle.stack, paddle.take_along_axis, paddle.where], forms: false, paddle: <3.0}
    - {api: paddle.gather, forms: false, paddle: <3.1}

index-add-negative-index-added-later:
  severity: absent
  reason: This release does not take negative indices yet.
  link: https://github.com/PaddlePaddle/Paddle/pull/68780
  check: raised
  match: of OP\(index_add\) expected >= 0
  where:
    - {api: [paddle.Tensor.index_add, paddle.Tensor.index_add_, paddle.index_add, paddle.index_add_], forms: false, device: cpu, paddle: <3.0}

interpolate-format-inferred-later:
  severity: absent
  reason: This release takes NCHW for the default data_format at every rank.
  check: raised
  match: NCHW received but only
  in_python: true
  where:
    - {api: [paddle.nn.Upsample, paddle.nn.functional.interpolate, paddle.nn.functional.upsample], forms: false, paddle: <3.0}
