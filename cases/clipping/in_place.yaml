api: paddle.nn.utils.clip_grad_norm_
cases:
  above-the-limit:
    derive: true
    args:
      parameters: &two
        - {parameter: {shape: [3, 4]}, grad: {shape: [3, 4]}}
        - {parameter: {shape: [5]}, grad: {shape: [5]}}
      max_norm: 0.75
  below-the-limit:
    args: {parameters: *two, max_norm: 100}
  at-the-limit:
    args: {parameters: [&norm-five {parameter: {shape: [2]}, grad: {value: [3, 4]}}], max_norm: 5}
  one-norm:
    args: {parameters: *two, max_norm: 1.5, norm_type: 1}
  infinity-norm:
    args:
      parameters: [*norm-five, {parameter: {shape: [2]}, grad: {value: [-7, 1]}}]
      max_norm: 0.5
      norm_type: inf
  one-parameter:
    args: {parameters: *norm-five, max_norm: 1}
  generator:
    args: {parameters: {generator: [*norm-five]}, max_norm: 1}
  without-a-gradient:
    args: {parameters: [{parameter: {shape: [3]}}, *norm-five], max_norm: 1}
  finite-norm-is-not-refused:
    args: {parameters: *two, max_norm: 1, error_if_nonfinite: true}
  nan-refused:
    args: {parameters: [{parameter: {shape: [2]}, grad: {value: [nan, 1]}}], max_norm: 1, error_if_nonfinite: true}
    raises: {type: RuntimeError, match: non-finite}
  inf-refused:
    args: {parameters: [{parameter: {shape: [2]}, grad: {value: [inf, 1]}}], max_norm: 1, error_if_nonfinite: true}
    raises: {type: RuntimeError, match: non-finite}
  unsupported-norm:
    args: {parameters: *two, max_norm: 1, norm_type: -1}
    raises: {type: ValueError, match: norm_type}
  static-mode:
    modes: [static]
    args: {parameters: [{parameter: {shape: [2]}}], max_norm: 1}
    raises: {type: RuntimeError, match: dynamic mode}
---
api: paddle.nn.utils.clip_grad_value_
cases:
  above-the-limit:
    derive: true
    args: {parameters: *two, clip_value: 0.75}
  below-the-limit:
    args: {parameters: *two, clip_value: 100}
  at-the-limit:
    args: {parameters: [*norm-five], clip_value: 3}
  one-parameter:
    args: {parameters: *norm-five, clip_value: 3.5}
  generator:
    args: {parameters: {generator: *two}, clip_value: 0.5}
  without-a-gradient:
    args: {parameters: [{parameter: {shape: [3]}}, *norm-five], clip_value: 1}
  negative-limit:
    args: {parameters: *two, clip_value: -1}
    raises: {type: ValueError, match: greater than or equal}
  static-mode:
    modes: [static]
    args: {parameters: [{parameter: {shape: [2]}}], clip_value: 1}
    raises: {type: RuntimeError, match: dynamic mode}
