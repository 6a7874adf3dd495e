transpose-accepts-short-perm:
  severity: unchecked
  reason: A perm with fewer axes than x is not a permutation, but dygraph returns a view of the lower rank.
  check: [not-raised, crash]
  where:
    - {api: paddle.transpose, case: too-few-axes, input: given, dtype: float32, mode: dygraph}
    - {api: paddle.transpose, case: too-few-axes, input: given, dtype: float32, mode: dygraph, paddle: '>=3.2'}

unsqueeze-inserts-axes-in-turn:
  severity: wrong
  reason: Axes are documented as those of the output, but each is inserted in turn, so a later, lower one shifts
    the others.
  check: shape
  match: got \[1, 2, 3, 1\], wanted \[1, 2, 1, 3\]
  where:
    - {api: paddle.unsqueeze, case: descending-axes, dtype: float32}

diagonal-fill-passes-through-float32:
  severity: imprecise
  reason: The scalar is stored as float32, whatever the dtype of x.
  check: values
  match: got (0\.10000000149\d*|0\.01250000018\d*|16777216),
  where:
    - {api: paddle.Tensor.fill_diagonal_, case: fine-value, dtype: float64, mode: dygraph, max_error: 3.0e-09, max_wrong: 3}
    - {api: paddle.Tensor.fill_diagonal_, case: big-value, input: given, dtype: int64, mode: dygraph, max_error: 1.2e-07, max_wrong: 3}
    - {api: paddle.diag, case: [decimal-padding, fine-padding], dtype: float64, max_error: 2.0e-09, max_wrong: 6}

diagonal-source-gets-no-gradient:
  severity: wrong
  reason: The values that are written onto the diagonal are part of the result, but no gradient reaches them.
  check: gradient
  match: got 0\.0,
  where:
    - {api: paddle.diag_embed, case: batch, input: given, dtype: [float32, float64], min_error: 0.27, max_error: 0.37}
    - {api: paddle.diag_embed, case: batch, input: [large, single-dim0, single-dim1, single-dim2, ties], min_error: 0.21, max_error: 0.64}
    - {api: paddle.diag_embed, case: [defaults, reversed-dims], input: given, dtype: float32, min_error: 0.32, max_error: 0.5}
    - {api: paddle.diag_embed, case: below, input: given, dtype: float32, mode: dygraph, min_error: 0.32, max_error: 0.37}
    - {api: paddle.diag_embed, case: batch, input: [strided, transposed], dtype: float64, mode: dygraph, min_error: 0.21, max_error: 0.28}
    - {api: paddle.diag_embed, forms: false, case: batch, input: [positional, strided-upstream], dtype: float64, mode: dygraph, min_error: 0.3, max_error: 0.35}
    - {api: paddle.diag_embed, case: below, input: given, dtype: float32, mode: static, paddle: '>=3.0', min_error: 0.32, max_error: 0.37}
    - {api: paddle.diagonal_scatter, input: given, dtype: float32, min_error: 0.13, max_error: 1.1}
    - {api: paddle.diagonal_scatter, case: outer-axes, input: [large, single-dim0, single-dim1, ties], min_error: 0.13, max_error: 0.62}
    - {api: paddle.diagonal_scatter, case: outer-axes, input: given, dtype: [complex128, complex64, float64], min_error: 0.24, max_error: 0.53}
    - {api: paddle.diagonal_scatter, forms: false, case: outer-axes, input: grad-of-y, dtype: float64, min_error: 0.36, max_error: 0.41}
    - {api: paddle.diagonal_scatter, forms: false, input: grad-of-y, mode: dygraph, min_error: 0.23, max_error: 0.59}
    - {api: paddle.diagonal_scatter, case: outer-axes, input: [strided, transposed], dtype: float64, mode: dygraph, min_error: 0.41, max_error: 0.63}
    - {api: paddle.diagonal_scatter, forms: false, case: outer-axes, input: [positional, strided-upstream], dtype: float64, mode: dygraph, min_error: 0.19, max_error: 0.22}

fill-diagonal-stops-at-square:
  severity: wrong
  reason: In a tall matrix only the top square is filled, so a lower diagonal loses its last elements.
  check: [values, gradient]
  match: at \[3, 2\]
  where:
    - {api: paddle.Tensor.fill_diagonal_, case: tall-below, dtype: float32, mode: dygraph, min_error: 0.6, max_error: 0.79}

