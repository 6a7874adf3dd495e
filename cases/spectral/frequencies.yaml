api: paddle.fft.fftfreq
cases: &frequencies
  even:
    derive: true
    args: {n: 6, d: 0.75, dtype: $dtype}
  odd: {args: {n: 7, d: 2.0, dtype: $dtype}}
  defaults: {dtypes: [float32], args: {n: 5}}
  one: {args: {n: 1, dtype: $dtype}}
  no-spacing:
    args: {n: 4, d: 0.0}
    raises: {type: [ValueError, ZeroDivisionError]}
---
api: paddle.fft.rfftfreq
cases: *frequencies
---
api: paddle.fft.fftshift
cases: &shifts
  every-axis:
    derive: true
    args: {x: &x {shape: [3, 4, 5]}}
  one-axis: {dtypes: [float32], args: {x: *x, axes: -1}}
  two-axes: {dtypes: [float32], args: {x: *x, axes: [2, -3]}}
  last-axis-in-a-list: {dtypes: [float32], args: {x: *x, axes: [0, -1]}}
  axis-beyond-the-rank:
    args: {x: *x, axes: 3}
    raises: {type: [ValueError, IndexError]}
---
api: paddle.fft.ifftshift
cases: *shifts
