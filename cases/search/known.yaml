argmax-skips-nan:
  severity: wrong
  reason: max and min return the NaN in a row, but argmax and argmin point at another element.
  check: values
  where:
    - {api: [paddle.argmax, paddle.argmin], input: nan-in-x, max_error: 3, max_wrong: 1}

argmax-of-nothing-is-accepted:
  severity: unchecked
  reason: An empty axis has no index to return, and the result is unwritten memory.
  check: not-raised
  where:
    - {api: [paddle.argmax, paddle.argmin], case: nothing-to-search}

kthvalue-gradient-of-a-scalar-is-one:
  severity: wrong
  reason: For a 0-D tensor the gradient is filled with 1, whatever the upstream gradient is.
  check: gradient
  match: got 1\.0,
  where:
    - {api: paddle.kthvalue, case: scalar, max_error: 3}

topk-static-result-has-a-negative-size:
  severity: raises
  reason: For an empty tensor, a static program leaves the size of the searched axis at -1, so the result cannot be read.
  check: raised
  match: negative dimensions
  where:
    - {api: paddle.topk, input: empty-dim*, mode: static}

nonzero-refuses-a-scalar:
  severity: raises
  reason: A 0-D tensor has coordinates of length 0, so the result has the shape [1, 0] or [0, 0].
  check: raised
  match: number of dimension at least 1
  where:
    - {api: [paddle.nonzero, paddle.argwhere], input: 0-d}

unique-declares-float32:
  severity: wrong
  reason: A static program declares the values, the inverse or the counts as float32, whatever they are.
  link: https://github.com/PaddlePaddle/Paddle/issues/78872
  check: declared
  match: is declared float32
  where:
    - {api: [paddle.unique, paddle.unique_consecutive], mode: static}

searchsorted-puts-negative-infinity-last:
  severity: wrong
  reason: Any infinite value gets the length of the sequence, though -inf belongs before its first element.
  check: values
  match: got 7, wanted 0
  where:
    - {api: [paddle.searchsorted, paddle.bucketize], input: neginf-in-*, max_error: 7, max_wrong: 1}

searchsorted-accepts-contradicting-sides:
  severity: unchecked
  reason: side='left' with right=True is documented to be an error.
  check: not-raised
  where:
    - {api: paddle.searchsorted, case: side-against-right}

unique-drops-nan:
  severity: wrong
  reason: NaN compares as equal to whichever value it meets, and so is missing from the result.
  link: https://github.com/PaddlePaddle/Paddle/issues/73692
  check: shape
  match: got \[2\], wanted \[3\]
  where:
    - {api: paddle.unique, case: one-nan, paddle: <3.2}

selected-indices-are-declared-like-x:
  severity: wrong
  reason: A static program declares the indices with the dtype of x, though they are int64.
  check: declared
  match: output\.1 is declared .* and is int64
  where:
    - {api: [paddle.kthvalue, paddle.mode], mode: static, paddle: <3.0}

kthvalue-static-ignores-keepdim:
  severity: wrong
  reason: The legacy static program drops the searched axis even with keepdim.
  check: shape
  match: got \[(4, 5|2)\]
  where:
    - {api: paddle.kthvalue, case: [last-kept, few-of-many], mode: static, paddle: <3.0}
