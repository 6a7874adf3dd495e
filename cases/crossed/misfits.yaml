# Shapes that do not fit, in options that the derived misfits do not meet.
api: paddle.index_add
cases:
  more-values-than-indices:
    dtypes: [float32]
    args: {x: {shape: [4, 3]}, index: {value: [3, 0], dtype: int64}, axis: 0, value: {shape: [3, 3]}}
    raises: {type: Exception}
---
api: paddle.scatter
cases:
  wider-update-at-a-scalar-index:
    dtypes: [float32]
    args: {x: {shape: [3, 4]}, index: {value: 1, dtype: int64}, updates: {shape: [5]}}
    raises: {type: Exception}
---
api: paddle.linalg.solve
cases:
  longer-vector:
    dtypes: [float32]
    args: {x: {shape: [2, 4, 4]}, y: {shape: [5]}}
    raises: {type: Exception}
---
api: paddle.nn.functional.label_smooth
cases:
  prior-of-more-classes:
    dtypes: [float32]
    args: {label: {shape: [2, 5]}, prior_dist: {shape: [1, 6], range: [0, 1]}}
    raises: {type: Exception}
