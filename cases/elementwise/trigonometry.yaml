api: paddle.sin
cases: &real-and-complex
  tensor: &tensor
    derive: true
    args: {x: &x {shape: [3, 4]}}
  complex-plane:
    dtypes: [complex64, complex128]
    args: {x: {shape: [5, 8], range: [-3, 3]}}
---
api: paddle.cos
cases: *real-and-complex
---
api: paddle.tan
cases: *real-and-complex
---
api: paddle.asin
cases: *real-and-complex
---
api: paddle.acos
cases: *real-and-complex
---
api: paddle.atan
cases: *real-and-complex
---
api: paddle.sinh
cases: *real-and-complex
---
api: paddle.cosh
cases: *real-and-complex
---
api: paddle.tanh
cases: *real-and-complex
---
api: paddle.asinh
cases: *real-and-complex
---
api: paddle.acosh
cases: *real-and-complex
---
api: paddle.atanh
cases: *real-and-complex
---
api: paddle.sinc
cases: &real {tensor: *tensor}
---
api: paddle.deg2rad
cases: *real
---
api: paddle.rad2deg
cases: *real
---
api: paddle.atan2
cases:
  tensors:
    derive: true
    args: {x: *x, y: *x}
---
api: paddle.stanh
cases:
  scales:
    derive: true
    args: {x: *x, scale_a: 0.75, scale_b: -2.5}
  defaults: {args: {x: *x}}
