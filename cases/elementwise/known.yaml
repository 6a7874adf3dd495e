complex-pow-gradient:
  severity: wrong
  reason: With a tensor exponent the backward pass conjugates the incoming gradient too, so it is right only where
    that is real. A scalar exponent and PyTorch conjugate just the derivative.
  check: gradient

static-complex-scalar-widens:
  severity: wrong
  reason: A float32 tensor and a Python complex number give complex64 in dygraph, and complex128 in a static program.
  check: dtype
  match: got complex128, wanted complex64

static-result-declared-with-input-dtype:
  severity: wrong
  reason: The program declares the dtype of the input for a result that has another, which breaks the operators
    that follow. logaddexp of integers is built from such results.
  check: [declared, raised, dtype]
  match: is declared \w+ \[.*\] and is (float32|bool)|trying to retrieve|got int64, wanted float32

in-place-predicate-refuses-views:
  severity: raises
  reason: The boolean result cannot be copied back into a non-contiguous tensor of another dtype. PyTorch takes
    such views.
  check: raised
  match: does not match the type of data \(bool\)

scaling-loses-the-sign-of-zero:
  severity: strict
  reason: Negation, and a product or quotient with a number, add a bias of 0, which turns -0.0 into 0.0. PyTorch
    keeps the sign, but the docs do not promise it.
  link: https://github.com/PaddlePaddle/Paddle/pull/60862
  check: special
  match: got 0\.0, wanted -0\.0

complex-exp-of-infinity-is-nan:
  severity: strict
  reason: The complex exponential multiplies an infinite modulus by a zero sine, and sigmoid and softplus are built
    on it. PyTorch gives exp(inf+0j) = inf+0j, but the docs are silent on complex infinities.
  link: https://github.com/PaddlePaddle/Paddle/issues/79463
  check: special
  match: imaginary part.*got nan, wanted -?0\.|(x|input0)=-inf\S* got nan

complex-log2-of-infinity-has-a-nan:
  severity: strict
  reason: An infinite real part makes the imaginary part NaN. PyTorch keeps it finite, but the docs are silent on
    complex infinities.
  check: special
  match: imaginary part.*got nan, wanted -?[04]\.

scalars-pass-through-float32-in-every-mode:
  severity: imprecise
  reason: Python scalars are rounded to float32, whatever the dtype of the tensor.
  check: [values, gradient]

pow-gradient-at-zero-is-nan:
  severity: wrong
  reason: At x = 0 a zero factor is multiplied by an infinite one.
  check: gradient-special
  match: =-?0\b.*got nan

float-attributes-are-float32:
  severity: imprecise
  reason: The kernel takes its scalar as float32, also for a float64 tensor.
  check: [values, gradient]

operator-integers-pass-through-floats:
  severity: wrong
  reason: A Python integer is converted to a float on its way to an int64 tensor, so one above 2**53 is rounded.
    PyTorch adds it exactly.
  check: values

integer-kernels-compute-in-floats:
  severity: wrong
  reason: The kernel converts integers to floating point and back, which rounds large ones and overflows at the
    dtype's limit. PyTorch is exact in pow, fmax and trunc.
  check: values

number-beside-a-scalar-adds-an-axis:
  severity: wrong
  reason: A Python number is made a tensor of shape [1], so beside 0-D tensors the result is a vector. It should
    be 0-D, as in PyTorch.
  check: shape
  match: got \[1\], wanted \[\]

recasting-a-view-garbles-its-base:
  severity: wrong
  reason: The result is written into the shared memory in its new dtype, and the base reads those bytes in the old
    one.
  link: https://github.com/PaddlePaddle/Paddle/issues/72654
  check: assertion
  match: got \[(1\.40\d*e-45, 2\.80\d*e-45|2\.35\d*e-38, 2\.0|0\.0, 2\.0),

in-place-predicate-refuses-its-own-tensor:
  severity: raises
  reason: x becomes boolean before the second operand is read, which fails when that is x too. PyTorch takes x as
    both operands.
  link: https://github.com/PaddlePaddle/Paddle/issues/79144
  check: assertion
  match: retrieve \(float32\) does not match the type of data \(bool\)

traced-in-place-method-writes-nothing:
  severity: strict
  reason: In a traced function an in-place method only returns its result, and its tensor keeps the old values,
    unlike in dygraph. This is deliberate, and a warning says so.
  link: https://github.com/PaddlePaddle/Paddle/issues/79145
  check: assertion
  match: got \[\[1\.0, 2\.0\], \[3\.0, 4\.0\]\]
  in_python: true

complex-division-squares-the-divisor:
  severity: wrong
  reason: The quotient is divided by the squared modulus of the divisor, which overflows or underflows, and gives
    NaN for infinity. PyTorch gets these quotients right.
  link: https://github.com/PaddlePaddle/Paddle/issues/73219
  check: [values, special]
  match: got (nan|-?inf|-?0\.0), wanted
