static-frequencies-pass-through-float32:
  severity: imprecise
  reason: A static program stores the factor 1 / (n d) as float32, whatever the dtype.
  check: values
  where:
    - {api: [paddle.fft.fftfreq, paddle.fft.rfftfreq], case: even, dtype: float64, mode: static, paddle: '>=3.3', max_error: 2.5e-08}
    - {api: [paddle.fft.fftfreq, paddle.fft.rfftfreq], case: odd, input: given, dtype: float64, mode: static, paddle: '>=3.3', max_error: 9.0e-08}

shift-of-one-axis-fails-with-recent-numpy:
  severity: raises
  reason: The shift of a single axis is read by converting a 1-D array to a scalar, which recent NumPy refuses.
  check: raised
  match: roll> returned a result with an exception set
  where:
    - {api: [paddle.fft.fftshift, paddle.fft.ifftshift], case: one-axis, dtype: float32, mode: dygraph, paddle: '>=3.3'}

shift-loses-the-axis-minus-one:
  severity: raises
  reason: The length of a listed axis is taken as `shape[axis:axis + 1]`, which is empty for -1. PyTorch takes the
    call.
  check: raised
  match: dims\.size\(\) should be equal to shifts\.size\(\)|end should be greater than start|returned a result with
    an exception set
  in_python: true
  where:
    - {api: [paddle.fft.fftshift, paddle.fft.ifftshift], case: last-axis-in-a-list, dtype: float32}

frequencies-ignore-dtype:
  severity: wrong
  reason: The result has the default dtype, whatever `dtype` says.
  check: dtype
  match: got float32, wanted float64
  where:
    - {api: [paddle.fft.fftfreq, paddle.fft.rfftfreq], input: given, dtype: float64, paddle: <3.3}
    - {api: [paddle.fft.fftfreq, paddle.fft.rfftfreq], case: even, input: positional, dtype: float64, mode: dygraph, paddle: <3.3}
    - {api: [paddle.fft.fftfreq, paddle.fft.rfftfreq], case: even, input: fine-scalars, dtype: float64, paddle: <3.3}
