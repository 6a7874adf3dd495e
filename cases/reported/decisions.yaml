# Calls in which a rounded scalar or a hidden tolerance changes a discrete answer.

api: paddle.scale
cases:
  half-of-even-integers: {dtypes: [int64], args: {x: {value: [64, -6]}, scale: 0.5}, expect: [32, -3]}
---
api: paddle.nn.functional.pad
cases:
  integer-that-float64-cannot-hold: {dtypes: [int64], args: {x: {shape: [2]}, pad: [1, 1], value: 9007199254740993}}
---
# In float32, 0.7 is a little less and 0.3 a little more, so the position among eleven elements is no longer whole.
api: paddle.quantile
cases: &deciles
  lower-at-a-decile: {dtypes: [float64], args: {x: &eleven {value: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], stop_gradient: true}, q: 0.7, interpolation: lower}}
  higher-at-a-decile: {dtypes: [float64], args: {x: *eleven, q: 0.3, interpolation: higher}}
---
api: paddle.nanquantile
cases: *deciles
---
api: paddle.Tensor.__lt__
cases: &beyond-the-dtype
  number-beyond-int32: {dtypes: [int32], args: [{value: [0, 3, -5]}, 4294967296]}
  number-beyond-uint8: {dtypes: [uint8], args: [{value: [0, 44, 255]}, 300]}
---
api: paddle.Tensor.__ge__
cases: *beyond-the-dtype
---
api: paddle.Tensor.__eq__
cases: *beyond-the-dtype
---
api: paddle.equal_all
cases:
  distinct-tiny-numbers: {dtypes: [float64], args: {x: &tiny {value: [1.0e-20, 1]}, y: &twice {value: [2.0e-20, 1]}}}
---
api: paddle.isin
cases:
  distinct-tiny-numbers: {dtypes: [float64], args: {x: *tiny, test_x: *twice}}
---
api: paddle.isclose
cases: &exactly
  no-tolerance: {dtypes: [float64], args: {x: *tiny, y: *twice, rtol: 0.0, atol: 0.0}}
---
api: paddle.allclose
cases: *exactly
---
api: paddle.Tensor.__setitem__
cases:
  misfit-value-for-an-empty-tensor:
    args: [{shape: [0, 3]}, {tuple: [{slice: [null, null, null]}, {slice: [0, 2, null]}]}, {shape: [5, 7]}]
    raises: {type: ValueError}
