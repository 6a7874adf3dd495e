integer-matmul-does-not-broadcast-batches:
  severity: crash
  reason: Batch dimensions broadcast for floats, and in PyTorch for integers too. Here an integer result has those
    of x, or the process dies.
  check: [crash, shape]
  unstable: true

einsum-of-one-operand-conjugates-its-gradient:
  severity: wrong
  reason: A trace, a sum or a transposition is linear with real factors, but its complex gradient comes conjugated.
  check: gradient
  match: imaginary part

matmul-does-not-broadcast-empty-batches:
  severity: wrong
  reason: For a result without elements, the batch dimensions are those of x alone. PyTorch broadcasts them. The
    gradient of y alone then raises.
  check: [shape, gradient-raised]
  match: got \[0, 1, 3, 5\]|Required tensor shall not be nullptr

empty-matmul-keeps-the-summed-axis:
  severity: wrong
  reason: In 3.0 a result without elements has every axis of x, and then the columns of y.
  check: shape
  match: got \[0, 1, 3, 4, 5\]

static-product-of-real-and-complex-stays-real:
  severity: wrong
  reason: A static program does not promote the real operand, so it declares a real result, and the backward pass
    fails or gives a real input a complex gradient.
  check: [declared, gradient, gradient-raised]
  match: is declared float32 \[.*\] and is complex64|is complex64 \[.*\], wanted float32|retrieve \(float32\) .*
    \(complex64\)

legacy-product-operator-drops-the-imaginary-part:
  severity: wrong
  reason: In the legacy static graph, a real matrix times a complex one by the operator gives the real part alone.
  check: [dtype, values]
  match: got float32, wanted complex64|imaginary part.. got 0\.0,

dot-leaves-empty-sums-unwritten:
  severity: wrong
  reason: Rows without elements have a product of zero, but the result is allocated and never written.
  check: [values, special]
  match: output at
  unstable: true

einsum-gradient-of-broadcasts:
  severity: wrong
  reason: The backward pass does not repeat the forward one's broadcast of a label or an ellipsis.
  link: https://github.com/PaddlePaddle/Paddle/pull/74303
  check: [gradient, gradient-special, gradient-raised]
  match: gradient of|Input dimension size should be equal

static-matmul-crashes-on-a-misfit:
  severity: crash
  reason: Matrices whose inner sizes differ are multiplied all the same in a static program, which corrupts memory.
  check: [crash, not-raised]
  unstable: true

einsum-gradient-reads-beyond-a-broadcast-label:
  severity: wrong
  reason: The backward pass reads an operand of size 1 along a label as if it had the full size, so what it gives
    varies.
  check: [gradient, gradient-special]
  unstable: true

matmul-gradient-fails-for-batches-of-unequal-rank:
  severity: raises
  reason: When both operands are broadcast and one has fewer batch dimensions, summing its gradient back raises.
  link: https://github.com/PaddlePaddle/Paddle/issues/75020
  check: gradient-raised
  match: Input dimension size should be equal to

matmul-declares-unbroadcast-batches:
  severity: wrong
  reason: A static program declares the batch dimensions of the operand of higher rank, not the broadcast ones.
  check: declared
  match: output is declared

matmul-gradient-transposes-a-vector:
  severity: raises
  reason: A transpose flag has no effect on a vector, but the backward pass applies it.
  check: gradient-raised
  match: Tensor's dimension is out of bound

integer-matmul-passes-through-float32:
  severity: wrong
  reason: Integer matrices are multiplied as float32, so results above 2**24 are rounded. PyTorch is exact.
  check: values

static-products-refuse-integers-and-complex:
  severity: raises
  reason: The static check of dtypes admits real floats only, although the kernels, and dygraph, take more.
  check: raised
  match: The data type of '\w+' in (mm|inner) must be
  in_python: true

bmm-leaves-empty-sums-unwritten:
  severity: wrong
  reason: With no columns in x the result is zeros, as in PyTorch, but it is allocated and never written.
  check: [values, special]
  match: output at
  unstable: true

