histogram-is-float32-for-float64:
  severity: imprecise
  reason: Weighted counts and densities are float32, even when the values and the weights are float64. PyTorch keeps
    float64.
  check: dtype
  match: got float32, wanted float64

counts-of-nothing-have-another-dtype:
  severity: wrong
  reason: For an empty input, histogram returns floats. Counts are int64 for any other input, and in NumPy.
  check: [dtype, declared]
  match: got float\d+, wanted int64|declared int64 .* is float

bincount-of-nothing-ignores-its-weights:
  severity: raises
  reason: For an empty input the weighted sums are int64, as in NumPy and PyTorch. But a static program declares
    floats, so the next operator raises, as in histogramdd.
  check: [dtype, declared, raised]
  match: got int64, wanted float|declared float.* is int64|type of data we are trying to retrieve

bincount-declares-integer-weights-as-integers:
  severity: wrong
  reason: A static program declares the dtype of the weights, but the kernel sums integer weights as float64.
  check: declared
  match: declared int.* is float64

histogram-bin-edges-refuses-static-tensors:
  severity: raises
  reason: The argument check knows only the legacy program's Variable, so every static call is refused.
  link: https://github.com/PaddlePaddle/Paddle/issues/79237
  check: [raised, wrong-error]
  match: The type of 'input' in histogram_bin_edges must be
  in_python: true

histogramdd-refuses-a-list-of-edges:
  severity: raises
  reason: A list of tensors is the documented way to give the edges, but only a tuple is accepted.
  check: raised
  match: element in bins list must be int
  in_python: true

histogram-accepts-an-infinite-range:
  severity: unchecked
  reason: An infinite range cannot be cut into bins of equal width.
  check: not-raised

bincount-declares-the-dtype-of-x:
  severity: wrong
  reason: A static program declares the counts of an int32 tensor as int32, though they are int64.
  check: declared
  match: declared int32 .* is int64
