"""APIs that rearrange a tensor without computing with its elements."""
