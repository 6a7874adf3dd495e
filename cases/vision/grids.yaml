api: paddle.nn.functional.affine_grid
cases:
  plane:
    derive: true
    args: {theta: {shape: [4, 2, 3]}, out_shape: [4, 1, 5, 9]}
  plane-unaligned:
    args: {theta: {shape: [4, 2, 3]}, out_shape: [4, 1, 5, 6], align_corners: false}
  volume:
    args: {theta: {shape: [2, 3, 4]}, out_shape: [2, 1, 3, 5, 6]}
  volume-unaligned:
    dtypes: [float64]
    args: {theta: {shape: [2, 3, 4]}, out_shape: {tuple: [2, 1, 3, 5, 6]}, align_corners: false}
  shape-as-tensor:
    dtypes: [float32]
    args: {theta: {shape: [4, 2, 3]}, out_shape: {value: [4, 1, 5, 6]}}
  one-row-unaligned:
    dtypes: [float32]
    args: {theta: {shape: [4, 2, 3]}, out_shape: [4, 1, 1, 6], align_corners: false}
  not-affine:
    args: {theta: {shape: [4, 2, 2]}, out_shape: [4, 1, 5, 6]}
    raises: {type: ValueError}
  one-row:  # theta ignores y, so it does not matter where the row lies
    dtypes: [float32]
    args: {theta: {value: [[[1, 0, 0], [0.5, 0, 0.25]]], stop_gradient: true}, out_shape: [1, 1, 1, 3]}
---
api: paddle.nn.functional.grid_sample
cases:
  defaults:
    derive: true
    args: {x: {shape: [3, 4, 5, 6]}, grid: {shape: [3, 7, 8, 2], range: [-1.25, 1.25]}}
  volume:
    args: {x: {shape: [2, 2, 4, 5, 6]}, grid: {shape: [2, 2, 5, 4, 3], range: [-1.25, 1.25]}}
  bilinear-zeros-unaligned:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [3, 4, 5, 6]}
      grid: {shape: [3, 7, 8, 2], range: [-1.25, 1.25]}
      mode: bilinear
      padding_mode: zeros
      align_corners: false
  bilinear-border:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [3, 4, 5, 6]}
      grid: {shape: [3, 7, 8, 2], range: [-1.25, 1.25]}
      mode: bilinear
      padding_mode: border
      align_corners: true
  bilinear-border-unaligned:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [3, 4, 5, 6]}
      grid: {shape: [3, 7, 8, 2], range: [-1.25, 1.25]}
      mode: bilinear
      padding_mode: border
      align_corners: false
  bilinear-reflection:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [3, 4, 5, 6]}
      grid: {shape: [3, 7, 8, 2], range: [-4, 4]}
      mode: bilinear
      padding_mode: reflection
      align_corners: true
  bilinear-reflection-unaligned:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [3, 4, 5, 6]}
      grid: {shape: [3, 7, 8, 2], range: [-4, 4]}
      mode: bilinear
      padding_mode: reflection
      align_corners: false
  nearest-zeros-unaligned:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [3, 4, 5, 6]}
      grid: {shape: [3, 7, 8, 2], range: [-1.25, 1.25]}
      mode: nearest
      padding_mode: zeros
      align_corners: false
  nearest-border:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [3, 4, 5, 6]}
      grid: {shape: [3, 7, 8, 2], range: [-1.25, 1.25]}
      mode: nearest
      padding_mode: border
      align_corners: true
  nearest-reflection-unaligned:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [3, 4, 5, 6]}
      grid: {shape: [3, 7, 8, 2], range: [-4, 4]}
      mode: nearest
      padding_mode: reflection
      align_corners: false
  volume-bilinear-zeros-unaligned:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [2, 2, 4, 5, 6]}
      grid: {shape: [2, 2, 5, 4, 3], range: [-1.25, 1.25]}
      mode: bilinear
      padding_mode: zeros
      align_corners: false
  volume-bilinear-border:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [2, 2, 4, 5, 6]}
      grid: {shape: [2, 2, 5, 4, 3], range: [-1.25, 1.25]}
      mode: bilinear
      padding_mode: border
      align_corners: true
  volume-bilinear-border-unaligned:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [2, 2, 4, 5, 6]}
      grid: {shape: [2, 2, 5, 4, 3], range: [-1.25, 1.25]}
      mode: bilinear
      padding_mode: border
      align_corners: false
  volume-bilinear-reflection:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [2, 2, 4, 5, 6]}
      grid: {shape: [2, 2, 5, 4, 3], range: [-4, 4]}
      mode: bilinear
      padding_mode: reflection
      align_corners: true
  volume-bilinear-reflection-unaligned:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [2, 2, 4, 5, 6]}
      grid: {shape: [2, 2, 5, 4, 3], range: [-4, 4]}
      mode: bilinear
      padding_mode: reflection
      align_corners: false
  volume-nearest-zeros-unaligned:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [2, 2, 4, 5, 6]}
      grid: {shape: [2, 2, 5, 4, 3], range: [-1.25, 1.25]}
      mode: nearest
      padding_mode: zeros
      align_corners: false
  volume-nearest-border:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [2, 2, 4, 5, 6]}
      grid: {shape: [2, 2, 5, 4, 3], range: [-1.25, 1.25]}
      mode: nearest
      padding_mode: border
      align_corners: true
  volume-nearest-reflection-unaligned:
    dtypes: [float64]
    verbatim: true
    args:
      x: {shape: [2, 2, 4, 5, 6]}
      grid: {shape: [2, 2, 5, 4, 3], range: [-4, 4]}
      mode: nearest
      padding_mode: reflection
      align_corners: false
  unknown-mode:
    args: {x: {shape: [3, 4, 5, 6]}, grid: {shape: [3, 7, 8, 2], range: [-1.25, 1.25]}, mode: area}
    raises: {type: ValueError}
  unknown-padding:
    args: {x: {shape: [3, 4, 5, 6]}, grid: {shape: [3, 7, 8, 2], range: [-1.25, 1.25]}, padding_mode: wrap}
    raises: {type: ValueError}
