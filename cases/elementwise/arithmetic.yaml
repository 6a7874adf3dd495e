api: paddle.add
cases:
  tensors: &tensors
    derive: true
    args: {x: &x {shape: [3, 4]}, y: *x}
  alpha: &alpha
    paddle: ">=3.3"
    dtypes: [float32, float64, int64, complex64]
    args: {x: *x, y: {shape: [4]}, alpha: 3}
  decimal-alpha: &decimal-alpha
    paddle: ">=3.3"
    dtypes: [float64]
    args: {x: *x, y: *x, alpha: -0.1}
  float32-with-float64: &float32-with-float64
    paddle: '>=3.0'
    args: {x: {shape: [3, 4], range: [1, 3], dtype: float32}, y: {shape: [4], range: [1, 3], dtype: float64}}
  float64-with-float32: &float64-with-float32
    paddle: '>=3.0'
    args: {x: {shape: [4], range: [1, 3], dtype: float64}, y: {shape: [3, 4], range: [1, 3], dtype: float32}}
  int32-with-float32: &int32-with-float32
    paddle: '>=3.0'
    args: {x: {shape: [3, 4], range: [1, 9], dtype: int32}, y: {shape: [3, 4], range: [1, 3], dtype: float32}}
    raises: {type: [TypeError, ValueError]}
  float32-with-complex64: &float32-with-complex64
    paddle: '>=3.0'
    args: {x: {shape: [3, 4], range: [1, 3], dtype: float32}, y: {shape: [3, 4], range: [1, 3], dtype: complex64}}
  complex64-with-float64: &complex64-with-float64
    paddle: '>=3.0'
    args: {x: {shape: [3, 4], range: [1, 3], dtype: complex64}, y: {shape: [4], range: [1, 3], dtype: float64}}
  int32-with-0-d-float32: &int32-with-0-d-float32
    paddle: '>=3.0'
    args: {x: {shape: [3, 4], range: [1, 9], dtype: int32}, y: {value: 1.75, dtype: float32}}
  float32-with-0-d-float64: &float32-with-0-d-float64
    paddle: '>=3.0'
    verbatim: true
    args: {x: {shape: [3, 4], range: [1, 3], dtype: float32}, y: {value: 1.75, dtype: float64}}
  int32-with-0-d-int64:
    verbatim: true
    paddle: '>=3.0'
    args: {x: {shape: [3, 4], range: [1, 9], dtype: int32}, y: {value: 3, dtype: int64}}
---
api: paddle.subtract
cases:
  <<: {tensors: *tensors, alpha: *alpha, decimal-alpha: *decimal-alpha}
  float32-with-float64: *float32-with-float64
  float64-with-float32: *float64-with-float32
  int32-with-float32: *int32-with-float32
  float32-with-complex64: *float32-with-complex64
  complex64-with-float64: *complex64-with-float64
  int32-with-0-d-float32: *int32-with-0-d-float32
  float32-with-0-d-float64: *float32-with-0-d-float64
---
api: paddle.multiply
cases:
  <<: {tensors: *tensors}
  promoted-into-out:
    dtypes: [float32]
    args:
      x: {shape: [3], stop_gradient: true}
      y: {shape: [3], dtype: float64, stop_gradient: true}
      out: {shape: [3], dtype: float64, stop_gradient: true}
    modes: [dygraph]
    paddle: '>=3.2'
  float32-with-float64: *float32-with-float64
  float64-with-float32: *float64-with-float32
  int32-with-float32: *int32-with-float32
  float32-with-complex64: *float32-with-complex64
  complex64-with-float64: *complex64-with-float64
  int32-with-0-d-float32: *int32-with-0-d-float32
  float32-with-0-d-float64: *float32-with-0-d-float64
  # The gradient of a broadcast operand is a long sum, which half precision cannot accumulate.
  long-broadcast-in-half-precision:
    dtypes: [bfloat16]
    modes: [dygraph]
    args: {x: {shape: [3000, 1, 2], range: [1, 2]}, y: {shape: [1, 3, 2], range: [1, 2]}}
---
api: paddle.divide
cases:
  tensors: *tensors
  trunc:
    paddle: ">=3.3"
    dtypes: &real [float32, float64, int32, int64]
    args: {x: &dividend {shape: [5, 4], range: [-40, 40]}, y: {shape: [4]}, rounding_mode: trunc}
  floor:
    paddle: ">=3.3"
    dtypes: *real
    args: {x: *dividend, y: {shape: [4]}, rounding_mode: floor}
  trunc-of-large-integers:
    paddle: ">=3.3"
    dtypes: [int64]
    args: {x: {value: [9007199254740995, -16777219]}, y: {value: [1, 1]}, rounding_mode: trunc}
  integers-by-zero:
    dtypes: [int32]
    args: {x: {value: [1, -1, 0]}, y: {value: [0, 0, 0]}}
  unknown-rounding-mode:
    paddle: ">=3.3"
    args: {x: *x, y: *x, rounding_mode: ceil}
    raises: {type: ValueError}
  float32-with-float64: *float32-with-float64
  float64-with-float32: *float64-with-float32
  int32-with-float32: *int32-with-float32
  float32-with-complex64: *float32-with-complex64
  complex64-with-float64: *complex64-with-float64
  int32-with-0-d-float32: *int32-with-0-d-float32
  float32-with-0-d-float64: *float32-with-0-d-float64
  modulus-squared-overflows:
    dtypes: [complex64]
    args:
      x: {value: [[{complex: [3e+25, -4e+25]}, {complex: [-3e-25, 4e-25]}], [{complex: [3e+25, -4e+25]}, {complex: [-3e-25, 4e-25]}]], stop_gradient: true}
      y: {value: [[{complex: [3e+25, -4e+25]}, {complex: [-3e-25, 4e-25]}], [{complex: [3e+25, -4e+25]}, {complex: [-3e-25, 4e-25]}]], stop_gradient: true}
  complex-by-infinity:
    dtypes: [complex64, complex128]
    args: {x: {value: [2, {complex: [1, -3]}], stop_gradient: true}, y: {value: [inf, -inf], stop_gradient: true}}