fill-diagonal-accepts-unequal-sides:
  severity: unchecked
  reason: Beyond two dimensions only a cube has a diagonal, but other shapes are filled with a cube's stride.
  check: [not-raised, crash]
  where:
    - {api: paddle.Tensor.fill_diagonal_, case: unequal-sides, input: given, dtype: float32, mode: dygraph}

concat-static-refuses-uint8:
  severity: raises
  reason: The static dtype check spells the documented uint8 as "unit8".
  check: raised
  match: '''unit8'''
  where:
    - {api: paddle.concat, forms: false, case: uneven, input: given, dtype: uint8, mode: static}

item-misreads-views:
  severity: wrong
  reason: A position in a non-contiguous view is taken as one in the buffer under it, or checked against the view's
    size.
  check: [values, raised]
  match: 'output: got|The offset exceeds the size of tensor'
  where:
    - {api: paddle.Tensor.item, case: flat-position, input: [strided, transposed], dtype: float64, mode: dygraph, min_error: 0.95, max_error: 1.1, max_wrong: 1}
    - {api: paddle.Tensor.item, case: coordinates, input: strided, dtype: float64, mode: dygraph, max_error: 0.0}

list-gradient-needs-every-input:
  severity: crash
  reason: The backward kernel writes the gradient of every input, also of those that want none.
  check: crash
  where:
    - {api: paddle.broadcast_tensors, case: three, input: [grad-of-input.0, grad-of-input.1, grad-of-input.2], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.broadcast_tensors, input: [grad-of-input.0, grad-of-input.1], mode: dygraph}
    - {api: paddle.broadcast_tensors, case: three, input: grad-of-input.2, dtype: float64, mode: dygraph}
    - {api: paddle.cartesian_prod, case: three, input: [grad-of-x.0, grad-of-x.1, grad-of-x.2], dtype: float64, mode: dygraph, paddle: '>=3.0'}
    - {api: paddle.meshgrid, case: three, input: [grad-of-0, grad-of-1, grad-of-2], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.meshgrid, case: list, input: [grad-of-0.0, grad-of-0.1], dtype: float32, mode: dygraph}
    - {api: paddle.meshgrid, case: with-scalar, input: [grad-of-0, grad-of-1], dtype: float32, mode: dygraph}
    - {api: paddle.meshgrid, case: three, input: [grad-of-0, grad-of-1, grad-of-2], dtype: float64, mode: dygraph}
    - {api: paddle.meshgrid, case: xy, input: [grad-of-0, grad-of-1, grad-of-2], dtype: float32, mode: dygraph, paddle: '>=3.3'}

one-element-tensor-in-list-reads-as-minus-one:
  severity: raises
  reason: Sizes may be tensors of shape [1], but dygraph reads them as -1 when NumPy refuses to make them ints.
  check: raised
  match: value received is -1|The offsets \(-1\)|received. shape\[0\] = -1
  where:
    - {api: paddle.crop, case: tensors-in-lists, dtype: float32, mode: dygraph}
    - {api: paddle.tile, case: tensor-in-counts, dtype: float32, mode: dygraph}
    - {api: [paddle.ones, paddle.zeros], case: one-size-in-a-tensor, input: given, dtype: float32, mode: dygraph, paddle: '>=3.3'}

repeat-interleave-refuses-valid-counts:
  severity: raises
  reason: The counts are documented to broadcast to the axis, but a single count is refused, as are no counts for
    an empty axis.
  check: raised
  match: The length of Input\(RepeatsTensor\)
  where:
    - {api: paddle.repeat_interleave, case: count-for-each, input: empty-dim1}
    - {api: paddle.repeat_interleave, case: broadcast-count, dtype: float32}

slice-ignores-axis-beyond-rank:
  severity: unchecked
  reason: An axis that the input does not have is dropped in silence.
  check: [not-raised, crash]
  where:
    - {api: paddle.slice, case: axis-beyond-rank, input: given, dtype: float32}

narrow-needs-dygraph:
  severity: raises
  reason: narrow reads strides and the value of start, which a static program does not have. The documentation names
    no such limit.
  check: raised
  match: no attribute 'strides'|bool\(Tensor\) is not supported
  where:
    - {api: paddle.narrow, case: middle-axis, mode: static, paddle: '>=3.2'}
    - {api: paddle.narrow, case: [from-the-end, tensor-start], input: given, dtype: float32, mode: static, paddle: '>=3.2'}

