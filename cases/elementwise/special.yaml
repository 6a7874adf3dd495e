api: paddle.erf
cases: &unary
  tensor: &tensor
    derive: true
    args: {x: &x {shape: [3, 4]}}
---
api: paddle.erfinv
cases: *unary
---
api: paddle.lgamma
cases: *unary
---
api: paddle.gammaln
cases: *unary
---
api: paddle.digamma
cases:
  tensor: *tensor
  negative: &negative
    dtypes: &float [float32, float64]
    args: {x: &between-poles {value: [-0.25, -1.125, -2.875, -7.25]}}
---
api: paddle.i0
cases:
  <<: &bessel
    tensor: *tensor
    # Kernels change from one series to another at 8.
    both-series: {dtypes: *float, args: {x: {shape: [40], range: [-16, 16]}}}
  # The exponential overflows, or nearly so, while the result or its gradient is still finite.
  last-finite-float32: &last-finite-float32 {dtypes: [float32], args: {x: {value: [89.5, 91, -91]}}}
  last-finite-float64: &last-finite-float64 {dtypes: [float64], args: {x: {value: [710.5, 712, -712]}}}
---
api: paddle.i0e
cases: *bessel
---
api: paddle.i1
cases:
  <<: *bessel
  last-finite-float32: *last-finite-float32
  last-finite-float64: *last-finite-float64
---
api: paddle.i1e
cases: *bessel
---
api: paddle.polygamma
cases:
  first:
    derive: true
    args: {x: *x, n: 1}
  zeroth: {dtypes: *float, args: {x: *x, n: 0}}
  second: {dtypes: *float, args: {x: *x, n: 2}}
  fifth: {dtypes: *float, args: {x: *x, n: 5}}
  negative: {dtypes: *float, args: {x: *between-poles, n: 1}}
  negative-order:
    args: {x: *x, n: -1}
    raises: {type: ValueError}
  fractional-order:
    args: {x: *x, n: 1.5}
    raises: {type: TypeError}
---
api: paddle.multigammaln
cases:
  three-dimensions:
    derive: true
    args: {x: *x, p: 3}
  one-dimension: {args: {x: *x, p: 1}}
  no-dimension:
    args: {x: *x, p: 0}
    raises: {type: [AssertionError, ValueError]}
---
api: paddle.gammainc
cases: &incomplete
  tensors:
    derive: true
    args: {x: *x, y: *x}
  at-zero:
    args: {x: {value: [0.5, 1, 3]}, y: {value: [0, 0, 0], stop_gradient: true}}
  a-million:
    dtypes: [float32]
    args: {x: {value: [1.0e+6]}, y: {value: [1.0e+6], stop_gradient: true}}
  zero-shape:
    args: {x: {value: [0, 0]}, y: {value: [0.5, 3], stop_gradient: true}}
  negative:
    modes: [dygraph]
    args: {x: {value: [1, -1]}, y: {value: [1, 1]}}
    raises: {type: ValueError}
---
api: paddle.gammaincc
cases: *incomplete
---
api: paddle.logit
cases:
  tensor: *tensor
  eps:
    derive: true
    args: {x: {shape: [5, 4], range: [-0.25, 1.25]}, eps: 0.125}
  decimal-eps: {args: {x: {value: [0, 0.25, 1]}, eps: 0.01}}
