# An ordinary result that a careless formula misses, because a step on the way leaves the range or the precision of the dtype.

# A power overflows or underflows before its root is taken.
api: paddle.linalg.norm
cases: &norms
  squares-overflow: &huge {dtypes: [float32], args: {x: &long {value: [[3.0e+20, -4.0e+20], [1.0e+20, 2.0e+20]], stop_gradient: true}}}
  squares-underflow: &minute {dtypes: [float32], args: {x: {value: [[3.0e-25, -4.0e-25], [1.0e-25, 2.0e-25]], stop_gradient: true}}}
  high-powers-overflow: {dtypes: [float32], args: {x: {value: [300, 400], stop_gradient: true}, p: 20}}
---
api: paddle.linalg.vector_norm
cases: *norms
---
api: paddle.linalg.matrix_norm
cases: &matrices
  squares-overflow: *huge
  squares-underflow: *minute
---
api: paddle.linalg.qr
cases: *matrices
---
api: paddle.linalg.corrcoef
cases:
  squares-overflow: *huge
---
api: paddle.pdist
cases:
  squares-overflow: *huge
---
api: paddle.dist
cases: &distances
  squares-overflow: {dtypes: [float32], args: {x: *long, y: {shape: [2, 2], stop_gradient: true}}}
---
api: paddle.cdist
cases: *distances
---
api: paddle.renorm
cases:
  squares-overflow: {dtypes: [float32], args: {x: *long, p: 2.0, axis: 0, max_norm: 1.0}}
---
api: paddle.nn.functional.layer_norm
cases:
  squares-overflow: {dtypes: [float32], args: {x: *long, normalized_shape: [2]}}
---
# Enough elements for the vector loop, whose root of infinity is NaN.
api: paddle.asinh
cases: &inverse-hyperbolic
  square-overflows-in-the-vector-loop: {dtypes: [float32], args: {x: {value: 1.0e+25, shape: [16]}}}
---
api: paddle.acosh
cases: *inverse-hyperbolic
---
# The exponential of a finite complex number overflows.
api: paddle.nn.functional.sigmoid
cases: &complex-tail
  complex-far-below-zero: {dtypes: [complex64], args: {x: {value: [{complex: [-120, 1]}], stop_gradient: true}}}
---
api: paddle.nn.functional.silu
cases: *complex-tail
---
api: paddle.nn.functional.log_sigmoid
cases: *complex-tail
---
# A difference overflows, or absorbs its smaller term.
api: paddle.linspace
cases:
  span-overflows: {dtypes: [float32], args: {start: -3.0e+38, stop: 3.0e+38, num: 5, dtype: float32}}
---
api: paddle.lerp
cases:
  all-the-way-to-a-small-end:
    dtypes: [float32]
    args: {x: {value: [1.0e+8], stop_gradient: true}, y: {value: [1], stop_gradient: true}, weight: 1.0}
---
# The sum is rounded, although the elements and their mean are exact.
api: paddle.var
cases: &far-from-zero
  spread-of-one-ulp: {dtypes: [float32], args: {x: {value: [10000001, 10000002, 10000003], stop_gradient: true}}}
---
api: paddle.std
cases: *far-from-zero
---
# 1 - sigmoid(x) is rounded to zero and raised to the power gamma - 1.
api: paddle.nn.functional.sigmoid_focal_loss
cases:
  confident-with-a-small-gamma:
    dtypes: [float32]
    args: {logit: {value: [[30, 1]]}, label: {value: [[1, 0]], stop_gradient: true}, gamma: 0.5}
