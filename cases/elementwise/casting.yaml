api: paddle.cast
cases:
  to-float32:
    derive: true
    args: {x: &x {shape: [3, 4], range: [-100, 100]}, dtype: float32}
  to-int64:
    derive: true
    dtypes: [float32, float64, int32, int64, bool, uint8, float16]
    args: {x: *x, dtype: int64}
  to-bool:
    args: {x: {value: [0, 1]}, dtype: bool}
  special-values-to-bool:
    dtypes: [float32, float64]
    args: {x: {value: [0.25, -0.0, 1e-30, 256, nan, -inf]}, dtype: bool}
  imaginary-to-bool:
    dtypes: [complex64]
    args: {x: {value: [{complex: [0, 1]}, 0]}, dtype: bool}
  to-float64: {args: {x: *x, dtype: float64}}
  to-int32: {args: {x: *x, dtype: int32}}
  to-float16: {dtypes: &common [float32, float64, int64, bool], args: {x: *x, dtype: float16}}
  to-bfloat16: {dtypes: *common, args: {x: *x, dtype: bfloat16}}
  to-int16: {dtypes: *common, args: {x: *x, dtype: int16}}
  to-int8: {dtypes: *common, args: {x: *x, dtype: int8}}
  to-uint8: {dtypes: *common, args: {x: {shape: [3, 4], range: [0, 255]}, dtype: uint8}}
  to-complex64: {dtypes: [float32, int64, complex128], args: {x: *x, dtype: complex64}}
  to-complex128: {dtypes: [float64, complex64], args: {x: *x, dtype: complex128}}
  large-integers-to-float64:
    dtypes: [int32, int64]
    args: {x: {value: [16777217, -2147483647]}, dtype: float64}
  limits-of-float16:
    dtypes: [float32]
    args: {x: {value: [65504, 65519, 65520, -1e6, 6e-8, 1e-9, nan], stop_gradient: true}, dtype: float16}
  unknown-dtype:
    args: {x: *x, dtype: float31}
    raises: {type: [TypeError, ValueError]}