narrow-misreads-views:
  severity: wrong
  reason: narrow drops the offset of a view, and its gradient assumes that the input is contiguous.
  check: [values, special, gradient, gradient-special, crash]
  unstable: true
  where:
    - {api: paddle.narrow, input: [transposed, strided], max_error: 50.0}

tensor-split-static-refuses-empty-parts:
  severity: raises
  reason: More parts than elements give empty parts by the documented formula, as in dygraph, but a static program
    refuses.
  check: raised
  match: len\(num_or_sections\) must not be more
  where:
    - {api: paddle.dsplit, forms: false, case: parts, input: single-dim2, dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: paddle.hsplit, forms: false, case: parts, input: single-dim1, dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: paddle.tensor_split, forms: false, case: unequal-parts, input: single-dim1, dtype: float64, mode: static, paddle: '>=3.0'}
    - {api: paddle.vsplit, forms: false, case: parts, input: single-dim0, dtype: float64, mode: static, paddle: '>=3.0'}

view-as-refuses-empty:
  severity: raises
  reason: A tensor without elements can be viewed in any shape without elements.
  check: raised
  match: cannot reshape tensor of 0 elements
  where:
    - {api: paddle.view_as, case: matrix, input: [empty-dim0, empty-dim1, empty-dim2], mode: dygraph, paddle: '>=3.0'}

