float32-totals-are-accumulated-one-by-one:
  severity: imprecise
  reason: The CPU kernels add each element to one float32 total, so millions of elements lose 3% of their sum.
    PyTorch's sum and cumsum keep six digits.
  check: values

reduction-scalars-pass-through-float32:
  severity: imprecise
  reason: A scalar argument is stored as float32, whatever the dtype of the tensor.
  check: [values, gradient]

reductions-refuse-empty-tensors:
  severity: raises
  reason: The sum of nothing is 0, and an empty result needs no elements, but the kernels refuse any empty tensor.
  link: https://github.com/PaddlePaddle/Paddle/issues/71826
  check: raised
  match: Tensor need be reduced must not empty
