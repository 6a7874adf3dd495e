api: paddle.clip
cases:
  both-bounds:
    derive: true
    args: {x: &x {shape: [3, 4], range: [-10, 10]}, min: -5, max: 5}
  no-bounds:
    derive: true
    args: {x: *x}
  min-only:
    derive: true
    args: {x: *x, min: 0}
  max-only:
    derive: true
    args: {x: *x, max: 0}
  fractional-bounds:
    derive: true
    dtypes: [float32, float64]
    args: {x: {shape: [3, 4]}, min: -0.75, max: 1.25}
  positive-bounds:
    args: {x: *x, min: 2, max: 7}
  negative-bounds:
    args: {x: *x, min: -7, max: -2}
  equal-bounds:
    args: {x: *x, min: 3, max: 3}
  infinite-bounds:
    dtypes: [float32, float64]
    args: {x: {value: [-inf, -1e30, 0, 1e30, inf]}, min: -inf, max: inf}
  decimal-bounds:
    dtypes: [float32, float64]
    args: {x: {value: [0, 0.4, 1]}, min: 0.1, max: 0.7}
  huge-bounds:
    dtypes: [float64]
    args: {x: {value: [-1e200, 1e50, 1e200]}, min: -1e100, max: 1e100}
  tensor-bounds:
    derive: true
    args: {x: *x, min: {value: -4}, max: {value: 6}}
  tensor-min:
    args: {x: *x, min: {value: -4}}
  tensor-max-and-scalar-min:
    args: {x: *x, min: -3, max: {value: 6}}
  one-element-tensor-bounds:
    args: {x: *x, min: {value: [-4]}, max: {value: [6]}}
  decimal-tensor-bounds:
    dtypes: [float32, float64]
    args: {x: {value: [0, 0.4, 1]}, min: {value: 0.1}, max: {value: 0.7}}
  bounds-that-float32-cannot-hold:
    dtypes: [int32, int64]
    args: {x: {value: [-1073741824, 5, 1073741824]}, min: -16777219, max: 16777217}
  bounds-that-float64-cannot-hold:
    dtypes: [int64]
    args: {x: {value: [0, 9007199254740995, 4611686018427387904]}, min: 9007199254740993, max: 9007199254740997}
  integers-with-float-bounds:
    paddle: ">=3.2"
    dtypes: [int32, int64]
    args: {x: *x, min: -2.5, max: 3.5}
  integers-with-float-bounds-stay-integers:
    paddle: "<3.2"
    dtypes: [int32, int64]
    args: {x: {value: [-9, 0, 9]}, min: -2.0, max: 3.0}
    expect: [-2, 0, 3]
  documented-example:
    dtypes: [float32, float64]
    args: {x: {value: [[1.25, 3.5], [4.5, 6.5]]}, min: 3.5, max: 5.0}
    expect: [[3.5, 3.5], [4.5, 5.0]]
  input-keyword:
    paddle: ">=3.3"
    args: {input: *x, min: -5, max: 5}
  out-keyword:
    paddle: ">=3.3"
    modes: [dygraph]
    args: {x: {shape: [3, 4], range: [-10, 10], stop_gradient: true}, min: -5, max: 5, out: {shape: [3, 4], stop_gradient: true}}
  input-keyword-refused:
    paddle: "<3.1"
    args: {input: *x, min: -5, max: 5}
    raises: {type: TypeError, match: input}
  out-keyword-refused:
    paddle: "<3.1"
    args: {x: *x, min: -5, max: 5, out: *x}
    raises: {type: TypeError, match: out}
  min-above-max:
    dtypes: [float32, float64, int32, int64]
    args: {x: *x, min: 2, max: 1}
    raises: {type: ValueError, match: greater than or equal}
  tensor-min-above-max:
    args: {x: *x, min: {value: 2}, max: {value: 1}}
    raises: {type: ValueError, match: greater than or equal}
  bound-of-several-elements:
    paddle: ">=3.3"
    args: {x: *x, min: {shape: [3, 4]}}
    raises: {type: ValueError}
  not-a-tensor:
    verbatim: true
    args: {x: [1.0, 2.0], min: 0}
    raises: {type: [AttributeError, TypeError, ValueError]}
  bool-input:
    args: {x: {shape: [3], dtype: bool}, min: 0, max: 1}
    raises: {type: [RuntimeError, TypeError], match: bool}
