# Faults of graphs that are not told some size.
open-size-fails-a-check:
  severity: strict
  reason: A check of sizes takes an open one for -1 and refuses the call, which is valid at every size that it is
    given. The message says so, and no document promises that this size may be open.
  check: raised
  match: must be greater than|must greater or equal|must be divisible|start out of range|should divide|to be divisible|divided
    by 2|should be divisible|size of weight Alpha|should greater than or equal to 0|should be in interval|got num
    classes|larger than 0, but|non-negative int|Size does not match at dim|the y shape should be
  where:
    - {api: ['*'], input: open-*, max_error: 1.0e+305}

open-size-is-computed-with:
  severity: raises
  reason: These APIs compute with the sizes of their input while the graph is built, so an open one enters as -1,
    and some later operator raises.
  link: https://github.com/PaddlePaddle/Paddle/issues/51247
  check: [raised, gradient-raised]
  match: .
  in_python: true
  where:
    - {api: ['*'], input: open-*, max_error: 1.0e+305}

open-size-gives-wrong-values:
  severity: wrong
  reason: These APIs compute with the sizes of their input while the graph is built, so an open one enters as -1,
    and the result is silently wrong.
  check: [values, special, shape, gradient, gradient-special, structure]
  match: .
  in_python: true
  where:
    - {api: [paddle.hsplit, paddle.vsplit, paddle.dsplit, paddle.tensor_split, paddle.linalg.cov, paddle.linalg.corrcoef, paddle.trapezoid, paddle.cumulative_trapezoid, paddle.nn.functional.rnnt_loss], input: open-*, max_error: 1.0e+305}
    - {api: [paddle.nn.functional.kl_div, paddle.select_scatter, paddle.take, paddle.unique], input: open-*, max_error: 1.0e+305}

open-size-gives-a-wrong-declared-shape:
  severity: wrong
  reason: Shape inference computes with an open size as if it were -1, and declares a size or a rank that the output
    does not have.
  check: declared
  match: .
  where:
    - {api: ['*'], input: open-*, max_error: 1.0e+305}

unbinding-an-open-axis-aborts:
  severity: crash
  reason: The number of outputs is unknown, so the call must raise, but it ends the process.
  check: crash
  match: .
  where:
    - {api: [paddle.unbind, paddle.unstack], input: open-*, max_error: 1.0e+305}

fft-pads-an-open-axis-as-if-it-were-minus-one:
  severity: wrong
  reason: With a length given, an open axis is padded as if its size were -1. The result is too long, or the gradient
    holds stray memory.
  check: [shape, gradient, gradient-special]
  match: .
  unstable: true
  where:
    - {api: [paddle.fft.fft, paddle.fft.fft2, paddle.fft.fftn, paddle.fft.ifft, paddle.fft.ifft2, paddle.fft.ifftn, paddle.fft.rfft, paddle.fft.rfft2, paddle.fft.rfftn, paddle.fft.ihfft, paddle.fft.ihfft2, paddle.fft.ihfftn, paddle.fft.hfft, paddle.fft.hfft2, paddle.fft.hfftn, paddle.fft.irfft, paddle.fft.irfft2, paddle.fft.irfftn], input: open-*, max_error: 1.0e+305}
