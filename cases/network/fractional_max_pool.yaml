api: paddle.nn.functional.fractional_max_pool2d
cases:
  overlapping:
    derive: true
    args: {x: {shape: [2, 3, 7, 9]}, output_size: [4, 6], kernel_size: [3, 2], random_u: 0.375, return_mask: true}
  disjoint:
    args: {x: {shape: [2, 3, 7, 9]}, output_size: [5, 6], random_u: 0.3125, return_mask: true}
  late-windows:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 7, 9]}, output_size: 3, random_u: 0.875}
  u-beyond-one:
    args: {x: {shape: [2, 3, 7, 9]}, output_size: 3, random_u: 1.5}
    raises: {type: ValueError}
  larger-than-input:
    args: {x: {shape: [2, 3, 7, 9]}, output_size: 12, random_u: 0.5}
    raises: {type: ValueError}
  documented-example:
    dtypes: [float32]
    args: {x: {value: [[[[2, 4, 3, 1, 5, 2, 3]]]]}, output_size: [1, 5], random_u: 0.3}
    expect: [[[[2, 4, 1, 5, 3]]]]
---
api: paddle.nn.functional.fractional_max_pool3d
cases:
  overlapping:
    derive: true
    args:
      x: {shape: [2, 3, 5, 7, 9]}
      output_size: [3, 4, 6]
      kernel_size: [2, 3, 2]
      random_u: 0.375
      return_mask: true
  disjoint:
    args: {x: {shape: [2, 3, 5, 7, 9]}, output_size: [3, 5, 6], random_u: 0.3125, return_mask: true}
  late-windows:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7, 9]}, output_size: 3, random_u: 0.875}
  u-beyond-one:
    args: {x: {shape: [2, 3, 5, 7, 9]}, output_size: 3, random_u: 1.5}
    raises: {type: ValueError}
  larger-than-input:
    args: {x: {shape: [2, 3, 5, 7, 9]}, output_size: 12, random_u: 0.5}
    raises: {type: ValueError}
  output-larger-than-the-input:
    args: {x: {shape: [1, 1, 1, 1, 1]}, output_size: 2, random_u: 0.875}
    raises: {type: [ValueError, RuntimeError]}
