# Faults that the Python cases show, because they take more than one call.
recasting-a-view-garbles-its-base:
  severity: wrong
  reason: The result is written into the shared memory in its new dtype, and the base reads those bytes in the old
    one.
  link: https://github.com/PaddlePaddle/Paddle/issues/72654
  check: assertion
  match: got \[(1\.40\d*e-45, 2\.80\d*e-45|2\.35\d*e-38, 2\.0|0\.0, 2\.0),
  where:
    - {api: paddle.Tensor.cast_, case: 'test_a_new_dtype_for_a_view_does_not_garble_its_base[cast_]'}
    - {api: paddle.Tensor.equal_, case: 'test_a_new_dtype_for_a_view_does_not_garble_its_base[equal_]'}
    - {api: paddle.Tensor.less_than_, case: 'test_a_new_dtype_for_a_view_does_not_garble_its_base[less_than_]'}
    - {api: paddle.Tensor.logical_and_, case: 'test_a_new_dtype_for_a_view_does_not_garble_its_base[logical_and_]'}

in-place-predicate-refuses-its-own-tensor:
  severity: raises
  reason: x becomes boolean before the second operand is read, which fails when that is x too.
  link: https://github.com/PaddlePaddle/Paddle/issues/79144
  check: assertion
  match: retrieve \(float32\) does not match the type of data \(bool\)
  where:
    - {api: paddle.Tensor.equal_, case: 'test_a_tensor_may_be_its_own_operand[equal_]'}
    - {api: paddle.Tensor.less_than_, case: 'test_a_tensor_may_be_its_own_operand[less_than_]'}
    - {api: paddle.Tensor.logical_and_, case: 'test_a_tensor_may_be_its_own_operand[logical_and_]'}

setitem-by-list-reads-what-it-wrote:
  severity: wrong
  reason: With a list for an index, a value that is a view of the target is read while it is being overwritten.
  check: assertion
  match: got \[0\.0, 0\.0, 0\.0, 0\.0, 4\.0,
  where:
    - {api: paddle.Tensor.__setitem__, case: 'test_an_overlapping_value_is_read_before_it_is_written[listed]', paddle: '>=3.1'}

gradient-misses-a-write-to-shared-memory:
  severity: wrong
  reason: A write in place changes the values of a view and of its base, but only the written tensor's gradient
    takes it into account.
  link: https://github.com/PaddlePaddle/Paddle/pull/57737
  check: assertion
  match: got \[\[1\.0, 1\.0\], \[(1\.0, 1\.0|0\.0, 0\.0)\]\]
  where:
    - {api: paddle.Tensor.__setitem__, case: test_an_element_overwritten_through_a_view_has_no_gradient}
    - {api: paddle.Tensor.scale_, case: [test_gradient_of_a_base_follows_a_write_to_its_view, test_gradient_of_a_view_follows_a_write_to_its_base]}

traced-in-place-method-writes-nothing:
  severity: wrong
  reason: In a traced function an in-place method only returns its result, with a warning, and its tensor keeps
    the old values.
  link: https://github.com/PaddlePaddle/Paddle/issues/79145
  check: assertion
  match: got \[\[1\.0, 2\.0\], \[3\.0, 4\.0\]\]
  where:
    - {api: paddle.Tensor.add_, case: 'test_a_traced_function_writes_in_place[add_]'}
    - {api: paddle.Tensor.clip_, case: 'test_a_traced_function_writes_in_place[clip_]'}
    - {api: paddle.Tensor.scale_, case: 'test_a_traced_function_writes_in_place[scale_]'}

traced-views-are-copies:
  severity: wrong
  reason: In a traced function a view and its base do not see each other's writes, so it differs from dygraph.
  link: https://github.com/PaddlePaddle/Paddle/issues/79146
  check: assertion
  match: got \[\[1\.0, 2\.0\], \[3\.0, 4\.0\]\]
  where:
    - {api: paddle.Tensor.__setitem__, case: [test_a_traced_base_sees_a_write_to_its_view, test_a_traced_view_sees_a_write_to_its_base]}

pad-second-gradient-includes-the-value:
  severity: wrong
  reason: The gradient of the gradient is padded with the constant of the forward call, and should be padded with
    zeros.
  check: assertion
  match: ': gradient 0 by upstream is (-5\.053|7\.107),'
  where:
    - {api: paddle.nn.functional.pad, case: ['test_second_gradient[pad-constant-image]', 'test_second_gradient[pad-constant-matrix]']}

complex-second-gradients-are-wrong:
  severity: wrong
  reason: The second gradients of complex functions are not the derivatives of the first ones, which hold conjugates.
  link: https://github.com/PaddlePaddle/Paddle/issues/75393
  check: assertion
  match: ': gradient 0 by [01] is (-1\.412|-0\.6184|0\.6588|1\.534|-1\.188|-0\.1216|0\.2544|0\.1564),'
  where:
    - {api: paddle.divide, forms: false, case: 'test_second_gradient[divide-complex128]'}
    - {api: paddle.log, forms: false, case: 'test_second_gradient[log-complex128]', paddle: '>=3.0'}
    - {api: paddle.matmul, forms: false, case: 'test_second_gradient[matmul-complex128]'}
    - {api: paddle.multiply, forms: false, case: 'test_second_gradient[multiply-complex128]'}
    - {api: paddle.sin, forms: false, case: 'test_second_gradient[sin-complex128]'}
    - {api: paddle.square, forms: false, case: 'test_second_gradient[square-complex128]', paddle: '>=3.0'}
    - {api: paddle.tanh, forms: false, case: 'test_second_gradient[tanh-complex128]'}

divide-second-gradient-is-wrong-when-broadcast:
  severity: wrong
  reason: When both operands are broadcast, the second gradients that involve y are wrong.
  check: assertion
  match: ': gradient 0 by 1 is 0\.03103,'
  where:
    - {api: paddle.divide, forms: false, case: 'test_second_gradient[divide-broadcast]', paddle: <3.0}

matmul-second-gradient-refuses-a-vector-and-a-batch:
  severity: raises
  reason: The product of a vector and a batch of matrices has a gradient, but differentiating that raises.
  check: assertion
  match: Input\(Y\) has error dim|must be equal to the \[1\] dimension of Input\(Y\)
  where:
    - {api: paddle.matmul, forms: false, case: 'test_second_gradient[matmul-vector-and-batch]'}

second-gradients-added-later:
  severity: absent
  reason: This release cannot differentiate the gradient yet, or has no complex kernel.
  check: assertion
  match: doesn't have any grad ?op|complex128\) of kernel .\w+. is not registered
  where:
    - {api: [paddle.bmm, paddle.exp, paddle.index_select, paddle.log, paddle.maximum, paddle.minimum, paddle.square, paddle.stack, paddle.take_along_axis, paddle.where], forms: false, paddle: <3.0}
    - {api: paddle.gather, forms: false, paddle: <3.1}

saturated-slope-cancels:
  severity: imprecise
  reason: As in expm1, the slope is computed from a result that was already rounded to its limit, so it is 0.
  link: https://github.com/PaddlePaddle/Paddle/issues/79627
  check: assertion
  match: the slope is 0\.0
  where:
    - {api: paddle.nn.functional.mish, forms: false, case: 'test_a_tiny_slope_keeps_its_digits[mish]'}
    - {api: paddle.nn.functional.sigmoid, forms: false, case: 'test_a_tiny_slope_keeps_its_digits[sigmoid]'}
    - {api: paddle.stanh, forms: false, case: 'test_a_tiny_slope_keeps_its_digits[stanh]'}
    - {api: paddle.tanh, forms: false, case: 'test_a_tiny_slope_keeps_its_digits[tanh]'}

inverse-hyperbolic-slope-squares-its-argument:
  severity: imprecise
  reason: The square of x overflows, so the slope is 0 where it should be 1 / x.
  check: assertion
  match: the slope is 0\.0
  where:
    - {api: paddle.acosh, forms: false, case: 'test_a_tiny_slope_keeps_its_digits[acosh]'}
    - {api: paddle.asinh, forms: false, case: 'test_a_tiny_slope_keeps_its_digits[asinh]'}

broadcast-gradient-is-summed-one-by-one:
  severity: imprecise
  reason: The gradient of a broadcast operand is added to one float32 total, so a million rows are 1% off.
  link: https://github.com/PaddlePaddle/Paddle/pull/79750
  check: assertion
  match: the sum is off by 1\.0%
  where:
    - {api: paddle.add, forms: false, case: 'test_gradient_of_a_broadcast_row_does_not_drift[add]'}
    - {api: paddle.divide, forms: false, case: 'test_gradient_of_a_broadcast_row_does_not_drift[divide]'}
    - {api: paddle.expand, forms: false, case: 'test_gradient_of_a_broadcast_row_does_not_drift[expand]'}
    - {api: paddle.multiply, forms: false, case: 'test_gradient_of_a_broadcast_row_does_not_drift[multiply]'}
    - {api: paddle.nn.functional.linear, case: 'test_gradient_of_a_broadcast_row_does_not_drift[linear]'}
    - {api: paddle.subtract, forms: false, case: 'test_gradient_of_a_broadcast_row_does_not_drift[subtract]'}
    - {api: paddle.tile, forms: false, case: 'test_gradient_of_a_broadcast_row_does_not_drift[tile]'}

categorical-probs-takes-logits-for-weights:
  severity: wrong
  reason: Samples and the entropy follow the softmax of the logits, but probs divides the logits by their sum, and
    can be negative.
  link: https://github.com/PaddlePaddle/Paddle/issues/54733
  check: assertion
  match: got \[0\.5, 0\.375, 0\.25, -0\.125\]
  where:
    - {api: paddle.distribution.Categorical, case: test_probabilities_are_those_of_the_samples}
