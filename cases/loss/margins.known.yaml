cosine-similarity-clips-an-overflow:
  severity: wrong
  reason: The product of the squared norms overflows and is clipped to the dtype's limit, so the cosine lies far
    outside [-1, 1]. PyTorch gives 1 for the same long vectors.
  check: [values, special]
  match: got (135\.|-?inf, wanted nan)
  in_python: true

cosine-embedding-pads-its-norms:
  severity: imprecise
  reason: An undocumented 1e-11 is added to each squared norm, which shows in float64 and for short vectors. PyTorch
    adds 1e-12.
  check: [values, gradient]
  in_python: true

triplet-layer-ignores-its-distance:
  severity: wrong
  reason: The layer stores distance_function and never passes it on, so it always uses the Euclidean distance.
  check: [values, gradient]
  in_python: true

triplet-loss-takes-nan-for-a-negative-distance:
  severity: strict
  reason: In dygraph a NaN in the input trips the check for negative distances, where PyTorch and a static program
    return NaN. The documentation is silent on NaN.
  check: raised
  match: distance should be greater than 0
  in_python: true

multi-margin-weight-escapes-the-power:
  severity: wrong
  reason: The documented formula raises the weighted shortfall to the power p, but the weight is applied after it.
    PyTorch computes what Paddle does, so the formula may be the thing to mend.
  check: [values, gradient]
  in_python: true

multi-label-margin-static-refuses-int32:
  severity: raises
  reason: int32 labels are documented, but a static program joins them with int64 indices.
  check: raised
  match: must have the same data type

multi-label-margin-static-reads-beyond-its-input:
  severity: crash
  reason: A static program does not check that the labels have as many rows as the input, and reaches beyond it.
  check: [crash, not-raised]
  unstable: true

cosine-similarity-takes-norms-before-broadcasting:
  severity: wrong
  reason: An input that is broadcast along the axis is repeated in the product but not in its norm.
  check: [values, gradient]

weighted-multi-margin-loss-is-square:
  severity: wrong
  reason: With weights, a column is broadcast against a row, so N samples give N x N losses. The sum adds up all of
    them.
  check: [shape, values, gradient]
  match: got \[6, 6\], wanted \[6\]|output at|gradient of

multi-label-margin-misreads-views:
  severity: crash
  reason: Non-contiguous inputs are read at the wrong places, which gives a wrong loss or kills the process.
  check: [crash, values, gradient]
  unstable: true

triplet-default-distance-is-shifted:
  severity: imprecise
  reason: The default distance is documented as the 2-norm of the difference, but 1e-6 is first added to each element.
    PyTorch adds it too.
  check: [values, gradient]
  in_python: true
