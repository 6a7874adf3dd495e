api: paddle.exp
cases: &real-and-complex
  tensor: &tensor
    derive: true
    args: {x: &x {shape: [3, 4]}}
  complex-plane:
    dtypes: [complex64, complex128]
    args: {x: {shape: [5, 8], range: [-3, 3]}}
  complex-near-zero:
    dtypes: [complex64, complex128]
    args: {x: {shape: [5], range: [1e-6, 2e-6], stop_gradient: true}}
---
api: paddle.expm1
cases: *real-and-complex
---
api: paddle.log
cases: *real-and-complex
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
cases: *real-and-complex
---
api: paddle.reciprocal
cases: *real-and-complex
---
api: paddle.rsqrt
cases: {tensor: *tensor}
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
  integers-to-negative-power:
    verbatim: true
    dtypes: [int64]
    modes: [dygraph]
    args: {x: {value: [2, 3]}, y: -1}
    raises: {type: [ValueError, RuntimeError]}
---
api: paddle.logaddexp
cases: &binary
  tensors:
    derive: true
    args: {x: *x, y: *x}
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
