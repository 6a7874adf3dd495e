# Calls of the kinds that Paddle's users have reported, in indexing, linear algebra, networks and training.
api: paddle.Tensor.__setitem__
cases:
  ellipsis-integer-and-mask:
    dtypes: &single [float32]
    args: [{shape: [3, 2, 4]}, {tuple: [..., 0, &three-of-four {value: [true, false, true, true], dtype: bool}]}, {shape: [3, 3]}]
  mask-after-selection-of-everything:
    dtypes: *single
    args: [{shape: [2, 1, 4]}, {tuple: [..., 0, *three-of-four]}, {shape: [2, 3]}]
  start-after-end-on-one-axis:
    dtypes: *single
    args: [{shape: [3, 4]}, {tuple: [{slice: [null, 2, null]}, {slice: [-1, 0, null]}]}, 1]
  no-values-for-mask-of-nothing:
    dtypes: *single
    args: [{shape: [3]}, {value: [false, false, false], dtype: bool}, {shape: [0]}]
  no-values-for-mask-of-something:
    args: [{shape: [4]}, *three-of-four, {shape: [0]}]
    raises: &refused {type: Exception}
---
api: paddle.Tensor.__getitem__
cases:
  repeated-columns-after-offset:
    dtypes: &double [float64]
    args: [{shape: [4, 5]}, {tuple: [{slice: [1, null, 2]}, {value: [3, 0, 3], dtype: int64}]}]
---
api: paddle.masked_fill
cases:
  value-for-each-column:
    dtypes: *double
    args: {x: {shape: [2, 3, 4]}, mask: {shape: [2, 1, 4]}, value: {shape: [4]}}
---
api: paddle.gather
cases:
  scalar-index-of-middle-axis:
    dtypes: *double
    args: {x: {shape: [2, 5, 3]}, index: {value: 3, dtype: int64}, axis: 1}
  last-axis-of-vector:
    dtypes: *double
    args: {x: {shape: [5]}, index: {value: [3, 0, 3], dtype: int64}, axis: -1}
---
api: paddle.index_add
cases:
  negative-index:
    dtypes: *double
    args: {x: {shape: [3, 5]}, index: {value: [3, 0, 3, -2], dtype: int64}, axis: 1, value: {shape: [3, 4]}}
---
api: paddle.take_along_axis
cases:
  smaller-index-on-every-axis:
    dtypes: *double
    args: {arr: {shape: [5, 4, 6]}, indices: &smaller {shape: [2, 3, 4]}, axis: 0, broadcast: false}
---
api: paddle.put_along_axis
cases:
  smaller-index-adding-without-self:
    dtypes: *double
    args: &into-larger {arr: {shape: [5, 4, 6]}, indices: *smaller, values: {shape: [2, 3, 4]}, axis: 0, reduce: add, include_self: false, broadcast: false}
  smaller-index-mul: {dtypes: *double, args: {<<: *into-larger, reduce: mul, include_self: true}}
  smaller-index-mean: {dtypes: *double, args: {<<: *into-larger, reduce: mean, include_self: true}}
  smaller-index-amax: {dtypes: *double, args: {<<: *into-larger, reduce: amax}}
  amax-without-self-equal-to-self:
    dtypes: *double
    args: {arr: {value: [[2, 7]]}, indices: {value: [[0, 0]], dtype: int64}, values: {value: [[2, 1]]}, axis: 1, reduce: amax, include_self: false}
  no-indices:
    dtypes: *double
    args: {arr: {shape: [2, 5]}, indices: {shape: [2, 0]}, values: {shape: [2, 1]}, axis: 1}
  index-taller-than-arr:
    args: {arr: {shape: [2, 3]}, indices: {value: [[0], [1], [2]], dtype: int64}, values: {shape: [3, 1]}, axis: 1, broadcast: false}
    raises: *refused
  fewer-values-than-indices:
    args: {arr: {shape: [2, 3]}, indices: {value: [[0, 1], [1, 2]], dtype: int64}, values: {shape: [2, 1]}, axis: 1, broadcast: false}
    raises: *refused
---
api: paddle.index_select
cases:
  row-of-no-rows:
    args: {x: {shape: [0, 0]}, index: {value: [0], dtype: int64}}
    raises: *refused
---
api: paddle.index_put
cases:
  no-values-for-mask-of-nothing:
    dtypes: *double
    args: {x: {shape: [3]}, indices: {tuple: [{value: [false, false, false], dtype: bool}]}, value: {shape: [0]}}
---
api: paddle.as_strided
cases:
  last-element-by-offset:
    dtypes: *single
    args: {x: {shape: [6]}, shape: [2], stride: [3], offset: 8}
  beyond-the-buffer:
    args: {x: {shape: [6]}, shape: [2, 4], stride: [4, 1]}
    raises: *refused
---
api: paddle.baddbmm
cases:
  one-row-for-each:
    dtypes: *double
    args: {input: {shape: [2, 5]}, x: {shape: [2, 3, 4]}, y: {shape: [2, 4, 5]}, beta: 0.5}
  one-matrix-for-all:
    dtypes: *double
    args: &batches {input: {shape: [1, 3, 5]}, x: {shape: [2, 3, 4]}, y: {shape: [2, 4, 5]}, beta: 0.5}
  one-number-for-each: {dtypes: *double, args: {<<: *batches, input: {shape: [2, 1, 1]}}}
---
api: paddle.addmm
cases:
  empty-sum-keeps-the-input:
    dtypes: *double
    args: {input: {shape: [3, 5]}, x: {shape: [3, 0]}, y: {shape: [0, 5]}, beta: 0.5}
