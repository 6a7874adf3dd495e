api: paddle.rand
cases: &standard
  many:
    derive: true
    args: {shape: &many [300, 400], dtype: $dtype}
  default-dtype: {args: {shape: {tuple: [20, 30, 40]}}}
  shape-tensor: {args: {shape: {value: [40, 3]}}}
  one-size-tensor: {args: {shape: {value: [40]}}}
  tensor-among-sizes: {args: {shape: [40, {value: 3}]}}
  scalar: {args: {shape: []}}
  empty: {args: {shape: [3, 0]}}
  negative-size: {args: {shape: [2, -3]}, raises: {type: [ValueError, RuntimeError]}}
---
api: paddle.randn
cases: *standard
---
api: paddle.standard_normal
cases: *standard
---
api: paddle.uniform
cases:
  own-range:
    derive: true
    args: {shape: *many, dtype: $dtype, min: -1.5, max: 4.0}
  defaults: {paddle: '>=3.3', args: {shape: *many}}
  own-seed: {args: {shape: *many, min: 2.0, max: 3.0, seed: 7}}
  tensors: {args: {shape: {value: [200, 300]}, min: {value: -3, dtype: float32}, max: {value: 0.5, dtype: float32}}}
  # Few float32 values lie in this range, so rounding often reaches its end.
  narrow-range: {dtypes: [float32], args: {shape: *many, dtype: $dtype, min: 4096.0, max: 4097.0}}
  range-beyond-float32: {dtypes: [float64], args: {shape: [1000], dtype: $dtype, min: 100000001.0, max: 100000003.0}}
  scalar: {args: {shape: [], min: 2.0, max: 3.0}}
---
api: paddle.Tensor.uniform_
cases:
  own-range: {derive: true, args: {0: &x {shape: *many}, min: -1.5, max: 4.0}}
  aliases: {paddle: '>=3.3', dtypes: &single [float32], args: {0: *x, from: 2.0, to: 2.5}}
  defaults: {paddle: '>=3.3', dtypes: *single, args: [*x]}
  own-seed: {dtypes: *single, args: {0: *x, min: 2.0, max: 3.0, seed: 7}}
---
api: paddle.rand_like
cases:
  many: {derive: true, args: {input: *x}}
  own-dtype: {dtypes: *single, args: {input: &few {shape: [30, 40]}, dtype: float64}}
---
api: paddle.randn_like
cases:
  many: {derive: true, args: {x: *x}}
  own-dtype: {dtypes: *single, args: {x: *few, dtype: float64}}
---
api: paddle.normal
cases:
  <<: &gaussian
    scalars:
      derive: true
      args: {mean: -1.5, std: 0.75, shape: *many}
    defaults: {args: {shape: *many}}
    tensors: {args: {mean: *x, std: *x}}
    mean-tensor: {dtypes: *single, args: {mean: *x, std: 0.25}}
    std-tensor: {dtypes: [float64], args: {mean: 1.5, std: *x, shape: [2]}}
    std-of-another-shape: {dtypes: *single, args: {mean: *few, std: {shape: [1200]}}}
    std-misfit: {args: {mean: *few, std: {shape: [7]}}, raises: {type: ValueError}}
  complex-mean: {paddle: '>=3.0', args: {mean: {complex: [1.5, 1.5]}, std: 0.75, shape: *many}}
  complex-tensor: {paddle: '>=3.0', dtypes: [complex64, complex128], args: {mean: *x, std: 0.75}}
---
api: paddle.log_normal
cases: *gaussian
---
api: paddle.normal_
cases: &overwritten
  own-parameters: {derive: true, args: {x: *x, mean: -1.5, std: 0.75}}
  defaults: {dtypes: *single, args: {x: *x}}
---
api: paddle.log_normal_
cases: *overwritten
---
api: paddle.standard_gamma
cases:
  above-one: {derive: true, args: {x: {shape: *many, range: [1, 30]}}}
  below-one: {args: {x: {shape: *many, range: [0.25, 1]}}}
---
api: paddle.Tensor.exponential_
cases:
  own-rate: {derive: true, args: {0: *x, lam: 2.5}}
  alias: {dtypes: *single, args: {0: *x, lambd: 0.25}}
  defaults: {dtypes: *single, args: [*x]}
---
api: paddle.cauchy_
cases:
  own-parameters: {derive: true, args: {x: *x, loc: -1.5, scale: 0.75}}
  defaults: {dtypes: *single, args: {x: *x}}
