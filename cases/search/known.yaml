argmax-skips-nan:
  severity: wrong
  reason: max and min return the NaN in a row, but argmax and argmin point at another element.
  check: values
  where:
    - {api: paddle.argmax, case: one-axis, input: nan-in-x, min_error: 0.95, max_error: 2.1, max_wrong: 1}
    - {api: paddle.argmin, case: one-axis, input: nan-in-x, min_error: 1.9, max_error: 3.2, max_wrong: 1}

argmax-of-nothing-is-accepted:
  severity: unchecked
  reason: An empty axis has no index to return, and the result is unwritten memory.
  check: not-raised
  where:
    - {api: [paddle.argmax, paddle.argmin], case: nothing-to-search, input: given, dtype: float32, paddle: '>=3.1'}

kthvalue-gradient-of-a-scalar-is-one:
  severity: wrong
  reason: For a 0-D tensor the gradient is filled with 1, whatever the upstream gradient is.
  check: gradient
  match: got 1\.0,
  where:
    - {api: paddle.kthvalue, case: scalar, input: given, dtype: float32, min_error: 1.1, max_error: 2.1}

topk-static-result-has-a-negative-size:
  severity: raises
  reason: For an empty tensor, a static program leaves the size of the searched axis at -1, so the result cannot
    be read.
  check: raised
  match: negative dimensions
  where:
    - {api: paddle.topk, forms: false, case: one-axis, input: [empty-dim0, empty-dim2], dtype: float64, mode: static, paddle: '>=3.3'}

nonzero-refuses-a-scalar:
  severity: raises
  reason: A 0-D tensor has coordinates of length 0, so the result has the shape [1, 0] or [0, 0].
  check: raised
  match: number of dimension at least 1
  where:
    - {api: paddle.argwhere, case: coordinates, input: 0-d, paddle: '>=3.2'}
    - {api: paddle.nonzero, case: coordinates, input: 0-d}

unique-declares-float32:
  severity: wrong
  reason: A static program declares the values, the inverse or the counts as float32, whatever they are.
  link: https://github.com/PaddlePaddle/Paddle/issues/78872
  check: declared
  match: is declared float32
  where:
    - {api: paddle.unique, case: everything, input: given, mode: static, paddle: '>=3.0'}
    - {api: [paddle.unique, paddle.unique_consecutive], forms: false, case: everything, input: [0-d, large, single-dim0], dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: paddle.unique, input: given, dtype: [float64, int64], mode: static, paddle: '>=3.0'}
    - {api: paddle.unique, forms: false, input: given, dtype: int32, mode: static, paddle: '>=3.0'}
    - {api: paddle.unique, case: [flat-inverse, inverse], input: given, dtype: float32, mode: static, paddle: '>=3.0'}
    - {api: [paddle.unique, paddle.unique_consecutive], forms: false, case: everything, input: empty-dim0, dtype: float64, mode: static, paddle: '>=3.3'}
    - {api: paddle.unique_consecutive, case: [everything, rows], input: given, mode: static, paddle: '>=3.0'}
    - {api: paddle.unique_consecutive, case: [columns, counts-as-int32, flat-inverse, inverse], input: given, dtype: float32, mode: static, paddle: '>=3.0'}
    - {api: paddle.unique_consecutive, case: [last-of-three-axes, middle-axis], input: given, dtype: int64, mode: static, paddle: '>=3.0'}
    - {api: paddle.unique_consecutive, forms: false, case: everything, input: aliases, dtype: float64, mode: static, paddle: '>=3.2'}

searchsorted-puts-negative-infinity-last:
  severity: wrong
  reason: Any infinite value gets the length of the sequence, though -inf belongs before its first element.
  check: values
  match: got 7, wanted 0
  where:
    - {api: paddle.bucketize, case: buckets, input: neginf-in-x, min_error: 6.6, max_error: 7.4, max_wrong: 1}
    - {api: paddle.searchsorted, case: row-by-row, input: neginf-in-values, min_error: 6.6, max_error: 7.4, max_wrong: 1}

searchsorted-accepts-contradicting-sides:
  severity: unchecked
  reason: side='left' with right=True is documented to be an error.
  check: not-raised
  where:
    - {api: paddle.searchsorted, case: side-against-right, input: given, dtype: float32, paddle: '>=3.3'}

unique-drops-nan:
  severity: wrong
  reason: NaN compares as equal to whichever value it meets, and so is missing from the result.
  link: https://github.com/PaddlePaddle/Paddle/issues/73692
  check: shape
  match: got \[2\], wanted \[3\]
  where:
    - {api: paddle.unique, case: one-nan, input: given, dtype: float32, paddle: <3.2}

selected-indices-are-declared-like-x:
  severity: wrong
  reason: A static program declares the indices with the dtype of x, though they are int64.
  check: declared
  match: output\.1 is declared .* and is int64
  where:
    - {api: paddle.kthvalue, forms: false, case: one-axis, dtype: [float32, int32], mode: static, paddle: <3.0}
    - {api: paddle.kthvalue, case: one-axis, input: given, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.kthvalue, forms: false, case: one-axis, input: [axis-1, axis-2, axis-3, extremes, large, no-grad, single-dim0, single-dim2], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.kthvalue, forms: false, case: one-axis, input: [all-nan, inf-in-x, nan-in-x, neginf-in-x, ties], mode: static, paddle: <3.0}
    - {api: [paddle.kthvalue, paddle.mode], case: defaults, input: given, mode: static, paddle: <3.0}
    - {api: paddle.kthvalue, case: scalar, input: given, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.mode, forms: false, case: one-axis, input: given, dtype: [float32, int32], mode: static, paddle: <3.0}
    - {api: paddle.mode, input: given, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.mode, forms: false, case: one-axis, input: [axis-1, axis-2, axis-3, large, single-dim0, single-dim1, single-dim2], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.mode, case: [all-different, kept, last-axis-kept, scalar], input: given, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.mode, case: scalar-kept, input: given, dtype: float32, mode: static, paddle: <3.0}

kthvalue-static-ignores-keepdim:
  severity: wrong
  reason: The legacy static program drops the searched axis even with keepdim.
  check: shape
  match: got \[(4, 5|2)\]
  where:
    - {api: paddle.kthvalue, case: last-kept, input: given, mode: static, paddle: <3.0}
    - {api: paddle.kthvalue, case: few-of-many, input: given, dtype: float32, mode: static, paddle: <3.0}
