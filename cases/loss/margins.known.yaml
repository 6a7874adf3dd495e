cosine-similarity-clips-an-overflow:
  severity: wrong
  reason: The product of the squared norms overflows and is clipped to the dtype's limit, so the cosine lies far
    outside [-1, 1]. PyTorch gives 1 for the same long vectors.
  check: [values, special]
  match: got (135\.|-?inf, wanted nan)
  in_python: true
  where:
    - {api: paddle.nn.functional.cosine_similarity, forms: false, case: last-axis, input: [inf-in-x1, inf-in-x2, neginf-in-x1, neginf-in-x2], dtype: float32, max_error: 0.0, max_wrong: 1}
    - {api: paddle.nn.functional.cosine_similarity, case: last-axis, input: [inf-in-x1, inf-in-x2, neginf-in-x1, neginf-in-x2], mode: dygraph, max_error: 0.0, max_wrong: 1}
    - {api: paddle.nn.functional.cosine_similarity, forms: false, case: last-axis, input: [inf-in-x1, inf-in-x2, neginf-in-x1, neginf-in-x2], dtype: float64, mode: static, paddle: <3.1, max_error: 0.0, max_wrong: 1}
    - {api: paddle.nn.functional.cosine_similarity, case: long-vectors, input: given, dtype: float32, min_error: 120.0, max_error: 150.0}
    - {api: paddle.nn.functional.cosine_similarity, case: long-vectors, input: given, dtype: float64, paddle: <3.1, min_error: 120.0, max_error: 150.0}

cosine-embedding-pads-its-norms:
  severity: imprecise
  reason: An undocumented 1e-11 is added to each squared norm, which shows in float64 and for short vectors. PyTorch
    adds 1e-12.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.nn.functional.cosine_embedding_loss, case: own-margin, input: tiny, max_error: 0.00069}
    - {api: paddle.nn.functional.cosine_embedding_loss, case: [defaults, each, sum, vectors], dtype: float64, max_error: 9.3e-12}

triplet-layer-ignores-its-distance:
  severity: wrong
  reason: The layer stores distance_function and never passes it on, so it always uses the Euclidean distance.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.nn.TripletMarginWithDistanceLoss, case: own-distance, input: given, min_error: 0.031, max_error: 0.93}

triplet-loss-takes-nan-for-a-negative-distance:
  severity: strict
  reason: In dygraph a NaN in the input trips the check for negative distances, where PyTorch and a static program
    return NaN. The documentation is silent on NaN.
  check: raised
  match: distance should be greater than 0
  in_python: true
  where:
    - {api: paddle.nn.functional.triplet_margin_with_distance_loss, case: own-margin, input: [nan-in-input, nan-in-negative, nan-in-positive], mode: dygraph}

multi-margin-weight-escapes-the-power:
  severity: wrong
  reason: The documented formula raises the weighted shortfall to the power p, but the weight is applied after it.
    PyTorch computes what Paddle does, so the formula may be the thing to mend.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.nn.functional.multi_margin_loss, case: squared-weighted, min_error: 0.024, max_error: 2.4}

multi-label-margin-static-refuses-int32:
  severity: raises
  reason: int32 labels are documented, but a static program joins them with int64 indices.
  check: raised
  match: must have the same data type
  where:
    - {api: paddle.nn.functional.multi_label_margin_loss, case: sum, input: given, mode: static, paddle: '>=3.1'}

multi-label-margin-static-reads-beyond-its-input:
  severity: crash
  reason: A static program does not check that the labels have as many rows as the input, and reaches beyond it.
  check: [crash, not-raised]
  unstable: true
  where:
    - {api: paddle.nn.functional.multi_label_margin_loss, case: defaults, input: misfit-first, dtype: float64, mode: static}

cosine-similarity-takes-norms-before-broadcasting:
  severity: wrong
  reason: An input that is broadcast along the axis is repeated in the product but not in its norm.
  check: [values, gradient]
  where:
    - {api: paddle.nn.functional.cosine_similarity, case: broadcast-along-the-axis, paddle: <3.1, min_error: 0.11, max_error: 1.1}

weighted-multi-margin-loss-is-square:
  severity: wrong
  reason: With weights, a column is broadcast against a row, so N samples give N x N losses. The sum adds up all of
    them.
  check: [shape, values, gradient]
  match: got \[6, 6\], wanted \[6\]|output at|gradient of
  where:
    - {api: paddle.nn.functional.multi_margin_loss, case: each-weighted, paddle: <3.1, max_error: 0.0}
    - {api: paddle.nn.functional.multi_margin_loss, case: weight-and-sum, dtype: float32, paddle: <3.1, min_error: 0.47, max_error: 5.3}

multi-label-margin-misreads-views:
  severity: crash
  reason: Non-contiguous inputs are read at the wrong places, which gives a wrong loss or kills the process.
  check: [crash, values, gradient]
  unstable: true
  where:
    - {api: paddle.nn.functional.multi_label_margin_loss, case: defaults, input: [transposed, strided], mode: dygraph, paddle: <3.3, max_error: 1.0e+300}

triplet-default-distance-is-shifted:
  severity: imprecise
  reason: The default distance is documented as the 2-norm of the difference, but 1e-6 is first added to each element.
    PyTorch adds it too.
  check: [values, gradient]
  in_python: true
  where:
    - {api: paddle.nn.functional.triplet_margin_with_distance_loss, case: [defaults, each, swapped-sum], input: [given, grad-of-input, grad-of-negative, grad-of-positive, no-grad], dtype: float64, max_error: 1.0e-05}
    - {api: paddle.nn.functional.triplet_margin_with_distance_loss, case: own-margin, input: [fine-scalars, given, grad-of-input, grad-of-negative, grad-of-positive, large, no-grad, offset, positional, single-dim0, strided, strided-upstream, ties, tiny, transposed, wide], dtype: float64, max_error: 1.0e-05}
