empty-sum-ignores-dtype:
  severity: wrong
  reason: A result without elements keeps the dtype of x, whatever `dtype` says. PyTorch follows `dtype`.
  check: [dtype, declared]
  match: got float32, wanted float64|declared float64 \[0\] and is float32

prod-gradient-divides-by-zero:
  severity: wrong
  reason: The whole product is divided by each element, which gives NaN at a zero. The gradient is the product of
    the others, as in PyTorch.
  link: https://github.com/PaddlePaddle/Paddle/pull/64127
  check: gradient-special
  match: got nan

prod-complex-gradient-is-not-conjugated:
  severity: wrong
  reason: The gradient of a complex product is the conjugate of the other elements' product, as in PyTorch. Paddle
    leaves out the conjugation.
  check: gradient

all-and-any-declare-the-dtype-of-x:
  severity: wrong
  reason: A static program declares the result with the dtype of x, though it is bool.
  check: declared
  match: is declared (float|int|complex).* and is bool

logsumexp-subtracts-an-infinite-maximum:
  severity: wrong
  reason: The kernel shifts each row by its maximum, which gives NaN for a row that holds inf, or only -inf. PyTorch
    gives that infinity.
  check: special
  match: got nan, wanted -?inf

sum-accumulates-in-half-precision:
  severity: wrong
  reason: The total is kept in the dtype of x, where adding 1 stops having an effect.
  check: values

sum-static-refuses-a-scalar-tensor-among-axes:
  severity: raises
  reason: A static program stacks the axes, and gives integers another shape than 0-D tensors.
  check: raised
  match: The shape of input\[0\] and input\[1\] is expected to be equal

trace-is-wrong-for-descending-axes:
  severity: wrong
  reason: With axis1 after axis2, the offset selects another diagonal than the documented one.
  check: [values, special, gradient]
  match: (output|gradient of \w+) at
