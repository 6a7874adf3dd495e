api: paddle.abs
cases:
  <<: &with-zero
    tensor: &tensor
      derive: true
      args: {x: &x {shape: [3, 4]}}
    complex-magnitudes:
      dtypes: [complex64, complex128]
      args: {x: {value: [0, {complex: [3e30, -4e30]}, {complex: [-3e-30, 4e-30]}, -2], stop_gradient: true}}
  modulus-squared-overflows: &modulus-squared-overflows
    dtypes: [complex64]
    args:
      x: {value: [[{complex: [3e+25, -4e+25]}, {complex: [-3e-25, 4e-25]}], [{complex: [3e+25, -4e+25]}, {complex: [-3e-25, 4e-25]}]], stop_gradient: true}
---
api: paddle.sign
cases: *with-zero
---
api: paddle.sgn
cases:
  <<: *with-zero
  modulus-squared-overflows: *modulus-squared-overflows
---
api: paddle.angle
cases: *with-zero
---
api: paddle.neg
cases: &unary {tensor: *tensor}
---
api: paddle.positive
cases: *unary
---
api: paddle.signbit
cases: *unary
---
api: paddle.real
cases: *unary
---
api: paddle.imag
cases: *unary
---
api: paddle.conj
cases: *unary
---
api: paddle.copysign
cases:
  tensors: &tensors
    derive: true
    args: {x: *x, y: *x}
  scalar: {dtypes: [float32, float64], args: {x: *x, y: -2.0}}
  negative-zero: {dtypes: [float32, float64], args: {x: *x, y: -0.0}}
---
api: paddle.heaviside
cases:
  tensors: *tensors
  zeros-against-a-larger-y:
    args: {x: {value: [-1, 0]}, y: {value: [[5, 6], [7, 8]]}}
  nan-is-kept:
    dtypes: [float32, float64]
    args: {x: {value: [2, nan, -3], stop_gradient: true}, y: {value: [0.5, 0.5, 0.5], stop_gradient: true}}
    expect: [1, nan, 0]
---
api: paddle.complex
cases:
  tensors:
    derive: true
    args: {real: *x, imag: *x}
---
api: paddle.polar
cases:
  tensors:
    derive: true
    args: {abs: {shape: [3, 4], range: [0, 3]}, angle: {shape: [3, 4], range: [-7, 7]}}
