transpose-accepts-short-perm:
  severity: unchecked
  reason: A perm with fewer axes than x is not a permutation, but dygraph returns a view of the lower rank.
  check: [not-raised, crash]
  where:
    - {api: paddle.transpose, case: too-few-axes, mode: dygraph}

unsqueeze-inserts-axes-in-turn:
  severity: wrong
  reason: >-
    Axes are documented as those of the output, but each is inserted in turn, so a later, lower one shifts the others.
  check: shape
  match: 'got \[1, 2, 3, 1\], wanted \[1, 2, 1, 3\]'
  where:
    - {api: paddle.unsqueeze, case: descending-axes}

diagonal-fill-passes-through-float32:
  severity: imprecise
  reason: The scalar is stored as float32, whatever the dtype of x.
  check: values
  match: 'got (0\.10000000149\d*|16777216),'
  where:
    - {api: paddle.diag, case: fine-padding, max_error: 2.0e-08}
    - {api: paddle.Tensor.fill_diagonal_, case: [fine-value, big-value], max_error: 1.0e-07}

diagonal-source-gets-no-gradient:
  severity: wrong
  reason: The values that are written onto the diagonal are part of the result, but no gradient reaches them.
  check: gradient
  match: 'got 0\.0,'
  where:
    - {api: [paddle.diag_embed, paddle.diagonal_scatter], max_error: 1.1}

fill-diagonal-stops-at-square:
  severity: wrong
  reason: In a tall matrix only the top square is filled, so a lower diagonal loses its last elements.
  check: [values, gradient]
  match: 'at \[3, 2\]'
  where:
    - {api: paddle.Tensor.fill_diagonal_, case: tall-below, max_error: 2}

fill-diagonal-accepts-unequal-sides:
  severity: unchecked
  reason: Beyond two dimensions only a cube has a diagonal, but other shapes are filled with a cube's stride.
  check: [not-raised, crash]
  where:
    - {api: paddle.Tensor.fill_diagonal_, case: unequal-sides}

concat-static-refuses-uint8:
  severity: raises
  reason: The static dtype check spells the documented uint8 as "unit8".
  check: raised
  match: '''unit8'''
  where:
    - {api: paddle.concat, dtype: uint8, mode: static}

item-misreads-views:
  severity: wrong
  reason: >-
    A position in a non-contiguous view is taken as one in the buffer under it, or checked against the view's size.
  check: [values, raised]
  match: 'output: got|The offset exceeds the size of tensor'
  where:
    - {api: paddle.Tensor.item, input: [transposed, strided], max_error: 1.1}

list-gradient-needs-every-input:
  severity: crash
  reason: The backward kernel writes the gradient of every input, also of those that want none.
  check: crash
  where:
    - {api: [paddle.broadcast_tensors, paddle.meshgrid, paddle.cartesian_prod], input: 'grad-of-*', mode: dygraph}
    - {api: [paddle.broadcast_tensors, paddle.meshgrid], input: 'grad-of-*', mode: static, paddle: <3.3}

one-element-tensor-in-list-reads-as-minus-one:
  severity: raises
  reason: The list may hold tensors of shape [1], but dygraph reads them as -1 when NumPy refuses to make them ints.
  check: raised
  match: 'value received is -1|The offsets \(-1\)'
  where:
    - {api: paddle.tile, case: tensor-in-counts, mode: dygraph}
    - {api: paddle.crop, case: tensors-in-lists, mode: dygraph}

repeat-interleave-refuses-valid-counts:
  severity: raises
  reason: >-
    The counts are documented to broadcast to the axis, but a single count is refused, as are no counts for an empty
    axis.
  check: raised
  match: 'The length of Input\(RepeatsTensor\)'
  where:
    - {api: paddle.repeat_interleave, case: broadcast-count}
    - {api: paddle.repeat_interleave, case: count-for-each, input: empty-dim1}

slice-ignores-axis-beyond-rank:
  severity: unchecked
  reason: An axis that the input does not have is dropped in silence.
  check: [not-raised, crash]
  where:
    - {api: paddle.slice, case: axis-beyond-rank}

narrow-needs-dygraph:
  severity: raises
  reason: >-
    narrow reads strides and the value of start, which a static program does not have. The documentation names no such
    limit.
  check: raised
  match: 'no attribute ''strides''|bool\(Tensor\) is not supported'
  where:
    - {api: paddle.narrow, mode: static}

