complex-acosh-gradient-has-wrong-sign:
  severity: wrong
  reason: The gradient takes sqrt(x**2 - 1), which is on the wrong branch where the real part is negative. PyTorch
    agrees with the reference.
  check: gradient

sinc-in-place-returns-another-tensor:
  severity: wrong
  reason: An in-place form returns the tensor that it overwrote, but this one returns a copy.
  check: aliasing
  in_python: true

sinc-turns-nan-into-one:
  severity: wrong
  reason: Every NaN in the quotient is replaced by 1, also those from NaN, infinite or huge inputs. sinc_ leaves
    the NaN in x.
  link: https://github.com/PaddlePaddle/Paddle/issues/79348
  check: [values, special, mutation]
  match: got 1\.0, wanted|got nan, wanted 1\.0
  in_python: true

atan2-accepts-misfit:
  severity: unchecked
  reason: Tensors of one rank but of different shapes are accepted.
  check: not-raised

sinc-static-pi-is-float32:
  severity: imprecise
  reason: A static program makes the constant pi by way of float32.
  check: [values, gradient]

atan2-of-integers-computes-in-float32:
  severity: imprecise
  reason: The result is float64, as documented, but has only the precision of float32.
  check: values

sinc-gradient-cancels-near-zero:
  severity: imprecise
  reason: sinc is a plain quotient, whose gradient is the difference of two terms that grow as 1 / x. PyTorch loses
    digits there too.
  check: gradient
  in_python: true

inverse-hyperbolic-slope-squares-its-argument:
  severity: wrong
  reason: The backward formula squares x, which overflows, so a slope of about 1 / x becomes 0, or NaN in the vectorised
    float32 loop. PyTorch gives 0 for both.
  check: [assertion, gradient-special]
  match: 'the slope is 0\.0|=9\.99999956e\+24: got nan'

atan2-gradient-squares-its-arguments:
  severity: strict
  reason: The gradient divides by x**2 + y**2, which underflows where the quotient is finite. It takes float32 arguments
    below about 1e-19, for which PyTorch is wrong too.
  check: gradient-special
  match: got -?inf, wanted
