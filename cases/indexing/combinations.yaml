# Options that have cases of their own, used together.
api: paddle.put_along_axis
cases:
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
---
api: paddle.scatter_reduce
cases:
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
---
api: paddle.take_along_axis
cases:
  negative-axis-and-no-broadcast:
    dtypes: [float32]
    verbatim: true
    args: {arr: {shape: [3, 4, 5]}, indices: {shape: [1, 6, 2]}, axis: -2, broadcast: false}