narrow-misreads-views:
  severity: wrong
  reason: narrow drops the offset of a view, and its gradient assumes that the input is contiguous.
  check: [values, special, gradient, gradient-special, crash]
  unstable: true
  where:
    - {api: paddle.narrow, input: [transposed, strided], max_error: 50}

tensor-split-static-refuses-empty-parts:
  severity: raises
  reason: >-
    More parts than elements give empty parts by the documented formula, as in dygraph, but a static program refuses.
  check: raised
  match: 'len\(num_or_sections\) must not be more'
  where:
    - {api: [paddle.tensor_split, paddle.hsplit, paddle.vsplit, paddle.dsplit], input: 'single-dim*', mode: static}

view-as-refuses-empty:
  severity: raises
  reason: A tensor without elements can be viewed in any shape without elements.
  check: raised
  match: 'cannot reshape tensor of 0 elements'
  where:
    - {api: paddle.view_as, input: 'empty-*'}

overlapping-view-gradient-is-not-summed:
  severity: wrong
  reason: An element that appears several times in the view gets the gradient of one appearance, not their sum.
  link: https://github.com/PaddlePaddle/Paddle/pull/79748
  check: gradient
  where:
    - {api: paddle.as_strided, case: [overlapping, repeating], max_error: 3}
    - {api: paddle.unfold, case: overlapping, max_error: 3}

views-accept-bad-geometry:
  severity: unchecked
  reason: Fewer strides than sizes, and an axis before the first, are used without a check.
  link: https://github.com/PaddlePaddle/Paddle/pull/79748
  check: [not-raised, crash]
  where:
    - {api: paddle.as_strided, case: unequal-lengths}

as-complex-refuses-views:
  severity: raises
  reason: Any tensor whose last axis is a pair is documented as valid, but one with gaps in that axis is refused.
  check: raised
  match: 'Expected the stride of last dimension'
  where:
    - {api: paddle.as_complex, input: [transposed, strided]}

detach-static-refuses-complex:
  severity: raises
  reason: A static program has no kernel to detach a complex tensor.
  check: raised
  match: 'share_data_\] kernel output args'
  where:
    - {api: paddle.Tensor.detach, dtype: 'complex*', mode: static}

slice-refuses-start-after-end:
  severity: raises
  reason: A slice that starts after its end is empty, as in Python.
  check: raised
  match: 'end should be greater than start'
  where:
    - {api: paddle.slice, case: [two-axes, start-after-end], paddle: <3.3}
    - {api: [paddle.Tensor.__getitem__, paddle.Tensor.__setitem__], case: empty-slice, paddle: <3.3}

backwards-slice-misreads-its-end:
  severity: wrong
  reason: With a negative step, an end of -1 is read as before the first element, and an end before the first as 0.
  check: [shape, values, gradient, gradient-raised]
  match: 'got \[[\d, ]+\], wanted|output at|gradient of 0|can not be accumulated'
  where:
    - api: [paddle.strided_slice, paddle.Tensor.__getitem__, paddle.Tensor.__setitem__]
      case: [backwards-to-first, backwards-to-last, backwards-from-before]
      paddle: <3.3
      max_error: 3

legacy-program-loses-gradient:
  severity: wrong
  reason: >-
    The legacy static graph passes no gradient through these operators, to an empty input, or to an input that is also
    an output.
  check: gradient
  match: 'got 0\.0,|is object'
  where:
    - api: [paddle.diag, paddle.diagflat, paddle.atleast_1d, paddle.atleast_2d, paddle.atleast_3d]
      mode: static
      paddle: <3.0
      max_error: 1.1
    - {api: paddle.concat, case: one-part-is-empty, mode: static, paddle: <3.0, max_error: 1.1}
    - {api: paddle.put_along_axis, case: [not-broadcast, spare-values], mode: static, paddle: <3.0, max_error: 1.1}

diag-refuses-offset-beyond-corner:
  severity: raises
  reason: A diagonal beyond the corner is empty, but its length comes out negative.
  check: raised
  match: 'The meta data must be valid'
  where:
    - {api: paddle.diag, case: beyond-corner, paddle: <3.3}

diag-embed-static-refuses-first-dim:
  severity: raises
  reason: The check refuses the lowest dim of the range that its own message gives.
  check: raised
  match: 'Dim1 is out of range'
  where:
    - {api: paddle.diag_embed, case: below, mode: static, paddle: <3.3}

