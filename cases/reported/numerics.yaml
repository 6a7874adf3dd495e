# Kinds of fault that were reported upstream and that derived inputs do not reach, with the APIs that could share them.
# Rows are repeated where a kernel's vector loop differs from its remainder.

# The exponential overflows, or nearly so, while the result or its gradient is still finite.
api: paddle.i0
cases: &bessel
  last-finite-float32: {dtypes: [float32], args: {x: {value: [89.5, 91, -91]}}}
  last-finite-float64: {dtypes: [float64], args: {x: {value: [710.5, 712, -712]}}}
---
api: paddle.i1
cases: *bessel
---
api: paddle.sinh
cases: &hyperbolic
  last-finite-float32: {dtypes: [float32], args: {x: {value: [&edge32 [88.5, 89.25, -89.25], *edge32, *edge32]}}}
  last-finite-float64: {dtypes: [float64], args: {x: {value: [&edge64 [709.5, 710.25, -710.25], *edge64, *edge64]}}}
---
api: paddle.cosh
cases: *hyperbolic
---
api: paddle.exp
cases: &exponential
  exponent-limit-float32: {dtypes: [float32], args: {x: &limit32 {value: [&limits32 [-88.5, -87, -85, 87, 88.625], *limits32]}}}
  exponent-limit-float64: {dtypes: [float64], args: {x: &limit64 {value: [&limits64 [-709.5, -708, -705, 708, 709.75], *limits64]}}}
---
api: paddle.nn.functional.silu
cases: *exponential
---
api: paddle.nn.functional.swish
cases: *exponential
---
api: paddle.nn.functional.sigmoid
cases: *exponential
---
api: paddle.nn.functional.swiglu
cases:
  exponent-limit-float32: {dtypes: [float32], args: {x: *limit32, y: {shape: [2, 5]}}}
  exponent-limit-float64: {dtypes: [float64], args: {x: *limit64, y: {shape: [2, 5]}}}
---
api: paddle.nn.functional.selu
cases:
  saturated: {dtypes: [float64], args: {x: {value: [-45, -300, -650]}}}
---
# A square overflows or underflows on the way to an ordinary result.
api: paddle.asinh
cases:
  square-overflows: {dtypes: [float32], args: {x: {value: [3.0e+19, 1.0e+25]}}}
---
api: paddle.atan2
cases:
  square-underflows: {dtypes: [float32], args: {x: {value: [3.0e-25, -1.0e-24]}, y: {value: [4.0e-25, 2.0e-24]}}}
---
api: paddle.std
cases: &long-vectors
  square-overflows: {dtypes: [float32], args: {x: &long {value: [[3.0e+20, -4.0e+20, 1.0e+20]]}}}
---
api: paddle.nn.functional.normalize
cases: *long-vectors
---
api: paddle.nn.functional.pairwise_distance
cases:
  square-overflows: {dtypes: [float32], args: {x: *long, y: {shape: [1, 3]}}}
---
api: paddle.abs
cases: &far-complex
  modulus-squared-overflows:
    dtypes: [complex64]
    args: {x: &far {value: [&moduli [{complex: [3.0e+25, -4.0e+25]}, {complex: [-3.0e-25, 4.0e-25]}], *moduli], stop_gradient: true}}
---
api: paddle.sgn
cases: *far-complex
---
api: paddle.reciprocal
cases: *far-complex
---
api: paddle.sqrt
cases:
  <<: *far-complex
  subnormal-float32: &subnormal32 {dtypes: [float32], modes: [dygraph], args: {x: {value: [&tiny32 [1.0e-40, 3.0e-43], *tiny32, *tiny32, *tiny32], stop_gradient: true}}}
  subnormal-float64: &subnormal64 {dtypes: [float64], modes: [dygraph], args: {x: {value: [&tiny64 [1.0e-310, 3.0e-320], *tiny64, *tiny64, *tiny64], stop_gradient: true}}}
---
api: paddle.log
cases:
  <<: *far-complex
  subnormal-float32: *subnormal32
  subnormal-float64: *subnormal64
---
api: paddle.rsqrt
cases: {subnormal-float32: *subnormal32, subnormal-float64: *subnormal64}
---
api: paddle.divide
cases:
  modulus-squared-overflows: {dtypes: [complex64], args: {x: *far, y: *far}}
  complex-by-infinity:
    dtypes: &complex [complex64, complex128]
    args: {x: {value: [2, {complex: [1, -3]}], stop_gradient: true}, y: {value: [inf, -inf], stop_gradient: true}}
