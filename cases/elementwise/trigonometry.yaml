api: paddle.sin
cases:
  <<: &real-and-complex
    tensor: &tensor
      derive: true
      args: {x: &x {shape: [3, 4]}}
    complex-plane:
      dtypes: [complex64, complex128]
      args: {x: {shape: [5, 8], range: [-3, 3]}}
  many-turns: &many-turns
    dtypes: [float32, float64]
    args:
      x: {value: [[30000, -120000, 5000000.0, 3000000000.0], [30000, -120000, 5000000.0, 3000000000.0]], stop_gradient: true}
---
api: paddle.cos
cases:
  <<: *real-and-complex
  many-turns: *many-turns
---
api: paddle.tan
cases:
  <<: *real-and-complex
  far-from-the-poles:
    dtypes: [complex64, complex128]
    args: {x: {value: [{complex: [1, 800]}, {complex: [2, -800]}], stop_gradient: true}}
  many-turns: *many-turns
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
cases:
  <<: *real-and-complex
  last-finite-float32: &last-finite-float32
    dtypes: [float32]
    args: {x: {value: [[88.5, 89.25, -89.25], [88.5, 89.25, -89.25], [88.5, 89.25, -89.25]]}}
  last-finite-float64: &last-finite-float64
    dtypes: [float64]
    args: {x: {value: [[709.5, 710.25, -710.25], [709.5, 710.25, -710.25], [709.5, 710.25, -710.25]]}}
---
api: paddle.cosh
cases:
  <<: *real-and-complex
  last-finite-float32: *last-finite-float32
  last-finite-float64: *last-finite-float64
---
api: paddle.tanh
cases:
  <<: *real-and-complex
  # Both exponentials of a complex tangent overflow, and their quotient is of modulus one.
  far-from-the-poles:
    dtypes: [complex64, complex128]
    args: {x: {value: [{complex: [800, 1]}, {complex: [-800, 2]}], stop_gradient: true}}
---
api: paddle.asinh
cases:
  <<: *real-and-complex
  # A square overflows or underflows on the way to an ordinary result.
  square-overflows: {dtypes: [float32], args: {x: {value: [3.0e+19, 1.0e+25]}}}
  # Enough elements for the vector loop, whose root of infinity is NaN.
  square-overflows-in-the-vector-loop: {dtypes: [float32], args: {x: {value: 1.0e+25, shape: [16]}}}
---
api: paddle.acosh
cases:
  <<: *real-and-complex
  square-overflows-in-the-vector-loop: {dtypes: [float32], args: {x: {value: 1e+25, shape: [16]}}}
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
  square-underflows: {dtypes: [float32], args: {x: {value: [3.0e-25, -1.0e-24]}, y: {value: [4.0e-25, 2.0e-24]}}}
---
api: paddle.stanh
cases:
  scales:
    derive: true
    args: {x: *x, scale_a: 0.75, scale_b: -2.5}
  defaults: {args: {x: *x}}
