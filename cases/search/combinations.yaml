# Options that have cases of their own, used together.
api: paddle.argmax
cases:
  axis-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: 1, keepdim: true}
---
api: paddle.argmin
cases:
  axis-and-keepdim:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: 1, keepdim: true}
---
api: paddle.sort
cases:
  negative-axis-and-descending:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: -2, descending: true}
---
api: paddle.argsort
cases:
  negative-axis-and-descending:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, axis: -2, descending: true}
---
api: paddle.topk
cases:
  negative-axis-and-smallest:
    dtypes: [float32]
    args: {x: {shape: [3, 4, 5]}, k: 2, axis: -2, largest: false}