---
# Both exponentials of a complex tangent overflow, and their quotient is of modulus one.
api: paddle.tanh
cases:
  far-from-the-poles: {dtypes: *complex, args: {x: {value: [{complex: [800, 1]}, {complex: [-800, 2]}], stop_gradient: true}}}
---
api: paddle.tan
cases:
  far-from-the-poles: {dtypes: *complex, args: {x: {value: [{complex: [1, 800]}, {complex: [2, -800]}], stop_gradient: true}}}
  many-turns: &many-turns {dtypes: &floats [float32, float64], args: {x: {value: [&angles [30000, -120000, 5.0e+6, 3.0e+9], *angles], stop_gradient: true}}}
---
api: paddle.sin
cases: {many-turns: *many-turns}
---
api: paddle.cos
cases: {many-turns: *many-turns}
---
api: paddle.heaviside
cases:
  nan-is-kept:
    dtypes: *floats
    args: {x: {value: [2, nan, -3], stop_gradient: true}, y: {value: [0.5, 0.5, 0.5], stop_gradient: true}}
    expect: [1, nan, 0]
---
api: paddle.nn.functional.softplus
cases:
  small-beta: {dtypes: [float64], args: {x: {shape: [3, 4]}, beta: 0.001}}
  negative-beta: {dtypes: *floats, args: {x: {shape: [3, 4]}, beta: -0.5}}
---
# The gradient of a broadcast operand is a long sum, which half precision cannot accumulate.
api: paddle.multiply
cases:
  long-broadcast-in-half-precision:
    dtypes: [bfloat16]
    modes: [dygraph]
    args: {x: {shape: [3000, 1, 2], range: [1, 2]}, y: {shape: [1, 3, 2], range: [1, 2]}}
---
# A constant map has no variance, so any error in its mean is divided by the root of epsilon.
api: paddle.nn.functional.instance_norm
cases:
  large-constant-map: {dtypes: [float32], args: {x: &constant {value: -37.3, shape: [1, 2, 200, 200], stop_gradient: true}}}
---
api: paddle.nn.functional.layer_norm
cases:
  large-constant-map: {dtypes: [float32], args: {x: *constant, normalized_shape: [200, 200]}}
---
api: paddle.nn.functional.group_norm
cases:
  large-constant-map: {dtypes: [float32], args: {x: *constant, num_groups: 2}}
---
api: paddle.nn.functional.batch_norm
cases:
  large-constant-map:
    dtypes: [float32]
    args:
      x: *constant
      running_mean: {value: [0, 0], stop_gradient: true}
      running_var: {value: [1, 1], stop_gradient: true}
      weight: {value: [1, 2], stop_gradient: true}
      bias: {value: [0.5, -1], stop_gradient: true}
      training: true
---
# Masks of minus infinity, with their gradients.
api: paddle.nn.functional.softmax
cases: &masked
  masked: {dtypes: *floats, args: {x: &scores {value: [[-inf, 0.5, -inf, 1.5], [1, -inf, -inf, -inf]]}, axis: 1}}
---
api: paddle.logsumexp
cases: *masked
---
api: paddle.logcumsumexp
cases:
  masked: {dtypes: *floats, args: {x: {value: [0.5, -inf, 1.5, -inf]}, axis: 0}}
---
api: paddle.logaddexp
cases:
  masked: {dtypes: *floats, args: {x: {value: [-inf, 0.5, 1]}, y: {value: [2, -inf, 3]}}}
---
api: paddle.nn.functional.cross_entropy
cases:
  masked: {dtypes: *floats, args: {input: *scores, label: {value: [3, 0], dtype: int64}}}
---
api: paddle.topk
cases:
  more-than-the-unmasked: {dtypes: *floats, args: {x: {value: [-inf, 0.5, -inf, 1.5], stop_gradient: true}, k: 3}}
---
# What skips NaN must also keep it out of the other elements' gradients.
api: paddle.nanmedian
cases: &gaps
  gaps-in-every-row: {dtypes: *floats, args: {x: &rows {value: [[1.5, nan, 1, 1.75], [nan, nan, -2, 0.5]]}, axis: 1}}
---
api: paddle.nanmean
cases: *gaps
---
api: paddle.nansum
cases: *gaps
---
api: paddle.nanquantile
cases:
  gaps-in-every-row: {dtypes: *floats, args: {x: *rows, q: 0.25, axis: 1}}
---
api: paddle.arange
cases:
  step-away-from-the-end: {args: {start: 2, end: 7, step: -1}}
