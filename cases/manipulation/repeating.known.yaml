list-gradient-needs-every-input:
  severity: crash
  reason: The backward kernel writes the gradient of every input, also of those that want none.
  check: crash

repeat-interleave-refuses-valid-counts:
  severity: raises
  reason: The counts are documented to broadcast to the axis, as in NumPy and PyTorch, but a tensor of one count
    is refused.
  check: raised
  match: The length of Input\(RepeatsTensor\)

expand-declares-unexpanded-size:
  severity: wrong
  reason: When x gains axes, the legacy static graph declares sizes that it takes from the wrong axes of x, and
    then refuses a gradient of the real shape.
  check: [declared, gradient-raised]
  match: is declared \w+ \[(2, 1, 5|3, 1), -1\]|is declared float32 \[3, -1\]|The fed Variable '\w+' should have
    dimensions

legacy-meshgrid-crashes-on-text:
  severity: crash
  reason: An argument that is not a tensor is read as one, where later releases raise an error.
  check: crash

repeat-interleave-refuses-no-counts:
  severity: raises
  reason: An empty axis has no counts and an empty result, as in NumPy and PyTorch, but a tensor of no counts is
    refused.
  check: raised
  match: The length of Input\(RepeatsTensor\)