vander-complex-gradient:
  severity: wrong
  reason: The gradient of the complex powers is wrong.
  check: gradient
  match: '(real|imaginary) part'
  where:
    - {api: paddle.vander, dtype: 'complex*', paddle: <3.3, max_error: 1}

expand-declares-unexpanded-size:
  severity: wrong
  reason: When x gains axes, a static program declares sizes that it takes from the wrong axes of x.
  check: declared
  match: 'is declared \w+ \[(2, 1, 5|3, 1), -1\]'
  where:
    - {api: paddle.expand, case: [new-and-single-axes, tensor-shape], mode: static, paddle: <3.3}

broadcast-to-refuses-scalar-tensor-size:
  severity: absent
  reason: This release's static broadcast_to does not take 0-D tensors in a shape yet.
  check: raised
  match: 'Elements in shape must be 1-D Tensors'
  where:
    - {api: [paddle.broadcast_to, paddle.Tensor.broadcast_to], case: tensor-in-shape, mode: static, paddle: <3.3}

negative-axis-is-not-normalised:
  severity: crash
  reason: A negative axis is used as it is, so it indexes before the list of dimensions.
  unstable: true
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special, gradient-raised]
  where:
    - {api: paddle.gather, input: ['axis-*', bad-axis-5], paddle: <3.0}
    - {api: paddle.repeat_interleave, input: 'axis-*', mode: static, paddle: <3.0}
    - {api: paddle.gather, input: bad-axis-5, mode: static}
    - {api: paddle.unfold, input: bad-axis-5}

flatten-method-frees-its-data:
  severity: crash
  reason: The in-place method leaves the tensor reading memory that has been released.
  unstable: true
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special, gradient-raised]
  where:
    - {api: paddle.Tensor.flatten_, case: [middle-axes, negative-axes], paddle: <3.0}

split-gradient-refuses-empty-section:
  severity: raises
  reason: A section of size 0 is valid, but the backward pass keeps no record of it.
  check: gradient-raised
  match: 'Unable to fill empty grad inputs'
  where:
    - {api: paddle.split, case: empty-section, mode: dygraph, paddle: <3.3}

view-and-split-arguments-added-later:
  severity: absent
  reason: This release does not have these keywords, an inferred size in a view, or unequal parts in vsplit yet.
  check: raised
  match: 'missing a required argument|can not be viewed|must be evenly divisible'
  where:
    - {api: [paddle.view, paddle.unfold], input: aliases, paddle: <3.3}
    - {api: paddle.view, case: shape, paddle: <3.0}
    - {api: paddle.vsplit, case: parts, paddle: <3.0}

view-as-wider-dtype-divides-by-zero:
  severity: crash
  reason: The ratio of the two widths is rounded down to zero and then divided by.
  check: crash
  where:
    - {api: paddle.view, case: [wider, odd-row], paddle: <3.3}

unfold-gradient-refuses-views:
  severity: raises
  reason: A non-contiguous x is valid, but it is resized as if it were contiguous.
  check: [raised, gradient-raised]
  match: 'Resize is only supported for contiguous'
  where:
    - {api: paddle.unfold, input: [transposed, strided], paddle: <3.3}

complex-views-ignore-strides:
  severity: wrong
  reason: The buffer under a non-contiguous x is read as if x were contiguous.
  link: https://github.com/PaddlePaddle/Paddle/pull/61391
  check: values
  match: 'output at'
  where:
    - {api: [paddle.as_complex, paddle.as_real], input: [transposed, strided], paddle: <3.3, max_error: 50}

narrow-leaves-its-buffer:
  severity: crash
  reason: For a view with gaps, narrow applies the view's strides to a smaller buffer.
  unstable: true
  check: [crash, timeout, values, special, shape, mutation, declared, raised, not-raised, gradient, gradient-special, gradient-raised]
  where:
    - {api: paddle.narrow, input: strided, mode: dygraph, paddle: '>=3.2,<3.3'}

legacy-expand-gradient-needs-the-declared-shape:
  severity: raises
  reason: The output is declared with sizes that it does not have, so the program refuses a gradient of its real shape.
  check: gradient-raised
  match: The fed Variable '\w+' should have dimensions
  where:
    - {api: paddle.expand, mode: static, paddle: <3.0}

legacy-meshgrid-crashes-on-text:
  severity: crash
  reason: An argument that is not a tensor is read as one, where later releases raise an error.
  check: crash
  where:
    - {api: paddle.meshgrid, input: text-for-tensor, paddle: <3.0}
