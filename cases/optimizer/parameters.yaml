api: paddle.nn.utils.parameters_to_vector
cases:
  several:
    derive: true
    args: {parameters: &three [{parameter: {shape: [3, 4]}}, {parameter: {shape: []}}, {parameter: {shape: [5]}}]}
  one: {args: {parameters: &one [{parameter: {shape: [2, 3]}}]}}
  generator: {args: {parameters: {generator: *three}}}
---
api: paddle.nn.utils.vector_to_parameters
cases:
  several: {derive: true, args: {vec: {shape: [18]}, parameters: *three}}
  one: {args: {vec: {shape: [6]}, parameters: *one}}
  generator: {args: {vec: {shape: [18]}, parameters: {generator: *three}}}
  too-short:
    args: {vec: {shape: [17]}, parameters: *three}
    raises: {type: ValueError}
---
# The gradient takes u and v for constants, so it is the true one only once they have converged.
api: paddle.nn.SpectralNorm
cases:
  defaults:
    derive: true
    init: {weight_shape: [3, 4], dtype: $dtype}
    args: [{shape: [3, 4], stop_gradient: true}]
  second-dimension:
    init: {weight_shape: [2, 3, 4, 5], dim: 1, power_iters: 3, dtype: $dtype}
    args: [{shape: [2, 3, 4, 5], stop_gradient: true}]
  large-eps:
    init: {weight_shape: [3, 4], eps: 0.5, dtype: $dtype}
    args: [{shape: [3, 4], stop_gradient: true}]
  converged:
    init: {weight_shape: [3, 4], power_iters: 20, dtype: $dtype}
    args: [{shape: [3, 4], range: [1, 2]}]
