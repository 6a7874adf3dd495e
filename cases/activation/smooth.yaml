api: paddle.nn.functional.sigmoid
cases:
  <<: &plain
    plain:
      derive: true
      args: {x: &x {shape: [3, 4]}}
  exponent-limit-float32: &exponent-limit-float32
    dtypes: [float32]
    args: {x: {value: [[-88.5, -87, -85, 87, 88.625], [-88.5, -87, -85, 87, 88.625]]}}
  exponent-limit-float64: &exponent-limit-float64
    dtypes: [float64]
    args: {x: {value: [[-709.5, -708, -705, 708, 709.75], [-709.5, -708, -705, 708, 709.75]]}}
  # The exponential of a finite complex number overflows.
  complex-far-below-zero: &complex-far-below-zero {dtypes: [complex64], args: {x: {value: [{complex: [-120, 1]}], stop_gradient: true}}}
---
api: paddle.nn.functional.log_sigmoid
cases:
  <<: *plain
  complex-far-below-zero: *complex-far-below-zero
---
api: paddle.nn.functional.swish
cases:
  <<: *plain
  exponent-limit-float32: *exponent-limit-float32
  exponent-limit-float64: *exponent-limit-float64
---
api: paddle.nn.functional.mish
cases: *plain
---
api: paddle.nn.functional.softsign
cases: *plain
---
api: paddle.nn.functional.tanh
cases: *plain
---
api: paddle.nn.functional.tanhshrink
cases: *plain
---
api: paddle.nn.functional.silu
cases:
  <<: *plain
  in-place:
    modes: [dygraph]
    args: {x: {shape: [3, 4], stop_gradient: true}, inplace: true}
  far-below-zero:
    dtypes: [float32]
    args: {x: {value: [-2048]}}
  exponent-limit-float32: *exponent-limit-float32
  exponent-limit-float64: *exponent-limit-float64
  complex-far-below-zero: *complex-far-below-zero
---
api: paddle.nn.functional.elu
cases: &with-alpha
  own-alpha:
    derive: true
    args: {x: *x, alpha: 0.75}
  defaults:
    args: {x: *x}
  negative-alpha:
    args: {x: *x, alpha: -1.5}
---
api: paddle.nn.functional.celu
cases:
  <<: *with-alpha
  zero-alpha:
    args: {x: *x, alpha: 0}
    raises: {type: ZeroDivisionError}
  far-above-zero:
    dtypes: [float32]
    args: {x: {value: [2048]}, alpha: 0.75}
---
api: paddle.nn.functional.selu
cases:
  own-constants:
    derive: true
    args: {x: *x, scale: 1.5, alpha: 0.75}
  defaults:
    args: {x: *x}
  scale-below-one:
    args: {x: *x, scale: 0.5}
    raises: {type: ValueError, match: scale}
  negative-alpha:
    args: {x: *x, alpha: -1.0}
    raises: {type: ValueError, match: alpha}
  saturated: {dtypes: [float64], args: {x: {value: [-45, -300, -650]}}}
---
api: paddle.nn.functional.gelu
cases:
  <<: *plain
  approximate:
    derive: true
    args: {x: *x, approximate: true}
  tanh-by-name:
    paddle: '>=3.2'
    args: {x: *x, approximate: tanh}
  exact-by-name:
    paddle: '>=3.2'
    args: {x: *x, approximate: none}
  unknown-approximation:
    args: {x: *x, approximate: erf}
    raises: {type: [TypeError, ValueError]}
---
api: paddle.nn.functional.softplus
cases:
  <<: *plain
  own-beta:
    args: {x: *x, beta: 0.75}
  low-threshold:
    dtypes: [float32, float64]
    args: {x: {shape: [5, 8]}, beta: 2, threshold: 1.5}
  around-the-default-threshold:
    dtypes: [float64]
    args: {x: {value: [12, 19.5, 20, 20.5]}}
  negative-beta:
    dtypes: [float32, float64]
    args: {x: *x, beta: -0.5}
  small-beta: {dtypes: [float64], args: {x: {shape: [3, 4]}, beta: 0.001}}
  beta-below-zero: {dtypes: [float32, float64], args: {x: {shape: [3, 4]}, beta: -0.5}}