overlapping-view-gradient-is-not-summed:
  severity: wrong
  reason: An element that appears several times in the view gets the gradient of one appearance, not their sum.
  link: https://github.com/PaddlePaddle/Paddle/pull/79748
  check: gradient
  where:
    - {api: paddle.as_strided, case: [overlapping, repeating], input: given, dtype: float32, mode: dygraph, min_error: 0.57, max_error: 0.83}
    - {api: paddle.unfold, case: overlapping, input: given, dtype: [float32, float64], mode: dygraph, min_error: 0.37, max_error: 1.2}
    - {api: paddle.unfold, case: overlapping, input: [large, single-dim0, single-dim2, ties], mode: dygraph, min_error: 0.27, max_error: 0.87}
    - {api: paddle.unfold, forms: false, case: overlapping, input: [axis+2, axis-1, axis-2, positional, strided-upstream], dtype: float64, mode: dygraph, min_error: 0.45, max_error: 1.2}
    - {api: paddle.unfold, case: overlapping, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0', min_error: 0.5, max_error: 1.3}
    - {api: paddle.unfold, forms: false, case: overlapping, input: aliases, dtype: float64, mode: dygraph, paddle: '>=3.3', min_error: 0.47, max_error: 0.53}

views-accept-bad-geometry:
  severity: unchecked
  reason: Fewer strides than sizes, and an axis before the first, are used without a check.
  link: https://github.com/PaddlePaddle/Paddle/pull/79748
  check: [not-raised, crash]
  where:
    - {api: paddle.as_strided, case: unequal-lengths, input: given, dtype: float32, mode: dygraph}

as-complex-refuses-views:
  severity: raises
  reason: Any tensor whose last axis is a pair is documented as valid, but one with gaps in that axis is refused.
  check: raised
  match: Expected the stride of last dimension
  where:
    - {api: paddle.as_complex, case: batch, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.0'}
    - {api: paddle.as_complex, case: batch, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: '>=3.2'}

detach-static-refuses-complex:
  severity: raises
  reason: A static program has no kernel to detach a complex tensor.
  check: raised
  match: share_data_\] kernel output args
  where:
    - {api: paddle.Tensor.detach, case: matrix, input: given, dtype: [complex128, complex64], mode: static, paddle: '>=3.0'}

slice-refuses-start-after-end:
  severity: raises
  reason: A slice that starts after its end is empty, as in Python.
  check: raised
  match: end should be greater than start
  where:
    - {api: paddle.Tensor.__getitem__, case: empty-slice, dtype: float32, paddle: <3.0}
    - {api: paddle.Tensor.__setitem__, case: empty-slice, dtype: float32, mode: dygraph, paddle: <3.0}
    - {api: paddle.slice, case: two-axes, input: single-dim2, paddle: <3.0}
    - {api: paddle.slice, case: start-after-end, dtype: float32, paddle: <3.0}

backwards-slice-misreads-its-end:
  severity: wrong
  reason: With a negative step, an end of -1 is read as before the first element, and an end before the first as
    0.
  check: [shape, values, gradient, gradient-raised]
  match: got \[[\d, ]+\], wanted|output at|gradient of 0|can not be accumulated
  where:
    - {api: paddle.Tensor.__getitem__, case: [backwards-from-before, backwards-to-first, backwards-to-last], dtype: float32, paddle: <3.0, max_error: 0.0}
    - {api: paddle.Tensor.__setitem__, case: backwards-to-first, input: given, dtype: float32, paddle: <3.0, max_error: 0.0}
    - {api: paddle.Tensor.__setitem__, case: backwards-to-first, input: grad-of-2, dtype: float32, mode: dygraph, paddle: <3.0, max_error: 0.0}
    - {api: paddle.Tensor.__setitem__, case: backwards-to-last, dtype: float32, paddle: <3.0, min_error: 0.95, max_error: 2.8}
    - {api: paddle.Tensor.__setitem__, case: backwards-to-first, input: grad-of-0, dtype: float32, mode: dygraph, paddle: <3.0, min_error: 1.1, max_error: 1.3}
    - {api: paddle.strided_slice, case: [backwards-to-first, backwards-to-last], dtype: float32, paddle: <3.0, max_error: 0.0}

legacy-program-loses-gradient:
  severity: wrong
  reason: The legacy static graph passes no gradient through these operators, to an empty input, or to an input
    that is also an output.
  check: gradient
  match: got 0\.0,|is object
  where:
    - {api: paddle.atleast_1d, forms: false, case: several, input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.37, max_error: 1.1}
    - {api: paddle.atleast_1d, forms: false, case: several, input: ties, mode: static, paddle: <3.0, min_error: 0.27, max_error: 1.1}
    - {api: paddle.atleast_1d, case: several, input: given, dtype: float64, mode: static, paddle: <3.0, min_error: 0.26, max_error: 0.91}
    - {api: paddle.atleast_1d, forms: false, case: several, input: [empty-dim0, empty-dim1, empty-dim2, large, last-output-alone, single-dim0, single-dim1, single-dim2], dtype: float64, mode: static, paddle: <3.0, min_error: 0.078, max_error: 1.1}
    - {api: paddle.atleast_2d, forms: false, case: several, input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.92, max_error: 1.1}
    - {api: paddle.atleast_2d, forms: false, case: several, input: ties, mode: static, paddle: <3.0, min_error: 0.45, max_error: 1.1}
    - {api: paddle.atleast_2d, case: several, input: given, dtype: float64, mode: static, paddle: <3.0, min_error: 0.46, max_error: 0.51}
    - {api: paddle.atleast_2d, forms: false, case: several, input: [empty-dim0, large, last-output-alone, single-dim0, single-dim1, single-dim2], dtype: float64, mode: static, paddle: <3.0, min_error: 0.086, max_error: 0.92}
    - {api: paddle.atleast_3d, forms: false, case: several, input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.6, max_error: 0.67}
    - {api: paddle.atleast_3d, forms: false, case: several, input: ties, mode: static, paddle: <3.0, min_error: 0.5, max_error: 1.1}
    - {api: paddle.atleast_3d, case: several, input: given, dtype: float64, mode: static, paddle: <3.0, min_error: 0.69, max_error: 0.77}
    - {api: paddle.atleast_3d, forms: false, case: several, input: [large, last-output-alone, single-dim0, single-dim1, single-dim2], dtype: float64, mode: static, paddle: <3.0, min_error: 0.46, max_error: 1.1}
    - {api: paddle.concat, forms: false, case: one-part-is-empty, input: given, dtype: float32, mode: static, paddle: <3.0, max_error: 0.0}
    - {api: paddle.diag, input: given, dtype: float64, mode: static, paddle: <3.0, min_error: 0.25, max_error: 1.1}
    - {api: paddle.diag, forms: false, case: [from-matrix, from-vector], input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.21, max_error: 1.1}
    - {api: paddle.diag, forms: false, case: from-matrix, input: ties, mode: static, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.diag, forms: false, case: from-matrix, input: [large, single-dim0], dtype: float64, mode: static, paddle: <3.0, min_error: 0.95, max_error: 1.1}
    - {api: paddle.diag, case: [defaults, matrix-below, vector-above], input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.26, max_error: 1.1}
    - {api: paddle.diagflat, input: given, dtype: [float32, float64], mode: static, paddle: <3.0, min_error: 0.22, max_error: 0.51}
    - {api: paddle.diagflat, forms: false, case: vector, input: ties, mode: static, paddle: <3.0, min_error: 0.28, max_error: 0.39}
    - {api: paddle.diagflat, forms: false, case: vector, input: [0-d, large, single-dim0], dtype: float64, mode: static, paddle: <3.0, min_error: 0.035, max_error: 0.43}
    - {api: paddle.put_along_axis, case: [not-broadcast, spare-values], input: given, dtype: float32, mode: static, paddle: <3.0, min_error: 0.51, max_error: 1.1}

diag-refuses-offset-beyond-corner:
  severity: raises
  reason: A diagonal beyond the corner is empty, but its length comes out negative.
  check: raised
  match: The meta data must be valid
  where:
    - {api: paddle.diag, case: beyond-corner, dtype: float32, paddle: <3.1}

diag-embed-static-refuses-first-dim:
  severity: raises
  reason: The check refuses the lowest dim of the range that its own message gives.
  check: raised
  match: Dim1 is out of range
  where:
    - {api: paddle.diag_embed, case: below, input: given, dtype: float32, mode: static, paddle: <3.0}

vander-complex-gradient:
  severity: wrong
  reason: The gradient of the complex powers is wrong.
  check: gradient
  match: (real|imaginary) part
  where:
    - {api: paddle.vander, case: three-columns, input: given, dtype: [complex128, complex64], mode: dygraph, paddle: <3.0, min_error: 0.46, max_error: 0.84}

expand-declares-unexpanded-size:
  severity: wrong
  reason: When x gains axes, a static program declares sizes that it takes from the wrong axes of x.
  check: declared
  match: is declared \w+ \[(2, 1, 5|3, 1), -1\]
  where:
    - {api: paddle.expand, case: new-and-single-axes, input: given, mode: static, paddle: <3.0}
    - {api: paddle.expand, forms: false, case: new-and-single-axes, input: [all-nan, extremes, inf-in-x, nan-in-x, neginf-in-x, ties], mode: static, paddle: <3.0}
    - {api: paddle.expand, forms: false, case: new-and-single-axes, input: [empty-dim0, empty-dim1, large, no-grad, single-dim1], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.expand, case: tensor-shape, input: given, dtype: float32, mode: static, paddle: <3.0}

broadcast-to-refuses-scalar-tensor-size:
  severity: absent
  reason: This release's static broadcast_to does not take 0-D tensors in a shape yet.
  check: raised
  match: Elements in shape must be 1-D Tensors
  where:
    - {api: [paddle.Tensor.broadcast_to, paddle.broadcast_to], forms: false, paddle: <3.0}

negative-axis-is-not-normalised:
  severity: crash
  reason: A negative axis is used as it is, so it indexes before the list of dimensions.
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special,
    gradient-raised]
  unstable: true
  where:
    - {api: paddle.gather, input: [axis-*, bad-axis-5], paddle: <3.0}
    - {api: paddle.repeat_interleave, input: axis-*, mode: static, paddle: <3.0}
    - {api: paddle.gather, input: bad-axis-5, mode: static}
    - {api: paddle.unfold, input: bad-axis-5}

