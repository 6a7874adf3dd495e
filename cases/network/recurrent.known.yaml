backward-from-dependent-outputs-raises:
  severity: raises
  reason: The backward pass fails when it starts from both the outputs and the final states of a recurrent layer.
  check: gradient-raised
  match: Unable to find next node in the GradTensorHolder

rnn-without-bias-crashes:
  severity: crash
  reason: With bias_ih_attr=False the fused kernel is still chosen, and its list of weights has a gap that it reads.
  link: https://github.com/PaddlePaddle/Paddle/issues/70231
  check: crash
  unstable: true

exported-rnn-without-bias-reads-stray-weights:
  severity: crash
  reason: With bias_ih_attr=False the fused kernel's list of weights has a gap. A predictor takes whatever tensor lies
    there, so it dies, refuses that tensor, or computes with it.
  link: https://github.com/PaddlePaddle/Paddle/issues/70231
  check: [crash, raised, values]
  unstable: true

rnn-gradient-needs-every-weight:
  severity: raises
  reason: The fused backward kernel writes a gradient for every weight, and fails if one of them is frozen. PyTorch
    gives the gradient.
  link: https://github.com/PaddlePaddle/Paddle/issues/58158
  check: gradient-raised
  match: Required tensor shall not be nullptr|weight_grad_list in RnnGradInferMeta

rnn-has-no-gradient-in-evaluation:
  severity: raises
  reason: Evaluation mode should only turn dropout off, but the fused kernel then keeps nothing for the backward
    pass. PyTorch gives the gradient on the CPU.
  check: gradient-raised
  match: Tensor holds no memory

rnn-reverse-gradient-mishandles-padding:
  severity: wrong
  reason: Going backwards, a short sequence carries its initial states through the padding. The forward pass does
    so, but the gradients that pass through the reverse cell are not those of that result.
  check: gradient
  match: gradient of (0|1|state\.0\.cell_bw)

rnn-refuses-empty-batch:
  severity: raises
  reason: A batch without sequences is valid, but the fused kernel reads buffers that it has not allocated. PyTorch
    takes the call.
  check: raised
  match: Tensor holds no memory

simple-rnn-empty-batch-leaves-gradients-unwritten:
  severity: wrong
  reason: For a batch without sequences the biases' gradients are zero, as in PyTorch, but they are left as the
    memory was.
  check: [gradient, gradient-special]
  match: gradient of state\.0\.cell\.bias
  unstable: true

gru-saturated-gradient-is-nan:
  severity: wrong
  reason: Where a gate saturates in float32, the fused kernel's gradient is NaN, though the result and its derivative
    are finite.
  check: gradient-special
  match: got nan

rnn-wrapper-refuses-an-empty-batch:
  severity: raises
  reason: A batch without sequences is valid, but the loop over the steps reads tensors that hold no memory.
  check: [raised, gradient-raised]
  match: Tensor holds no memory|Required tensor shall not be nullptr

static-loop-gradient-fails-now-and-then:
  severity: crash
  reason: Once a static program with the gradient of a while loop has been freed, building another in the same process
    can use freed memory, and crashes, hangs or raises. The first such program of a process is sound.
  check: gradient-raised
  match: DenseTensorArrayType
  unstable: true

predictor-never-leaves-a-recurrent-loop:
  severity: crash
  reason: These layers are exported as a while loop, and a predictor that runs it gives no answer, with or without
    oneDNN.
  check: timeout
