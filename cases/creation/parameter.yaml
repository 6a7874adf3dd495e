api: paddle.create_parameter
cases:
  weight: {derive: true, args: {shape: [40, 110], dtype: $dtype}}
  bias: {args: {shape: [5], dtype: $dtype, is_bias: true}}
  initializer:
    args: {shape: [2, 3], dtype: $dtype, default_initializer: {api: paddle.nn.initializer.Constant, init: {value: 1.5}}}
  unknown-dtype:
    args: {shape: [2, 3], dtype: float31}
    raises: {type: [TypeError, ValueError]}
