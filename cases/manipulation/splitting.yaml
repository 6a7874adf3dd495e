api: paddle.split
cases:
  equal-parts:
    derive: true
    args: {x: {shape: [3, 6, 4]}, num_or_sections: 3, axis: 1}
  sections:
    derive: true
    dtypes: [float32, float64]
    args: {x: {shape: [4, 7, 5]}, num_or_sections: [1, -1, 2], axis: 1}
  default-axis:
    dtypes: [float32]
    args: {x: {shape: [5, 2]}, num_or_sections: {tuple: [2, 3]}}
  one-part:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}, num_or_sections: 1, axis: -1}
  empty-section:
    dtypes: [float32]
    args: {x: {shape: [2, 5]}, num_or_sections: [2, 0, 3], axis: 1}
  tensor-axis:
    dtypes: [float32]
    args: {x: {shape: [2, 6]}, num_or_sections: 2, axis: {value: 1, dtype: int64}}
  tensor-in-sections:
    dtypes: [float32]
    args: {x: {shape: [2, 6]}, num_or_sections: [{value: [1], dtype: int32}, 2, -1], axis: 1}
  indivisible:
    args: {x: {shape: [5, 2]}, num_or_sections: 2}
    raises: {type: [ValueError, AssertionError]}
  sections-too-short:
    args: {x: {shape: [5, 2]}, num_or_sections: [2, 2]}
    raises: {type: ValueError}
  sections-too-long:
    args: {x: {shape: [5, 2]}, num_or_sections: [3, 3]}
    raises: {type: ValueError}
  two-inferred:
    args: {x: {shape: [5, 2]}, num_or_sections: [-1, -1]}
    raises: {type: ValueError}
  first-inferred:
    dtypes: [float32]
    args: {x: {shape: [7, 2]}, num_or_sections: [-1, 2, 1]}
---
api: paddle.Tensor.split_with_sizes
cases:
  last-axis:
    derive: true
    args: {0: {shape: [2, 6]}, split_sizes: [1, 3, 2], dim: 1}
  default-axis:
    dtypes: [float32]
    args: [{shape: [5, 2]}, [2, 3]]
  wrong-sum:
    args: [{shape: [5, 2]}, [2, 2]]
    raises: {type: ValueError}
---
api: paddle.chunk
cases:
  halves:
    derive: true
    args: {x: {shape: [3, 6, 4]}, chunks: 2, axis: 1}
  default-axis:
    dtypes: [float32]
    args: {x: {shape: [6, 3]}, chunks: 3}
  tensor-axis:
    dtypes: [float32]
    args: {x: {shape: [2, 6]}, chunks: 2, axis: {value: 1, dtype: int64}}
  no-chunks:
    args: {x: {shape: [6, 3]}, chunks: 0}
    raises: {type: [ValueError, AssertionError]}
---
api: paddle.tensor_split
cases:
  unequal-parts:
    derive: true
    args: {x: {shape: [4, 8, 5]}, num_or_indices: 3, axis: 1}
  default-axis:
    dtypes: [float32]
    args: {x: {shape: [6, 2]}, num_or_indices: 4}
  indices:
    dtypes: [float32]
    args: {x: {shape: [2, 7]}, num_or_indices: [2, 3], axis: -1}
  negative-indices:
    dtypes: [float32]
    args: {x: {shape: [7]}, num_or_indices: {tuple: [2, -2]}}
  index-beyond-end:
    dtypes: [float32]
    args: {x: {shape: [5]}, num_or_indices: [2, 9]}
  descending-indices:
    dtypes: [float32]
    args: {x: {shape: [7]}, num_or_indices: [5, 2]}
  no-parts:
    args: {x: {shape: [4]}, num_or_indices: 0}
    raises: {type: ValueError}
---
api: paddle.hsplit
cases:
  parts:
    derive: true
    args: {x: {shape: [2, 7, 4]}, num_or_indices: 3}
  vector:
    dtypes: [float32]
    args: {x: {shape: [6]}, num_or_indices: [1, 4]}
---
api: paddle.vsplit
cases:
  parts:
    derive: true
    args: {x: {shape: [7, 2, 4]}, num_or_indices: 3}
  indices:
    dtypes: [float32]
    args: {x: {shape: [6, 2]}, num_or_indices: [1, 4]}
  vector:
    args: {x: {shape: [6]}, num_or_indices: 2}
    raises: {type: [ValueError, TypeError]}
---
api: paddle.dsplit
cases:
  parts:
    derive: true
    args: {x: {shape: [2, 4, 7]}, num_or_indices: 3}
  indices:
    dtypes: [float32]
    args: {x: {shape: [2, 1, 6, 3]}, num_or_indices: [1, 4]}
  matrix:
    args: {x: {shape: [2, 6]}, num_or_indices: 2}
    raises: {type: ValueError}
---
api: paddle.unbind
cases:
  middle-axis:
    derive: true
    args: {input: {shape: [2, 3, 4]}, axis: 1}
  default-axis:
    dtypes: [float32]
    args: {input: {shape: [2, 3]}}
  vector:
    dtypes: [float32]
    args: {input: {shape: [3]}}
---
api: paddle.unstack
cases:
  middle-axis:
    derive: true
    args: {x: {shape: [2, 3, 4]}, axis: 1}
  default-axis:
    dtypes: [float32]
    args: {x: {shape: [2, 3]}}
  vector:
    dtypes: [float32]
    args: {x: {shape: [3]}, axis: -1, num: 3}
  wrong-num:
    args: {x: {shape: [3, 2]}, num: 2}
    raises: {type: ValueError}