baddbmm-refuses-zero-size:
  severity: raises
  reason: A tensor without elements is taken for one that was never initialised. With no columns in x the result
    is beta * input.
  link: https://github.com/PaddlePaddle/Paddle/pull/79511
  check: raised
  match: has not been initialized

baddbmm-reads-a-matrix-as-one-row-for-each-batch:
  severity: wrong
  reason: A matrix as input is added to every product, as in broadcasting and in PyTorch. Paddle adds its row b
    to each row of product b, and refuses it unless it has as many rows as there are batches.
  link: https://github.com/PaddlePaddle/Paddle/pull/79511
  check: [values, raised, not-raised]
  match: output at|The batch size of input must be equal|the call returned

dot-lacks-its-documented-alias:
  severity: raises
  reason: The documentation gives `other` as an alias of y, and the call ignores it.
  check: raised
  match: but got None

dot-sums-naively:
  severity: imprecise
  reason: The products are added one by one in float32, so a million equal ones lose 1%. PyTorch loses 0.002%.
  check: values

inner-static-refuses-a-scalar:
  severity: raises
  reason: A scalar operand is documented, but in static mode its last dimension is looked up.
  check: raised
  match: 'IndexError: (list|tuple) index out of range'
  in_python: true

inner-takes-one-element-for-a-scalar:
  severity: wrong
  reason: Any operand with one element is multiplied as a scalar, so the last axes are not summed away as the documentation
    and PyTorch have it.
  check: shape
  match: got \[2, 3, 1\], wanted \[1, 2, 3\]|got \[2, 5, 1\], wanted \[1, 2, 5\]
  in_python: true

addmm-factors-pass-through-float32:
  severity: imprecise
  reason: alpha and beta are held in float32, also for float64 tensors.
  check: [values, gradient]

addmm-crashes-without-the-gradient-of-a-row:
  severity: crash
  reason: When input has fewer dimensions than the product, the backward pass reshapes its gradient, also if none
    was asked for.
  link: https://github.com/PaddlePaddle/Paddle/pull/79511
  check: crash

cross-crashes-with-one-gradient:
  severity: crash
  reason: The backward pass writes both gradients, also when only one was asked for.
  check: crash

multi-dot-needs-every-gradient:
  severity: raises
  reason: The backward pass raises unless every matrix needs a gradient.
  check: gradient-raised
  match: Required tensor shall not be nullptr

einsum-gradient-of-a-broadcast-label:
  severity: raises
  reason: A label of size 1 is broadcast by the forward pass, and not by the backward one.
  check: gradient-raised
  match: Tensor's dimension is out of bound

einsum-accepts-repeated-output-labels:
  severity: unchecked
  reason: The documentation calls duplicate output labels invalid, and PyTorch refuses them, but the call returns.
  check: not-raised

matmul-second-gradient-refuses-a-vector-and-a-batch:
  severity: raises
  reason: The product of a vector and a batch of matrices has a gradient, but differentiating that raises.
  check: assertion
  match: Input\(Y\) has error dim|must be equal to the \[1\] dimension of Input\(Y\)

addmm-empty-sum-crashes-with-one-gradient:
  severity: crash
  reason: With no columns in x, the backward pass crashes when only x or only y needs a gradient.
  link: https://github.com/PaddlePaddle/Paddle/pull/79511
  check: crash

einsum-sums-wrong-axis-after-diagonal:
  severity: strict
  reason: Taking a diagonal removes an axis, but a later label is still summed at its old position. Other diagonals
    work, but the documentation calls them all unimplemented.
  check: raised
  match: The reduce dim index

einsum-refuses-ellipsis-with-three-operands:
  severity: raises
  reason: With more than two operands an ellipsis is replaced by one label, however many axes it stands for.
  link: https://github.com/PaddlePaddle/Paddle/issues/63927
  check: raised
  match: does not contain the correct number of indices

baddbmm-matrix-input-gradient-keeps-an-axis:
  severity: wrong
  reason: A matrix as input is given a middle axis, which its gradient keeps.
  link: https://github.com/PaddlePaddle/Paddle/pull/79511
  check: gradient
  match: is float64 \[1, 1, 5\], wanted float64 \[1, 5\]
