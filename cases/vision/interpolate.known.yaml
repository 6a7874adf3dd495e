interpolate-static-refuses-scales-in-tensors:
  severity: raises
  reason: Scales are documented to be tensors or to hold them, but a static program branches on those in a list,
    and reads a float64 one as float32.
  check: raised
  match: bool\(Tensor\) is not supported|Attr\(scale\) should be greater|trying to retrieve \(float

interpolate-static-area-refuses-tensor-size:
  severity: raises
  reason: The size is documented to be a tensor or to hold tensors, but in a static program the area mode takes
    neither.
  link: https://github.com/PaddlePaddle/Paddle/issues/47565
  check: raised
  match: has no len\(\)|The shape of input\[0\] and input\[1\] is expected to be equal

interpolate-nearest-rounds-below-a-boundary:
  severity: strict
  reason: The source index is the floor of a float32 product, which can fall just short of a whole number and pick
    the element before. PyTorch picks the same element, and the documentation names no precision.
  check: [values, gradient]

interpolate-to-one-element-takes-the-first:
  severity: wrong
  reason: For an output axis of one element the step is set to 0, so the axis's start is sampled, not its centre
    as documented. PyTorch samples the centre.
  link: https://github.com/PaddlePaddle/Paddle/issues/46214
  check: [values, gradient]

interpolate-takes-channels-last-for-first:
  severity: wrong
  reason: The area mode and recompute_scale_factor ignore data_format, and take the last axes for the spatial ones.
  check: shape
  match: got \[2, (5, 3, 4|14, 6, 3)\]
  in_python: true

interpolate-area-refuses-scale:
  severity: raises
  reason: Either size or scale_factor may be given, but the area mode reads only size. PyTorch takes the call.
  check: raised
  match: output size can not be None in AREA mode
  in_python: true

interpolate-static-size-is-rounded-up:
  severity: wrong
  reason: A static program works out the declared size and the real one in different precisions, so they can differ
    by one.
  check: declared
  match: is declared \w+ \[.*\] and is

interpolate-size-comes-from-float32-scale:
  severity: wrong
  reason: The scale is rounded to float32 before the output's size is floored, which can make it one too large.
  check: shape
  match: got \[1, 2, 3, 89\], wanted \[1, 2, 3, 88\]

interpolate-static-area-refuses-list:
  severity: raises
  reason: For one spatial axis the size is passed on as a list, which a static adaptive_avg_pool1d refuses.
  check: raised
  match: The type of 'pool_size' in adaptive_pool1d

interpolate-refuses-size-with-scale:
  severity: raises
  reason: size is documented to take priority over scale_factor, but giving both is refused, as it is in PyTorch.
  check: raised
  match: Only one of size or scale_factor
  in_python: true

onednn-refuses-a-scale-factor:
  severity: raises
  reason: The scale factor is an array of doubles, which the predictor cannot hand to its oneDNN kernel. 3.2.2 takes
    the call.
  link: https://github.com/PaddlePaddle/Paddle/issues/77340
  check: raised
  match: ConvertPirAttribute2RuntimeAttribute

onednn-resamples-at-other-positions:
  severity: wrong
  reason: The oneDNN kernels take their samples at other positions than Paddle's own. The call is right once oneDNN
    is switched off.
  check: values
