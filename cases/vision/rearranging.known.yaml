fold-ignores-bottom-and-right-padding:
  severity: raises
  reason: Four paddings are documented, but the blocks are counted as if the bottom and right equalled the top and
    left.
  check: raised
  match: expected size of input.s dimension 2 to match
