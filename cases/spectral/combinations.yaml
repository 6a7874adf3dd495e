# Options that have cases of their own, used together.
api: paddle.fft.rfftn
cases:
  several-axes-and-ortho:
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, axes: [1], norm: ortho}
---
api: paddle.fft.ihfftn
cases:
  several-axes-and-ortho:
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, axes: [1], norm: ortho}
---
api: paddle.fft.fft
cases:
  axis-and-forward:
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, axis: 1, norm: forward}
---
api: paddle.fft.ifft
cases:
  axis-and-forward:
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, axis: 1, norm: forward}
---
api: paddle.fft.irfft
cases:
  axis-and-forward:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 6, 5]}, axis: 1, norm: forward}
---
api: paddle.fft.hfft
cases:
  axis-and-forward:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 6, 5]}, axis: 1, norm: forward}
---
api: paddle.fft.rfft
cases:
  negative-axis-and-ortho:
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, n: 3, axis: -2, norm: ortho}
  axis-and-forward:
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, axis: 1, norm: forward}
  forward-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, n: 12, norm: forward, axis: -2}
---
api: paddle.fft.ihfft
cases:
  negative-axis-and-ortho:
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, n: 3, axis: -2, norm: ortho}
  axis-and-forward:
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, axis: 1, norm: forward}
  forward-and-negative-axis:
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, n: 12, norm: forward, axis: -2}
---
api: paddle.signal.stft
cases:
  constant-normalized-two-sided:
    dtypes: [float32]
    args:
      x: {shape: [2, 21]}
      n_fft: 9
      hop_length: 4
      win_length: 6
      pad_mode: constant
      normalized: true
      onesided: false
  win-length-and-no-center:
    dtypes: [float32]
    args: {x: {shape: [2, 21]}, n_fft: 9, hop_length: 4, win_length: 6, center: false}
---
api: paddle.fft.fft2
cases:
  several-axes-and-ortho:
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, axes: [2, 0], norm: ortho}
---
api: paddle.fft.ifft2
cases:
  several-axes-and-ortho:
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, axes: [2, 0], norm: ortho}
---
api: paddle.fft.irfft2
cases:
  several-axes-and-ortho:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 6, 5]}, axes: [2, 0], norm: ortho}
---
api: paddle.fft.hfft2
cases:
  several-axes-and-ortho:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {x: {shape: [3, 6, 5]}, axes: [2, 0], norm: ortho}
---
api: paddle.fft.rfft2
cases:
  several-axes-and-ortho:
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, axes: [2, 0], norm: ortho}
---
api: paddle.fft.ihfft2
cases:
  several-axes-and-ortho:
    dtypes: [float32]
    args: {x: {shape: [3, 6, 5]}, axes: [2, 0], norm: ortho}
