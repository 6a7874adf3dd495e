unique-of-nothing-is-not-flattened:
  severity: wrong
  reason: Without an axis the input is documented to be flattened, as in PyTorch, but an empty one keeps its shape.
  check: shape
  match: got \[0, 4\]
  in_python: true

static-isin-refuses-an-empty-axis:
  severity: raises
  reason: With assume_unique the result is reshaped, and a static program reads a size of 0 as one to copy.
  check: raised
  match: The index of 0 in `shape`

unique-corrupts-the-heap-along-a-negative-axis:
  severity: crash
  reason: An axis may count from the end, as in NumPy and PyTorch, but with -2 for the rows of a matrix the kernel
    corrupts the heap.
  check: [crash, timeout, raised, values, special, shape, declared]
  unstable: true

unique-consecutive-divides-by-an-empty-slice:
  severity: crash
  reason: Comparing slices without elements kills the process with a division by zero. PyTorch raises.
  check: crash

unique-consecutive-keeps-empty-slices:
  severity: strict
  reason: Slices without elements are all equal, as for NumPy's unique, but every one is kept and none is counted.
    The documentation is silent on them, and PyTorch refuses them.
  check: shape
  match: got \[0, 3\], wanted \[0, 1\]|got \[0\], wanted \[1\]

nonzero-refuses-a-scalar:
  severity: strict
  reason: For a 0-D tensor NumPy and PyTorch return coordinates of length 0. Paddle refuses it with a clear error,
    and the documentation does not mention it.
  check: raised
  match: number of dimension at least 1

unique-declares-float32:
  severity: wrong
  reason: A static program declares the values, the inverse or the counts as float32, whatever they are.
  link: https://github.com/PaddlePaddle/Paddle/issues/78872
  check: declared
  match: is declared float32

searchsorted-puts-negative-infinity-last:
  severity: wrong
  reason: Any infinite value gets the length of the sequence, though -inf belongs before its first element, where
    NumPy and PyTorch put it.
  check: values
  match: got 7, wanted 0

searchsorted-accepts-contradicting-sides:
  severity: unchecked
  reason: side='left' with right=True is documented to be an error, as in PyTorch, but side is ignored.
  check: not-raised
  in_python: true

unique-drops-nan:
  severity: wrong
  reason: NaN compares as equal to whichever value it meets, and so is missing from the result.
  link: https://github.com/PaddlePaddle/Paddle/issues/73692
  check: shape
  match: got \[2\], wanted \[3\]

predictor-misjudges-unique-membership:
  severity: wrong
  reason: With assume_unique and a long list a predictor gives wrong answers, with or without oneDNN. Static mode
    is right.
  check: values
