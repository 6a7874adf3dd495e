# Most sizes give steps that float32 holds exactly, so that a rounded step cannot cover for another fault.
api: paddle.nn.functional.interpolate
cases:
  nearest:
    derive: true
    args: {x: {shape: [2, 3, 5, 7]}, size: [8, 4]}
  nearest-scaled:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7]}, scale_factor: [0.5, 2], mode: nearest}
  nearest-channels-last:
    dtypes: [float64]
    args: {x: {shape: [2, 5, 7, 3]}, size: [8, 4], mode: nearest, data_format: NHWC}
  linear:
    derive: true
    args: {x: {shape: [2, 3, 5]}, size: [8], data_format: NCW, mode: linear}
  linear-scaled:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5]}, scale_factor: [0.5], mode: linear}
  linear-channels-last:
    dtypes: [float64]
    args: {x: {shape: [2, 5, 3]}, size: [8], mode: linear, data_format: NWC}
  linear-aligned-corners:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 5]}, size: [9], mode: linear, align_corners: true, data_format: NCW}
  linear-uneven-step:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 5]}, size: [7], mode: linear}
  linear-to-one-element:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5]}, size: [1], mode: linear}
  linear-align-mode-1:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 5]}, size: [8], mode: linear, align_mode: 1, data_format: NCW}
  bilinear:
    derive: true
    args: {x: {shape: [2, 3, 5, 7]}, size: [8, 4], mode: bilinear}
  bilinear-scaled:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7]}, scale_factor: [0.5, 2], mode: bilinear}
  bilinear-channels-last:
    dtypes: [float64]
    args: {x: {shape: [2, 5, 7, 3]}, size: [8, 4], mode: bilinear, data_format: NHWC}
  bilinear-aligned-corners:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 5, 7]}, size: [9, 5], mode: bilinear, align_corners: true}
  bilinear-uneven-step:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 5, 7]}, size: [7, 3], mode: bilinear}
  bilinear-to-one-element:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7]}, size: [1, 4], mode: bilinear}
  bilinear-align-mode-1:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 5, 7]}, size: [8, 4], mode: bilinear, align_mode: 1}
  bicubic:
    derive: true
    args: {x: {shape: [2, 3, 5, 7]}, size: [8, 4], mode: bicubic}
  bicubic-scaled:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7]}, scale_factor: [0.5, 2], mode: bicubic}
  bicubic-channels-last:
    dtypes: [float64]
    args: {x: {shape: [2, 5, 7, 3]}, size: [8, 4], mode: bicubic, data_format: NHWC}
  bicubic-aligned-corners:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 5, 7]}, size: [9, 5], mode: bicubic, align_corners: true}
  bicubic-uneven-step:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 5, 7]}, size: [7, 3], mode: bicubic}
  bicubic-to-one-element:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7]}, size: [1, 4], mode: bicubic}
  trilinear:
    derive: true
    args: {x: {shape: [2, 3, 5, 7, 6]}, size: [8, 4, 16], data_format: NCDHW, mode: trilinear}
  trilinear-scaled:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7, 6]}, scale_factor: [0.5, 2, 4], mode: trilinear}
  trilinear-channels-last:
    dtypes: [float64]
    args: {x: {shape: [2, 5, 7, 6, 3]}, size: [8, 4, 16], mode: trilinear, data_format: NDHWC}
  trilinear-aligned-corners:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 5, 7, 6]}, size: [9, 5, 3], mode: trilinear, align_corners: true, data_format: NCDHW}
  trilinear-uneven-step:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 5, 7, 6]}, size: [7, 3, 11], mode: trilinear}
  trilinear-to-one-element:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7, 6]}, size: [1, 4, 16], mode: trilinear}
  trilinear-align-mode-1:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 5, 7, 6]}, size: [8, 4, 16], mode: trilinear, align_mode: 1, data_format: NCDHW}
  nearest-3d:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7, 6]}, size: [8, 4, 16]}
  nearest-of-bytes:
    dtypes: [uint8]
    args: {x: {shape: [2, 3, 5, 7]}, scale_factor: 2}
  nearest-at-a-boundary:  # an output element falls exactly on an input element
    dtypes: [float32]
    args: {x: {shape: [1, 1, 2, 26]}, size: [2, 22]}
  area-1d:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5]}, size: [3], mode: area}
  area-2d:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7]}, size: [3, 4], mode: area}
  area-3d:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7, 6]}, size: [3, 4, 2], mode: area}
  area-channels-last:
    dtypes: [float32]
    args: {x: {shape: [2, 5, 7, 3]}, size: [3, 4], mode: area, data_format: NHWC}
  area-scaled:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4, 6]}, scale_factor: 0.5, mode: area}
  one-scale:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7]}, mode: bilinear, scale_factor: 2}
  fractional-scale:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7]}, mode: bilinear, scale_factor: 1.5}
  scale-with-aligned-corners:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7]}, mode: bilinear, scale_factor: 2, align_corners: true}
  recomputed-scale:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7]}, mode: bilinear, scale_factor: [1.75, 0.625], recompute_scale_factor: true}
  recomputed-scale-channels-last:
    dtypes: [float32]
    args: {x: {shape: [2, 5, 7, 3]}, mode: bilinear, scale_factor: 2, data_format: NHWC, recompute_scale_factor: true}
  long-uneven-step:
    dtypes: [float64]
    args: {x: {shape: [1, 2, 3, 10]}, mode: bicubic, scale_factor: [1, 8.3]}
  scale-just-below-a-size:
    dtypes: [float32, float64]
    args: {x: {shape: [1, 2, 3, 10]}, mode: bilinear, scale_factor: [1, 8.899999999999999]}
  scale-that-keeps-the-size:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7]}, mode: bilinear, scale_factor: [2, 1.125]}
  size-as-tensor:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7]}, mode: bilinear, size: {value: [8, 4]}}
  size-holding-a-tensor:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7]}, mode: bilinear, size: [{value: [8]}, 4]}
  scale-as-tensor:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 5, 7]}, mode: bilinear, scale_factor: {value: [2, 0.5]}}
  bilinear-antialiased:
    args: {x: {shape: [2, 3, 10, 5]}, size: [4, 8], mode: bilinear, antialias: true}
  bicubic-antialiased:
    args: {x: {shape: [2, 3, 10, 5]}, size: [4, 8], mode: bicubic, antialias: true}
  no-size:
    args: {x: {shape: [2, 3, 5, 7]}}
    raises: {type: ValueError}
  unknown-mode:
    args: {x: {shape: [2, 3, 5, 7]}, size: [8, 4], mode: lanczos}
    raises: {type: ValueError}
  mode-of-another-rank:
    args: {x: {shape: [2, 3, 5]}, size: [8], mode: bilinear}
    raises: {type: ValueError}
  nearest-with-aligned-corners:
    args: {x: {shape: [2, 3, 5, 7]}, size: [8, 4], align_corners: true}
    raises: {type: ValueError}
  negative-scale:
    args: {x: {shape: [2, 3, 5, 7]}, scale_factor: -2}
    raises: {type: ValueError}
  too-few-sizes:
    args: {x: {shape: [2, 3, 5, 7]}, size: [8]}
    raises: {type: ValueError}
  bilinear-to-the-same-size:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 3, 5, 7]}, size: [5, 7], mode: bilinear}
  aligned-corners-to-one-row:
    dtypes: [float32]
    verbatim: true
    args: {x: {shape: [2, 3, 5, 7]}, size: [1, 4], mode: bilinear, align_corners: true}
  scales-in-scalar-tensors:
    dtypes: [float32]
    args:
      x: {shape: [2, 3, 4, 5]}
      scale_factor: [{value: 2, stop_gradient: true}, {value: 3, stop_gradient: true}]
      mode: bilinear
  scale-in-a-float64-tensor:
    dtypes: [float64]
    args: {x: {shape: [2, 3, 4, 5]}, scale_factor: {value: [2, 3], dtype: float64, stop_gradient: true}}
  area-size-as-tensor:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 6, 8]}, size: {value: [3, 5], dtype: int32}, mode: area}
  area-size-holding-a-tensor:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 6, 8]}, size: [{value: 3, dtype: int32}, 5], mode: area}
  scale-for-each-axis-as-tensor:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 6, 8]}, scale_factor: {value: [0.5, 2], dtype: float32}}
  size-beside-a-scale:
    dtypes: [float32]
    args: {x: {shape: [2, 3, 4, 6]}, size: [2, 3], scale_factor: 2}