---
api: paddle.floor_divide
cases:
  tensors: *tensors
  scalar:
    paddle: ">=3.3"
    dtypes: *real
    args: {x: *dividend, y: -3}
  integers-by-zero: &by-zero
    dtypes: [int32, int64]
    args: {x: {value: [1, 2]}, y: {value: [1, 0]}}
    raises: {type: Exception, match: division by zero}
  float32-with-float64: *float32-with-float64
  float64-with-float32: *float64-with-float32
  int32-with-float32: *int32-with-float32
---
api: paddle.remainder
cases:
  tensors: *tensors
  far-apart:
    dtypes: [float32, float64]
    args: {x: {value: [[803.1], [-0.75], [1e-9]], stop_gradient: true}, y: {value: [1e-9, -3e-5, 803.1], stop_gradient: true}}
  integers-by-zero: *by-zero
  least-integer-by-minus-one:
    verbatim: true
    dtypes: [int32]
    args: {x: {value: [-2147483648]}, y: {value: [-1]}}
  float32-with-float64: *float32-with-float64
  float64-with-float32: *float64-with-float32
  int32-with-float32: *int32-with-float32
---
api: paddle.scale
cases:
  scale-then-bias:
    derive: true
    args: {x: *x, scale: 3.0, bias: 2.0}
  bias-then-scale:
    dtypes: *real
    args: {x: *x, scale: -3.0, bias: 2.0, bias_after_scale: false}
  defaults:
    dtypes: [float32]
    args: {x: *x}
  decimals:
    dtypes: &float [float32, float64]
    args: {x: *x, scale: 0.1, bias: 0.7}
  tensor-scale:
    dtypes: *float
    args: {x: *x, scale: {value: 1.5, dtype: float32}, bias: 0.25}
  tanh: {dtypes: [float32], args: {x: *x, scale: 0.5, bias: 0.25, act: tanh}}
  relu: {dtypes: [float32], args: {x: *x, scale: 0.5, bias: 0.25, act: relu}}
  sigmoid: {dtypes: [float32], args: {x: *x, scale: 0.5, bias: 0.25, act: sigmoid}}
  softmax: {dtypes: [float32], args: {x: {value: [0, 2.1972245773]}, scale: 0.5, act: softmax}, expect: [0.25, 0.75]}
  bias-first-and-tanh:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [3, 4]}, scale: -3.0, bias: 2.0, bias_after_scale: false, act: tanh}
  bias-first-and-relu:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [3, 4]}, scale: -3.0, bias: 2.0, bias_after_scale: false, act: relu}
  bias-first-and-sigmoid:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [3, 4]}, scale: -3.0, bias: 2.0, bias_after_scale: false, act: sigmoid}
  half-of-even-integers: {dtypes: [int64], args: {x: {value: [64, -6]}, scale: 0.5}, expect: [32, -3]}
---
api: paddle.increment
cases:
  default: {derive: true, args: {x: {shape: [1]}}}
  value: {args: {x: {shape: []}, value: -3.0}}
  decimal: {dtypes: *float, args: {x: {shape: [1]}, value: 0.1}}
  large-integer: {dtypes: [int64], args: {x: {value: [9007199254740993]}, value: 2.0}}
  several-elements:
    args: {x: *x}
    raises: {type: ValueError}
---
api: paddle.add_n
cases:
  two:
    derive: true
    args: {inputs: [*x, *x]}
  five: {dtypes: *real, args: {inputs: {tuple: [*x, *x, *x, *x, *x]}}}
  one: {dtypes: *real, args: {inputs: *x}}
  none:
    args: {inputs: []}
    raises: {type: [ValueError, IndexError]}
---
api: paddle.lerp
cases:
  tensor-weight:
    derive: true
    args: {x: *x, y: *x, weight: {shape: [3, 4], stop_gradient: true}}
  gradient-of-weight: {dtypes: [float64], args: {x: *x, y: *x, weight: *x}}
  scalar-weight: {args: {x: *x, y: {shape: [4]}, weight: 0.25}}
  decimal-weight: {args: {x: *x, y: *x, weight: 0.7}}
  larger-weight: {args: {x: {shape: [4]}, y: {shape: [3, 1]}, weight: {shape: [2, 3, 4], stop_gradient: true}}}
  scalars-with-a-number:
    dtypes: [float64]
    args: {x: {shape: []}, y: {shape: []}, weight: 0.25}
  all-the-way-to-a-small-end:
    dtypes: [float32]
    args: {x: {value: [1.0e+8], stop_gradient: true}, y: {value: [1], stop_gradient: true}, weight: 1.0}
---
api: paddle.gcd
cases:
  tensors:
    derive: true
    args: {x: &composite {shape: [3, 4], range: [-60, 60]}, y: *composite}
  fibonacci-neighbours:
    args: {x: {value: [1836311903, 1073741824]}, y: {value: [1134903170, 805306368]}}
---
api: paddle.lcm
cases:
  tensors:
    derive: true
    args: {x: *composite, y: *composite}
  product-overflows:
    args: {x: {value: [1073741824, 100000]}, y: {value: [536870912, 300000]}}
