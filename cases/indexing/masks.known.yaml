masked-scatter-indexes-empty-tensors:
  severity: raises
  reason: When nothing is selected nothing needs reading, but an element of an empty tensor is asked for.
  check: [raised, gradient-raised]
  match: \(OutOfRange\)

masked-fill-broadcast-value-gradient-is-garbage:
  severity: strict
  reason: The forward pass broadcasts a value of several elements, but its gradient is left unwritten after the
    first. Only a 0-D value is documented, and PyTorch refuses any other.
  check: [gradient, gradient-special, crash]
  unstable: true

masked-scatter-accepts-one-value-too-few:
  severity: unchecked
  reason: The value is documented to have an element for each True, but the check compares the last position with
    the count, so one element is read from beyond it. PyTorch raises.
  check: not-raised
