# Faults of the export and of the predictor that span families.
export-drops-a-final-addition:
  severity: wrong
  reason: The export removes a last scale by 1 without looking at its bias, so a model that returns an input plus
    a number returns the input.
  check: [values, dtype, declared]
  match: .
  in_python: true
  where:
    - {api: [paddle.add, paddle.subtract, paddle.increment, paddle.scale], mode: inference, max_error: 1.0e+305}

export-cannot-store-nan:
  severity: raises
  reason: A constant that is NaN is saved in a form that cannot be read back, by the predictor or by jit.load.
  check: raised
  match: key 'D' not found
  where:
    - {api: ['*'], mode: inference, max_error: 1.0e+305}

export-drops-a-repeated-output:
  severity: strict
  reason: A cell returns its new state twice, and the exported model only once, so the outputs that follow change
    their positions.
  check: structure
  match: .
  in_python: true
  where:
    - {api: [paddle.nn.SimpleRNNCell, paddle.nn.GRUCell, paddle.nn.LSTMCell], mode: inference, max_error: 1.0e+305}

onednn-fuses-float64:
  severity: raises
  reason: The oneDNN passes fuse float64 operators into ones that have no kernel for that dtype, and the predictor
    cannot be created.
  check: raised
  match: Ctx should have corresponding OpInfo|kernel output args
  where:
    - {api: ['*'], dtype: float64, mode: inference, max_error: 1.0e+305}

onednn-mishandles-channels-last:
  severity: wrong
  reason: With the channels last, these calls raise or give a wrong shape in a predictor. They are right once oneDNN
    is switched off.
  check: [raised, shape, declared, values]
  match: .
  where:
    - {api: [paddle.nn.functional.prelu, paddle.nn.PReLU, paddle.nn.functional.conv1d, paddle.nn.functional.conv2d, paddle.nn.functional.conv3d, paddle.nn.functional.conv1d_transpose, paddle.nn.functional.conv2d_transpose, paddle.nn.functional.conv3d_transpose, paddle.nn.Conv1D, paddle.nn.Conv2D, paddle.nn.Conv3D, paddle.nn.functional.adaptive_avg_pool2d, paddle.nn.functional.lp_pool1d, paddle.nn.functional.zeropad2d, paddle.nn.functional.pad, paddle.nn.Pad1D, paddle.nn.Pad2D, paddle.nn.Pad3D, paddle.nn.ZeroPad1D, paddle.nn.ZeroPad2D, paddle.nn.ConstantPad1D, paddle.nn.ConstantPad2D], case: '*last*', mode: inference, max_error: 1.0e+305}

onednn-transpose-does-not-take-negative-axes:
  severity: crash
  reason: The oneDNN kernel of transpose indexes by a negative axis as it is, and damages memory. stft and the FFTs
    are built with such a transpose.
  check: [crash, raised, values, shape]
  match: .
  unstable: true
  where:
    - {api: [paddle.transpose, paddle.permute], case: [negative-axes, separate-axes], mode: inference, max_error: 1.0e+305}
    - {api: [paddle.signal.stft], case: [constant-normalized-two-sided], mode: inference, max_error: 1.0e+305}
    - {api: [paddle.fft.rfft, paddle.fft.ihfft], case: forward-and-negative-axis, mode: inference, max_error: 1.0e+305}
    - {api: [paddle.signal.stft], mode: inference, max_error: 1.0e+305}

onednn-exp-flushes-early:
  severity: imprecise
  reason: The exponential of oneDNN gives zero a little above the smallest normal number.
  check: values
  match: .
  where:
    - {api: [paddle.exp, paddle.nn.functional.sigmoid, paddle.nn.functional.silu, paddle.nn.functional.swish], case: exponent-limit-float32, mode: inference, max_error: 1.0e+305}
    - {api: [paddle.nn.functional.silu, paddle.nn.functional.swish], case: exponent-limit-float64, mode: inference, max_error: 1.0e+305}

onednn-gives-wrong-values:
  severity: wrong
  reason: These calls are wrong in a predictor with the default Config, and right once oneDNN is switched off. Which
    of its kernels is at fault in each is not known.
  check: [values, special, dtype, declared, shape]
  match: .
  where:
    - {api: [paddle.lcm, paddle.nn.functional.l1_loss, paddle.frexp, paddle.sinc, paddle.nanquantile, paddle.nn.functional.gaussian_nll_loss, paddle.nn.functional.cosine_similarity, paddle.split, paddle.sum], input: given, mode: inference, max_error: 1.0e+305}
    - {api: [paddle.Tensor.__getitem__], case: [one-element, '*scalar*'], mode: inference, max_error: 1.0e+305}
    - {api: [paddle.linalg.corrcoef], case: squares-overflow, mode: inference, max_error: 1.0e+305}
    - {api: [paddle.Tensor.__getitem__], case: integer-of-vector, mode: inference, max_error: 1.0e+305}
    - {api: [paddle.Tensor.__getitem__], case: ellipsis-for-nothing, mode: inference, max_error: 1.0e+305}

onednn-refuses-empty-and-0-d-tensors:
  severity: raises
  reason: A call whose operand or result is empty, 0-D or of a high rank raises a bare std::exception in a predictor,
    or ends it. It is right once oneDNN is switched off.
  check: [raised, crash]
  match: std::exception|SIGFPE
  where:
    - {api: [paddle.Tensor.__getitem__, paddle.matmul, paddle.nn.functional.cross_entropy, paddle.transpose, paddle.reshape, paddle.flatten, paddle.squeeze, paddle.slice, paddle.split, paddle.tensor_split, paddle.nn.functional.avg_pool1d, paddle.nn.functional.avg_pool2d, paddle.nn.LSTMCell, paddle.nn.GRUCell, paddle.trapezoid, paddle.cumulative_trapezoid], mode: inference, max_error: 1.0e+305}

export-changes-the-multi-label-margin:
  severity: wrong
  reason: The saved model gives another loss than the function that was saved, in a predictor with or without oneDNN,
    and once loaded. The loss writes its mask by an index.
  check: values
  match: .
  where:
    - {api: [paddle.nn.functional.multi_label_margin_loss], mode: inference, max_error: 1.0e+305}

export-declares-gather-by-the-wrong-axis:
  severity: wrong
  reason: With the axis in a tensor, the exported program declares the shape that the first axis would give.
  check: declared
  match: .
  where:
    - {api: [paddle.gather], case: tensor-axis, mode: inference, max_error: 1.0e+305}

onednn-result-varies-with-the-processor:
  severity: wrong
  reason: These calls are wrong in a predictor in a way that changes when oneDNN may use AVX-512, and a product
    with one element then holds stray memory.
  check: [values, special, shape, declared]
  match: .
  unstable: true
  where:
    - {api: [paddle.inner], case: one-element-and-a-batch, mode: inference, max_error: 1.0e+305}
    - {api: [paddle.nn.functional.npair_loss], case: similarities-far-apart, mode: inference, max_error: 1.0e+305}
    - {api: [paddle.nn.functional.adaptive_avg_pool2d], case: channels-last, mode: inference, max_error: 1.0e+305}
