complex-acosh-gradient-has-wrong-sign:
  severity: wrong
  reason: The gradient takes sqrt(x**2 - 1), which is on the wrong branch where the real part is negative. PyTorch
    agrees with the reference.
  check: gradient
  where:
    - {api: paddle.acosh, case: complex-plane, input: given, min_error: 0.64, max_error: 1.6}

sinc-in-place-returns-another-tensor:
  severity: wrong
  reason: An in-place form returns the tensor that it overwrote, but this one returns a copy.
  check: aliasing
  in_python: true
  where:
    - {api: [paddle.Tensor.sinc_, paddle.sinc_], case: tensor, input: [extremes, given], mode: dygraph, paddle: '>=3.0'}
    - {api: [paddle.Tensor.sinc_, paddle.sinc_], case: tensor, input: [0-d, infinities, kinks, large, magnitudes, nans, rank-6, strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0'}

sinc-turns-nan-into-one:
  severity: wrong
  reason: Every NaN in the quotient is replaced by 1, also those from NaN, infinite or huge inputs. sinc_ leaves
    the NaN in x.
  link: https://github.com/PaddlePaddle/Paddle/issues/79348
  check: [values, special, mutation]
  match: got 1\.0, wanted|got nan, wanted 1\.0
  in_python: true
  where:
    - {api: paddle.sinc, case: tensor, input: extremes, paddle: '>=3.0', min_error: 1.2e+39, max_error: 1.0e+300}
    - {api: paddle.sinc, case: tensor, input: [infinities, nans], paddle: '>=3.0', max_error: 0.0, max_wrong: 8}

atan2-accepts-misfit:
  severity: unchecked
  reason: Tensors of one rank but of different shapes are accepted.
  check: not-raised
  where:
    - {api: paddle.atan2, case: tensors, input: [misfit-first, misfit-last], dtype: float64, paddle: <3.0}

sinc-static-pi-is-float32:
  severity: imprecise
  reason: A static program makes the constant pi by way of float32.
  check: [values, gradient]
  match: .
  where:
    - {api: paddle.sinc, case: tensor, input: given, dtype: float64, mode: static, paddle: '>=3.0', max_error: 1.8e-06}
    - {api: paddle.sinc, forms: false, case: tensor, input: [0-d, no-grad, rank-6], dtype: float64, mode: static, paddle: '>=3.0', max_error: 1.3e-05}
    - {api: paddle.sinc, forms: false, case: tensor, input: large, dtype: float64, mode: static, paddle: '>=3.0', max_error: 0.002}
    - {api: paddle.sinc, forms: false, case: tensor, input: [infinities, kinks, magnitudes, nans], dtype: float64, mode: static, paddle: '>=3.0', max_error: 750000000.0}
    - {api: [paddle.sinc], input: positional, dtype: float64, mode: to_static, max_error: 1.0e+305}

atan2-of-integers-computes-in-float32:
  severity: imprecise
  reason: The result is float64, as documented, but has only the precision of float32.
  check: values
  where:
    - {api: paddle.atan2, case: tensors, dtype: [int32, int64], max_error: 1.9e-07}

sinc-gradient-cancels-near-zero:
  severity: imprecise
  reason: sinc is a plain quotient, whose gradient is the difference of two terms that grow as 1 / x. PyTorch loses
    digits there too.
  check: gradient
  in_python: true
  where:
    - {api: paddle.sinc, forms: false, case: tensor, input: large, dtype: float32, mode: dygraph, paddle: '>=3.0', min_error: 0.76, max_error: 1.1}
    - {api: paddle.sinc, forms: false, case: tensor, input: magnitudes, dtype: float32, paddle: '>=3.0', max_error: 0.00047}

inverse-hyperbolic-slope-squares-its-argument:
  severity: wrong
  reason: The backward formula squares x, which overflows, so a slope of about 1 / x becomes 0, or NaN in the vectorised
    float32 loop. PyTorch gives 0 for both.
  check: [assertion, gradient-special]
  match: 'the slope is 0\.0|=9\.99999956e\+24: got nan'
  where:
    - {api: paddle.acosh, forms: false, case: 'test_a_tiny_slope_keeps_its_digits[acosh]'}
    - {api: paddle.asinh, forms: false, case: 'test_a_tiny_slope_keeps_its_digits[asinh]'}
    - {api: [paddle.acosh, paddle.asinh], case: square-overflows-in-the-vector-loop, input: given, dtype: float32, max_wrong: 16}

atan2-gradient-squares-its-arguments:
  severity: strict
  reason: The gradient divides by x**2 + y**2, which underflows where the quotient is finite. It takes float32 arguments
    below about 1e-19, for which PyTorch is wrong too.
  check: gradient-special
  match: got -?inf, wanted
  where:
    - {api: paddle.atan2, case: square-underflows, input: given, dtype: float32, max_wrong: 2}
    - {api: paddle.atan2, forms: false, case: square-underflows, input: [grad-of-x, grad-of-y], dtype: float32, mode: dygraph, max_wrong: 2}