---
api: paddle.einsum
cases:
  three-ellipses: {dtypes: *double, args: ["...,...,...->...", &matrix {shape: [3, 4]}, *matrix, *matrix]}
  three-operands-with-batches: {dtypes: *double, args: ["...ij,...jk,k->...i", {shape: [2, 3, 4]}, {shape: [2, 4, 5]}, {shape: [5]}]}
  ellipses-of-unequal-rank: {dtypes: *double, args: ["...i,...i->...", {shape: [2, 3, 4]}, *matrix]}
  broadcast-ellipsis: {dtypes: *double, args: ["...i,...i->...", {shape: [2, 1, 4]}, {shape: [1, 3, 4]}]}
  diagonal-times-matrix: {dtypes: *double, args: ["iij,jk->ki", {shape: [2, 2, 3]}, *matrix]}
  matrix-times-diagonal: {dtypes: *double, args: ["ij,jj->ij", *matrix, {shape: [4, 4]}]}
  diagonal-beside-summed-axis: {dtypes: *double, args: ["iij->i", {shape: [2, 2, 3]}]}
  diagonal-of-outer-axes: {dtypes: *double, args: ["iji->ji", {shape: [3, 2, 3]}]}
---
api: paddle.linalg.det
cases:
  one-singular-in-a-batch: {dtypes: *double, args: {x: {value: [[[2, 1], [1, 3]], [[1, 2], [2, 4]]]}}}
---
api: paddle.linalg.pinv
cases:
  equal-elements: {dtypes: *single, args: {x: {value: 1.5, shape: [2, 2], stop_gradient: true}, rcond: 0.0009765625}}
  exactly-zero-singular-value: {dtypes: *double, args: {x: {value: [[2, 0, 0], [0, 0, 0]], stop_gradient: true}}}
---
api: paddle.linalg.matrix_rank
cases:
  hermitian-largest-is-negative:
    dtypes: *single
    args: {x: {value: [[-1048576, 0, 0], [0, 0.0078125, 0], [0, 0, 16]]}, hermitian: true}
---
api: paddle.nn.functional.interpolate
cases:
  area-size-as-tensor: {dtypes: *single, args: {x: &image {shape: [2, 3, 6, 8]}, size: {value: [3, 5], dtype: int32}, mode: area}}
  area-size-holding-a-tensor: {dtypes: *single, args: {x: *image, size: [{value: 3, dtype: int32}, 5], mode: area}}
  scale-for-each-axis-as-tensor: {dtypes: *single, args: {x: *image, scale_factor: {value: [0.5, 2], dtype: float32}}}
---
api: paddle.nn.functional.conv2d_transpose
cases:
  channels-last-groups:
    dtypes: *double
    args: {x: {shape: [2, 5, 6, 4]}, weight: {shape: [4, 3, 3, 2]}, groups: 2, padding: [1, 0], stride: [1, 2], data_format: NHWC}
  channels-last-unit-stride-without-padding:
    dtypes: *double
    args: {x: {shape: [2, 5, 6, 4]}, weight: {shape: [4, 3, 3, 2]}, data_format: NHWC}
  padding-of-one-before-only:
    dtypes: *double
    args: {x: {shape: [2, 4, 5, 6]}, weight: {shape: [4, 3, 3, 2]}, padding: [1, 0, 1, 0]}
---
api: paddle.nn.functional.conv3d_transpose
cases:
  channels-last-groups:
    dtypes: *double
    args: {x: {shape: [2, 3, 5, 6, 4]}, weight: {shape: [4, 3, 2, 3, 2]}, groups: 2, padding: [0, 1, 0], stride: [1, 1, 2], data_format: NDHWC}
---
api: paddle.nn.functional.conv1d_transpose
cases:
  channels-last-groups:
    dtypes: *double
    args: {x: {shape: [2, 5, 4]}, weight: {shape: [4, 3, 2]}, groups: 2, stride: 2, data_format: NLC}
---
api: paddle.nn.functional.conv2d
cases:
  padded-column-kernel: {dtypes: *double, args: {x: *image, weight: {shape: [4, 3, 3, 1]}, padding: 1}}
  padded-single-column: {dtypes: *double, args: {x: {shape: [2, 3, 5, 1]}, weight: {shape: [4, 3, 3, 3]}, padding: 1}}
  padded-single-row: {dtypes: *double, args: {x: {shape: [2, 3, 1, 5]}, weight: {shape: [4, 3, 3, 3]}, padding: 1}}
---
api: paddle.optimizer.AdamW
cases:
  later-group-has-its-own-betas: &later-betas
    dtypes: *single
    modes: [dygraph]
    init: {learning_rate: 0.25, beta1: 0.75, beta2: 0.875}
    args: {parameters: [{params: [{parameter: {shape: [3]}}]}, {params: [{parameter: {shape: [5]}}], beta1: 0.5, beta2: 0.625}]}
---
api: paddle.optimizer.Adam
cases:
  later-group-has-its-own-betas: *later-betas
  groups-with-multi-tensor:
    <<: *later-betas
    init: {learning_rate: 0.25, beta1: 0.75, beta2: 0.875, use_multi_tensor: true}
---
api: paddle.optimizer.Adamax
cases:
  later-group-has-its-own-betas: *later-betas
---
api: paddle.optimizer.Momentum
cases:
  groups-with-multi-tensor:
    dtypes: *single
    modes: [dygraph]
    init: {learning_rate: 0.25, momentum: 0.75, use_multi_tensor: true}
    args: {parameters: [{params: [{parameter: {shape: [3]}}]}, {params: [{parameter: {shape: [5]}}], momentum: 0.5, learning_rate: 0.5}]}
