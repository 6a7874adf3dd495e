smaller-index-takes-wrong-strides:
  severity: wrong
  reason: Where the index is smaller than the tensor on an inner axis, places in the tensor are worked out from
    the shape of the index.
  link: https://github.com/PaddlePaddle/Paddle/issues/72163
  check: [values, gradient]
  where:
    - {api: paddle.put_along_axis, forms: false, case: [smaller-index-adding-without-self, smaller-index-amax, smaller-index-mean, smaller-index-mul], dtype: float64, paddle: <3.3, min_error: 0.17, max_error: 2.5}
    - {api: paddle.Tensor.put_along_axis, case: [smaller-index-adding-without-self, smaller-index-amax, smaller-index-mean, smaller-index-mul], input: given, dtype: float64, paddle: <3.3, min_error: 0.42, max_error: 2.5}
    - {api: paddle.Tensor.put_along_axis_, case: [smaller-index-adding-without-self, smaller-index-amax, smaller-index-mean, smaller-index-mul], input: given, dtype: float64, mode: dygraph, paddle: '>=3.0,<3.3', min_error: 0.42, max_error: 2.5}
    - {api: paddle.take_along_axis, forms: false, case: smaller-index-on-every-axis, dtype: float64, paddle: <3.3, min_error: 1.7, max_error: 2.7}
    - {api: paddle.Tensor.take_along_axis, case: smaller-index-on-every-axis, input: given, dtype: float64, paddle: <3.3, min_error: 1.7, max_error: 2.7}
    - {api: [paddle.Tensor.take_along_dim, paddle.take_along_dim], case: smaller-index-on-every-axis, input: given, dtype: float64, paddle: '>=3.2,<3.3', min_error: 1.7, max_error: 2.7}

excluded-self-shares-the-extreme-gradient:
  severity: wrong
  reason: With include_self=False an element of arr that equals the result takes no part, but it is counted among
    the ties that share the gradient.
  check: gradient
  match: gradient of (values|2)
  where:
    - {api: paddle.put_along_axis, case: amax-without-self-equal-to-self, input: given, dtype: float64, min_error: 0.11, max_error: 0.14}
    - {api: paddle.put_along_axis, forms: false, case: amax-without-self-equal-to-self, input: grad-of-values, dtype: float64, mode: dygraph, min_error: 0.26, max_error: 0.29}

legacy-put-along-axis-checks-no-shapes:
  severity: crash
  reason: Indices that do not fit arr or the values must raise, but the legacy static graph hands them to the kernel.
  link: https://github.com/PaddlePaddle/Paddle/pull/79717
  check: [crash, timeout, not-raised]
  unstable: true
  where:
    - {api: paddle.put_along_axis, case: [index-taller-than-arr, fewer-values-than-indices], mode: static, paddle: <3.0}

gather-scalar-index-gradient-skips-an-axis:
  severity: wrong
  reason: A 0-D index removes the axis from the result, but the backward kernel counts the later axes as if it were
    still there.
  link: https://github.com/PaddlePaddle/Paddle/pull/79754
  check: gradient
  where:
    - {api: paddle.gather, case: scalar-index-of-middle-axis, input: given, dtype: float64, min_error: 1.5, max_error: 1.8}

gather-misreads-negative-axis:
  severity: wrong
  reason: A negative axis is not counted from the end, so the call raises or its result has an axis too many.
  link: https://github.com/PaddlePaddle/Paddle/issues/50835
  check: [raised, shape]
  match: must be less than the size of input dim|got \[3, 5\], wanted \[3\]
  where:
    - {api: paddle.gather, case: last-axis-of-vector, dtype: float64, paddle: <3.0}

index-add-negative-index-added-later:
  severity: absent
  reason: This release does not take negative indices yet.
  link: https://github.com/PaddlePaddle/Paddle/pull/68780
  check: raised
  match: of OP\(index_add\) expected >= 0
  where:
    - {api: [paddle.Tensor.index_add, paddle.Tensor.index_add_, paddle.index_add, paddle.index_add_], forms: false, paddle: <3.0}

index-select-accepts-index-into-nothing:
  severity: unchecked
  reason: An axis without elements has no valid index, but an empty result is returned before the indices are checked.
  link: https://github.com/PaddlePaddle/Paddle/pull/79509
  check: not-raised
  where:
    - {api: paddle.index_select, case: row-of-no-rows, input: given, dtype: float32, paddle: '>=3.1'}

setitem-accepts-no-values-for-a-mask:
  severity: unchecked
  reason: A tensor without elements cannot fill the places that the mask selects, but the call returns.
  link: https://github.com/PaddlePaddle/Paddle/pull/79658
  check: not-raised
  where:
    - {api: paddle.Tensor.__setitem__, case: no-values-for-mask-of-something, input: given, dtype: float32, mode: dygraph}

