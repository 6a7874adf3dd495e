stft-static-refuses-a-window:
  severity: raises
  reason: The window is checked with `len`, which a static value does not support.
  check: raised
  match: has no len\(\)
  in_python: true
  where:
    - {api: paddle.signal.istft, case: [short-window, windowed], input: given, dtype: complex128, mode: static}
    - {api: paddle.signal.stft, case: windowed, input: given, mode: static}
    - {api: paddle.signal.stft, forms: false, case: windowed, input: [tiny, wide], mode: static}
    - {api: paddle.signal.stft, forms: false, case: windowed, input: [grad-of-window, grad-of-x, large, no-grad, single-dim0], dtype: float64, mode: static}
    - {api: paddle.signal.stft, case: short-window, input: given, dtype: float64, mode: static}
    - {api: paddle.signal.stft, forms: false, case: windowed, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.3'}
    - {api: [paddle.signal.stft], input: positional, mode: to_static, max_error: 1.0e+305}

stft-static-keeps-a-batch-of-one:
  severity: wrong
  reason: The batch dimension that a 1-D signal is given is removed by `squeeze_`, which has no effect in static
    mode. Conversion refuses it.
  check: [shape, raised]
  match: got \[1, 5, 11\], wanted \[5, 11\]|got \[1, 2\], wanted \[2\]|squeeze_'s output variable is a viewed
  in_python: true
  where:
    - {api: paddle.signal.stft, case: defaults, input: given, mode: static}
    - {api: paddle.signal.istft, case: two-sided-of-a-real-signal, mode: static}
    - {api: [paddle.signal.stft, paddle.signal.istft], mode: [to_static, inference], max_error: 1.0e+305}

istft-static-refuses-complex128:
  severity: raises
  reason: In a static program the default window is float32, whatever the precision of the frames.
  check: raised
  match: trying to retrieve \(float32\) does not match
  where:
    - {api: paddle.signal.istft, forms: false, case: defaults, input: given, dtype: complex128, mode: static, paddle: '>=3.0'}
    - {api: paddle.signal.istft, case: [complex, normalized, not-centred, own-length, two-sided], input: given, dtype: complex128, mode: static, paddle: '>=3.0'}

istft-refuses-odd-frames:
  severity: raises
  reason: The inverse transform is not told n_fft, so it makes frames of even length. PyTorch takes the call.
  check: raised
  match: Broadcast dimension mismatch
  in_python: true
  where:
    - {api: paddle.signal.istft, case: odd-frames, dtype: complex128}

istft-refuses-zero-size:
  severity: strict
  reason: An empty batch, or one centred frame, has a result without elements. The documentation is silent on both,
    and PyTorch refuses them too.
  check: raised
  match: should not be an empty tensor|Cannot perform reduction along an axis|Zero-size tensor to reduction|meta
    data must be valid
  in_python: true
  where:
    - {api: paddle.signal.istft, case: defaults, input: single-dim2, dtype: complex64, mode: dygraph}
    - {api: paddle.signal.istft, forms: false, case: defaults, input: single-dim2, dtype: complex64, mode: static, paddle: <3.0}
    - {api: paddle.signal.istft, case: defaults, input: empty-dim0, dtype: complex64, mode: dygraph, paddle: '>=3.3'}

istft-padded-window-breaks-the-gradient:
  severity: raises
  reason: With a short window, a tensor that the backward pass needs is overwritten.
  check: gradient-raised
  match: modified by an inplace operation
  where:
    - {api: paddle.signal.istft, case: short-window, input: given, dtype: complex128, mode: dygraph, paddle: <3.1}
    - {api: paddle.signal.istft, forms: false, case: short-window, input: [grad-of-window, grad-of-x], dtype: complex128, mode: dygraph, paddle: <3.1}

istft-static-refuses-a-complex-result:
  severity: raises
  reason: The legacy static mode cannot multiply complex frames by a real window.
  check: raised
  match: Input tensors must be same type
  where:
    - {api: paddle.signal.istft, case: complex, input: given, dtype: complex128, mode: static, paddle: <3.0}

istft-drops-half-of-a-two-sided-spectrum:
  severity: wrong
  reason: The documented result for a modified spectrum is its least-squares signal, which depends on every bin.
    The negative frequencies are dropped, as they are in PyTorch.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.signal.istft, case: two-sided, dtype: complex128, mode: dygraph, max_error: 10.0}
