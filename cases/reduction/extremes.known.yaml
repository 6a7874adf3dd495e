max-shares-its-gradient-among-ties:
  severity: wrong
  reason: The documentation says that max and min, unlike amax and amin, pass the whole gradient to each tied element.
    They share it, as PyTorch does, so the documentation may be what is wrong.
  check: assertion
  match: got 0\.7?5, wanted 1\.5

extreme-of-nothing-is-accepted:
  severity: unchecked
  reason: An empty axis has no largest or smallest element. max, min and PyTorch refuse it; amax and amin return
    unwritten memory.
  link: https://github.com/PaddlePaddle/Paddle/pull/79586
  check: not-raised

amax-gradient-over-a-single-element-is-unwritten:
  severity: wrong
  reason: When the reduced axis has one element, the gradient holds whatever was in memory.
  link: https://github.com/PaddlePaddle/Paddle/pull/73229
  check: [gradient, gradient-special]
  match: gradient of
  unstable: true

max-skips-nan:
  severity: wrong
  reason: The comparison drops NaN, so a row that holds one gives a number.
  check: special
  match: wanted nan

onednn-extremes-stop-at-the-largest-float:
  severity: wrong
  reason: The oneDNN reduction starts from the largest finite number, so a row of infinities gives that.
  check: special
