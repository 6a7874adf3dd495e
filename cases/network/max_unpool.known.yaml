max-unpool1d-refuses-output-size:
  severity: raises
  reason: The input is given a second spatial axis, but output_size is not.
  check: raised
  match: output_size should be a sequence containing 2 or 4 elements
