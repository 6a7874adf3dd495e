api: paddle.exp
cases:
  <<: &real-and-complex
    tensor: &tensor
      derive: true
      args: {x: &x {shape: [3, 4]}}
    complex-plane:
      dtypes: [complex64, complex128]
      args: {x: {shape: [5, 8], range: [-3, 3]}}
    complex-near-zero:
      dtypes: [complex64, complex128]
      args: {x: {shape: [5], range: [1e-6, 2e-6], stop_gradient: true}}
  exponent-limit-float32:
    dtypes: [float32]
    args: {x: {value: [[-88.5, -87, -85, 87, 88.625], [-88.5, -87, -85, 87, 88.625]]}}
  exponent-limit-float64:
    dtypes: [float64]
    args: {x: {value: [[-709.5, -708, -705, 708, 709.75], [-709.5, -708, -705, 708, 709.75]]}}
---
api: paddle.expm1
cases: *real-and-complex
---
api: paddle.log
cases:
  <<: *real-and-complex
  modulus-squared-overflows: &modulus-squared-overflows
    dtypes: [complex64]
    args:
      x: {value: [[{complex: [3e+25, -4e+25]}, {complex: [-3e-25, 4e-25]}], [{complex: [3e+25, -4e+25]}, {complex: [-3e-25, 4e-25]}]], stop_gradient: true}
  subnormal-float32: &subnormal-float32
    dtypes: [float32]
    modes: [dygraph]
    args: {x: {value: [[1e-40, 3e-43], [1e-40, 3e-43], [1e-40, 3e-43], [1e-40, 3e-43]], stop_gradient: true}}
  subnormal-float64: &subnormal-float64
    dtypes: [float64]
    modes: [dygraph]
    args: {x: {value: [[1e-310, 3e-320], [1e-310, 3e-320], [1e-310, 3e-320], [1e-310, 3e-320]], stop_gradient: true}}
---
api: paddle.log2
cases: *real-and-complex
---
api: paddle.log10
cases: *real-and-complex
---
api: paddle.log1p
cases: *real-and-complex
---
api: paddle.sqrt
cases:
  <<: *real-and-complex
  modulus-squared-overflows: *modulus-squared-overflows
  subnormal-float32: *subnormal-float32
  subnormal-float64: *subnormal-float64
---
api: paddle.reciprocal
cases:
  <<: *real-and-complex
  modulus-squared-overflows: *modulus-squared-overflows
---
api: paddle.rsqrt
cases:
  <<: {tensor: *tensor}
  subnormal-float32: *subnormal-float32
  subnormal-float64: *subnormal-float64
---
api: paddle.square
cases: {tensor: *tensor}
---
api: paddle.pow
cases:
  tensors:
    derive: true
    args: {x: &positive {shape: [3, 4], range: [1, 4]}, y: {shape: [3, 4], range: [0, 4]}}
  cube:
    derive: true
    args: {x: *x, y: 3}
  root:
    derive: true
    dtypes: &float [float32, float64]
    args: {x: *positive, y: 0.5}
  square: {dtypes: &real [float32, float64, int32, int64], args: {x: *x, y: 2}}
  first: {dtypes: *real, args: {x: *x, y: 1}}
  zeroth: {dtypes: *real, args: {x: {value: [-2, 0, 3]}, y: 0}}
  inverse: {dtypes: *float, args: {x: *x, y: -1}}
  inverse-root: {dtypes: *float, args: {x: *positive, y: -0.5}}
  inverse-square: {dtypes: *float, args: {x: *x, y: -2}}
  fractional: {dtypes: *float, args: {x: *positive, y: 2.75}}
  large-integer-result:
    dtypes: [int64]
    args: {x: {value: [3, -3, 7]}, y: {value: [39, 39, 22]}}
  large-integer-result-of-scalar:
    dtypes: [int64]
    args: {x: {value: [3, -3]}, y: 39}
  root-of-perfect-squares: {dtypes: [int64], args: {x: {value: [4, 9]}, y: 0.5}, expect: [2, 3]}
  integers-to-negative-power:
    verbatim: true
    dtypes: [int64]
    modes: [dygraph]
    args: {x: {value: [2, 3]}, y: -1}
    raises: {type: [ValueError, RuntimeError]}
  float32-with-float64:
    paddle: '>=3.0'
    args: {x: {shape: [3, 4], range: [1, 3], dtype: float32}, y: {shape: [4], range: [1, 3], dtype: float64}}
  float64-with-float32:
    paddle: '>=3.0'
    args: {x: {shape: [4], range: [1, 3], dtype: float64}, y: {shape: [3, 4], range: [1, 3], dtype: float32}}
  int32-with-float32:
    paddle: '>=3.0'
    args: {x: {shape: [3, 4], range: [1, 9], dtype: int32}, y: {shape: [3, 4], range: [1, 3], dtype: float32}}
    raises: {type: [TypeError, ValueError]}
---
api: paddle.logaddexp
cases:
  <<: &binary
    tensors:
      derive: true
      args: {x: *x, y: *x}
  no-integers:
    dtypes: [int64]
    args: {x: {shape: [0, 2]}, y: {shape: [0, 2]}}
  masked: {dtypes: [float32, float64], args: {x: {value: [-inf, 0.5, 1]}, y: {value: [2, -inf, 3]}}}
---
api: paddle.hypot
cases: *binary
---
api: paddle.ldexp
cases:
  <<: *binary
  integer-exponents:
    args: {x: *x, y: {shape: [4], range: [-20, 20], dtype: int32}}
  power-alone-overflows:
    dtypes: [float32]
    args: {x: {value: [1e-30, 1e30], stop_gradient: true}, y: {value: [150, -160], dtype: int32}}