flatten-method-frees-its-data:
  severity: crash
  reason: The in-place method leaves the tensor reading memory that has been released.
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special,
    gradient-raised]
  unstable: true
  where:
    - {api: paddle.Tensor.flatten_, case: [middle-axes, negative-axes], paddle: <3.0}

split-gradient-refuses-empty-section:
  severity: raises
  reason: A section of size 0 is valid, but the backward pass keeps no record of it.
  check: gradient-raised
  match: Unable to fill empty grad inputs
  where:
    - {api: paddle.split, case: empty-section, input: given, dtype: float32, mode: dygraph, paddle: <3.0}

view-and-split-arguments-added-later:
  severity: absent
  reason: This release does not have these keywords, an inferred size in a view, or unequal parts in vsplit yet.
  check: raised
  match: missing a required argument|can not be viewed|must be evenly divisible
  where:
    - {api: [paddle.Tensor.view, paddle.vsplit], forms: false, paddle: <3.0}
    - {api: [paddle.unfold, paddle.view], forms: false, paddle: <3.1}

view-as-wider-dtype-divides-by-zero:
  severity: crash
  reason: The ratio of the two widths is rounded down to zero and then divided by.
  check: crash
  where:
    - {api: paddle.view, case: wider, input: given, dtype: int32, mode: dygraph, paddle: <3.1}
    - {api: paddle.view, case: odd-row, input: given, dtype: float32, mode: dygraph, paddle: <3.1}

