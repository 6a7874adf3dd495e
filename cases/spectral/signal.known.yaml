stft-static-refuses-a-window:
  severity: raises
  reason: The window is checked with `len`, which a static value does not support.
  check: raised
  match: has no len\(\)
  in_python: true

stft-static-keeps-a-batch-of-one:
  severity: wrong
  reason: The batch dimension that a 1-D signal is given is removed by `squeeze_`, which has no effect in static
    mode. Conversion refuses it.
  check: [shape, raised]
  match: got \[1, 5, 11\], wanted \[5, 11\]|got \[1, 2\], wanted \[2\]|squeeze_'s output variable is a viewed
  in_python: true

istft-static-refuses-complex128:
  severity: raises
  reason: In a static program the default window is float32, whatever the precision of the frames.
  check: raised
  match: trying to retrieve \(float32\) does not match

istft-refuses-odd-frames:
  severity: raises
  reason: The inverse transform is not told n_fft, so it makes frames of even length. PyTorch takes the call.
  check: raised
  match: Broadcast dimension mismatch
  in_python: true

istft-refuses-zero-size:
  severity: strict
  reason: An empty batch, or one centred frame, has a result without elements. The documentation is silent on both,
    and PyTorch refuses them too.
  check: raised
  match: should not be an empty tensor|Cannot perform reduction along an axis|Zero-size tensor to reduction|meta
    data must be valid
  in_python: true

istft-padded-window-breaks-the-gradient:
  severity: raises
  reason: With a short window, a tensor that the backward pass needs is overwritten.
  check: gradient-raised
  match: modified by an inplace operation

istft-static-refuses-a-complex-result:
  severity: raises
  reason: The legacy static mode cannot multiply complex frames by a real window.
  check: raised
  match: Input tensors must be same type

istft-drops-half-of-a-two-sided-spectrum:
  severity: wrong
  reason: The documented result for a modified spectrum is its least-squares signal, which depends on every bin.
    The negative frequencies are dropped, as they are in PyTorch.
  check: [values, gradient]
  in_python: true
