promoted-product-is-not-written-to-out:
  severity: wrong
  reason: When the operands differ in dtype, the tensor given as out keeps its old values.
  check: mutation

lerp-weight-has-no-gradient:
  severity: wrong
  reason: A tensor weight silently gets no gradient. Its slope is y - x, as in PyTorch.
  check: gradient
  match: of weight.*got 0\.0,

rounded-division-in-place-has-a-gradient:
  severity: wrong
  reason: A rounded quotient is a step function, but divide_ passes the upstream gradient on to x. The gradient is
    zero, as in PyTorch.
  check: gradient
  match: wanted -?0\.0;

scale-in-place-ignores-act:
  severity: wrong
  reason: scale_ takes an activation and does not apply it.
  check: [values, gradient]
  in_python: true

floor-divide-by-scalar-widens:
  severity: wrong
  reason: A Python integer is made an int64 tensor, which turns an int32 x into int64. The // operator and PyTorch
    keep int32.
  check: dtype
  match: got int64, wanted int32
  in_python: true

floor-divide-in-place-refuses-scalars:
  severity: raises
  reason: floor_divide takes a number as y, but floor_divide_ asks for its shape.
  check: raised
  match: '''int'' object has no attribute ''shape'''
  in_python: true

scaling-a-complex-infinity-gives-nan:
  severity: strict
  reason: Negation and adding a number multiply by a complex factor, and infinity times its zero part is NaN. PyTorch
    keeps the imaginary part, but the docs are silent on complex infinities.
  check: special
  match: imaginary part.*got nan, wanted -?0\.0

rounded-division-is-cut-off-from-autograd:
  severity: strict
  reason: A rounded quotient is detached, so paddle.grad refuses it. floor, trunc and PyTorch give the gradient zero,
    but the docs promise none.
  check: attachment

lerp-difference-overflows:
  severity: strict
  reason: y - x overflows although the result lies near x. That is the documented formula, and PyTorch overflows too.
  check: special
  match: got -?inf, wanted

lcm-multiplies-before-dividing:
  severity: wrong
  reason: x * y overflows although the least common multiple fits the dtype. PyTorch gets it right.
  check: values
  in_python: true

remainder-of-least-integer-crashes:
  severity: crash
  reason: The least integer modulo -1 is 0, as in PyTorch, but the machine's division traps.
  check: crash
  match: SIGFPE

promoting-in-place-widens-the-gradient:
  severity: wrong
  reason: After an in-place form promotes x, the gradient of the original tensor has the promoted dtype.
  check: gradient
  match: is \w+(64|128) \[3, 4\], wanted

divide-second-gradient-is-wrong-when-broadcast:
  severity: wrong
  reason: When both operands are broadcast, the second gradients that involve y are wrong.
  check: assertion
  match: ': gradient 0 by 1 is 0\.03103,'

scale-truncates-its-factor-for-integers:
  severity: wrong
  reason: The factor is cast to the dtype of x before it is applied, so half of 64 is 0.
  link: https://github.com/PaddlePaddle/Paddle/pull/51148
  check: values
  match: got 0, wanted 32

lerp-misses-its-end:
  severity: imprecise
  reason: A weight of 1 should give y, but y - x is rounded, which loses a y that is much smaller than x. PyTorch
    gives y.
  check: values
  match: '=100000000, y=1: got 0\.0,'