unfold-gradient-refuses-views:
  severity: raises
  reason: A non-contiguous x is valid, but it is resized as if it were contiguous.
  check: [raised, gradient-raised]
  match: Resize is only supported for contiguous
  where:
    - {api: paddle.unfold, case: overlapping, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: <3.0}

complex-views-ignore-strides:
  severity: wrong
  reason: The buffer under a non-contiguous x is read as if x were contiguous.
  link: https://github.com/PaddlePaddle/Paddle/pull/61391
  check: values
  match: output at
  where:
    - {api: paddle.as_complex, case: batch, input: [strided, transposed], dtype: float64, mode: dygraph, paddle: <3.0, min_error: 1.3, max_error: 37.0, max_wrong: 23}
    - {api: paddle.as_real, case: matrix, input: [strided, transposed], dtype: complex64, mode: dygraph, paddle: <3.0, min_error: 1.7, max_error: 43.0, max_wrong: 22}

narrow-leaves-its-buffer:
  severity: crash
  reason: For a view with gaps, narrow applies the view's strides to a smaller buffer.
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special,
    gradient-raised]
  unstable: true
  where:
    - {api: paddle.narrow, input: strided, mode: dygraph, paddle: '>=3.2,<3.3'}

legacy-expand-gradient-needs-the-declared-shape:
  severity: raises
  reason: The output is declared with sizes that it does not have, so the program refuses a gradient of its real
    shape.
  check: gradient-raised
  match: The fed Variable '\w+' should have dimensions
  where:
    - {api: paddle.expand, forms: false, case: new-and-single-axes, input: given, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.expand, forms: false, case: new-and-single-axes, input: ties, mode: static, paddle: <3.0}
    - {api: paddle.expand, case: new-and-single-axes, input: given, dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.expand, forms: false, case: new-and-single-axes, input: [empty-dim0, empty-dim1, large, single-dim1], dtype: float64, mode: static, paddle: <3.0}
    - {api: paddle.expand, case: tensor-shape, input: given, dtype: float32, mode: static, paddle: <3.0}
    - {api: paddle.expand, case: shape-in-a-view, input: given, dtype: float32, mode: static, paddle: <3.0}

legacy-meshgrid-crashes-on-text:
  severity: crash
  reason: An argument that is not a tensor is read as one, where later releases raise an error.
  check: crash
  where:
    - {api: paddle.meshgrid, case: three, input: text-for-tensor, dtype: float64, mode: dygraph, paddle: <3.0}

unknown-keywords-are-ignored:
  severity: unchecked
  reason: A keyword that the API does not have must raise, or a misspelt option goes unnoticed.
  check: not-raised
  where:
    - {api: [paddle.Tensor.contiguous, paddle.Tensor.detach], case: matrix, input: unknown-keyword, dtype: float64, mode: dygraph}
    - {api: paddle.Tensor.element_size, case: every-dtype, input: unknown-keyword, dtype: float64, mode: dygraph}
    - {api: paddle.meshgrid, case: three, input: unknown-keyword, dtype: float64, mode: dygraph}

moveaxis-rewrites-the-list-that-it-is-given:
  severity: wrong
  reason: Negative axes are made positive in the caller's own list, which then means other axes at another rank.
  check: mutation
  match: the list .* was changed
  where:
    - {api: paddle.moveaxis, case: several-axes, input: [all-nan, empty-dim0, empty-dim1, empty-dim2, extremes, given, inf-in-x, large, nan-in-x, neginf-in-x, single-dim0, single-dim1, single-dim2, ties]}
    - {api: paddle.moveaxis, forms: false, case: several-axes, input: no-grad, dtype: float64}
    - {api: paddle.moveaxis, case: several-axes, input: [strided, transposed], dtype: float64, mode: dygraph}
    - {api: paddle.moveaxis, forms: false, case: several-axes, input: [positional, strided-upstream], dtype: float64, mode: dygraph}