setitem-refuses-start-after-end:
  severity: raises
  reason: A slice that starts after its end is empty, as in Python, so nothing is to be written.
  link: https://github.com/PaddlePaddle/Paddle/issues/62385
  check: raised
  match: end should be greater than start
  where:
    - {api: paddle.Tensor.__setitem__, case: start-after-end-on-one-axis, dtype: float32, mode: dygraph, paddle: <3.0}

masked-fill-broadcast-value-gradient-is-garbage:
  severity: wrong
  reason: The forward pass broadcasts a value of several elements, but the gradient of that value holds arbitrary
    numbers.
  check: [gradient, gradient-special, crash]
  unstable: true
  where:
    - {api: paddle.masked_fill, case: value-for-each-column, input: [given, grad-of-value], paddle: '>=3.1', max_error: 100.0}

addmm-empty-sum-crashes-with-one-gradient:
  severity: crash
  reason: With no columns in x, the backward pass crashes when only x or only y needs a gradient.
  link: https://github.com/PaddlePaddle/Paddle/pull/79511
  check: crash
  where:
    - {api: paddle.addmm, forms: false, case: empty-sum-keeps-the-input, input: [grad-of-x, grad-of-y], dtype: float64, mode: dygraph, paddle: '>=3.1'}

addmm-refuses-an-empty-sum:
  severity: raises
  reason: With no columns in x the result is beta * input, but x is taken for a tensor that was never initialised.
  link: https://github.com/PaddlePaddle/Paddle/pull/79511
  check: raised
  match: has not been initialized
  where:
    - {api: paddle.addmm, case: empty-sum-keeps-the-input, dtype: float64, paddle: <3.1}

einsum-sums-wrong-axis-after-diagonal:
  severity: raises
  reason: Taking a diagonal removes an axis, but a later label is still summed at its old position.
  check: raised
  match: The reduce dim index
  where:
    - {api: paddle.einsum, case: [diagonal-beside-summed-axis, diagonal-times-matrix], dtype: float64}

einsum-refuses-ellipsis-with-three-operands:
  severity: raises
  reason: With more than two operands an ellipsis is replaced by one label, however many axes it stands for.
  link: https://github.com/PaddlePaddle/Paddle/issues/63927
  check: raised
  match: does not contain the correct number of indices
  where:
    - {api: paddle.einsum, case: [three-ellipses, three-operands-with-batches], dtype: float64, paddle: <3.0}

det-one-singular-matrix-zeroes-the-batch:
  severity: wrong
  reason: One singular matrix makes the gradient zero for every matrix of its batch, also the invertible ones.
  link: https://github.com/PaddlePaddle/Paddle/pull/74179
  check: gradient
  where:
    - {api: paddle.linalg.det, case: one-singular-in-a-batch, input: given, dtype: float64, mode: dygraph, min_error: 0.95, max_error: 1.1}
    - {api: paddle.linalg.det, case: one-singular-in-a-batch, input: given, dtype: float64, mode: static, paddle: '>=3.0', min_error: 0.95, max_error: 1.1}

interpolate-static-area-refuses-tensor-size:
  severity: raises
  reason: The size is documented to be a tensor or to hold tensors, but in a static program the area mode takes
    neither.
  link: https://github.com/PaddlePaddle/Paddle/issues/47565
  check: raised
  match: has no len\(\)|The shape of input\[0\] and input\[1\] is expected to be equal
  where:
    - {api: paddle.nn.functional.interpolate, case: area-size-as-tensor, input: given, dtype: float32, mode: static}
    - {api: paddle.nn.functional.interpolate, case: area-size-holding-a-tensor, input: given, dtype: float32, mode: static, paddle: '>=3.0'}

baddbmm-matrix-input-gradient-keeps-an-axis:
  severity: wrong
  reason: A matrix as input is given a middle axis, which its gradient keeps.
  link: https://github.com/PaddlePaddle/Paddle/pull/79511
  check: gradient
  match: is float64 \[2, 1, 5\], wanted float64 \[2, 5\]
  where:
    - {api: paddle.baddbmm, case: one-row-for-each, input: given, dtype: float64, paddle: '>=3.0', max_error: 0.0}
    - {api: paddle.baddbmm, forms: false, case: one-row-for-each, input: grad-of-input, dtype: float64, mode: dygraph, paddle: '>=3.0', max_error: 0.0}

baddbmm-crashes-without-the-gradient-of-a-matrix:
  severity: crash
  reason: For a matrix as input the backward pass reshapes that input's gradient, also when none was asked for.
  link: https://github.com/PaddlePaddle/Paddle/pull/79511
  check: crash
  where:
    - {api: paddle.baddbmm, forms: false, case: one-row-for-each, input: [grad-of-x, grad-of-y], dtype: float64, mode: dygraph, paddle: '>=3.0'}

put-along-axis-refuses-no-indices:
  severity: raises
  reason: Writing at no indices leaves arr as it is, but the values cannot be broadcast to an empty shape.
  check: raised
  match: must be positive or -1|must be greater than 0
  where:
    - {api: paddle.put_along_axis, case: no-indices, dtype: float64, paddle: <3.0}
