# Faults of the export and of the predictor that span families.
export-drops-a-final-addition:
  severity: wrong
  reason: The export removes a last scale by 1 without looking at its bias, so a model that returns an input plus
    a number returns the input.
  check: [values, dtype, declared]
  in_python: true

export-cannot-store-nan:
  severity: raises
  reason: A constant that is NaN is saved in a form that cannot be read back, by the predictor or by jit.load.
  check: raised
  match: key 'D' not found

export-drops-a-repeated-output:
  severity: strict
  reason: A cell returns its new state twice, and the exported model only once, so the outputs that follow change
    their positions.
  check: structure
  in_python: true

onednn-fuses-float64:
  severity: raises
  reason: The oneDNN passes fuse float64 operators into ones that have no kernel for that dtype, and the predictor
    cannot be created.
  check: raised
  match: Ctx should have corresponding OpInfo|kernel output args

onednn-mishandles-channels-last:
  severity: wrong
  reason: With the channels last, these calls raise or give a wrong shape in a predictor. They are right once oneDNN
    is switched off.
  check: [raised, shape, declared, values]

onednn-transpose-does-not-take-negative-axes:
  severity: crash
  reason: The oneDNN kernel of transpose indexes by a negative axis as it is, and damages memory. stft and the FFTs
    are built with such a transpose.
  check: [crash, raised, values, shape]
  unstable: true

onednn-exp-flushes-early:
  severity: imprecise
  reason: The exponential of oneDNN gives zero a little above the smallest normal number.
  check: values

onednn-gives-wrong-values:
  severity: wrong
  reason: These calls are wrong in a predictor with the default Config, and right once oneDNN is switched off. Which
    of its kernels is at fault in each is not known.
  check: [values, special, dtype, declared, shape]

onednn-refuses-empty-and-0-d-tensors:
  severity: raises
  reason: A call whose operand or result is empty, 0-D or of a high rank raises a bare std::exception in a predictor,
    or ends it. It is right once oneDNN is switched off.
  check: [raised, crash]
  match: std::exception|SIGFPE

export-changes-the-multi-label-margin:
  severity: wrong
  reason: The saved model gives another loss than the function that was saved, in a predictor with or without oneDNN,
    and once loaded. The loss writes its mask by an index.
  check: values

export-declares-gather-by-the-wrong-axis:
  severity: wrong
  reason: With the axis in a tensor, the exported program declares the shape that the first axis would give.
  check: declared

onednn-result-varies-with-the-processor:
  severity: wrong
  reason: These calls are wrong in a predictor in a way that changes when oneDNN may use AVX-512, and a product
    with one element then holds stray memory.
  check: [values, special, shape, declared]
  unstable: true
