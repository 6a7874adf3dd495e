max-shares-its-gradient-among-ties:
  severity: wrong
  reason: The documentation says that max and min, unlike amax and amin, pass the whole gradient to each tied element.
    They share it, as PyTorch does, so the documentation may be what is wrong.
  check: assertion
  match: got 0\.7?5, wanted 1\.5
  where:
    - {api: paddle.max, forms: false, case: 'test_amax_shares_the_gradient_and_max_repeats_it[max]', paddle: '>=3.1'}
    - {api: paddle.min, forms: false, case: 'test_amax_shares_the_gradient_and_max_repeats_it[min]', paddle: '>=3.1'}

extreme-of-nothing-is-accepted:
  severity: unchecked
  reason: An empty axis has no largest or smallest element. max, min and PyTorch refuse it; amax and amin return
    unwritten memory.
  link: https://github.com/PaddlePaddle/Paddle/pull/79586
  check: not-raised
  where:
    - {api: [paddle.amax, paddle.amin], case: nothing-to-reduce, input: given, dtype: float32, paddle: '>=3.1'}

amax-gradient-over-a-single-element-is-unwritten:
  severity: wrong
  reason: When the reduced axis has one element, the gradient holds whatever was in memory.
  link: https://github.com/PaddlePaddle/Paddle/pull/73229
  check: [gradient, gradient-special]
  match: gradient of
  unstable: true
  where:
    - {api: [paddle.amax, paddle.amin], case: one-axis, input: single-dim1, paddle: <3.1, max_error: 1.0e+300}

max-skips-nan:
  severity: wrong
  reason: The comparison drops NaN, so a row that holds one gives a number.
  check: special
  match: wanted nan
  where:
    - {api: [paddle.amax, paddle.amin, paddle.max, paddle.min], case: one-axis, input: nan-in-x, paddle: <3.0, max_wrong: 1}
    - {api: [paddle.amax, paddle.amin, paddle.max, paddle.min], case: nan-anywhere, input: given, dtype: float32, paddle: <3.0, max_wrong: 2}

onednn-extremes-stop-at-the-largest-float:
  severity: wrong
  reason: The oneDNN reduction starts from the largest finite number, so a row of infinities gives that.
  check: special
  match: .
  where:
    - {api: [paddle.max, paddle.min], mode: inference, max_error: 1.0e+305}
