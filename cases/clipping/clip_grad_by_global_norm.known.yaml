global-norm-reshapes-0-d-gradients:
  severity: wrong
  reason: The scale has shape [1], so a 0-D gradient comes back with a shape that is not its parameter's.
  check: shape
  match: got \[1\], wanted \[\]
  in_python: true

global-norm-accepts-a-negative-limit:
  severity: strict
  reason: A negative maximum norm is accepted and flips every gradient's sign. That follows the documented formula,
    but ClipGradByNorm refuses such a limit.
  check: not-raised
  in_python: true

global-norm-auto-skip-raises-in-static-mode:
  severity: raises
  reason: With auto_skip_clip the clipper branches on a tensor's value in Python, which a static program cannot
    do.
  check: raised
  match: bool\((Tensor|Value)\) is not supported
  in_python: true

global-norm-ignores-a-nan-norm:
  severity: wrong
  reason: With a NaN norm the formula makes every gradient NaN, but the comparison with the limit is false and nothing
    is scaled.
  check: special
  match: wanted nan
