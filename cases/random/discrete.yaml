api: paddle.randint
cases:
  own-range:
    derive: true
    args: {low: -3, high: 8, shape: &many [300, 400], dtype: $dtype}
  from-zero: {args: {low: 5, shape: *many}}
  default-shape: {args: {low: 4, high: 5}}
  shape-tensor: {args: {low: 0, high: 2, shape: {value: [40, 3]}}}
  # A remainder of 32 random bits would favour the lower part of this range.
  wide-range: {args: {low: -1500000000, high: 1500000000, shape: *many, dtype: $dtype}}
  beyond-int32: {args: {low: 0, high: 1099511627776, shape: [1000]}}
  empty-range: {args: {low: 3, high: 3}, raises: {type: ValueError}}
  negative-end: {args: {low: -3}, raises: {type: ValueError}}
---
api: paddle.randint_like
cases:
  own-range: {derive: true, args: {x: &x {shape: *many}, low: -3, high: 8}}
  from-zero-in-own-dtype: {dtypes: &single [float32], args: {x: *x, low: 5, dtype: int32}}
  empty-range: {args: {x: {shape: [2]}, low: 3, high: 3}, raises: {type: ValueError}}
---
api: paddle.Tensor.random_
cases:
  own-range: {derive: true, args: [*x, -3, 8]}
  range-of-dtype: {args: [*x]}
  empty-range: {args: [{shape: [2]}, 3, 3], raises: {type: ValueError}}
---
api: paddle.randperm
cases:
  many: {derive: true, args: {n: 50001, dtype: $dtype}}
  default-dtype: {args: {n: 7}}
  one: {args: {n: 1}}
---
api: paddle.bernoulli
cases:
  own-probabilities: {derive: true, args: {x: *x}}
  one-probability: {dtypes: *single, args: {x: *x, p: 0.375}}
  certain: {args: {x: {value: [0, 1, 1, 0, 0, 1]}}}
  above-one: {devices: [cpu], args: {x: {value: [0.5, 1.5]}}, raises: {type: [ValueError, IndexError]}}
---
api: paddle.bernoulli_
cases:
  one-probability: {derive: true, args: {x: *x, p: 0.375}}
  defaults: {dtypes: *single, args: {x: *x}}
  broadcast-probabilities: {args: {x: *x, p: {shape: [400]}}}
---
api: paddle.binomial
cases:
  own-parameters: {derive: true, args: {count: &grid {shape: [200, 200]}, prob: *grid}}
  broadcast: {dtypes: *single, args: {count: {shape: [200, 1], dtype: int32, range: [100, 900]}, prob: {shape: [100]}}}
  certain: {args: {count: {value: [0, 7, 7]}, prob: {value: [0.5, 0, 1]}}}
  count-beyond-float32: {dtypes: *single, args: {count: {value: [16777217]}, prob: {value: [1]}}}
---
api: paddle.poisson
cases:
  low-rates: {derive: true, args: {x: *x}}
  high-rates: {args: {x: {shape: [200, 200], range: [10, 500]}}}
  zero-rate: {args: {x: {value: 0, shape: [50]}}}
---
api: paddle.geometric_
cases:
  one-probability: {derive: true, args: {x: *x, probs: 0.25}}
  own-probabilities: {dtypes: *single, args: {x: *x, probs: *x}}
---
api: paddle.multinomial
cases:
  with-replacement:
    derive: true
    args: {x: {shape: [3, 7]}, num_samples: 40000, replacement: true}
  without-replacement: {args: {x: &rows {shape: [30000, 5]}, num_samples: 3}}
  defaults: {dtypes: *single, args: {x: *rows}}
  zero-weights: {dtypes: *single, args: {x: &gaps {value: [0, 3, 0, 0.5, 8, 0]}, num_samples: 100000, replacement: true}}
  every-possible-category: {dtypes: *single, args: {x: *gaps, num_samples: 3}}
  too-many: {devices: [cpu], args: {x: *gaps, num_samples: 4}, raises: {type: ValueError}}
  negative-weight: {devices: [cpu], args: {x: {value: [1, -1, 2]}}, raises: {type: ValueError}}
  no-weight: {devices: [cpu], args: {x: {value: [0, 0]}}, raises: {type: ValueError}}
---
api: paddle.nn.functional.class_center_sample
cases:
  adds-negatives: {derive: true, args: {label: {shape: [500]}, num_classes: 40000, num_samples: 9000}}
  int32: {args: {label: {shape: [5], dtype: int32}, num_classes: 20, num_samples: 8}}
  keeps-every-positive: {args: {label: {value: [11, 5, 1, 5, 19, 0]}, num_classes: 20, num_samples: 3}}
  too-many: {args: {label: {shape: [5]}, num_classes: 6, num_samples: 7}, raises: {type: ValueError}}
