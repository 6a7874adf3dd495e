api: paddle.put_along_axis
cases:
  assign:
    derive: true
    args: {arr: {shape: [3, 5, 4]}, indices: {shape: [3, 2, 4]}, values: {shape: [3, 2, 4]}, axis: 1}
  add:
    derive: true
    dtypes: [float32, float64, int64]
    args: {arr: {shape: [3, 4]}, indices: {shape: [3, 6]}, values: {shape: [3, 6]}, axis: 1, reduce: add}
  first-axis:
    dtypes: [float32]
    args: {arr: {shape: [4, 3]}, indices: {shape: [2, 3], dtype: int32}, values: {shape: [2, 3]}, axis: 0}
  last-axis:
    dtypes: [float32]
    args: {arr: {shape: [2, 3, 5]}, indices: {shape: [2, 3, 4]}, values: {shape: [2, 3, 4]}, axis: -1}
  number:
    dtypes: [float32]
    args: {arr: {shape: [3, 4]}, indices: {shape: [3, 2]}, values: 2.5, axis: 1}
  number-into-other-dtypes:
    dtypes: [float64, int32]
    args: {arr: {shape: [3, 4]}, indices: {shape: [3, 2]}, values: 7, axis: 1}
  fine-number:
    dtypes: [float64]
    args: {arr: {shape: [3, 4]}, indices: {shape: [3, 2]}, values: 0.1, axis: 1, broadcast: false}
  broadcast-indices:
    dtypes: [float32]
    args: {arr: {shape: [3, 5, 4]}, indices: {shape: [1, 2, 1]}, values: {shape: [2, 4]}, axis: 1}
  not-broadcast:
    dtypes: [float32]
    args: {arr: {shape: [3, 5, 4]}, indices: {shape: [1, 2, 3]}, values: {shape: [1, 2, 3]}, axis: 1, broadcast: false}
  spare-values:
    dtypes: [float32]
    args: {arr: {shape: [3, 5]}, indices: {shape: [2, 2]}, values: {shape: [3, 4]}, axis: 1, broadcast: false}
  negative-index:
    dtypes: [float32]
    paddle: ">=3.0"
    args: {arr: {shape: [2, 4]}, indices: {value: [[-1], [-4]]}, values: {shape: [2, 1]}, axis: 1}
  add-without-self:
    dtypes: [float32]
    args:
      arr: {shape: [4, 9]}
      indices: {shape: [5, 9]}
      values: {shape: [5, 9]}
      axis: 0
      reduce: add
      include_self: false
  mul:
    dtypes: [float32, int64]
    args: {arr: {shape: [5, 4]}, indices: {shape: [5, 6]}, values: {shape: [5, 6]}, axis: 1, reduce: mul}
  multiply-without-self:
    dtypes: [float32]
    args:
      arr: {shape: [4, 9]}
      indices: {shape: [5, 9]}
      values: {shape: [5, 9]}
      axis: 0
      reduce: multiply
      include_self: false
  mul-with-zeros:
    dtypes: [float32]
    args: {arr: {value: [0, 2, 3]}, indices: {value: [0, 1, 1]}, values: {value: [4, 0, 5]}, axis: 0, reduce: mul}
  mean:
    dtypes: [float32, float64]
    args: {arr: {shape: [5, 4]}, indices: {shape: [5, 6]}, values: {shape: [5, 6]}, axis: 1, reduce: mean}
  mean-without-self:
    dtypes: [float32]
    args:
      arr: {shape: [4, 9]}
      indices: {shape: [5, 9]}
      values: {shape: [5, 9]}
      axis: 0
      reduce: mean
      include_self: false
  amax:
    dtypes: [float32, int64]
    args: {arr: {shape: [5, 4]}, indices: {shape: [5, 6]}, values: {shape: [5, 6]}, axis: 1, reduce: amax}
  amax-without-self:
    dtypes: [float32]
    args:
      arr: {shape: [4, 9]}
      indices: {shape: [5, 9]}
      values: {shape: [5, 9]}
      axis: 0
      reduce: amax
      include_self: false
  amin:
    dtypes: [float32, int64]
    args: {arr: {shape: [5, 4]}, indices: {shape: [5, 6]}, values: {shape: [5, 6]}, axis: 1, reduce: amin}
  amin-without-self:
    dtypes: [float32]
    args:
      arr: {shape: [4, 9]}
      indices: {shape: [5, 9]}
      values: {shape: [5, 9]}
      axis: 0
      reduce: amin
      include_self: false
  beyond-end:
    args: {arr: {shape: [2, 4]}, indices: {value: [[4], [0]]}, values: 1.0, axis: 1}
    raises: {type: Exception}
  unequal-ranks:
    args: {arr: {shape: [2, 4]}, indices: {value: [0, 1]}, values: 1.0, axis: 1}
    raises: {type: ValueError}
  unknown-reduce:
    args: {arr: {shape: [2, 4]}, indices: {value: [[1], [0]]}, values: 1.0, axis: 1, reduce: median}
    raises: {type: [ValueError, TypeError]}
  amax-with-nan:
    dtypes: [float32]
    args: {arr: {value: [1, 2]}, indices: {value: [0, 1], dtype: int64}, values: {value: [nan, 3]}, axis: 0, reduce: amax}
  negative-axis-mul-without-self:
    dtypes: [float32]
    args:
      arr: {shape: [5, 4]}
      indices: {shape: [5, 6]}
      values: {shape: [5, 6]}
      axis: -1
      reduce: mul
      include_self: false
  negative-axis-and-add:
    dtypes: [float32]
    args: {arr: {shape: [3, 4]}, indices: {shape: [3, 6]}, values: {shape: [3, 6]}, axis: -1, reduce: add}
  negative-axis-and-multiply:
    dtypes: [float32]
    args:
      arr: {shape: [2, 3, 5]}
      indices: {shape: [2, 3, 4]}
      values: {shape: [2, 3, 4]}
      axis: -1
      reduce: multiply
  negative-axis-and-mean:
    dtypes: [float32]
    args: {arr: {shape: [2, 3, 5]}, indices: {shape: [2, 3, 4]}, values: {shape: [2, 3, 4]}, axis: -1, reduce: mean}
  negative-axis-and-amax:
    dtypes: [float32]
    args: {arr: {shape: [2, 3, 5]}, indices: {shape: [2, 3, 4]}, values: {shape: [2, 3, 4]}, axis: -1, reduce: amax}
  negative-axis-and-amin:
    dtypes: [float32]
    args: {arr: {shape: [2, 3, 5]}, indices: {shape: [2, 3, 4]}, values: {shape: [2, 3, 4]}, axis: -1, reduce: amin}
  smaller-index-adding-without-self:
    dtypes: [float64]
    args:
      arr: {shape: [5, 4, 6]}
      indices: {shape: [2, 3, 4]}
      values: {shape: [2, 3, 4]}
      axis: 0
      reduce: add
      include_self: false
      broadcast: false
  smaller-index-mul:
    dtypes: [float64]
    args:
      arr: {shape: [5, 4, 6]}
      indices: {shape: [2, 3, 4]}
      values: {shape: [2, 3, 4]}
      axis: 0
      reduce: mul
      include_self: true
      broadcast: false
  smaller-index-mean:
    dtypes: [float64]
    args:
      arr: {shape: [5, 4, 6]}
      indices: {shape: [2, 3, 4]}
      values: {shape: [2, 3, 4]}
      axis: 0
      reduce: mean
      include_self: true
      broadcast: false
  smaller-index-amax:
    dtypes: [float64]
    args:
      arr: {shape: [5, 4, 6]}
      indices: {shape: [2, 3, 4]}
      values: {shape: [2, 3, 4]}
      axis: 0
      reduce: amax
      include_self: false
      broadcast: false
  amax-without-self-equal-to-self:
    dtypes: [float64]
    args:
      arr: {value: [[2, 7]]}
      indices: {value: [[0, 0]], dtype: int64}
      values: {value: [[2, 1]]}
      axis: 1
      reduce: amax
      include_self: false
  no-indices:
    dtypes: [float64]
    args: {arr: {shape: [2, 5]}, indices: {shape: [2, 0]}, values: {shape: [2, 1]}, axis: 1}
  index-taller-than-arr:
    args:
      arr: {shape: [2, 3]}
      indices: {value: [[0], [1], [2]], dtype: int64}
      values: {shape: [3, 1]}
      axis: 1
      broadcast: false
    raises: {type: Exception}
  fewer-values-than-indices:
    args:
      arr: {shape: [2, 3]}
      indices: {value: [[0, 1], [1, 2]], dtype: int64}
      values: {shape: [2, 1]}
      axis: 1
      broadcast: false
    raises: {type: Exception}
