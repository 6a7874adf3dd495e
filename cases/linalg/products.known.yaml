matmul-gradient-fails-for-batches-of-unequal-rank:
  severity: raises
  reason: When both operands are broadcast and one has fewer batch dimensions, summing its gradient back raises.
  check: gradient-raised
  match: Input dimension size should be equal to
  where:
    - {api: paddle.matmul, case: broadcast-batches}

matmul-declares-unbroadcast-batches:
  severity: wrong
  reason: A static program declares the batch dimensions of the operand of higher rank, not the broadcast ones.
  check: declared
  match: output is declared
  where:
    - {api: paddle.matmul, case: [broadcast-batches, broadcast-at-one-rank, broadcast-transposed], mode: static}

matmul-gradient-transposes-a-vector:
  severity: raises
  reason: A transpose flag has no effect on a vector, but the backward pass applies it.
  check: gradient-raised
  match: Tensor's dimension is out of bound
  where:
    - {api: paddle.matmul, case: vector-is-not-transposed}

integer-matmul-passes-through-float32:
  severity: wrong
  reason: Integer matrices are multiplied as float32, so results above 2**24 are rounded.
  check: values
  where:
    - {api: paddle.matmul, case: integers-beyond-floats, max_error: 1.8e-07}

static-products-refuse-integers-and-complex:
  severity: raises
  reason: The static check of dtypes admits real floats only, although the kernels, and dygraph, take more.
  check: raised
  match: The data type of '\w+' in (mm|inner) must be
  where:
    - {api: [paddle.mm, paddle.inner], dtype: [int*, complex*], mode: static}

bmm-leaves-empty-sums-unwritten:
  severity: wrong
  reason: With no columns in x the result is zeros, but it is allocated and never written.
  check: [values, special]
  match: output at
  unstable: true
  where:
    - {api: paddle.bmm, input: empty-dim2, max_error: 1.0e+308}

baddbmm-refuses-zero-size:
  severity: raises
  reason: A tensor without elements is taken for one that was never initialised.
  link: https://github.com/PaddlePaddle/Paddle/pull/79511
  check: raised
  match: has not been initialized
  where:
    - {api: paddle.baddbmm, input: empty-*}

dot-lacks-its-documented-alias:
  severity: raises
  reason: The documentation gives `other` as an alias of y, and the call ignores it.
  check: raised
  match: but got None
  where:
    - {api: paddle.dot, input: aliases}

dot-sums-naively:
  severity: imprecise
  reason: The products are added one by one in float32, so a million equal ones lose 1%.
  check: values
  where:
    - {api: paddle.dot, case: long, max_error: 0.015}

inner-static-refuses-a-scalar:
  severity: raises
  reason: A scalar operand is documented, but in static mode its last dimension is looked up.
  check: raised
  match: 'IndexError: (list|tuple) index out of range'
  where:
    - {api: paddle.inner, case: scalar, mode: static}

inner-takes-one-element-for-a-scalar:
  severity: wrong
  reason: Any operand with one element is multiplied as a scalar, so the last axes are not summed away.
  check: shape
  match: got \[2, 3, 1\], wanted \[1, 2, 3\]
  where:
    - {api: paddle.inner, case: one-element-matrix}

addmm-factors-pass-through-float32:
  severity: imprecise
  reason: alpha and beta are held in float32, also for float64 tensors.
  check: [values, gradient]
  where:
    - {api: [paddle.addmm, paddle.baddbmm], input: fine-scalars, max_error: 2.0e-08}

addmm-crashes-without-the-gradient-of-a-row:
  severity: crash
  reason: For a 1-D input the backward pass reshapes that input's gradient, also when none was asked for.
  link: https://github.com/PaddlePaddle/Paddle/pull/79511
  check: crash
  where:
    - {api: paddle.addmm, case: row, input: [grad-of-x, grad-of-y]}

cross-crashes-with-one-gradient:
  severity: crash
  reason: The backward pass writes both gradients, also when only one was asked for.
  check: crash
  where:
    - {api: paddle.cross, input: [grad-of-x, grad-of-y]}

multi-dot-needs-every-gradient:
  severity: raises
  reason: The backward pass raises unless every matrix needs a gradient.
  check: gradient-raised
  match: Required tensor shall not be nullptr
  where:
    - {api: paddle.linalg.multi_dot, input: grad-of-*}

einsum-gradient-of-a-broadcast-label:
  severity: raises
  reason: A label of size 1 is broadcast by the forward pass, and not by the backward one.
  check: gradient-raised
  match: Tensor's dimension is out of bound
  where:
    - {api: paddle.einsum, case: broadcast-label}

einsum-accepts-repeated-output-labels:
  severity: unchecked
  reason: The documentation calls duplicate output labels invalid.
  check: not-raised
  where:
    - {api: paddle.einsum, case: repeated-output-label}
