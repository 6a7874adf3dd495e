# Faults of graphs that are not told some size.
open-size-fails-a-check:
  severity: strict
  reason: A check of sizes takes an open one for -1 and refuses the call, which is valid at every size that it is
    given. The message says so, and no document promises that this size may be open.
  check: raised
  match: must be greater than|must greater or equal|must be divisible|start out of range|should divide|to be divisible|divided
    by 2|should be divisible|size of weight Alpha|should greater than or equal to 0|should be in interval|got num
    classes|larger than 0, but|non-negative int|Size does not match at dim|the y shape should be

open-size-is-computed-with:
  severity: raises
  reason: These APIs compute with the sizes of their input while the graph is built, so an open one enters as -1,
    and some later operator raises.
  link: https://github.com/PaddlePaddle/Paddle/issues/51247
  check: [raised, gradient-raised]
  in_python: true

open-size-gives-wrong-values:
  severity: wrong
  reason: These APIs compute with the sizes of their input while the graph is built, so an open one enters as -1,
    and the result is silently wrong.
  check: [values, special, shape, gradient, gradient-special, structure]
  in_python: true

open-size-gives-a-wrong-declared-shape:
  severity: wrong
  reason: Shape inference computes with an open size as if it were -1, and declares a size or a rank that the output
    does not have.
  check: declared

unbinding-an-open-axis-aborts:
  severity: crash
  reason: The number of outputs is unknown, so the call must raise, but it ends the process.
  check: crash

fft-pads-an-open-axis-as-if-it-were-minus-one:
  severity: wrong
  reason: With a length given, an open axis is padded as if its size were -1. The result is too long, or the gradient
    holds stray memory.
  check: [shape, gradient, gradient-special]
  unstable: true