---
api: paddle.scatter_add
cases:
  with-repeats:
    derive: true
    args: {input: {shape: [3, 4]}, dim: 1, index: {shape: [3, 6]}, src: {shape: [3, 6]}}
  smaller-index:
    dtypes: [float32]
    args: {input: {shape: [4, 5]}, dim: 0, index: {shape: [6, 1]}, src: {shape: [6, 1]}}
  negative-dim:
    dtypes: [float32]
    args: {input: {shape: [2, 3, 4]}, dim: -2, index: {shape: [2, 5, 4], dtype: int32}, src: {shape: [2, 5, 4]}}
  beyond-end:
    args: {input: {shape: [2, 4]}, dim: 1, index: {value: [[4], [0]]}, src: {shape: [2, 1]}}
    raises: {type: Exception}
---
api: paddle.scatter_reduce
cases:
  sum:
    derive: true
    args: {input: {shape: [3, 4]}, dim: 1, index: {shape: [3, 6]}, src: {shape: [3, 6]}, reduce: sum}
  sum-without-self:
    dtypes: [float32]
    args:
      input: {shape: [4, 9]}
      dim: 0
      index: {shape: [5, 9]}
      src: {shape: [5, 9]}
      reduce: sum
      include_self: false
  smaller-index:
    dtypes: [float32]
    args: {input: {shape: [4, 5]}, dim: 0, index: {shape: [6, 1]}, src: {shape: [6, 1]}, reduce: sum}
  prod:
    dtypes: [float32]
    args: {input: {shape: [5, 4]}, dim: -1, index: {shape: [5, 6]}, src: {shape: [5, 6]}, reduce: prod}
  mean:
    dtypes: [float32]
    args: {input: {shape: [5, 4]}, dim: 1, index: {shape: [5, 6]}, src: {shape: [5, 6]}, reduce: mean}
  amax:
    dtypes: [float32]
    args: {input: {shape: [5, 4]}, dim: 1, index: {shape: [5, 6]}, src: {shape: [5, 6]}, reduce: amax}
  amin:
    dtypes: [float32]
    args: {input: {shape: [5, 4]}, dim: 1, index: {shape: [5, 6]}, src: {shape: [5, 6]}, reduce: amin}
  unknown-reduce:
    args: {input: {shape: [2, 4]}, dim: 1, index: {value: [[1], [0]]}, src: {shape: [2, 1]}, reduce: median}
    raises: {type: ValueError}
  amin-with-nan:
    dtypes: [float32]
    args: {input: {value: [1, 2]}, dim: 0, index: {value: [0, 1], dtype: int64}, src: {value: [nan, 3]}, reduce: amin}
  product-with-a-zero:
    dtypes: [float32]
    args: {input: {value: [0, 2]}, dim: 0, index: {value: [0, 1], dtype: int64}, src: {value: [5, 3]}, reduce: prod}
  negative-dim-mean-without-self:
    dtypes: [float32]
    paddle: ">=3.2"
    args:
      input: {shape: [5, 4]}
      dim: -1
      index: {shape: [5, 6]}
      src: {shape: [5, 6]}
      reduce: mean
      include_self: false
  negative-dim-amax-without-self:
    dtypes: [float32]
    paddle: ">=3.2"
    args:
      input: {shape: [5, 4]}
      dim: -1
      index: {shape: [5, 6]}
      src: {shape: [5, 6]}
      reduce: amax
      include_self: false
  negative-dim-amin-without-self:
    dtypes: [float32]
    paddle: ">=3.2"
    args:
      input: {shape: [5, 4]}
      dim: -1
      index: {shape: [5, 6]}
      src: {shape: [5, 6]}
      reduce: amin
      include_self: false
  negative-dim-and-sum:
    dtypes: [float32]
    paddle: ">=3.2"
    args: {input: {shape: [3, 4]}, dim: -1, index: {shape: [3, 6]}, src: {shape: [3, 6]}, reduce: sum}
  prod-and-without-self:
    dtypes: [float32]
    paddle: ">=3.2"
    args:
      input: {shape: [5, 4]}
      dim: -1
      index: {shape: [5, 6]}
      src: {shape: [5, 6]}
      reduce: prod
      include_self: false
